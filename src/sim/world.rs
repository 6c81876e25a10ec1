//! Everything in the sky, and the order in which it moves.

use super::{Arrival, Mask, Meteor, Phase, Spring, Star, Vec2, Well};
use super::{clock::Clock, figure::Figure, flock::Flock, hint::Hint};
use crate::options::{Options, Preset, Setting};

/// One for each finger.
const MOST_WELLS: usize = 10;

/// Room for as many again to be fading, so that a new pointer never allocates.
pub const MOST_HALOS: usize = 2 * MOST_WELLS;

/// px. Sizes and positions are held within this, which keeps every sum and square finite.
const FARTHEST: f64 = 1e6;

/// px per step. Anything slower looks smooth at a third of the frame rate.
const RESTING_SPEED: f64 = 0.3;

/// A sky's options, clock, meteors and wells. No argument makes it panic.
#[derive(Clone, Debug)]
pub struct World {
    pub(crate) options: Options,
    pub(crate) clock: Clock,
    pub(crate) size: Vec2,
    /// The phase that every star's blinking is a multiple of.
    pub(crate) blink: Phase,
    pub(crate) flock: Flock,
    /// Released wells too, until their halos have faded.
    pub(crate) wells: Vec<Well>,
    pub(crate) hint: Hint,
}

impl World {
    /// The default sky of a seed. It has no size until [`resize`](Self::resize).
    pub fn new(seed: u32) -> Self {
        let mut world = Self {
            options: Options::new(),
            clock: Clock::default(),
            size: Vec2::ZERO,
            blink: Phase::default(),
            flock: Flock::default(),
            wells: Vec::with_capacity(MOST_HALOS),
            hint: Hint::default(),
        };
        world.set(Setting::Seed, seed.into());
        world
    }

    /// Stretches the same sky over a new box. A negative or NaN length counts as 0.
    pub fn resize(&mut self, width: f64, height: f64) {
        let length = |px: f64| if px > 0.0 { px.min(FARTHEST) } else { 0.0 };
        self.size = Vec2::new(length(width), length(height));
        self.arrange();
    }

    /// Replaces the defaults. A setting that is given, before or after, wins over them.
    pub fn preset(&mut self, preset: Preset) {
        self.presets(&[preset]);
    }

    /// The same with several, applied in order.
    pub(crate) fn presets(&mut self, presets: &[Preset]) {
        self.options.set_presets(presets);
        self.arrange();
    }

    /// Gives a setting, clamped to its range, and returns the value in force.
    /// A non-finite value changes nothing.
    pub fn set(&mut self, setting: Setting, value: f64) -> f64 {
        self.options.set(setting, value, true);
        self.arrange();
        self.get(setting)
    }

    /// The value in force. A stiff spring holds [`Setting::Predict`] below the value that was given.
    pub fn get(&self, setting: Setting) -> f64 {
        match setting {
            Setting::Predict => self.spring().predict,
            _ => self.options[setting],
        }
    }

    /// Gives the meteors homes in a figure, or with `None` those of the seed again. They drift there,
    /// unless no time has passed yet. A secret leaves the homes alone, and shows only near a well.
    ///
    /// [`Setting::Meteors`], [`Setting::Wander`] and [`Setting::Radius`] take values that suit the figure,
    /// unless they are given. Beside an open figure the sky keeps its own meteors, unless
    /// [`Setting::Followers`] is 0.
    ///
    /// From one figure to another, meteors first swap positions unseen, so that each starts near its new home.
    pub fn figure(&mut self, mask: Option<Mask>, is_secret: bool) {
        let figure = mask.map(|mask| Figure::new(mask, is_secret));
        self.flock.change_figure(figure, &mut self.options, self.size);
        if !self.clock.has_run() {
            self.settle();
        }
    }

    /// Takes every well away, and puts every meteor home.
    pub fn settle(&mut self) {
        self.wells.clear();
        self.flock.settle();
        self.flock.scatter_if_waiting(self.size);
    }

