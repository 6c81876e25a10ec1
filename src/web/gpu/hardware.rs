//! Asks the browser for a WebGL2 context that a real GPU stands behind.

use js_sys::{JsString, RegExp};
use wasm_bindgen::prelude::*;
use web_sys::{
    HtmlCanvasElement, OffscreenCanvas, WebGl2RenderingContext as Gl, WebGlContextAttributes,
    WebGlPowerPreference,
};

use crate::web::context::is_text;

/// Renderers that run on the CPU, far more slowly than our own painters. Few browsers own up to them in any other way.
/// It is matched against the platform and then the renderer, since WebKitGTK calls any renderer an Apple GPU.
const SOFTWARE_RENDERERS: &str = "swiftshader|llvmpipe|softpipe|software|basic render|linux.*apple gpu";

/// What Chromium and Safari give for `RENDERER`, whatever the GPU.
const MASKED_RENDERER: &str = "WebKit WebGL";

/// From the extension `WEBGL_debug_renderer_info`.
const UNMASKED_RENDERER: u32 = 0x9246;

#[wasm_bindgen]
extern "C" {
    /// It fails where there is no document.
    #[wasm_bindgen(catch, js_namespace = document, js_name = createElement)]
    fn create_element(name: &str) -> Result<HtmlCanvasElement, JsValue>;

    #[wasm_bindgen(thread_local_v2, js_namespace = navigator, js_name = platform)]
    static PLATFORM: JsString;
}

/// A canvas of one pixel that no page shows, and its context.
pub fn open() -> Option<(HtmlCanvasElement, Gl)> {
    let canvas = hidden_canvas()?;
    canvas.set_width(1);
    canvas.set_height(1);

    let attributes = WebGlContextAttributes::new();
    attributes.set_antialias(false);
    attributes.set_depth(false);
    attributes.set_fail_if_major_performance_caveat(true);
    attributes.set_power_preference(WebGlPowerPreference::LowPower);
    let gl: Gl = canvas.get_context_with_context_options("webgl2", &attributes).ok()??.unchecked_into();

    let renderer = renderer(&gl)?;
    let description = PLATFORM.with(|platform| platform.concat(&renderer));
    let is_software = description.search(&RegExp::new(SOFTWARE_RENDERERS, "i")) >= 0;
    (!is_software).then_some((canvas, gl))
}

/// An element wherever there is a document, since Firefox copies an `OffscreenCanvas` through the CPU.
fn hidden_canvas() -> Option<HtmlCanvasElement> {
    create_element("canvas").or_else(|_| OffscreenCanvas::new(1, 1).map(JsCast::unchecked_into)).ok()
}

/// The extension comes last, since Firefox warns of it in the console.
fn renderer(gl: &Gl) -> Option<JsString> {
    let mut name = gl.get_parameter(Gl::RENDERER).ok()?;
    if is_text(&name, MASKED_RENDERER) {
        gl.get_extension("WEBGL_debug_renderer_info").ok()?;
        name = gl.get_parameter(UNMASKED_RENDERER).ok()?;
    }
    // It is null if the context has been lost.
    name.is_truthy().then(|| name.unchecked_into())
}
