//! With no option, a few follow at every size.

use starwell::{Preset, Setting, Vec2, World};

const SIZES: [[f64; 2]; 6] =
    [[350.0, 197.0], [390.0, 844.0], [700.0, 394.0], [1280.0, 720.0], [1920.0, 1080.0], [3840.0, 2160.0]];

fn sky(seed: u32, preset: Preset, [width, height]: [f64; 2]) -> World {
    let mut world = World::new(seed);
    world.resize(width, height);
    world.preset(preset);
    world
}

/// For a still well at each of 40 places in each of three skies, how far from it its followers are.
fn visits(preset: Preset, size: [f64; 2]) -> Vec<Vec<f64>> {
    let visit = |index: u32| {
        let mut world = sky(index / 40, preset, size);
        let at = Vec2::new(
            size[0] * (f64::from(index % 8) + 0.5) / 8.0,
            size[1] * (f64::from(index / 8 % 5) + 0.5) / 5.0,
        );
        world.point(1, at.x, at.y);
        (0..30).for_each(|_| world.tick(0.1));
        let held = world.meteors().iter().filter(|meteor| meteor.is_held());
        held.map(|meteor| (meteor.position() - at).length()).collect()
    };
    (0..120).map(visit).collect()
}

#[test]
fn a_still_well_holds_a_few_nearly_everywhere() {
    for (preset, size) in SIZES.into_iter().flat_map(|size| [(Preset::Company, size), (Preset::Galaxy, size)])
    {
        let visits = visits(preset, size);
        let mean = visits.iter().map(Vec::len).sum::<usize>() as f64 / visits.len() as f64;
        let empty = visits.iter().filter(|followers| followers.is_empty()).count();
        println!("{preset} {size:?}: {mean:.1} on average, {empty} places empty");
        assert!((4.0..9.0).contains(&mean) && empty <= 1, "{preset} at {size:?}");
    }
}

#[test]
fn on_a_phone_some_stand_clear_of_a_fingertip() {
    for size in &SIZES[..2] {
        let visits = visits(Preset::Company, *size);
        let seen =
            visits.iter().filter(|followers| followers.iter().any(|&distance| distance > 20.0)).count();
        assert!(seen > 110, "{seen} of 120 at {size:?}");
    }
}

#[test]
fn it_changes_no_home_or_count_and_overrides_radius() {
    let [mut few, mut plain] = [6.0, 0.0].map(|followers| {
        let mut world = sky(7, Preset::Company, SIZES[0]);
        world.set(Setting::Followers, followers);
        world.set(Setting::Radius, 0.0);
        world
    });
    assert_eq!(few.meteors(), plain.meteors());
    let [with, without] = [&mut few, &mut plain].map(|world| {
        world.point(1, 175.0, 100.0);
        world.tick(0.1);
        world.meteors().iter().any(|meteor| meteor.is_held())
    });
    assert!(with && !without);
}

#[test]
fn a_radius_or_the_classic_preset_turns_the_default_off() {
    let mut world = sky(7, Preset::Company, SIZES[0]);
    assert_eq!(world.get(Setting::Followers), 6.0);
    world.set(Setting::Radius, 120.0);
    assert_eq!(world.get(Setting::Followers), 0.0);
    world.preset(Preset::Galaxy);
    assert_eq!(world.get(Setting::Followers), 0.0);
    assert_eq!(sky(7, Preset::Original, SIZES[0]).get(Setting::Followers), 0.0);
}

#[test]
fn no_followers_is_the_classic_reach() {
    let [by_followers, by_radius] =
        [(Setting::Followers, 0.0), (Setting::Radius, 120.0)].map(|(setting, value)| {
            let mut world = sky(7, Preset::Company, SIZES[0]);
            world.set(setting, value);
            world.point(1, 175.0, 100.0);
            world.tick(0.1);
            world
        });
    assert_eq!(by_followers.meteors(), by_radius.meteors());
    assert!(by_radius.meteors().iter().filter(|meteor| meteor.is_held()).count() > 50);
}
