//! Which browser this is, for the faults that no test of a feature can find.

use js_sys::{JsString, RegExp};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = navigator)]
    pub type Navigator;

    #[wasm_bindgen(static_method_of = Navigator, js_class = navigator, getter = userAgent)]
    fn user_agent() -> JsString;

    #[wasm_bindgen(static_method_of = Navigator, js_class = navigator, getter)]
    pub fn platform() -> JsString;
}

/// Safari, any browser on iOS, and WebKitGTK. Chromium says that it is WebKit 537.
pub fn is_webkit() -> bool {
    matches(&Navigator::user_agent(), "WebKit/6")
}

pub fn is_webkit_gtk() -> bool {
    matches(&Navigator::user_agent(), "Linux.*WebKit/6")
}

/// Letter case does not matter.
pub fn matches(text: &JsString, pattern: &str) -> bool {
    text.search(&RegExp::new(pattern, "i")) >= 0
}
