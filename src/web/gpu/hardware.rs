//! Asks the browser for a WebGL2 context that a GPU we can trust stands behind.

use std::{cell::Cell, ops::Deref};

use js_sys::{Function, JsString};
use wasm_bindgen::prelude::*;
use web_sys::{
    HtmlCanvasElement, WebGl2RenderingContext as Gl, WebGlContextAttributes, WebGlPowerPreference,
};

use crate::web::browser::{Navigator, matches};
use crate::web::context::{is_text, property};

/// Renderers that get the software painters. It is matched against "RENDERER on PLATFORM".
const REFUSED_RENDERERS: &str = concat!(
    // They run on the CPU, far more slowly than our own painters. Few browsers own up to them in any other way.
    "swiftshader|llvmpipe|softpipe|software|basic render",
    // These hide the name, which may be one of those. A privacy mode gives one word, such as "Mozilla" or "Brave".
    r"|^\w* on |webkit webgl|generic renderer",
    // WebKitGTK calls any renderer an Apple GPU.
    "|apple gpu on linux",
    // Adreno 3xx may turn `gl_FragCoord` upside down.
    r"|adreno\D*3\d\d",
);

/// What Chromium and Safari give for `RENDERER`, whatever the GPU.
const MASKED_RENDERER: &str = "WebKit WebGL";

/// From the extension `WEBGL_debug_renderer_info`.
const UNMASKED_RENDERER: u32 = 0x9246;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = setTimeout)]
    fn set_timeout(callback: &Function, milliseconds: u32) -> i32;

    #[wasm_bindgen(js_name = clearTimeout)]
    fn clear_timeout(timer: i32);
}

/// A context that ends when it is dropped. Or it would keep one of the page's few slots until it was collected.
pub struct Context {
    gl: Gl,
    /// The timer that will end it.
    timer: Cell<i32>,
}

impl Context {
    /// `None` if the browser gives none, or one that we refuse.
    pub fn open(canvas: &HtmlCanvasElement) -> Option<Self> {
        let attributes = WebGlContextAttributes::new();
        attributes.set_antialias(false);
        attributes.set_depth(false);
        attributes.set_fail_if_major_performance_caveat(true);
        attributes.set_power_preference(WebGlPowerPreference::LowPower);
        let gl = canvas.get_context_with_context_options("webgl2", &attributes).ok()??;
        let context = Self { gl: gl.unchecked_into(), timer: Cell::new(0) };

        let renderer = context.renderer()?;
        let description = renderer.concat(&" on ".into()).concat(&Navigator::platform());
        (!matches(&description, REFUSED_RENDERERS)).then_some(context)
    }

    /// Ends it in so many milliseconds, unless that is cancelled. It then counts as lost.
    pub fn end_after(&self, milliseconds: u32) {
        if let Some(end) = self.ending() {
            self.timer.set(set_timeout(&end, milliseconds));
        }
    }

    pub fn cancel_end(&self) {
        clear_timeout(self.timer.get());
    }

    /// A function that ends it. `None` if it is lost already.
    fn ending(&self) -> Option<Function> {
        let extension = self.get_extension("WEBGL_lose_context").ok()??;
        let lose_context: Function = property(&extension, "loseContext").unchecked_into();
        Some(lose_context.bind0(&extension))
    }

    /// The extension comes last, since Firefox warns of it in the console.
    fn renderer(&self) -> Option<JsString> {
        let mut name = self.get_parameter(Gl::RENDERER).ok()?;
        if is_text(&name, MASKED_RENDERER) {
            self.get_extension("WEBGL_debug_renderer_info").ok()??;
            name = self.get_parameter(UNMASKED_RENDERER).ok()?;
        }
        // It is null if the context has been lost.
        name.is_truthy().then(|| name.unchecked_into())
    }
}

impl Deref for Context {
    type Target = Gl;

    fn deref(&self) -> &Gl {
        &self.gl
    }
}

impl Drop for Context {
    fn drop(&mut self) {
        self.cancel_end();
        if let Some(end) = self.ending() {
            let _ = end.call0(&JsValue::UNDEFINED);
        }
    }
}
