//! Which pixels of a colour picture are ink.

use crate::common::*;
use starwell::{Mask, Meteor, Preset, Vec2};

const SIDE: usize = 400;
const CLEAR: Rgba = [0; 4];
const WHITE: Rgba = [255; 4];
const BLACK: Rgba = [0, 0, 0, 255];
const RED: Rgba = [230, 30, 30, 255];
const GREEN: Rgba = [30, 170, 80, 255];
const BLUE: Rgba = [20, 90, 200, 255];

type Rgba = [u8; 4];

/// A square picture, from the colour at each point of a box of 10 × 10. Its edges are smoothed as a browser's are.
fn paint(color: impl Fn(f64, f64) -> Rgba) -> Vec<u8> {
    let pixel = |index: usize| {
        let at = |pixels: usize, part: f64| (pixels as f64 + part) * 10.0 / SIDE as f64;
        let samples = [(0.1, 0.4), (0.4, 0.9), (0.6, 0.1), (0.9, 0.6)]
            .map(|(x, y)| color(at(index % SIDE, x), at(index / SIDE, y)).map(u32::from));
        let alpha: u32 = samples.iter().map(|sample| sample[3]).sum();
        let mean = |channel: usize| {
            samples.iter().map(|sample| sample[channel] * sample[3]).sum::<u32>() / alpha.max(1)
        };
        [mean(0), mean(1), mean(2), alpha / 4].map(|shade| shade as u8)
    };
    (0..SIDE * SIDE).flat_map(pixel).collect()
}

fn from_middle(x: f64, y: f64) -> f64 {
    (x - 5.0).hypot(y - 5.0)
}

fn is_in_l(x: f64, y: f64) -> bool {
    (3.0..7.0).contains(&x) && (2.0..7.0).contains(&y) && (x < 4.01 || y > 5.99)
}

fn is_in_o(x: f64, y: f64) -> bool {
    (3.5..5.0).contains(&from_middle(x, y))
}

fn either(is_ink: bool, ink: Rgba, paper: Rgba) -> Rgba {
    if is_ink { ink } else { paper }
}

fn is_on_border(x: f64, y: f64) -> bool {
    x.min(y) < 0.1 || x.max(y) > 9.9
}

fn homes(rgba: &[u8]) -> Vec<Vec2> {
    let mut world = sky(7, Preset::Company);
    world.figure(Mask::from_rgba(SIDE, rgba), false);
    counted(&world).iter().map(Meteor::home).collect()
}

fn mask(color: &dyn Fn(f64, f64) -> Rgba) -> Option<Mask> {
    Mask::from_rgba(SIDE, &paint(color))
}

/// Checks where a picture that fills its box has meteors, and where it has none.
#[track_caller]
fn assert_read(rgba: &[u8], inked: &[(f64, f64)], blank: &[(f64, f64)]) {
    let homes = homes(rgba);
    // The box is 324 px across.
    let has_meteor = |&(x, y): &(f64, f64)| {
        homes.iter().any(|&home| (home - MIDDLE - Vec2::new(x - 5.0, y - 5.0) * 32.4).length() < 9.0)
    };
    assert_eq!(inked.iter().find(|point| !has_meteor(point)), None, "should be ink");
    assert_eq!(blank.iter().find(|point| has_meteor(point)), None, "should be blank");
}

#[test]
fn a_letter_is_the_same_ink_on_any_ground() {
    let grainy = |x: f64, y: f64| [240 + (x * 977.0 + y * 1361.0) as u8 % 12, 240, 230, 255];
    let disc = |x, y| either(from_middle(x, y) < 5.0, BLUE, CLEAR);
    let l = mask(&|x, y| either(is_in_l(x, y), BLACK, CLEAR));
    assert!(l.is_some());
    assert!(mask(&|x, y| either(is_in_l(x, y), BLUE, grainy(x, y))) == l);
    assert!(mask(&|x, y| either(is_in_l(x, y), WHITE, disc(x, y))) == l);

    let o = mask(&|x, y| either(is_in_o(x, y), WHITE, BLACK));
    assert!(o.is_some() && mask(&|x, y| either(is_in_o(x, y), either(x < 5.0, RED, BLUE), CLEAR)) == o);
}

#[test]
fn a_plain_shape_is_solid_on_white_and_on_black() {
    for (ink, paper) in [(BLACK, WHITE), (WHITE, BLACK)] {
        let disc = paint(|x, y| either(from_middle(x, y) < 4.0, ink, paper));
        assert_read(&disc, &[(5.0, 5.0), (3.0, 7.0), (0.2, 5.0)], &[(0.5, 0.5)]);
    }
}

#[test]
fn dim_letters_on_black_are_solid() {
    // "lolol", in heavy letters.
    let is_letter = |x: f64, y: f64| {
        let along = x % 3.9;
        let is_l = (0.5..1.2).contains(&along) && (3.0..6.1).contains(&y);
        let is_o = x < 8.0 && (0.35..1.1).contains(&(along - 2.8).hypot(y - 5.0));
        is_l || is_o
    };
    let [dim, white] =
        [[0, 80, 100, 255], WHITE].map(|ink| mask(&|x, y| either(is_letter(x, y), ink, BLACK)));
    assert!(dim.is_some() && dim == white);
}

