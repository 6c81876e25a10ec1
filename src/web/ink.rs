//! The ink of an emoji, which the element sets among its words.

use wasm_bindgen::prelude::*;

use crate::sim::ink::emoji_strengths;

/// Makes an emoji's ink white, and the rest transparent.
#[doc(hidden)]
#[wasm_bindgen(js_name = keepInk)]
pub fn keep_ink(rgba: &mut [u8], width: usize) {
    let strengths = emoji_strengths(width, rgba);
    let (pixels, _) = rgba.as_chunks_mut();
    for (pixel, strength) in pixels.iter_mut().zip(strengths) {
        *pixel = [255, 255, 255, strength];
    }
}
