//! Browser calls that take a JavaScript string as it is. Their twins in web-sys and js-sys take
//! a `&str`, which costs a copy on every call, and an encoder in the download.

use js_sys::Error;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasGradient, CanvasRenderingContext2d};

#[wasm_bindgen]
extern "C" {
    type Any;

    #[wasm_bindgen(method, getter, js_name = fillStyle)]
    fn fill_style(this: &Any) -> JsValue;

    #[wasm_bindgen(method, setter, js_name = fillStyle)]
    fn set_fill_style(this: &Any, style: &JsValue);

    #[wasm_bindgen(method, js_name = addColorStop)]
    fn add_color_stop(this: &Any, offset: f64, color: &JsValue);

    #[wasm_bindgen(js_name = Error)]
    pub fn error(message: &JsValue) -> Error;

    #[wasm_bindgen(js_name = parseInt)]
    pub fn parse_int(digits: &JsValue, radix: u32) -> u32;

    #[wasm_bindgen(js_name = String)]
    pub fn describe(value: &JsValue) -> JsValue;
}

pub fn fill_style(context: &CanvasRenderingContext2d) -> JsValue {
    context.unchecked_ref::<Any>().fill_style()
}

pub fn set_fill_style(context: &CanvasRenderingContext2d, style: &JsValue) {
    context.unchecked_ref::<Any>().set_fill_style(style);
}

pub fn add_color_stop(gradient: &CanvasGradient, offset: f64, color: &JsValue) {
    gradient.unchecked_ref::<Any>().add_color_stop(offset, color);
}