#[test]
fn a_pale_border_is_no_ink() {
    let paper = |x, y| either(is_on_border(x, y), [204, 204, 204, 255], WHITE);
    let homes = homes(&paint(|x, y| either(is_in_l(x, y), BLACK, paper(x, y))));
    // The letter is 4 wide and 5 high, and fills the box's height.
    assert!(homes.len() == 1200 && homes.iter().all(|home| (home.x - MIDDLE.x).abs() < 132.0));
}

#[test]
fn a_framed_letter_is_read_in_light_and_in_dark_colours() {
    for (ink, paper) in [(BLACK, WHITE), (WHITE, BLACK), (WHITE, BLUE)] {
        for width in [0.1, 0.4] {
            let is_frame = |x: f64, y: f64| x.min(y) < width || x.max(y) > 10.0 - width;
            let framed = paint(|x, y| either(is_in_l(x, y) || is_frame(x, y), ink, paper));
            assert_read(&framed, &[(3.5, 4.0), (6.0, 6.5), (0.05, 5.0)], &[(6.0, 4.0), (1.5, 8.5)]);
        }
    }
}

#[test]
fn a_sharp_design_is_a_hole_in_a_plain_shape() {
    let shape = |x: f64, y: f64| either((x - 5.0).abs() < y / 2.0, RED, CLEAR);
    let sign = paint(|x, y| either((x - 5.0).hypot(y - 6.8) < 1.2, WHITE, shape(x, y)));
    assert_read(&sign, &[(5.0, 3.0), (2.0, 9.0), (8.0, 9.0)], &[(5.0, 6.8), (1.0, 1.0)]);
}

#[test]
fn a_shield_shows_its_letter() {
    let is_in_shield = |x: f64, y: f64| {
        let aside = (x - 5.0).abs();
        y > aside * 0.4 && y < 10.0 - aside * 0.5 && aside < 5.0 - (y - 2.0) / 6.0
    };
    for paper in [CLEAR, WHITE] {
        let shield = paint(|x, y| either(is_in_l(x, y), GREEN, either(is_in_shield(x, y), RED, paper)));
        assert_read(&shield, &[(3.0, 4.0), (5.5, 6.0), (7.5, 1.0), (0.5, 5.0)], &[(6.0, 4.0), (5.0, 8.5)]);
    }
}

#[test]
fn a_gleam_leaves_a_shape_solid() {
    let shape =
        |gleam| paint(|x, y| either(is_in_l(x, y), gleam, either(from_middle(x, y) < 4.5, RED, BLACK)));
    assert!(homes(&shape([230, 100, 100, 255])) == homes(&shape(RED)));
}

#[test]
fn a_body_is_not_lost_to_its_eyes() {
    let is_eye = |x: f64, y: f64| ((x - 5.0).abs() - 1.0).hypot(y - 2.0) < 0.3;
    let body = paint(|x, y| {
        either(is_eye(x, y), BLACK, either((2.0..8.0).contains(&x), [135, 206, 235, 255], CLEAR))
    });
    assert_read(&body, &[(4.0, 2.3), (6.0, 2.3), (2.0, 6.0), (5.0, 9.9)], &[(5.0, 6.0)]);
}

#[test]
fn a_disc_in_three_colours_shows_its_rim_and_its_spokes() {
    for [first, second, third] in [[RED, GREEN, BLUE], [RED, [255, 200, 0, 255], GREEN]] {
        let sector =
            |x: f64, y: f64| either(y - 5.0 > (x - 5.0).abs() * 0.58, first, either(x < 5.0, second, third));
        let disc = paint(|x, y| either(from_middle(x, y) < 5.0, sector(x, y), CLEAR));
        let lines = [(0.1, 5.0), (9.9, 5.0), (5.0, 9.9), (5.0, 2.5), (3.0, 6.2), (7.0, 6.2)];
        assert_read(&disc, &lines, &[(3.0, 3.5), (7.0, 3.5), (5.0, 8.0)]);
    }
}

#[test]
fn ink_that_is_cropped_or_has_a_border_is_not_taken_for_the_paper() {
    let e = |x: f64, y: f64| x < 2.5 || !(1.8..8.2).contains(&y) || ((4.1..5.9).contains(&y) && x < 9.0);
    let h = |x: f64, y: f64| !(2.5..7.5).contains(&x) || (4.0..6.0).contains(&y);
    let framed = |x, y| is_in_l(x, y) || is_on_border(x, y);
    for is_ink in [&e as &dyn Fn(f64, f64) -> bool, &h, &framed] {
        for color in [BLACK, RED, [120, 120, 120, 255]] {
            let on_white = Mask::from_rgba(SIDE, &paint(|x, y| either(is_ink(x, y), color, WHITE)));
            assert!(on_white == Mask::from_rgba(SIDE, &paint(|x, y| either(is_ink(x, y), color, CLEAR))));
        }
    }
}
