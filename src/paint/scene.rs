//! A whole frame, from back to front.

use super::{View, mark::Painter, meteors, stars, wells};
use crate::options::Preset;
use crate::sim::World;

pub fn paint(world: &World, view: &View, painter: &mut impl Painter) {
    // The classic sketch is bare dots.
    let is_plain = world.options.preset() == Preset::Original;
    stars::paint(world, view, painter);
    if !is_plain {
        wells::paint(world, view, painter);
        meteors::paint_light(world, view, painter);
    }
    meteors::paint_bodies(world, view, is_plain, painter);
}
