//! What `<star-well>` needs beyond the public [`Sky`]. The package's `Sky` does not pass these on.

use js_sys::{Error, Float64Array};
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use super::{
    Sky,
    canvas::{Canvas, Owner},
    gpu,
};
use crate::paint::Frame;
use crate::sim::{Arrival, Reach, Room};
use crate::{Setting, Vec2, View};

#[doc(hidden)]
#[wasm_bindgen]
impl Sky {
    /// Takes many options at once, three numbers each: its row in the table, its value, and 1 if it was given.
    pub fn update(&mut self, changes: &[f64]) {
        let (changes, _) = changes.as_chunks();
        for &[row, value, is_given] in changes {
            if let Some(&setting) = Setting::ALL.get(row as usize) {
                self.world.options.set(setting, value, is_given > 0.0);
            }
        }
        self.world.arrange();
        self.pacing.invalidate();
    }

    /// The value in force of the option in this row of the table.
    pub fn value(&self, row: usize) -> f64 {
        Setting::ALL.get(row).map_or(f64::NAN, |&setting| self.world.get(setting))
    }

    /// px: how far a well reaches, which `followers` may decide.
    pub fn reach(&self) -> f64 {
        self.reach_in_force().radius
    }

    /// Whether `followers` asks for a shorter reach than the sky allows.
    #[wasm_bindgen(js_name = isReachAtFloor)]
    pub fn is_reach_at_floor(&self) -> bool {
        self.reach_in_force().is_at_floor(&self.world.options)
    }

    fn reach_in_force(&self) -> Reach {
        Reach::new(&self.world.options, self.world.size, self.world.flock.has_figure())
    }

    /// Sets the box that a figure is fitted in: its centre and its size, as shares of the sky.
    pub fn room(&mut self, x: f64, y: f64, width: f64, height: f64) {
        self.world.flock.room = Room { center: Vec2::new(x, y), size: Vec2::new(width, height) };
        self.world.arrange();
        self.pacing.invalidate();
    }

    /// Moves to a canvas that nothing else draws on, so that `draw` need paint only what has changed.
    /// It must have no context yet, since in a worker Firefox hands that out only once.
    pub fn attach(&mut self, element: HtmlCanvasElement, is_opaque: bool) -> Result<(), Error> {
        self.detach();
        self.canvas = Some(Canvas::new(element, is_opaque, Owner::Element)?);
        Ok(())
    }

    /// Leaves its canvas. It then keeps no stars and no pixels.
    pub fn detach(&mut self) {
        if let Some(old) = self.canvas.take() {
            old.close();
        }
        self.pacing.invalidate();
    }

    /// Whether `draw` would first have to open this thread's WebGL context, which is slow.
    #[wasm_bindgen(js_name = wouldOpenGpu)]
    pub fn would_open_gpu(&mut self) -> bool {
        if !(gpu::would_open() && self.canvas.as_ref().is_some_and(Canvas::may_use_gpu)) {
            return false;
        }
        self.frame.take(&self.world, self.view, true);
        self.frame.is_heavy()
    }

    /// Opens that context ahead of `draw`, if the browser gives one.
    #[wasm_bindgen(js_name = openGpu)]
    pub fn open_gpu(&self) {
        gpu::open_ahead();
    }

    /// Stretches a dense sky over a new box and keeps its pixels, which are slow to make. False if it is not dense.
    pub fn stretch(&mut self, width: f64, height: f64) -> bool {
        self.world.resize(width, height);
        self.view = View::stretched(self.view.width, self.view.height, self.world.size);
        self.pacing.invalidate();
        self.view.is_dense(&self.world)
    }

    /// Says whether a secret that has not been found may show a hint. A new number is a new secret.
    #[wasm_bindgen(js_name = allowHint)]
    pub fn allow_hint(&mut self, is_allowed: bool, secret: u32) {
        if !is_allowed && self.world.hint.level() > 0.0 {
            self.pacing.invalidate();
        }
        self.world.hint.allow(is_allowed, secret);
    }

    /// Whether a well has shown the secret for long enough to be read.
    #[wasm_bindgen(js_name = wasSecretFound)]
    pub fn was_secret_found(&self) -> bool {
        self.world.hint.was_found()
    }

    /// Whether a well at this point would borrow from an open figure.
    #[wasm_bindgen(js_name = isFigureInReach)]
    pub fn is_figure_in_reach(&self, x: f64, y: f64) -> bool {
        self.world.flock.is_figure_in_reach(Vec2::new(x, y), &self.world.options, self.world.size)
    }

    /// Keeps the first open figure dark until `startArrival`, or until a well comes to it. Call it before there is one.
    #[wasm_bindgen(js_name = awaitArrival)]
    pub fn await_arrival(&mut self) {
        self.world.flock.arrival = Arrival::AWAITED;
    }

    /// Lets the first open figure gather.
    #[wasm_bindgen(js_name = startArrival)]
    pub fn start_arrival(&mut self) {
        self.world.flock.arrival.see();
    }

    /// Makes the first open figure whole at once.
    #[wasm_bindgen(js_name = skipArrival)]
    pub fn skip_arrival(&mut self) {
        if self.is_arriving() {
            self.pacing.invalidate();
        }
        self.world.flock.skip_arrival();
    }

    /// Whether an open figure is yet to be whole for the first time.
    #[wasm_bindgen(js_name = isArriving)]
    pub fn is_arriving(&self) -> bool {
        self.world.flock.is_arriving()
    }

    /// Takes every well away, and puts every meteor home.
    pub fn settle(&mut self) {
        self.world.settle();
        self.pacing.invalidate();
    }

    /// What `draw` would paint, for a sky in a worker to [`show`](Self::show).
    pub fn frame(&mut self) -> Float64Array {
        self.take_frame();
        self.frame.0.as_slice().into()
    }

    /// Paints another sky's [`frame`](Self::frame), whatever its own world holds.
    pub fn show(&mut self, frame: Vec<f64>) -> Result<(), JsValue> {
        self.frame = Frame(frame);
        self.paint_frame()
    }

    /// Paints the sky once on a canvas that it does not keep. False if there is no memory for that.
    pub fn copy(&mut self, canvas: HtmlCanvasElement) -> bool {
        self.frame.take(&self.world.posed(), self.view, true);
        let Ok(mut canvas) = Canvas::new(canvas, false, Owner::Element) else { return false };
        // It will be read back at once, and should be the same on every machine.
        canvas.keep_in_software();
        canvas.paint(&mut self.frame).is_ok()
    }

    /// Whether more than time has changed since the last frame.
    #[wasm_bindgen(js_name = isStale)]
    pub fn is_stale(&self) -> bool {
        self.pacing.is_stale()
    }

    /// How many frames a second will do, if nothing but the orbits and the blinking goes on.
    pub fn pace(&self) -> Option<f64> {
        crate::paint::resting_pace(&self.world)
    }
}
