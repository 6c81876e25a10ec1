//! The sky moves the same at any frame rate, after a stall, and after a month.

use crate::common::*;
use starwell::{Picture, Preset, Setting, Vec2, View, World};

/// Two seconds of a pointer that crosses the sky.
fn sweep_at(rate: u32) -> World {
    let mut world = sky(7, Preset::Company);
    let pointer =
        |frame: u32| Vec2::new(100.0, 100.0) + Vec2::new(300.0, 120.0) * (f64::from(frame) / f64::from(rate));
    point(&mut world, pointer(0));
    for frame in 1..=2 * rate {
        point(&mut world, pointer(frame));
        world.tick(1.0 / f64::from(rate));
    }
    world
}

fn center_of_light(world: &World) -> Vec2 {
    let (mut sum, mut total) = (Vec2::default(), 0.0);
    for (index, pixel) in Picture::default().paint(world, View::new(world, 1.0)).chunks(4).enumerate() {
        let light = f64::from(pixel[0]) - 5.0;
        sum += Vec2::new((index % 800) as f64 + 0.5, (index / 800) as f64 + 0.5) * light;
        total += light;
    }
    sum * (1.0 / total)
}

#[test]
fn frame_rates_agree() {
    let expected = sweep_at(60);
    assert!(!held(&expected).is_empty());
    for rate in [30, 90, 120, 144] {
        let world = sweep_at(rate);
        assert!((well(&world) - well(&expected)).length() < 1e-6, "at {rate} Hz");
        assert!(difference(&world, &expected) < 1e-6, "at {rate} Hz");
    }
}

#[test]
fn a_frame_between_steps_is_painted_between_them() {
    let mut world = sky(7, Preset::Original);
    for (setting, value) in [(Setting::Stars, 0.0), (Setting::Meteors, 1.0), (Setting::Radius, 2000.0)] {
        world.set(setting, value);
    }
    point(&mut world, MIDDLE);
    let from = world.meteors()[0].position();
    world.tick(STEP);
    let to = world.meteors()[0].position();
    assert!((to - from).length() > 5.0);
    for quarter in 0..4 {
        let expected = from + (to - from) * (f64::from(quarter) / 4.0);
        assert!((center_of_light(&world) - expected).length() < 0.1, "after {quarter} quarters of a step");
        world.tick(STEP / 4.0);
    }
}

#[test]
fn a_ten_minute_stall_counts_as_a_tenth_of_a_second() {
    let (mut stalled, mut steady) = (sweep_at(60), sweep_at(60));
    stalled.tick(600.0);
    run(&mut steady, 6);
    assert_eq!(difference(&stalled, &steady), 0.0);
    assert_eq!(well(&stalled), well(&steady));
}

#[test]
fn a_meteor_keeps_its_speed_after_a_day() {
    assert_speed_holds_for(1);
}

#[test]
#[ignore = "it ticks 26 million times: `npm run test:all` runs it"]
fn a_meteor_keeps_its_speed_after_a_month() {
    assert_speed_holds_for(30);
}

fn assert_speed_holds_for(days: u32) {
    let mut world = sky(7, Preset::Company);
    world.set(Setting::Meteors, 1.0);
    let stride = |world: &mut World| {
        run(world, 600);
        let before = world.meteors()[0].position();
        world.tick(STEP);
        (world.meteors()[0].position() - before).length()
    };
    let at_first = stride(&mut world);
    for _ in 0..days * 24 * 36_000 {
        world.tick(0.1);
    }
    assert!((stride(&mut world) / at_first - 1.0).abs() < 0.005);
}
