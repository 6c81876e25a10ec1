//! The one WebGL context that all the skies of a thread draw with, and its hidden canvas.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use web_sys::{HtmlCanvasElement, WebGl2RenderingContext as Gl};

use super::program::{Program, link};
use super::source::{HAZE_FRAGMENT, HAZE_VERTEX, MARK_FRAGMENT, QUAD_VERTEX, STAR_VERTEX};
use super::{hardware, objects::Texture};
use crate::paint::View;
use crate::paint::vertices::{WIDEST_POINT, curves};
use crate::web::context::property;

/// A lost context is replaced, but not for ever. A page may have only so many, and a new one can evict another's.
const MOST_CONTEXTS: u8 = 8;

/// Device pixels. The canvas is sized in these steps, since resizing it often has lost contexts on iOS.
const SIZE_STEP: u32 = 64;

/// Device pixels. Some versions of iOS draw nothing on a larger canvas.
const MOST_PIXELS: u32 = 4096 * 4096;

thread_local! {
    static SHARED: RefCell<Option<Rc<Device>>> = const { RefCell::new(None) };
    static CONTEXTS_LEFT: Cell<u8> = const { Cell::new(MOST_CONTEXTS) };
}

pub struct Device {
    /// A sky is drawn in its bottom left corner.
    pub canvas: HtmlCanvasElement,
    pub gl: Gl,
    pub haze: Program,
    pub stars: Program,
    pub quads: Program,
    pub curves: Texture,
    /// Device pixels.
    pub widest_point: f64,
}

impl Device {
    /// This thread's, if it can have one. Once the browser has refused, it is not asked again.
    pub fn shared() -> Option<Rc<Self>> {
        let known = SHARED.take().filter(|device| !device.gl.is_context_lost());
        let device = known.or_else(Self::open_next);
        SHARED.set(device.clone());
        device
    }

    /// Whether this thread has yet to ask the browser for a context.
    pub fn is_untried() -> bool {
        CONTEXTS_LEFT.get() == MOST_CONTEXTS
    }

    fn open_next() -> Option<Rc<Self>> {
        let left = CONTEXTS_LEFT.replace(0).checked_sub(1)?;
        let device = Self::open()?;
        CONTEXTS_LEFT.set(left);
        Some(Rc::new(device))
    }

    fn open() -> Option<Self> {
        let (canvas, gl) = hardware::open()?;
        gl.enable(Gl::BLEND);
        gl.blend_func(Gl::ONE, Gl::ONE_MINUS_SRC_ALPHA);
        // The least and the most. It is a typed array in some browsers, and a plain one in Firefox.
        let point_sizes = gl.get_parameter(Gl::ALIASED_POINT_SIZE_RANGE).ok()?;
        // All three are started before any is waited for, so that a browser can compile them side by side.
        let haze = link(&gl, HAZE_VERTEX, HAZE_FRAGMENT)?;
        let stars = link(&gl, STAR_VERTEX, MARK_FRAGMENT)?;
        let quads = link(&gl, QUAD_VERTEX, MARK_FRAGMENT)?;
        let curves = curves();
        Some(Self {
            haze: Program::new(&gl, haze)?,
            stars: Program::new(&gl, stars)?,
            quads: Program::new(&gl, quads)?,
            curves: Texture::new(&gl, &curves, curves.len())?,
            widest_point: WIDEST_POINT.min(property(&point_sizes, "1").as_f64()?),
            canvas,
            gl,
        })
    }

    /// Whether only one sky draws with it. The thread holds it too.
    pub fn has_one_sky(self: &Rc<Self>) -> bool {
        Rc::strong_count(self) <= 2
    }

    /// Sizes the canvas to hold a view. `None` if the GPU has no room for that.
    ///
    /// A copy costs by the whole canvas, so it fits a sky that is alone. While skies share it, it only grows.
    pub fn make_room(self: &Rc<Self>, view: View) -> Option<()> {
        let mut width = view.width.next_multiple_of(SIZE_STEP);
        let mut height = view.height.next_multiple_of(SIZE_STEP);
        let shared_width = width.max(self.canvas.width());
        let shared_height = height.max(self.canvas.height());
        // A very wide sky and a very tall one take turns.
        if !self.has_one_sky() && shared_width * shared_height <= MOST_PIXELS {
            width = shared_width;
            height = shared_height;
        }
        if width == self.canvas.width() && height == self.canvas.height() {
            return Some(());
        }
        self.resize(width, height);

        // A browser that cannot give the size gives a smaller one, with no error.
        if self.gl.drawing_buffer_width() < width as i32 || self.gl.drawing_buffer_height() < height as i32 {
            self.free_pixels();
            return None;
        }
        Some(())
    }

    pub fn free_pixels(&self) {
        self.resize(1, 1);
    }

    fn resize(&self, width: u32, height: u32) {
        // Each setter allocates, and the new width by the old height could be huge.
        self.canvas.set_height(1);
        self.canvas.set_width(width);
        self.canvas.set_height(height);
    }
}
