//! The text of the shaders. The compiler takes out their comments and spacing, which would add to the download.

/// `common.glsl` and then another file of `shaders/`, as a `&str`.
macro_rules! shader {
    ($file:literal) => {{
        const TEXT: &str =
            concat!(include_str!("shaders/common.glsl"), include_str!(concat!("shaders/", $file)));
        const CODE: ([u8; TEXT.len()], usize) = strip(TEXT.as_bytes());
        const BYTES: [u8; CODE.1] = *CODE.0.first_chunk().unwrap();
        match str::from_utf8(&BYTES) {
            Ok(code) => code,
            Err(_) => panic!("a shader must be UTF-8"),
        }
    }};
}

pub const STAR_VERTEX: &str = shader!("star.vert");
pub const QUAD_VERTEX: &str = shader!("quad.vert");
pub const MARK_FRAGMENT: &str = shader!("mark.frag");
pub const HAZE_FRAGMENT: &str = shader!("haze.frag");

/// The text without `//` comments, empty lines and needless spaces, and how many of the bytes that takes.
const fn strip<const ROOM: usize>(mut text: &[u8]) -> ([u8; ROOM], usize) {
    let mut code = [0; ROOM];
    let mut length = 0;
    let mut is_in_comment = false;
    while let [byte, rest @ ..] = text {
        match text {
            [b'/', b'/', ..] => is_in_comment = true,
            [b'\n', ..] => is_in_comment = false,
            _ => {}
        }
        let last = if length == 0 { b'\n' } else { code[length - 1] };
        let is_needed = match text {
            [b' ', next, ..] => last.is_ascii_alphanumeric() && next.is_ascii_alphanumeric(),
            [b'\n', ..] => last != b'\n',
            _ => true,
        };
        if is_needed && !is_in_comment {
            code[length] = *byte;
            length += 1;
        }
        text = rest;
    }
    (code, length)
}
