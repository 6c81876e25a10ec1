//! What the tests share.

use starwell::{Meteor, Preset, Setting, Vec2, World};

pub const STEP: f64 = 1.0 / 60.0;
pub const MIDDLE: Vec2 = Vec2::new(400.0, 225.0);

/// A sky of 800 × 450.
pub fn sky(seed: u32, preset: Preset) -> World {
    let mut world = World::new(seed);
    world.resize(2.0 * MIDDLE.x, 2.0 * MIDDLE.y);
    world.preset(preset);
    world
}

pub fn run(world: &mut World, steps: usize) {
    for _ in 0..steps {
        world.tick(STEP);
    }
}

pub fn point(world: &mut World, at: Vec2) {
    world.point(1, at.x, at.y);
}

pub fn well(world: &World) -> Vec2 {
    world.wells().next().expect("a well").position()
}

pub fn held(world: &World) -> Vec<&Meteor> {
    world.meteors().iter().filter(|meteor| meteor.is_held()).collect()
}

/// How far apart the same meteor is in two skies, at most.
pub fn difference(one: &World, other: &World) -> f64 {
    assert_eq!(one.meteors().len(), other.meteors().len());
    let pairs = one.meteors().iter().zip(other.meteors());
    pairs.map(|(a, b)| (a.position() - b.position()).length()).fold(0.0, f64::max)
}

/// With an open figure, the figure's meteors.
pub fn counted(world: &World) -> &[Meteor] {
    &world.meteors()[..world.get(Setting::Meteors) as usize]
}
