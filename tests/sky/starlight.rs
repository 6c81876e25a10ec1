//! The light of a figure, as it is painted.

use crate::common::*;
use starwell::{Mask, Picture, Preset, Setting, View, World};

const NIGHT: [u8; 4] = [5, 8, 20, 255];

/// Upright strokes of this width, and as far apart, in a mask of 600 × 150.
fn strokes(width: usize) -> Option<Mask> {
    let is_ink = |at: usize| (at % 600 / width).is_multiple_of(2);
    Mask::new(600, &(0..600 * 150).map(|at| 255 * u8::from(is_ink(at))).collect::<Vec<_>>())
}

/// Three wide strokes, of which one is in the middle of a sky with no other stars.
fn headline(settings: &[(Setting, f64)]) -> World {
    let mut world = sky(7, Preset::Company);
    world.set(Setting::Stars, 0.0);
    world.set(Setting::Followers, 0.0);
    for &(setting, value) in settings {
        world.set(setting, value);
    }
    world.figure(strokes(120), false);
    world
}

fn picture(world: &World, ratio: f64) -> Vec<[u8; 4]> {
    Picture::default().paint(world, View::new(world, ratio)).as_chunks().0.to_vec()
}

/// The light that a screen gives off for a pixel, from 0 to 1.
fn luminance([red, green, blue, _]: [u8; 4]) -> f64 {
    let linear = |level: u8| (f64::from(level) / 255.0).powf(2.2);
    0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue)
}

fn light(pixels: &[[u8; 4]]) -> f64 {
    pixels.iter().map(|&pixel| luminance(pixel) - luminance(NIGHT)).sum()
}

/// The pixels within so many of the middle, along both axes.
fn middle(world: &World, reach: usize) -> Vec<[u8; 4]> {
    let pixels = picture(world, 1.0);
    let rows = pixels.chunks(800).skip(225 - reach).take(2 * reach);
    rows.flat_map(|row| row[400 - reach..400 + reach].to_vec()).collect()
}

#[test]
fn glow_scales_the_halos_and_leaves_the_hearts() {
    let [none, half, full] = [0.0, 0.5, 1.0].map(|glow| picture(&headline(&[(Setting::Glow, glow)]), 2.0));
    assert!(light(&none) < light(&half) && light(&half) < light(&full));
    let is_heart = |pixel: &&[u8; 4]| pixel[0] > 200;
    assert!(none.iter().filter(is_heart).count() > 1200);
    assert!(none.iter().filter(is_heart).all(|&[_, _, blue, _]| blue > 150), "each is pale");
}

#[test]
fn strokes_stand_out_from_the_gaps_between_them_at_least_as_bare_hearts_do() {
    for (width, height, ratio) in [(350.0, 197.0, 1.0), (350.0, 197.0, 3.0), (1440.0, 900.0, 1.0)] {
        for stroke in [8, 40, 120] {
            let contrast = |glow: f64| {
                let mut world = headline(&[(Setting::Glow, glow)]);
                world.resize(width, height);
                world.figure(strokes(stroke), false);
                let across = |meteor: &starwell::Meteor| meteor.home().x * ratio;
                let left = world.meteors().iter().map(across).fold(f64::MAX, f64::min);
                let right = world.meteors().iter().map(across).fold(0.0, f64::max);
                let bands = (2 * (600 / stroke).div_ceil(2) - 1) as f64;
                let signed_light = |(at, &pixel): (usize, &[u8; 4])| {
                    let x = at as f64 % (width * ratio) + 0.5;
                    let is_ink = ((x - left) / (right - left) * bands).rem_euclid(2.0) < 1.0;
                    if is_ink { light(&[pixel]) } else { -light(&[pixel]) }
                };
                picture(&world, ratio).iter().enumerate().map(signed_light).sum::<f64>()
            };
            let (starlight, hearts) = (contrast(1.0), contrast(0.0));
            assert!(
                hearts > 0.0 && starlight >= hearts,
                "{starlight} and {hearts}: {stroke} in {width} at {ratio}"
            );
        }
    }
}

#[test]
fn a_few_meteors_are_far_brighter_than_the_rest() {
    let lit_by_one = |seed: u32| {
        let world =
            headline(&[(Setting::Meteors, 1.0), (Setting::Wander, 0.0), (Setting::Seed, seed.into())]);
        picture(&world, 0.5).iter().filter(|[red, ..]| *red > 20).count()
    };
    let mut areas: Vec<usize> = (0..200).map(lit_by_one).collect();
    areas.sort_unstable();
    let [faintest, median, brightest] = [0, 100, 199].map(|rank| areas[rank]);
    assert!(median < 2 * faintest && brightest > 5 * median, "{faintest}, {median} and {brightest}");
}

#[test]
fn it_shimmers_by_twinkle_and_never_flashes() {
    let film = |twinkle: f64| {
        let mut world = headline(&[(Setting::Wander, 0.0), (Setting::Twinkle, twinkle)]);
        [(); 30].map(|()| {
            run(&mut world, 3);
            middle(&world, 40)
        })
    };
    let still = film(0.0);
    assert!(still.iter().all(|frame| *frame == still[0]));

    let fastest = film(4.0);
    let changed = fastest[0].iter().zip(&fastest[10]).filter(|(one, other)| one[0].abs_diff(other[0]) > 10);
    assert!(changed.count() > 100);
    for frame in &fastest {
        let share = light(frame) / light(&still[0]);
        assert!((0.9..1.1).contains(&share), "{share}");
    }
}

#[test]
fn a_change_of_figure_shows_no_jump_in_the_shimmer() {
    let mut world = headline(&[(Setting::Meteors, 300.0)]);
    run(&mut world, 5);
    let before = picture(&world, 1.0);
    world.figure(strokes(110), false);
    // Where halos overlap, their order has changed.
    let jumps = before.iter().zip(picture(&world, 1.0)).filter(|(one, other)| one[0].abs_diff(other[0]) > 8);
    assert!(jumps.count() < 20);
}

#[test]
fn under_a_well_it_stays_stars_and_the_well_shows() {
    let mut world = headline(&[]);
    point(&mut world, MIDDLE);
    run(&mut world, 120);
    assert!(held(&world).len() > 100);
    let share = |reach: usize, test: fn([u8; 4]) -> bool| {
        let pixels = middle(&world, reach);
        pixels.iter().filter(|&&pixel| test(pixel)).count() as f64 / pixels.len() as f64
    };
    let dark = share(16, |[red, ..]| red < 128);
    let bright = share(16, |[red, ..]| red > 200);
    let blue = share(5, |[red, _, blue, _]| blue > red);
    assert!(dark > 0.5 && bright > 0.03 && blue > 0.5, "{dark}, {bright} and {blue}");
}
