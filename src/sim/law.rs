//! The law that moves a meteor: one switch of target, and one lerp.
//!
//! The code page shows `step`, with a value beside each `self.option`, so its lines are short.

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
    pub fn step(&self, at: Vec2, orbit: Vec2, well: Option<Vec2>) -> (Vec2, bool) {
        let near = well.filter(|&well| within(well - at, self.radius));

        // One switch: company, or home.
        let (target, share) = match near {
            Some(well) => {
                let place = well.lerp(orbit, self.spread);
                (place, self.strength)
            }
            None => (orbit, self.homing),
        };
        // One lerp: go a share of the way.
        ((target - at) * share, near.is_some())
    }
}

fn within(gap: Vec2, radius: f64) -> bool {
    gap.length_squared() < radius * radius
}
