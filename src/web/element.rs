//! What a [`Sky`] does for `<star-well>` alone. The package's `Sky` does not pass these on.

use js_sys::Error;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use super::{Sky, canvas::Canvas};
use crate::Setting;
use crate::paint::damage::Damage;

/// Paints a second. Slow things look smooth at this rate, and a paint that is late still leaves 20.
const SLOWEST_PACE: f64 = 21.0;

/// px: how far a slow thing may go between two paints.
const LONGEST_STRIDE: f64 = 0.86;

/// What the last paint left on the canvas.
#[derive(Default)]
pub struct Shown {
    damage: Damage,
    /// Seconds of the sky's time since it was all painted.
    pub age: f64,
}

#[wasm_bindgen]
impl Sky {
    /// Takes many options at once, three numbers each: its row in the table, its value, and 1 if it was given.
    pub fn update(&mut self, changes: &[f64]) {
        for &[row, value, is_given] in changes.as_chunks().0 {
            if let Some(&setting) = Setting::ALL.get(row as usize) {
                self.world.options.set(setting, value, is_given > 0.0);
            }
        }
        self.world.arrange();
    }

    /// The value in force of the option in this row of the table.
    pub fn value(&self, row: usize) -> f64 {
        Setting::ALL.get(row).map_or(f64::NAN, |&setting| self.world.options[setting])
    }

    /// Moves to another canvas. With none, it keeps no stars and no pixels.
    /// The context comes with it, since in a worker Firefox hands that out only once.
    pub fn attach(
        &mut self,
        canvas: Option<HtmlCanvasElement>,
        context: Option<CanvasRenderingContext2d>,
    ) -> Result<(), Error> {
        // Browsers are slow to collect a canvas's pixels.
        self.canvas.take().iter().for_each(|old| old.element.set_width(0));
        self.canvas = canvas.map(|canvas| Canvas::with_context(canvas, context)).transpose()?;
        self.canvas.iter().for_each(|canvas| canvas.fit(self.view));
        Ok(())
    }

    /// Stretches a dense sky over a new box and keeps its pixels, which are slow to make. False if it is not dense.
    pub fn stretch(&mut self, width: f64, height: f64) -> bool {
        self.world.resize(width, height);
        self.view = self.view.over(&self.world);
        self.view.is_dense(&self.world)
    }

    /// Skips to the end of the last act.
    pub fn settle(&mut self) {
        self.world.settle();
    }

    /// Paints what is fast. It paints the rest too if that is due, or if `is_whole`, as it must be after any change.
    pub fn refresh(&mut self, is_whole: bool) -> Result<(), JsValue> {
        let is_whole = is_whole || self.pace().is_some() || self.shown.age * self.idle_pace() >= 1.0;
        if is_whole {
            self.shown.age = 0.0;
            self.draw()?;
        }
        let Some(canvas) = &mut self.canvas else { return Ok(()) };
        let area =
            self.shown.damage.advance(&mut canvas.scene, &self.world, &self.view).filter(|_| !is_whole);
        area.map_or(Ok(()), |area| canvas.paint(&self.world, self.view, area))
    }

    /// Paints the sky once on a canvas that it does not keep. False if there is no memory for that.
    pub fn copy(&self, canvas: HtmlCanvasElement) -> bool {
        Canvas::new(canvas).is_ok_and(|mut canvas| {
            canvas.fit(self.view);
            canvas.draw(&self.world, self.view).is_ok()
        })
    }

    /// How many paints a second will do while nothing but the orbits and the blinking goes on.
    pub fn pace(&self) -> Option<f64> {
        self.world.is_home_and_slower_than(self.world.idle_speed()).then(|| self.idle_pace())
    }

    fn idle_pace(&self) -> f64 {
        (60.0 * self.world.idle_speed() / LONGEST_STRIDE).max(SLOWEST_PACE)
    }
}
