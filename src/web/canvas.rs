//! Frames onto a 2D canvas: a call for each mark of a sparse sky, or one upload of a dense one.

use js_sys::Error;
use wasm_bindgen::{Clamped, prelude::*};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};

use super::{brush::Brush, paints::Paints};
use crate::memory::OutOfMemory;
use crate::paint::{Area, Raster, Scene, View, palette::Palette};
use crate::sim::World;

/// A canvas, and all the memory that painting it takes.
pub struct Canvas {
    pub element: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    pub scene: Scene,
    raster: Raster,
    paints: Paints,
}

/// The 2D context of a `<canvas>` or an `OffscreenCanvas`, which answer to the same calls.
pub fn context_of(canvas: &JsValue) -> Option<CanvasRenderingContext2d> {
    Some(canvas.unchecked_ref::<HtmlCanvasElement>().get_context("2d").ok()??.unchecked_into())
}

impl From<OutOfMemory> for JsValue {
    fn from(_: OutOfMemory) -> Self {
        Error::new("Sky is out of memory").into()
    }
}

impl Canvas {
    pub fn new(element: HtmlCanvasElement) -> Result<Self, Error> {
        let context = context_of(&element);
        Self::with_context(element, context)
    }

    pub fn with_context(
        element: HtmlCanvasElement,
        context: Option<CanvasRenderingContext2d>,
    ) -> Result<Self, Error> {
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

    /// Paints the whole world as it is now.
    pub fn draw(&mut self, world: &World, view: View) -> Result<(), JsValue> {
        self.scene.catch_up(world, &view)?;
        self.paint(world, view, view.area())
    }

    /// Paints an area of the scene.
    pub fn paint(&mut self, world: &World, view: View, area: Area) -> Result<(), JsValue> {
        if view.is_dense(world) {
            // The ImageData is a window on wasm's memory, which can move: it must not be kept.
            let bytes = Clamped(self.raster.paint(&self.scene, world, view, area)?);
            let image = ImageData::new_with_u8_clamped_array(bytes, area.width())?;
            return self.context.put_image_data(&image, area.left.into(), area.top.into());
        }
        self.raster = Raster::default();
        let palette = Palette::new(world);
        if palette != self.paints.palette {
            self.paints = Paints::new(palette);
        }
        let mut brush = Brush::new(&self.context, &mut self.paints, view, area);
        self.scene.paint_stars(world, &view, area, &mut brush);
        self.scene.paint_company(world, &view, &mut brush);
        Ok(())
    }
}