    /// Moves a pointer. A new one gets a well, unless there are ten. A non-finite position is ignored.
    pub fn point(&mut self, id: i32, x: f64, y: f64) {
        if !(x.is_finite() && y.is_finite()) {
            return;
        }
        let pointer = Vec2::new(x.clamp(-FARTHEST, FARTHEST), y.clamp(-FARTHEST, FARTHEST));
        if let Some(well) = self.well_of(id) {
            well.pointer = pointer;
        } else if self.wells().count() < MOST_WELLS {
            if self.wells.len() == MOST_HALOS {
                self.wells.retain(Well::is_pulling);
            }
            self.wells.push(Well::new(id, pointer));
        }
    }

    /// Takes a pointer away. Its well stops pulling at once.
    pub fn release(&mut self, id: i32) {
        if let Some(well) = self.well_of(id) {
            well.id = None;
        }
    }

    /// Runs the steps of 1/60 s that are due, and carries the rest.
    /// One call counts for at most 0.1 s, and a negative or non-finite time for none.
    pub fn tick(&mut self, seconds: f64) {
        let Some(steps) = self.clock.advance(seconds) else { return };
        for progress in steps {
            self.step(progress);
        }
        for well in &mut self.wells {
            well.pointer_before = well.pointer;
        }
    }

    /// The meteors that [`Setting::Meteors`] counts. A change of count adds or drops at their end.
    /// With an open figure those are the figure's, and the loose ones of the rest of the sky follow.
    pub fn meteors(&self) -> &[Meteor] {
        &self.flock.meteors[..self.flock.loose.end]
    }

    /// The wells that have a pointer, oldest first.
    pub fn wells(&self) -> impl Iterator<Item = &Well> {
        self.wells.iter().filter(|well| well.is_pulling())
    }

    /// Whether every meteor is home and nothing moves over 0.3 px a step, so that 20 paints a second will do.
    pub fn is_resting(&self) -> bool {
        self.is_home_and_slower_than(RESTING_SPEED)
    }

    /// px per step: the most that a meteor goes when it only circles its home.
    pub(crate) fn idle_speed(&self) -> f64 {
        (super::meteor::FASTEST_SPIN * self.options[Setting::Wander]).max(RESTING_SPEED)
    }

    pub(crate) fn is_home_and_slower_than(&self, speed: f64) -> bool {
        let is_calm = |meteor: &Meteor| meteor.is_slower_than(speed) && meteor.is_home();
        let moving = &self.flock.meteors[self.flock.waiting()..];
        self.wells.iter().all(Well::is_resting) && moving.iter().all(is_calm)
    }

    /// As a still picture should show it: with its figure whole, and no hint.
    pub(crate) fn posed(&self) -> Self {
        let mut world = self.clone();
        world.flock.finish_drift();
        world.flock.arrival = Arrival::default();
        world.hint = Hint::default();
        world
    }

    /// Brings the meteors in line with the options and the box, at once.
    pub(crate) fn arrange(&mut self) {
        self.flock.fit(&mut self.options, self.size);
    }

    fn step(&mut self, progress: f64) {
        let spring = self.spring();
        for well in &mut self.wells {
            well.step(&spring, progress);
        }
        self.wells.retain(|well| well.is_pulling() || !well.halo.is_off());
        self.flock.step(&self.options, &mut self.wells, self.size);
        let has_visitor = self.wells().next().is_some();
        let is_showing = has_visitor && self.flock.is_secret_showing(&self.options);
        self.hint.step(self.flock.has_secret(), has_visitor, is_showing);
        self.blink = self.blink.plus(Star::blink_per_step(self.options[Setting::Twinkle]));
    }

    fn spring(&self) -> Spring {
        Spring::of(|setting| self.options[setting])
    }

    fn well_of(&mut self, id: i32) -> Option<&mut Well> {
        self.wells.iter_mut().find(|well| well.id == Some(id))
    }
}
