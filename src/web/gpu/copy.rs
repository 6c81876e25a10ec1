//! The device's picture onto a sky's 2D canvas.

use js_sys::Function;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use crate::paint::Frame;
use crate::paint::palette::{Ink, Palette};
use crate::web::context::{is_text, property};

/// Whether a context asked to be painted in software. A copy to it would wait for the GPU on every frame.
pub fn is_read_often(context: &CanvasRenderingContext2d) -> bool {
    let Ok(attributes) = property(context, "getContextAttributes").dyn_into::<Function>() else {
        return false;
    };
    attributes.call0(context).is_ok_and(|attributes| property(&attributes, "willReadFrequently").is_truthy())
}

/// Whether a copy gives the picture that the other painters would, in the state that a caller has left the context in.
///
/// Canvas calls obey a transform and a way of compositing, each by itself. A dense sky's pixels ignore them.
pub fn suits(context: &CanvasRenderingContext2d, frame: &Frame) -> bool {
    let is = |name: &str, default: &str| {
        let value = property(context, name);
        // A browser that lacks a property has its default.
        value.is_undefined() || is_text(&value, default)
    };
    let has_no_effects = is("filter", "none") && is("shadowColor", "rgba(0, 0, 0, 0)");
    let is_plain = || {
        is("globalCompositeOperation", "source-over")
            && context.get_transform().is_ok_and(|transform| transform.is_identity())
    };
    has_no_effects && (frame.is_dense() || is_plain())
}

/// Replaces the sky's pixels with those in the bottom left corner of `source`. It leaves the context as it was.
pub fn copy(
    source: &HtmlCanvasElement,
    context: &CanvasRenderingContext2d,
    frame: &Frame,
) -> Result<(), JsValue> {
    let view = frame.view();
    let width = f64::from(view.width);
    let height = f64::from(view.height);
    let top = f64::from(source.height()) - height;

    context.save();
    context.set_global_alpha(1.0);
    let copied = reset_placing(context).and_then(|()| {
        if !Palette::new(frame).is_opaque(Ink::NIGHT) {
            context.clear_rect(0.0, 0.0, width, height);
        }
        context.draw_image_with_html_canvas_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
            source, 0.0, top, width, height, 0.0, 0.0, width, height,
        )
    });
    context.restore();
    copied
}

fn reset_placing(context: &CanvasRenderingContext2d) -> Result<(), JsValue> {
    context.set_transform(1.0, 0.0, 0.0, 1.0, 0.0, 0.0)?;
    context.set_global_composite_operation("source-over")
}
