//! A frame, from back to front.

use super::{Area, View, mark::Painter, meteors, stars, wells};
use crate::memory::OutOfMemory;
use crate::sim::{Phase, Starfield, Vec2, World};

/// What a frame shows. Its slow things may be a moment behind the world: see `damage.rs`.
#[derive(Clone, Default)]
pub struct Scene {
    pub(super) starfield: Starfield,
    blink: Phase,
    /// Where each meteor's body is shown.
    pub(super) centers: Vec<Vec2>,
}

impl Scene {
    /// Brings all of it up to date.
    pub fn catch_up(&mut self, world: &World, view: &View) -> Result<(), OutOfMemory> {
        self.blink = world.blink;
        self.centers.clear();
        self.centers.extend(world.flock.meteors.iter().map(|meteor| meteors::center(meteor, world, view)));
        self.starfield.update(world)
    }

    /// Gives the painter every mark of the stars that is near `area`, and every single pixel that is in it.
    pub fn paint_stars(&self, world: &World, view: &View, area: Area, painter: &mut impl Painter) {
        stars::paint(&self.starfield.stars, self.blink, world, view, area, painter);
    }

    /// All that lies in front of the stars.
    pub fn paint_company(&self, world: &World, view: &View, painter: &mut dyn Painter) {
        wells::paint(world, view, painter);
        meteors::paint_light(world, view, painter);
        let look = meteors::Look::new(world, view);
        for (meteor, &center) in world.flock.meteors.iter().zip(&self.centers) {
            meteors::paint_body(meteor, center, &look, painter);
        }
    }
}
