//! A whole frame, from back to front.

use super::{View, mark::Painter, meteors, stars, wells};
use crate::sim::World;

pub fn paint(world: &World, view: &View, painter: &mut impl Painter) {
    stars::paint(world, view, painter);
    wells::paint(world, view, painter);
    meteors::paint_light(world, view, painter);
    meteors::paint_bodies(world, view, painter);
}
