//! Which pixels of a colour picture are ink.

mod common;

use common::*;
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
    world.meteors().iter().map(Meteor::home).collect()
}

/// How many meteors a picture gets, and the sum of their homes.
fn places(color: &dyn Fn(f64, f64) -> Rgba) -> String {
    let homes = homes(&paint(color));
    format!("{} {:.3}", homes.len(), homes.iter().fold(Vec2::default(), |sum, &home| sum + home))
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

/// If this fails, shared snippets have changed: mend the code, and leave the values.
#[test]
fn pictures_that_read_well_as_solid_ink_have_their_pinned_places() {
    let (l, o) = ("1200 (421309.320, 328682.230)", "1200 (482386.410, 270475.145)");
    let grainy = |x: f64, y: f64| [240 + (x * 977.0 + y * 1361.0) as u8 % 12, 240, 230, 255];
    let disc = |x, y, color, paper| either(from_middle(x, y) < 5.0, color, paper);
    let pale_border = |x, y| either(is_on_border(x, y), [204, 204, 204, 255], WHITE);

    assert_eq!(places(&|x, y| either(is_in_l(x, y), BLACK, CLEAR)), l);
    assert_eq!(places(&|x, y| either(is_in_l(x, y), BLUE, grainy(x, y))), l);
    assert_eq!(places(&|x, y| either(is_in_l(x, y), WHITE, disc(x, y, BLUE, CLEAR))), l);
    assert_eq!(places(&|x, y| either(is_in_o(x, y), either(x < 5.0, RED, BLUE), CLEAR)), o);
    assert_eq!(places(&|x, y| either(is_in_o(x, y), WHITE, BLACK)), o);
    assert_eq!(places(&|x, y| disc(x, y, BLACK, WHITE)), "1200 (481301.820, 268404.785)");
    assert_eq!(
        places(&|x, y| either(is_in_l(x, y), BLACK, pale_border(x, y))),
        "1200 (421711.080, 329019.190)"
    );
}

/// If this fails, shared snippets have changed: mend the code, and leave the values.
#[test]
fn patches_of_one_colour_on_black_have_their_pinned_places() {
    const GREY: Rgba = [110, 110, 110, 255];
    let is_disc = |x: f64, y: f64| (x - 2.0).hypot(y - 5.0) < 1.4;
    let is_bar = |x: f64, y: f64| (4.0..9.5).contains(&x) && (0.4..0.8).contains(&(y - 5.0).abs());
    // "lolol", in heavy letters.
    let is_letter = |x: f64, y: f64| {
        let along = x % 3.9;
        let is_l = (0.5..1.2).contains(&along) && (3.0..6.1).contains(&y);
        let is_o = x < 8.0 && (0.35..1.1).contains(&(along - 2.8).hypot(y - 5.0));
        is_l || is_o
    };

    let disc_and_bars = places(&|x, y| either(is_disc(x, y) || is_bar(x, y), GREY, BLACK));
    let wordmark = places(&|x, y| either(is_letter(x, y), [0, 80, 100, 255], BLACK));
    assert_eq!([disc_and_bars, wordmark], ["1200 (388100.574, 269300.815)", "1200 (477644.413, 290765.983)"]);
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

#[test]
fn an_emoji_beside_words_has_its_lines_and_the_words_stay_solid() {
    const YELLOW: Rgba = [255, 220, 40, 255];
    // Ten upright strokes, and under them a face with red eyes.
    let is_letter = |x: f64, y: f64| (0.5..4.0).contains(&y) && (0.4..0.7).contains(&x.fract());
    let is_eye = |x: f64, y: f64| ((x - 5.0).abs() - 0.9).hypot(y - 6.8) < 0.65;
    let face =
        |x: f64, y: f64| either((x - 5.0).hypot(y - 7.3) < 2.2, either(is_eye(x, y), RED, YELLOW), BLACK);
    let homes = homes(&paint(|x, y| either(is_letter(x, y), WHITE, face(x, y))));
    // The ink is 9 units high and fills 324 px. Its middle is at (5.05, 5).
    let count_near = |x: f64, y: f64, reach: f64| {
        let at = MIDDLE + Vec2::new(x - 5.05, y - 5.0) * 36.0;
        homes.iter().filter(|&&home| (home - at).length() < reach).count()
    };
    assert_eq!([count_near(5.0, 8.4, 15.0), count_near(4.1, 6.8, 12.0)], [0, 0], "a cheek and an eye");
    assert!(
        count_near(5.0, 9.5, 9.0) > 0 && count_near(4.1, 7.45, 9.0) > 0,
        "the chin and the rim of an eye"
    );
    let in_the_middle_of_a_stroke = |home: &&Vec2| (home.x - MIDDLE.x - 18.0).abs() < 1.0 && home.y < 180.0;
    assert!(homes.iter().filter(in_the_middle_of_a_stroke).count() > 5);
}
