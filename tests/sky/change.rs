//! From one figure to the next.

use crate::common::*;
use starwell::{Mask, Picture, Preset, Setting, View, World};

/// Which of seven segments each digit lights: the top, the four sides, the middle and the bottom.
const DIGITS: [u8; 10] = [
    0b1011111, 0b0010100, 0b1101101, 0b1110101, 0b0110110, 0b1110011, 0b1111011, 0b0010101, 0b1111111,
    0b1110111,
];

/// Each segment's left, top, right and bottom, in a cell of 100 × 140.
const SEGMENTS: [[usize; 4]; 7] = [
    [0, 0, 80, 8],
    [0, 0, 8, 74],
    [72, 0, 80, 74],
    [0, 66, 8, 140],
    [72, 66, 80, 140],
    [0, 66, 80, 74],
    [0, 132, 80, 140],
];

/// Five digits, as on a clock.
fn digits(text: &str) -> Option<Mask> {
    let is_ink = |x: usize, y: usize| {
        let lit = DIGITS[usize::from(text.as_bytes()[x / 100] - b'0')];
        let is_in = |&[left, top, right, bottom]: &[usize; 4]| {
            (left..right).contains(&(x % 100)) && (top..bottom).contains(&y)
        };
        SEGMENTS.iter().enumerate().any(|(bit, segment)| lit >> bit & 1 == 1 && is_in(segment))
    };
    Mask::new(500, &(0..500 * 140).map(|at| 255 * u8::from(is_ink(at % 500, at / 500))).collect::<Vec<_>>())
}

fn showing(text: &str, meteors: Option<f64>) -> World {
    let mut world = sky(7, Preset::Company);
    if let Some(count) = meteors {
        world.set(Setting::Meteors, count);
    }
    world.figure(digits(text), false);
    world
}

fn picture(world: &World) -> Vec<u8> {
    Picture::default().paint(world, View::new(world, 1.0)).to_vec()
}

#[test]
fn when_one_digit_of_five_changes_most_meteors_stay() {
    for meteors in [None, Some(3600.0), Some(20_000.0)] {
        for (from, to) in [("00059", "00058"), ("00058", "00057"), ("00051", "00050")] {
            let mut world = showing(from, meteors);
            run(&mut world, 5);
            world.figure(digits(to), false);
            let mut ways: Vec<f64> =
                counted(&world).iter().map(|meteor| (meteor.home() - meteor.position()).length()).collect();
            ways.sort_by(f64::total_cmp);
            let [median, most] = [50, 80].map(|percent| ways[ways.len() * percent / 100]);
            assert!(median < 6.0 && most < 30.0, "{median} and {most} from {from} with {meteors:?}");
        }
    }
}

#[test]
fn it_comes_to_rest_in_the_picture_of_a_fresh_sky() {
    // These differ in their numbers of meteors, and each comes before the last has settled.
    let mut world = showing("11111", None);
    let mut fresh = showing("80059", None);
    // A meteor that is added starts its orbit late.
    world.set(Setting::Wander, 0.0);
    fresh.set(Setting::Wander, 0.0);
    for text in ["88888", "11171", "80059"] {
        run(&mut world, 7);
        world.figure(digits(text), false);
    }
    run(&mut fresh, 21);

    let mut paused = world.clone();
    paused.settle();
    assert!(picture(&paused) == picture(&fresh));

    run(&mut world, 600);
    run(&mut fresh, 600);
    assert!(world.is_resting() && difference(&world, &fresh) < 1e-6);
    assert!(picture(&world) == picture(&fresh));
}

#[test]
fn meteors_that_come_or_go_do_not_cross_the_sky() {
    for (from, to) in [("88888", "01110"), ("01110", "88888")] {
        let mut world = showing(from, None);
        world.set(Setting::Stars, 0.0);
        world.set(Setting::Followers, 0.0);
        // Halos and rays would reach past the digits.
        world.set(Setting::Glow, 0.0);
        let count = world.meteors().len();
        run(&mut world, 5);
        world.figure(digits(to), false);
        assert_ne!(world.meteors().len(), count);
        run(&mut world, 8);
        // The digits are 196 px high, in the middle of the sky.
        let rows = picture(&world);
        let (above, below) = (&rows[..4 * 800 * 115], &rows[4 * 800 * 335..]);
        assert!(above.chunks(4).chain(below.chunks(4)).all(|pixel| pixel == [5, 8, 20, 255]));
    }
}
