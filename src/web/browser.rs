//! Which browser this is, for the faults that no test of a feature can find.

use js_sys::{JsString, RegExp};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_namespace = navigator, js_name = userAgent)]
    static USER_AGENT: JsString;
}

/// Safari, any browser on iOS, and WebKitGTK. Chromium says that it is WebKit 537.
pub fn is_webkit() -> bool {
    USER_AGENT.with(|agent| matches(agent, "WebKit/6"))
}

pub fn is_webkit_gtk() -> bool {
    USER_AGENT.with(|agent| matches(agent, "Linux.*WebKit/6"))
}

/// Letter case does not matter.
pub fn matches(text: &JsString, pattern: &str) -> bool {
    text.search(&RegExp::new(pattern, "i")) >= 0
}
