//! Frames onto a 2D canvas: a call for each mark of a sparse sky, or one upload of a dense one.

use js_sys::Error;
use wasm_bindgen::{Clamped, prelude::*};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};

use super::{brush::Brush, paints::Paints};
use crate::memory::OutOfMemory;
use crate::paint::{Field, Frame, Raster, Scene, View, palette::Palette};

/// A canvas, and all the memory that painting it takes.
pub struct Canvas {
    pub element: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    scene: Scene,
    raster: Raster,
    paints: Paints,
}

impl From<OutOfMemory> for JsValue {
    fn from(_: OutOfMemory) -> Self {
        Error::new("Sky is out of memory").into()
    }
}

impl Canvas {
    pub fn new(element: HtmlCanvasElement, context: Option<CanvasRenderingContext2d>) -> Result<Self, Error> {
        let Some(context) = context else {
            return Err(Error::new("Sky needs a canvas that has no context yet, or a 2D one"));
        };
        let (scene, raster, paints) = Default::default();
        Ok(Self { element, context, scene, raster, paints })
    }

    /// Sizes the backing store. Setting a size clears a canvas, even the size that it has.
    pub fn fit(&self, view: View) {
        if (self.element.width(), self.element.height()) != (view.width, view.height) {
            self.element.set_width(view.width);
            self.element.set_height(view.height);
        }
    }

    /// Paints a frame, or the part of it that is fast. The first must be whole.
    pub fn paint(&mut self, frame: &Frame) -> Result<(), JsValue> {
        let Self { context, scene, raster, paints, .. } = self;
        let is_whole = frame.get(Field::IsWhole) > 0.0;
        let area = if is_whole { Some(scene.show_whole(frame)?) } else { scene.show_fast(frame) };
        let Some(area) = area else { return Ok(()) };

        if frame.is_dense() {
            // The ImageData is a window on wasm's memory, which can move: it must not be kept.
            let image =
                ImageData::new_with_u8_clamped_array(Clamped(raster.paint(scene, area)?), area.width())?;
            return context.put_image_data(&image, area.left.into(), area.top.into());
        }
        *raster = Raster::default();
        let palette = Palette::new(frame);
        if palette != paints.palette {
            *paints = Paints::new(palette);
        }
        let mut brush = Brush::new(context, paints, frame.view(), area);
        scene.paint_back(area, &mut brush);
        scene.paint_front(&mut brush);
        Ok(())
    }
}
