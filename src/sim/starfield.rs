//! The stars of a world. They never move, so whoever paints makes them, and a sky that is not painted has none.

use super::{Galaxy, Star};
use crate::memory::OutOfMemory;

#[derive(Clone, Default)]
pub struct Starfield {
    /// The seed, and whether there is a Milky Way.
    made_for: Option<(u32, bool)>,
    pub galaxy: Option<Galaxy>,
    pub stars: Vec<Star>,
}

impl Starfield {
    /// Makes what is missing, and keeps what is already right.
    pub fn update(&mut self, seed: u32, count: usize, has_galaxy: bool) -> Result<(), OutOfMemory> {
        if self.made_for != Some((seed, has_galaxy)) {
            *self = Self::default();
            self.galaxy = has_galaxy.then(|| Galaxy::new(seed)).transpose()?;
            self.made_for = Some((seed, has_galaxy));
        }
        if count != self.stars.len() {
            self.stars = Star::scatter(count, seed, self.galaxy.as_ref())?;
        }
        Ok(())
    }
}
