//! Colours, written for the browser.

use crate::paint::palette::Rgba;

const DIGITS: &[u8; 16] = b"0123456789abcdef";

/// The colour as `#rrggbbaa`.
pub fn to_css(color: Rgba) -> String {
    let mut text = String::from("#");
    for byte in color {
        for digit in [byte >> 4, byte & 15] {
            text.push(DIGITS[usize::from(digit)].into());
        }
    }
    text
}
