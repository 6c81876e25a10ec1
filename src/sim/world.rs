//! Everything in the sky, and the order in which it moves.

use super::{Galaxy, Meteor, Phase, Star, Vec2, Well, clock::Clock, reach::Reach, spring::Spring};
use crate::options::{Options, Preset, Setting};

/// One for each finger.
const MOST_WELLS: usize = 10;

/// Room for as many again to be fading, so that a new pointer never allocates.
const MOST_HALOS: usize = 2 * MOST_WELLS;

/// px. Sizes and positions are held within this, which keeps every sum and square finite.
const FARTHEST: f64 = 1e6;

/// A sky's stars, meteors and wells. No argument makes it panic.
pub struct World {
    pub(crate) options: Options,
    pub(crate) clock: Clock,
    pub(crate) size: Vec2,
    /// The phase that every star's blinking is a multiple of.
    pub(crate) blink: Phase,
    pub(crate) galaxy: Option<Galaxy>,
    pub(crate) stars: Vec<Star>,
    meteors: Vec<Meteor>,
    /// Released wells too, until their halos have faded.
    pub(crate) wells: Vec<Well>,
}

impl World {
    /// The default sky of a seed. It has no size until [`resize`](Self::resize).
    pub fn new(seed: u32) -> Self {
        let mut world = Self {
            options: Options::new(),
            clock: Clock::default(),
            size: Vec2::ZERO,
            blink: Phase::default(),
            galaxy: None,
            stars: Vec::new(),
            meteors: Vec::new(),
            wells: Vec::with_capacity(MOST_HALOS),
        };
        world.set(Setting::Seed, seed.into());
        world
    }

    /// Stretches the same sky over a new box. A negative or NaN length counts as 0.
    pub fn resize(&mut self, width: f64, height: f64) {
        let length = |px: f64| if px > 0.0 { px.min(FARTHEST) } else { 0.0 };
        self.size = Vec2::new(length(width), length(height));
        self.populate();
    }

    /// Replaces the defaults. A setting that is given, before or after, wins over them.
    pub fn preset(&mut self, preset: Preset) {
        self.options.set_preset(preset);
        self.populate();
    }

    /// Gives a setting, clamped to its range, and returns the value in force.
    /// A non-finite value changes nothing.
    pub fn set(&mut self, setting: Setting, value: f64) -> f64 {
        let seed = self.options[Setting::Seed];
        self.options.set(setting, value);
        if self.options[Setting::Seed] != seed {
            self.galaxy = None;
            self.stars.clear();
            self.meteors.clear();
        }
        self.populate();
        self.get(setting)
    }

    /// The value in force. A stiff spring holds [`Setting::Predict`] below the value that was given.
    pub fn get(&self, setting: Setting) -> f64 {
        match setting {
            Setting::Predict => Spring::new(&self.options).predict,
            _ => self.options[setting],
        }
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

    /// The meteors. A change of count adds or drops at the end.
    pub fn meteors(&self) -> &[Meteor] {
        &self.meteors
    }

    /// The wells that have a pointer, oldest first.
    pub fn wells(&self) -> impl Iterator<Item = &Well> {
        self.wells.iter().filter(|well| well.is_pulling())
    }

    /// Whether every meteor is home and nothing moves over 0.3 px a step, so that 20 paints a second will do.
    pub fn is_resting(&self) -> bool {
        self.wells.iter().all(Well::is_resting) && self.meteors.iter().all(Meteor::is_resting)
    }

    fn step(&mut self, progress: f64) {
        let spring = Spring::new(&self.options);
        for well in &mut self.wells {
            well.step(&spring, progress);
        }
        self.wells.retain(|well| well.is_pulling() || !well.halo.is_off());
        let reach = Reach::new(&self.options, self.size);
        for (index, meteor) in self.meteors.iter_mut().enumerate() {
            meteor.step(&self.options, &self.wells, reach.for_meteor(index));
        }
        self.blink = self.blink.plus(Star::blink_per_step(self.options[Setting::Twinkle]));
    }

    fn well_of(&mut self, id: i32) -> Option<&mut Well> {
        self.wells.iter_mut().find(|well| well.id == Some(id))
    }

    /// Brings the galaxy, stars and meteors in line with the options and the box, and leaves what already is.
    fn populate(&mut self) {
        let seed = self.options[Setting::Seed] as u32;
        let wants_galaxy = self.options[Setting::MilkyWay] > 0.0;
        if wants_galaxy != self.galaxy.is_some() {
            self.galaxy = wants_galaxy.then(|| Galaxy::new(seed));
            self.stars.clear();
        }

        let stars = self.options[Setting::Stars] as usize;
        if stars != self.stars.len() {
            self.stars = Star::scatter(stars, seed, self.galaxy.as_ref());
        }

        let meteors = self.options[Setting::Meteors] as usize;
        self.meteors.truncate(meteors);
        for index in self.meteors.len()..meteors {
            self.meteors.push(Meteor::new(index, seed));
        }
        for meteor in &mut self.meteors {
            meteor.fit(self.size, self.options[Setting::Wander]);
        }
    }
}
