//! How often the whole sky is painted. In between, only what is fast is.
//!
//! Most of a frame is the browser's own filling, copying and compositing of the canvas. So the largest saving is to
//! paint less, and less often. In contact, two frames in three are only a part.

use crate::sim::World;

/// Frames a second. Slow things look smooth at this rate, and a frame that is late still leaves 20.
const SLOWEST_PACE: f64 = 21.0;

/// px: how far a slow thing may go between two whole frames.
const LONGEST_STRIDE: f64 = 0.86;

pub struct Pacing {
    /// Seconds since the last whole frame, or infinity after a change.
    age: f64,
}

impl Pacing {
    pub const STALE: Self = Self { age: f64::INFINITY };

    pub fn tick(&mut self, seconds: f64) {
        self.age += seconds;
    }

    /// Call it when anything but time has changed the sky.
    pub fn invalidate(&mut self) {
        *self = Self::STALE;
    }

    pub fn is_stale(&self) -> bool {
        self.age == f64::INFINITY
    }

    /// Counts a frame, and returns whether it must be whole.
    pub fn next_is_whole(&mut self, world: &World) -> bool {
        let is_whole = self.age * whole_pace(world) >= 1.0 || resting_pace(world).is_some();
        if is_whole {
            self.age = 0.0;
        }
        is_whole
    }
}

/// Frames a second, if nothing but the orbits and the blinking goes on.
pub fn resting_pace(world: &World) -> Option<f64> {
    world.is_home_and_slower_than(world.idle_speed()).then(|| whole_pace(world))
}

fn whole_pace(world: &World) -> f64 {
    (60.0 * world.idle_speed() / LONGEST_STRIDE).max(SLOWEST_PACE)
}
