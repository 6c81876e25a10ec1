//! The default colours of a sky whose background is light. The usual ones would not show on it.

/// It is no part of the API: `xtask` hands it to the TypeScript, which colours the still night with no wasm.
#[doc(hidden)]
pub struct OnLight;

impl OnLight {
    /// As `0xRRGGBBAA`.
    pub const STAR_COLOR: u32 = 0x16214dff;
    /// As `0xRRGGBBAA`.
    pub const METEOR_COLOR: u32 = 0xb4530aff;

    /// From 0 to 1. Above this luminance the usual stars have a contrast of under 2:1.
    pub const LEAST_LUMINANCE: f64 = 0.48;

    /// Whether a background is opaque and light.
    pub(super) fn suits(background: u32) -> bool {
        let [red, green, blue, alpha] = background.to_be_bytes().map(|level| f64::from(level) / 255.0);
        // Squares are near enough to sRGB's curve.
        let luminance = 0.2126 * red * red + 0.7152 * green * green + 0.0722 * blue * blue;
        alpha == 1.0 && luminance > Self::LEAST_LUMINANCE
    }
}
