//! The canvas that WebGL draws on, and the skies that it must have room for.

use std::cell::RefCell;

use wasm_bindgen::prelude::*;
use web_sys::{HtmlCanvasElement, OffscreenCanvas, WebGl2RenderingContext as Gl};

use crate::paint::View;

/// Device pixels. The canvas is sized in these steps, since resizing it often has lost contexts on iOS.
const SIZE_STEP: u32 = 64;

/// Device pixels. Some versions of iOS draw nothing on a larger canvas.
const MOST_PIXELS: u32 = 4096 * 4096;

#[wasm_bindgen]
extern "C" {
    /// It fails where there is no document.
    #[wasm_bindgen(catch, js_namespace = document, js_name = createElement)]
    fn create_element(name: &str) -> Result<HtmlCanvasElement, JsValue>;
}

/// Device pixels.
#[derive(Clone, Copy, PartialEq)]
pub struct Size {
    width: u32,
    height: u32,
}

impl Size {
    pub const LEAST: Self = Self { width: 1, height: 1 };

    pub fn holding(view: View) -> Self {
        Self {
            width: view.width.next_multiple_of(SIZE_STEP),
            height: view.height.next_multiple_of(SIZE_STEP),
        }
    }

    fn max(self, other: Self) -> Self {
        Self { width: self.width.max(other.width), height: self.height.max(other.height) }
    }

    fn min(self, other: Self) -> Self {
        Self { width: self.width.min(other.width), height: self.height.min(other.height) }
    }
}

/// A copy costs by the whole canvas, so it is no larger than its skies need.
pub struct HiddenCanvas {
    /// A sky is drawn in its bottom left corner.
    pub element: HtmlCanvasElement,
    /// One size for each sky.
    skies: RefCell<Vec<Size>>,
}

impl HiddenCanvas {
    pub fn new() -> Option<Self> {
        // An element wherever there is a document, since Firefox copies an `OffscreenCanvas` through the CPU.
        let offscreen = |_| OffscreenCanvas::new(1, 1).map(JsCast::unchecked_into);
        let element = create_element("canvas").or_else(offscreen).ok()?;
        let canvas = Self { element, skies: RefCell::default() };
        canvas.resize(Size::LEAST);
        Some(canvas)
    }

    pub fn has_skies(&self) -> bool {
        !self.skies.borrow().is_empty()
    }

    pub fn add_sky(&self, size: Size) {
        self.skies.borrow_mut().push(size);
    }

    /// It keeps its pixels until [`shrink`](Self::shrink) or [`make_room`](Self::make_room).
    pub fn remove_sky(&self, size: Size) {
        let mut skies = self.skies.borrow_mut();
        if let Some(index) = skies.iter().position(|&sky| sky == size) {
            skies.swap_remove(index);
        }
    }

    /// Gives back the pixels that no sky needs.
    pub fn shrink(&self) {
        self.resize(self.size().min(self.size_for_all()));
    }

    /// Sizes it for a frame of one of its skies. `None` if the GPU has no room for that.
    pub fn make_room(&self, gl: &Gl, sky: Size) -> Option<()> {
        let all = self.size_for_all();
        // A very wide sky and a very tall one take turns.
        let size = if all.width * all.height <= MOST_PIXELS { all } else { sky };
        if size == self.size() {
            return Some(());
        }
        self.resize(size);

        // A browser that cannot give the size gives a smaller one, with no error.
        if gl.drawing_buffer_width() < size.width as i32 || gl.drawing_buffer_height() < size.height as i32 {
            self.resize(Size::LEAST);
            return None;
        }
        Some(())
    }

    fn size_for_all(&self) -> Size {
        self.skies.borrow().iter().copied().fold(Size::LEAST, Size::max)
    }

    fn size(&self) -> Size {
        Size { width: self.element.width(), height: self.element.height() }
    }

    fn resize(&self, size: Size) {
        if size == self.size() {
            return;
        }
        // Each setter allocates, and the new width by the old height could be huge.
        self.element.set_height(1);
        self.element.set_width(size.width);
        self.element.set_height(size.height);
    }
}
