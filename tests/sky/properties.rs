//! What holds for every choice of options and every path of a pointer.

use crate::common::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use starwell::{Mask, Picture, Preset, Setting, Vec2, View, World};

type Given = Vec<(Setting, f64)>;

/// A value for every option, often at an end of its range. Counts stay small, to keep this quick.
fn options() -> impl Strategy<Value = Given> {
    let value = |&setting: &Setting| {
        let (min, max) = setting.range().into_inner();
        let max = if matches!(setting, Setting::Stars | Setting::Meteors) { 60.0 } else { max };
        (Just(setting), prop_oneof![Just(min), Just(max), min..max, min..max])
    };
    Setting::ALL.iter().map(value).collect::<Vec<_>>()
}

fn presets() -> impl Strategy<Value = Preset> {
    prop::sample::select(Preset::ALL)
}

fn any_number() -> impl Strategy<Value = f64> {
    let extremes = [f64::NAN, f64::INFINITY, f64::NEG_INFINITY, f64::MAX, f64::MIN, 5e-324, 0.0];
    prop_oneof![6 => -100.0..900.0, 1 => prop::sample::select(extremes.to_vec())]
}

fn sky_with(given: &Given) -> World {
    let mut world = sky(0, Preset::Company);
    for &(setting, value) in given {
        world.set(setting, value);
    }
    world
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_call_can_panic_or_make_the_state_infinite(
        given in options(),
        calls in prop::collection::vec((0..10, 0..17, any_number(), any_number()), 0..200),
    ) {
        let mut world = sky_with(&given);
        for (call, id, a, b) in calls {
            match call {
                0 => world.release(id),
                1 => world.resize(a, b),
                2 => drop(world.set(Setting::ALL[2 + id as usize], a)),
                8 => world.figure(Mask::new(id as usize, &[200; 40]), a > b),
                9 => world.settle(),
                3 | 4 => world.tick(a / 1000.0),
                _ => world.point(id, a, b),
            }
            let wells = world.wells().map(|well| well.position());
            let mut positions = wells.chain(world.meteors().iter().map(|meteor| meteor.position()));
            prop_assert!(positions.all(|position| position.length().is_finite()));
        }
        world.resize(64.0, 48.0);
        prop_assert_eq!(Picture::default().paint(&world, View::new(&world, 1.0)).len(), 64 * 48 * 4);
    }

    #[test]
    fn a_view_is_never_empty_or_larger_than_a_canvas_can_be(
        width in any_number(), height in any_number(), ratio in any_number(),
    ) {
        let mut world = World::new(0);
        world.resize(width, height);
        let view = View::new(&world, ratio);
        prop_assert!([view.width(), view.height()].iter().all(|side| (1..=16_384).contains(side)));
        prop_assert!(view.width() * view.height() < 8_310_000);
    }

    #[test]
    fn a_well_comes_to_rest_exactly_on_a_still_pointer(
        given in options(),
        path in prop::collection::vec((0.0..800.0, 0.0..450.0), 1..60),
    ) {
        let mut world = sky_with(&given);
        for &(x, y) in &path {
            world.point(1, x, y);
            world.tick(STEP);
        }
        run(&mut world, 3000);
        let (x, y) = path[path.len() - 1];
        prop_assert_eq!(well(&world), Vec2::new(x, y));
    }

    #[test]
    fn the_order_of_options_and_preset_does_not_matter(
        (given, shuffled) in options()
            .prop_flat_map(|all| prop::sample::subsequence(all, 0..=Setting::ALL.len()))
            .prop_flat_map(|given| (Just(given.clone()), Just(given).prop_shuffle())),
        preset in presets(),
    ) {
        let mut one = sky_with(&given);
        one.preset(preset);
        let mut other = sky(0, preset);
        for (setting, value) in shuffled {
            other.set(setting, value);
        }
        for world in [&mut one, &mut other] {
            for step in 0..30 {
                world.point(1, 20.0 * f64::from(step), 200.0);
                world.tick(STEP);
            }
        }
        prop_assert!(Setting::ALL.iter().all(|&setting| one.get(setting) == other.get(setting)));
        prop_assert_eq!(one.meteors(), other.meteors());
        prop_assert_eq!(well(&one), well(&other));
    }

    #[test]
    fn the_value_in_force_is_always_in_range(given in options(), index in 2..Setting::ALL.len(), value in any_number()) {
        let setting = Setting::ALL[index];
        prop_assert!(setting.range().contains(&sky_with(&given).set(setting, value)));
    }
}

#[test]
fn a_stiff_spring_limits_predict_and_a_softer_one_gives_it_back() {
    let mut world = World::new(0);
    world.set(Setting::Spring, 0.5);
    assert_eq!(world.set(Setting::Predict, 10.0), 1.3);
    world.set(Setting::Spring, 0.04);
    assert_eq!(world.get(Setting::Predict), 10.0);
}
