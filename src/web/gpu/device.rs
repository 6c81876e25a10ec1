//! A WebGL context, with its hidden canvas and all that its skies draw with.

use std::cell::Cell;

use web_sys::WebGl2RenderingContext as Gl;

use super::program::{Program, link};
use super::source::{HAZE_FRAGMENT, MARK_FRAGMENT, QUAD_VERTEX, STAR_VERTEX};
use super::{hardware::Context, hidden_canvas::HiddenCanvas, objects::Texture};
use crate::paint::vertices::{WIDEST_POINT, curves};
use crate::web::context::property;

pub struct Device {
    pub canvas: HiddenCanvas,
    pub haze: Program,
    pub stars: Program,
    pub quads: Program,
    pub curves: Texture,
    /// Device pixels.
    pub widest_point: f64,
    pub is_loss_counted: Cell<bool>,
    pub gl: Context,
}

impl Device {
    pub fn open() -> Option<Self> {
        let canvas = HiddenCanvas::new()?;
        let gl = Context::open(&canvas.element)?;
        gl.enable(Gl::BLEND);
        gl.blend_func(Gl::ONE, Gl::ONE_MINUS_SRC_ALPHA);
        // The least and the most. It is a typed array in some browsers, and a plain one in Firefox.
        let point_sizes = gl.get_parameter(Gl::ALIASED_POINT_SIZE_RANGE).ok()?;
        // All three are started before any is waited for, so that a browser can compile them side by side.
        let haze = link(&gl, QUAD_VERTEX, HAZE_FRAGMENT)?;
        let stars = link(&gl, STAR_VERTEX, MARK_FRAGMENT)?;
        let quads = link(&gl, QUAD_VERTEX, MARK_FRAGMENT)?;
        let curves = curves();
        Some(Self {
            haze: Program::new(&gl, haze)?,
            stars: Program::new(&gl, stars)?,
            quads: Program::new(&gl, quads)?,
            curves: Texture::new(&gl, &curves, curves.len())?,
            widest_point: WIDEST_POINT.min(property(&point_sizes, "1").unchecked_into_f64()),
            is_loss_counted: Cell::new(false),
            canvas,
            gl,
        })
    }

    pub fn is_lost(&self) -> bool {
        self.gl.is_context_lost()
    }

    /// `None` if a call has failed since the last check. Asking waits for the GPU, so a steady frame does not.
    pub fn check(&self) -> Option<()> {
        (self.gl.get_error() == Gl::NO_ERROR).then_some(())
    }
}
