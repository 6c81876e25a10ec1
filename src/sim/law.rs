//! The law that moves a meteor: one switch of target, and one lerp.

use super::Vec2;

/// The options that the law reads.
pub struct Law {
    /// px. With `followers` it is the reach that holds that many.
    pub radius: f64,
    pub spread: f64,
    pub strength: f64,
    pub homing: f64,
}

impl Law {
    /// How far a meteor moves in one step of 1/60 s, and whether the nearest well holds it.
    pub fn step(&self, position: Vec2, orbit: Vec2, well: Option<Vec2>) -> (Vec2, bool) {
        let Self { radius, spread, strength, homing } = *self;
        let is_near = |well: Vec2| (well - position).length_squared() < radius * radius;

        let (target, share, is_held) = match well {
            Some(well) if is_near(well) => (well.lerp(orbit, spread), strength, true),
            _ => (orbit, homing, false),
        };
        ((target - position) * share, is_held)
    }
}
