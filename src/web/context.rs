//! A canvas's 2D context, and the properties that only some browsers have.

use js_sys::Reflect;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

/// The 2D context of a `<canvas>` or an `OffscreenCanvas`, which answer to the same calls.
pub fn context_of(canvas: &JsValue) -> Option<CanvasRenderingContext2d> {
    Some(canvas.unchecked_ref::<HtmlCanvasElement>().get_context("2d").ok()??.unchecked_into())
}

/// As `value === text`. `JsValue`'s own comparison with a `str` copies the value into wasm, which takes more code.
pub fn is_text(value: &JsValue, text: &str) -> bool {
    *value == JsValue::from_str(text)
}

/// As `object[name]`, which is `undefined` if there is none.
pub fn property(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}
