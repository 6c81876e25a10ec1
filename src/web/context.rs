//! A canvas's 2D context, and the properties that only some browsers have.

use js_sys::Reflect;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, ContextAttributes2d, HtmlCanvasElement};

use super::browser::is_webkit_gtk;

/// The 2D context of a `<canvas>` or an `OffscreenCanvas`, which answer to the same calls.
/// One that the canvas has already stays as it is.
///
/// An opaque canvas saves the browser about a tenth of each frame, but stays opaque for life.
pub fn context_of(canvas: &JsValue, is_opaque: bool) -> Option<CanvasRenderingContext2d> {
    let attributes = ContextAttributes2d::new();
    attributes.set_alpha(!is_opaque);
    // It now and then crashes a page that shows a canvas painted through the GPU: webkit.org/b/304134.
    if is_webkit_gtk() {
        attributes.set_will_read_frequently(true);
    }
    let canvas: &HtmlCanvasElement = canvas.unchecked_ref();
    Some(canvas.get_context_with_context_options("2d", &attributes).ok()??.unchecked_into())
}

/// As `value === text`. `JsValue`'s own comparison with a `str` copies the value into wasm, which takes more code.
pub fn is_text(value: &JsValue, text: &str) -> bool {
    *value == JsValue::from_str(text)
}

/// As `object[name]`, which is `undefined` if there is none.
pub fn property(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}
