//! Asks the browser for a WebGL2 context that a real GPU stands behind.

use js_sys::{RegExp, global};
use wasm_bindgen::JsCast;
use web_sys::{
    Document, HtmlCanvasElement, OffscreenCanvas, WebGl2RenderingContext as Gl, WebGlContextAttributes,
    WebGlPowerPreference,
};

use crate::web::context::property;

/// Renderers that run on the CPU, far more slowly than our own painters. Few browsers own up to them in any other way.
const SOFTWARE_RENDERERS: &str = "swiftshader|llvmpipe|softpipe|software|basic render";

/// What Chromium and Safari give for `RENDERER`, whatever the GPU.
const MASKED_RENDERER: &str = "WebKit WebGL";

/// From the extension `WEBGL_debug_renderer_info`.
const UNMASKED_RENDERER: u32 = 0x9246;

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

    let is_software = RegExp::new(SOFTWARE_RENDERERS, "i").test(&renderer(&gl)?);
    (!is_software).then_some((canvas, gl))
}

/// An element wherever there is a document, since Firefox copies an `OffscreenCanvas` through the CPU.
fn hidden_canvas() -> Option<HtmlCanvasElement> {
    let document = property(&global(), "document");
    if document.is_undefined() {
        return Some(OffscreenCanvas::new(1, 1).ok()?.unchecked_into());
    }
    Some(document.unchecked_into::<Document>().create_element("canvas").ok()?.unchecked_into())
}

/// The extension comes last, since Firefox warns of it in the console.
fn renderer(gl: &Gl) -> Option<String> {
    let name = gl.get_parameter(Gl::RENDERER).ok()?.as_string()?;
    if name != MASKED_RENDERER {
        return Some(name);
    }
    gl.get_extension("WEBGL_debug_renderer_info").ok()??;
    gl.get_parameter(UNMASKED_RENDERER).ok()?.as_string()
}
