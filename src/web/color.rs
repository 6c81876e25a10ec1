//! CSS colours, as the browser reads them.

use js_sys::{parse_float, parse_int};
use web_sys::OffscreenCanvas;

use super::context::{context_of, property};
use crate::paint::palette::Rgba;

/// Any colour that a canvas understands, or `None` for anything else.
///
/// It is read from the canvas's style and not from its pixels, which some browsers scramble against fingerprinting.
pub fn parse(text: &str) -> Option<Rgba> {
    let context = context_of(&OffscreenCanvas::new(1, 1).ok()?.into(), false)?;
    let echo = |style: &str| {
        // A canvas ignores a style that it cannot read, and keeps the one before, whichever that was.
        let [one, other] = ["#000", "#fff"].map(|before| {
            context.set_fill_style_str(before);
            context.set_fill_style_str(style);
            property(&context, "fillStyle").as_string()
        });
        if one == other { one } else { None }
    };

    let style = echo(text)?;
    if let Some(digits) = style.strip_prefix('#') {
        return Some(((parse_int(digits, 16) as u32) << 8 | 0xff).to_be_bytes());
    }
    if let Some(numbers) = style.strip_prefix("rgba(") {
        return Some(channels(numbers, 1.0));
    }
    // Mixing turns any other colour space into sRGB.
    let mixed = echo(&["color-mix(in srgb,", &style, ",", &style, ")"].concat())?;
    Some(channels(mixed.strip_prefix("color(srgb ")?, 255.0))
}

/// From `r, g, b, a)` or `r g b / a)`. `scale` turns the first three into shades of 255.
fn channels(numbers: &str, scale: f64) -> Rgba {
    let mut numbers = numbers.split(' ').map(parse_float).filter(|number| !number.is_nan());
    [scale, scale, scale, 255.0].map(|scale| (numbers.next().unwrap_or(1.0) * scale + 0.5) as u8)
}
