//! Frames onto a 2D canvas: through the GPU where that pays, or else as pixels or as a call for each mark.

use std::cell::Cell;

use js_sys::Error;
use wasm_bindgen::{Clamped, prelude::*};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};

use super::{brush::Brush, context::context_of, gpu::Gpu, paints::Paints};
use crate::memory::OutOfMemory;
use crate::paint::palette::{Palette, Rgba};
use crate::paint::{Area, Field, Frame, Raster, Scene, View};

thread_local! {
    /// `putImageData` is done with its pixels when it returns, so all the skies of a thread paint in one buffer.
    static BUFFER: Cell<Vec<Rgba>> = const { Cell::new(Vec::new()) };
}

/// Whose canvas it is.
#[derive(Clone, Copy, PartialEq)]
pub enum Owner {
    /// A program's, which may draw on it too. Canvas calls obey its clip and transform, and pixels do not.
    Caller,
    /// That of `<star-well>`. Nothing else draws on it.
    Element,
}

/// The three painters.
#[derive(Clone, Copy, PartialEq)]
enum Method {
    WebGl,
    Pixels,
    Calls,
}

/// A canvas, and all the memory that painting it takes.
pub struct Canvas {
    element: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    owner: Owner,
    scene: Scene,
    gpu: Gpu,
    raster: Raster,
    paints: Paints,
}

impl From<OutOfMemory> for JsValue {
    fn from(_: OutOfMemory) -> Self {
        Error::new("Sky is out of memory").into()
    }
}

impl Canvas {
    pub fn new(element: HtmlCanvasElement, is_opaque: bool, owner: Owner) -> Result<Self, Error> {
        let Some(context) = context_of(&element, is_opaque) else {
            return Err(Error::new("Sky needs a canvas that has no context yet, or a 2D one"));
        };
        Ok(Self {
            element,
            owner,
            scene: Scene::default(),
            gpu: Gpu::new(&context),
            raster: Raster::default(),
            paints: Paints::default(),
            context,
        })
    }

    pub fn may_use_gpu(&self) -> bool {
        self.gpu.is_allowed
    }

    /// From now on it does without the GPU.
    pub fn keep_in_software(&mut self) {
        self.gpu.is_allowed = false;
    }

    /// Empties the canvas too, since browsers are slow to collect its pixels.
    pub fn close(self) {
        self.element.set_width(0);
    }

    /// Sizes the backing store, and returns whether that has cleared it. Setting even the size that it has would.
    pub fn fit(&self, view: View) -> bool {
        let is_resized = self.element.width() != view.width || self.element.height() != view.height;
        if is_resized {
            self.element.set_width(view.width);
            self.element.set_height(view.height);
        }
        is_resized
    }

    /// Paints a frame, or the part of it that is fast. The first must be whole.
    pub fn paint(&mut self, frame: &mut Frame) -> Result<(), JsValue> {
        self.gpu.prepare(&self.context, frame);
        if !self.gpu.is_ready() && frame.is_too_fine_for_software() {
            frame.coarsen();
        }
        let is_blank = self.owner == Owner::Element && self.fit(frame.view());
        let method = self.choose(frame);
        // A caller may have drawn over the last frame, and a GPU gains nothing from painting only a part.
        let needs_whole = is_blank || self.owner == Owner::Caller || method == Method::WebGl;
        let changed = if needs_whole || frame.get(Field::IsWhole) > 0.0 {
            Some(self.scene.show_whole(frame)?)
        } else {
            self.scene.show_fast(frame)
        };
        match changed {
            Some(area) => self.paint_by(method, area),
            None => Ok(()),
        }
    }

    /// This and the next are the table of painters in `docs/performance.md`.
    fn choose(&self, frame: &Frame) -> Method {
        if self.gpu.is_ready() { Method::WebGl } else { self.choose_in_software(frame) }
    }

    fn choose_in_software(&self, frame: &Frame) -> Method {
        match self.owner {
            _ if frame.is_dense() => Method::Pixels,
            Owner::Element if frame.is_dense_with_halos() => Method::Pixels,
            _ => Method::Calls,
        }
    }

    fn paint_by(&mut self, method: Method, area: Area) -> Result<(), JsValue> {
        match method {
            Method::WebGl => self.paint_webgl(area),
            Method::Pixels => self.paint_pixels(area),
            Method::Calls => self.paint_calls(area),
        }
    }

    fn paint_webgl(&mut self, area: Area) -> Result<(), JsValue> {
        if self.gpu.paint(&self.scene, &self.context).is_none() {
            return self.paint_by(self.choose_in_software(&self.scene.frame), area);
        }
        self.raster = Raster::default();
        Ok(())
    }

    fn paint_pixels(&mut self, area: Area) -> Result<(), JsValue> {
        let mut buffer = BUFFER.take();
        self.raster.paint(&self.scene, area, &mut buffer)?;
        // The ImageData is a window on wasm's memory, which can move: it must not be kept.
        let image = ImageData::new_with_u8_clamped_array(Clamped(buffer.as_flattened()), area.width())?;
        self.context.put_image_data(&image, area.left.into(), area.top.into())?;
        BUFFER.set(buffer);
        Ok(())
    }

    fn paint_calls(&mut self, area: Area) -> Result<(), JsValue> {
        self.raster = Raster::default();
        let frame = &self.scene.frame;
        let palette = Palette::new(frame);
        if palette != self.paints.palette {
            self.paints = Paints::new(palette);
        }
        let mut brush = Brush::new(&self.context, &mut self.paints, frame.view(), area);
        self.scene.paint_back(&mut brush);
        self.scene.paint_front(&mut brush);
        Ok(())
    }
}
