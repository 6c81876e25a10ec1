//! Colours, written for the browser.

use crate::paint::palette::Rgba;

/// The colour as `#rrggbbaa`.
pub fn to_css(color: Rgba) -> String {
    let mut text = String::from("#");
    for digit in color.into_iter().flat_map(|byte| [byte >> 4, byte & 15]) {
        text.extend(char::from_digit(digit.into(), 16));
    }
    text
}
