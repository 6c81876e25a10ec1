//! CSS colours, read by the browser and written for it.

use js_sys::{JsString, Number};
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, OffscreenCanvas};

use super::strings::{fill_style, parse_int, set_fill_style};
use crate::paint::Rgba;

/// Any colour that a canvas understands, or `None` for anything else.
pub fn parse(text: &JsString) -> Option<Rgba> {
    let context: CanvasRenderingContext2d =
        OffscreenCanvas::new(1, 1).ok()?.get_context("2d").ok()??.unchecked_into();
    // A canvas ignores a style that it cannot read, and then this gradient stays.
    set_fill_style(&context, &context.create_linear_gradient(0.0, 0.0, 0.0, 0.0));
    set_fill_style(&context, text);
    let style: JsString = fill_style(&context).dyn_into().ok()?;

    // An opaque sRGB colour comes back as #rrggbb. Some browsers scramble pixels that
    // are read, against fingerprinting, so only other colours are found that way.
    if style.length() == 7 {
        return Some((parse_int(&style.slice(1, 7), 16) << 8 | 0xff).to_be_bytes());
    }
    context.fill_rect(0.0, 0.0, 1.0, 1.0);
    context.get_image_data(0.0, 0.0, 1.0, 1.0).ok()?.data().first_chunk().copied()
}

/// The colour as `#rrggbbaa`.
pub fn to_css(color: Rgba) -> JsValue {
    let digits = Number::from(u32::from_be_bytes(color)).to_string_with_radix(16);
    JsString::from("#").concat(&digits.unwrap_throw().pad_start(8, "0")).into()
}
