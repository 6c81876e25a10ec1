//! How much of a secret a well is shown.

use crate::common::*;
use starwell::{Mask, Preset, Setting, Vec2, World};

/// A bar of 672 × 84 px across the middle.
fn secret() -> World {
    let mut world = sky(7, Preset::Company);
    world.figure(Mask::new(400, &[255; 400 * 50]), true);
    world
}

/// The share of the meteors that stand in their places.
fn shown(world: &World) -> f64 {
    let mut later = world.clone();
    run(&mut later, 1);
    let pairs = world.meteors().iter().zip(later.meteors());
    let still =
        pairs.filter(|(now, next)| now.is_held() && (now.position() - next.position()).length() < 0.3);
    still.count() as f64 / world.meteors().len() as f64
}

#[test]
fn a_well_that_stays_anywhere_is_shown_all_within_two_seconds() {
    for at in [MIDDLE, Vec2::new(70.0, 225.0), Vec2::new(790.0, 330.0), Vec2::new(5.0, 5.0)] {
        let mut world = secret();
        point(&mut world, at);
        run(&mut world, 120);
        assert_eq!(shown(&world), 1.0, "{at}");
    }
}

#[test]
fn a_well_that_passes_gets_a_glimpse() {
    for speed in [100.0, 400.0] {
        let mut world = secret();
        for step in 0..(800.0 / speed / STEP) as u32 {
            point(&mut world, Vec2::new(speed * STEP * f64::from(step), MIDDLE.y));
            world.tick(STEP);
            assert!(held(&world).len() < world.meteors().len() * 6 / 10, "at {speed} px/s");
        }
    }
}

#[test]
fn a_radius_that_is_given_does_not_widen() {
    let mut world = secret();
    world.set(Setting::Radius, 100.0);
    point(&mut world, MIDDLE);
    run(&mut world, 300);
    let held = held(&world);
    assert!(held.len() > 100 && held.iter().all(|meteor| (meteor.position() - MIDDLE).length() < 100.1));
}
