//! A seed gives the same sky for ever. If a pinned value here fails, shared links have changed:
//! mend the code, and leave the value.

use crate::common::*;
use starwell::{Preset, Setting, Vec2};

#[test]
fn seed_7_has_its_pinned_meteors() {
    let pinned: Vec<[f64; 4]> = serde_json::from_str(include_str!("../data/seed-7.json")).unwrap();
    let world = sky(7, Preset::Company);
    assert_eq!(world.meteors().len(), pinned.len());
    for (meteor, [x, y, home_x, home_y]) in world.meteors().iter().zip(pinned) {
        assert!((meteor.position() - Vec2::new(x, y)).length() < 0.001);
        assert!((meteor.home() - Vec2::new(home_x, home_y)).length() < 0.001);
    }
}

#[test]
fn a_new_seed_gives_the_sky_that_starts_with_it() {
    let mut world = sky(1, Preset::Company);
    assert!(difference(&world, &sky(7, Preset::Company)) > 100.0);
    world.set(Setting::Seed, 7.0);
    assert_eq!(world.meteors(), sky(7, Preset::Company).meteors());
}

#[test]
fn a_resize_stretches_the_same_sky() {
    let (mut world, before) = (sky(7, Preset::Company), sky(7, Preset::Company));
    world.resize(0.0, 0.0);
    world.resize(1600.0, 225.0);
    for (now, then) in world.meteors().iter().zip(before.meteors()) {
        assert_eq!(now.home(), Vec2::new(then.home().x * 2.0, then.home().y / 2.0));
        assert!((now.position() - now.home()).length() < 14.01);
    }
}

#[test]
fn a_change_of_count_adds_or_drops_at_the_end() {
    let (mut world, before) = (sky(7, Preset::Company), sky(7, Preset::Company));
    world.set(Setting::Stars, 5.0);
    for count in [500, 40, 120] {
        world.set(Setting::Meteors, count as f64);
        assert_eq!(world.meteors().len(), count);
        assert!(world.meteors().iter().zip(before.meteors()).all(|(now, then)| now == then));
    }
}
