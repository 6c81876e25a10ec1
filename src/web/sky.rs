//! The struct that JavaScript holds.

use js_sys::{Error, Float32Array, Math};
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use super::canvas::{Canvas, Owner};
use crate::paint::{Frame, Pacing};
use crate::{Mask, View, World};

/// A sky on a 2D canvas. Call `tick` and `draw` once a frame, and `free` when it is done with.
#[wasm_bindgen]
pub struct Sky {
    pub(super) world: World,
    pub(super) view: View,
    pub(super) canvas: Option<Canvas>,
    pub(super) frame: Frame,
    pub(super) pacing: Pacing,
}

#[wasm_bindgen]
impl Sky {
    /// A sky of the canvas's size. With no seed it is a random one.
    /// Throws if the canvas cannot give a 2D context.
    #[wasm_bindgen(constructor)]
    pub fn new(canvas: HtmlCanvasElement, seed: Option<f64>) -> Result<Sky, Error> {
        #[cfg(debug_assertions)]
        console_error_panic_hook::set_once();

        let element = canvas;
        let canvas = Canvas::new(element.clone(), false, Owner::Caller)?;
        let seed =
            seed.filter(|seed| seed.is_finite()).unwrap_or_else(|| Math::random() * f64::from(u32::MAX));
        let mut world = World::new(seed as u32);
        world.resize(element.width().into(), element.height().into());
        Ok(Self {
            view: View::new(&world, 1.0),
            world,
            canvas: Some(canvas),
            frame: Frame::default(),
            pacing: Pacing::STALE,
        })
    }

    /// Stretches the same sky over a box in CSS pixels, and sizes the canvas's backing store.
    pub fn resize(
        &mut self,
        width: f64,
        height: f64,
        #[wasm_bindgen(js_name = pixelRatio)] pixel_ratio: f64,
    ) {
        self.world.resize(width, height);
        self.view = View::new(&self.world, pixel_ratio);
        if let Some(canvas) = &self.canvas {
            canvas.fit(self.view);
        }
        self.pacing.invalidate();
    }

    /// Takes the ink of a picture as its figure, from rows of RGBA bytes. With no ink it has
    /// no figure, and returns false.
    pub fn figure(
        &mut self,
        rgba: &[u8],
        width: usize,
        #[wasm_bindgen(js_name = isSecret)] is_secret: bool,
    ) -> bool {
        let mask = Mask::from_rgba(width, rgba);
        let has_ink = mask.is_some();
        self.world.figure(mask, is_secret);
        self.pacing.invalidate();
        has_ink
    }

    /// Moves a pointer. A new id gets a well, unless there are ten. A non-finite position is ignored.
    pub fn point(&mut self, id: i32, x: f64, y: f64) {
        self.world.point(id, x, y);
    }

    /// Takes a pointer away. Its well stops pulling at once.
    pub fn release(&mut self, id: i32) {
        self.world.release(id);
    }

    /// Runs the steps of 1/60 s that are due, and carries the rest. One call counts for at most 0.1 s.
    pub fn tick(&mut self, seconds: f64) {
        self.world.tick(seconds);
        self.pacing.tick(seconds);
    }

    /// Paints the whole canvas. Throws if there is no memory for that.
    pub fn draw(&mut self) -> Result<(), JsValue> {
        self.take_frame();
        self.paint_frame()
    }

    /// A copy of the meteors, five numbers each: x, y, homeX, homeY, and held (0 or 1).
    /// An open figure's come first, and the loose ones of the rest of the sky follow.
    pub fn meteors(&self) -> Float32Array {
        let mut numbers = Vec::new();
        for meteor in self.world.meteors() {
            let position = meteor.position();
            let home = meteor.home();
            let row = [position.x, position.y, home.x, home.y, f64::from(meteor.is_held())];
            numbers.extend_from_slice(&row.map(|number| number as f32));
        }
        numbers.as_slice().into()
    }

    /// A copy of the wells that have a pointer, two numbers each: x and y.
    pub fn wells(&self) -> Float32Array {
        let mut numbers = Vec::new();
        for well in self.world.wells() {
            numbers.extend_from_slice(&[well.position().x as f32, well.position().y as f32]);
        }
        numbers.as_slice().into()
    }

    /// How many meteors are held.
    #[wasm_bindgen(getter)]
    pub fn held(&self) -> usize {
        self.world.meteors().iter().filter(|meteor| meteor.is_held()).count()
    }

    /// Whether every meteor is home and all moves so slowly that 20 paints a second will do.
    #[wasm_bindgen(getter)]
    pub fn resting(&self) -> bool {
        self.world.is_resting()
    }

    pub(super) fn take_frame(&mut self) {
        let is_whole = self.pacing.next_is_whole(&self.world);
        self.frame.take(&self.world, self.view, is_whole);
    }

    pub(super) fn paint_frame(&mut self) -> Result<(), JsValue> {
        match &mut self.canvas {
            Some(canvas) => canvas.paint(&mut self.frame),
            None => Ok(()),
        }
    }
}
