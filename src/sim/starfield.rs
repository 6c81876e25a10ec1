//! The stars of a world. They never move, so whoever paints makes them, and a sky that is not painted has none.

use super::{Galaxy, Star, World};
use crate::memory::OutOfMemory;
use crate::options::Setting;

#[derive(Clone, Default)]
pub struct Starfield {
    /// The seed, and whether there is a Milky Way.
    made_for: Option<(u32, bool)>,
    pub galaxy: Option<Galaxy>,
    pub stars: Vec<Star>,
}

impl Starfield {
    /// Comes in line with the world's options, and keeps what already is.
    pub fn update(&mut self, world: &World) -> Result<(), OutOfMemory> {
        let (seed, has_galaxy) = (world.seed(), world.options[Setting::MilkyWay] > 0.0);
        if self.made_for != Some((seed, has_galaxy)) {
            *self = Self::default();
            self.galaxy = has_galaxy.then(|| Galaxy::new(seed)).transpose()?;
            self.made_for = Some((seed, has_galaxy));
        }
        let count = world.options[Setting::Stars] as usize;
        if count != self.stars.len() {
            self.stars = Star::scatter(count, seed, self.galaxy.as_ref())?;
        }
        Ok(())
    }
}
