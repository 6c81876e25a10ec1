//! Arrival, contact and letting go, as a visitor meets them.

use crate::common::*;
use starwell::{Preset, Setting, Vec2, World};

const SEEDS: std::ops::Range<u32> = 0..12;

fn in_contact(seed: u32) -> World {
    let mut world = sky(seed, Preset::Company);
    point(&mut world, MIDDLE);
    run(&mut world, 180);
    assert!(held(&world).len() >= 5, "seed {seed} gives too little company");
    world
}

#[test]
fn with_no_pointer_each_meteor_circles_its_home() {
    for seed in SEEDS {
        let (mut world, start) = (sky(seed, Preset::Company), sky(seed, Preset::Company));
        for _ in 0..600 {
            world.tick(STEP);
            assert!(held(&world).is_empty() && world.is_resting());
            assert!(
                world.meteors().iter().all(|meteor| (meteor.position() - meteor.home()).length() < 14.01)
            );
        }
        assert!(difference(&world, &start) > 10.0);
    }
}

#[test]
fn followers_keep_the_shape_of_their_constellation() {
    for seed in SEEDS {
        let mut world = sky(seed, Preset::Company);
        world.set(Setting::Radius, 120.0);
        world.set(Setting::Wander, 0.0);
        point(&mut world, MIDDLE);
        run(&mut world, 180);
        let followers = held(&world);
        assert!(followers.len() >= 5);
        for pair in followers.windows(2) {
            let (now, at_home) = (pair[0].position() - pair[1].position(), pair[0].home() - pair[1].home());
            assert!((now - at_home * 0.4).length() < 0.01);
        }
    }
}

#[test]
fn the_original_merges_its_followers_into_one_point_within_a_second() {
    for seed in SEEDS {
        let mut world = sky(seed, Preset::Original);
        let is_in_reach = |index: &usize| (world.meteors()[*index].position() - MIDDLE).length() < 120.0;
        let followers: Vec<usize> = (0..120).filter(is_in_reach).collect();
        point(&mut world, MIDDLE);
        run(&mut world, 60);
        assert!(followers.len() >= 5);
        assert!(followers.iter().all(|&index| (world.meteors()[index].position() - MIDDLE).length() < 0.5));
    }
}

#[test]
fn a_departure_at_any_speed_leaves_the_sky_as_it_was() {
    for (seed, speed) in SEEDS.flat_map(|seed| [30.0, 300.0, 3000.0].map(|speed| (seed, speed))) {
        let mut world = in_contact(seed);
        let steps = (1000.0 / speed / STEP) as usize;
        for step in 1..=steps {
            point(&mut world, MIDDLE + Vec2::new(speed * STEP * step as f64, 0.0));
            world.tick(STEP);
            // The leash is radius / spread long. A meteor's lag and its orbit stretch it a little.
            assert!(held(&world).iter().all(|meteor| (meteor.home() - well(&world)).length() < 330.0));
        }
        run(&mut world, 360);

        let mut untouched = sky(seed, Preset::Company);
        run(&mut untouched, 180 + steps + 360);
        assert!(held(&world).is_empty() && world.is_resting(), "seed {seed} at {speed} px/s");
        assert!(difference(&world, &untouched) < 0.01, "seed {seed} at {speed} px/s");
    }
}

#[test]
fn a_release_lets_go_at_once_and_the_sky_rests_only_when_all_are_home() {
    let mut world = in_contact(7);
    world.release(1);
    assert_eq!(world.wells().count(), 0);
    world.tick(STEP);
    assert!(held(&world).is_empty());

    let came_to_rest = (0..600).position(|_| {
        world.tick(STEP);
        world.is_resting()
    });
    assert!(came_to_rest.is_some_and(|step| step > 60));
    assert!(world.meteors().iter().all(|meteor| (meteor.position() - meteor.home()).length() < 14.31));
}

#[test]
fn a_meteor_follows_the_nearest_well() {
    let mut world = sky(7, Preset::Original);
    let home = world.meteors()[0].home();
    world.point(1, home.x - 100.0, home.y);
    world.point(2, home.x + 50.0, home.y);
    run(&mut world, 180);
    assert!((world.meteors()[0].position() - home - Vec2::new(50.0, 0.0)).length() < 0.01);
}

#[test]
fn ten_pointers_get_wells_and_an_eleventh_waits_for_room() {
    let mut world = sky(7, Preset::Company);
    let columns = |world: &World| world.wells().map(|well| well.position().x as i32).collect::<Vec<_>>();
    for id in 0..=10 {
        world.point(id, id.into(), 0.0);
    }
    assert_eq!(columns(&world), [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
    world.release(3);
    world.release(99);
    world.point(10, 10.0, 0.0);
    assert_eq!(columns(&world), [0, 1, 2, 4, 5, 6, 7, 8, 9, 10]);
}

/// The figures of `docs/motion.md`.
#[test]
fn a_faster_well_leaves_a_meteor_behind_sooner() {
    for (speed, expected) in [(30.0, 292.0), (300.0, 219.0), (600.0, 166.0)] {
        let mut world = sky(7, Preset::Company);
        world.set(Setting::Meteors, 1.0);
        world.set(Setting::Radius, 120.0);
        world.set(Setting::Wander, 0.0);
        let home = world.meteors()[0].home();
        for step in 0.. {
            point(&mut world, home + Vec2::new(speed * STEP * f64::from(step), 0.0));
            world.tick(STEP);
            if held(&world).is_empty() {
                break;
            }
        }
        let distance = (well(&world) - home).length();
        assert!((distance - expected).abs() < 1.0, "{distance} px at {speed} px/s");
    }
}
