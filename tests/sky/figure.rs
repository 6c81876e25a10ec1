//! Meteors in a figure.

use crate::common::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use starwell::{Mask, Meteor, Picture, Preset, Setting, Vec2, View, World};

/// A ring with radii of 60 and 90, off centre in a picture of 300 × 200.
fn is_on_ring(index: usize) -> bool {
    (60.0..90.0).contains(&Vec2::new((index % 300) as f64 - 109.5, (index / 300) as f64 - 99.5).length())
}

fn ring() -> Option<Mask> {
    Mask::new(300, &(0..300 * 200).map(|index| 255 * u8::from(is_on_ring(index))).collect::<Vec<_>>())
}

fn with_ring(seed: u32, is_secret: bool) -> World {
    let mut world = sky(seed, Preset::Company);
    world.figure(ring(), is_secret);
    world
}

fn homes(world: &World) -> Vec<Vec2> {
    counted(world).iter().map(Meteor::home).collect()
}

fn picture(world: &World) -> Vec<u8> {
    Picture::default().paint(world, View::new(world, 1.0)).to_vec()
}

/// The ring is 324 px across in a sky of 800 × 450.
fn lies_on_ring(point: Vec2) -> bool {
    (106.0..164.0).contains(&(point - MIDDLE).length())
}

#[test]
fn places_cover_the_ink_evenly() {
    let homes = homes(&with_ring(7, false));
    assert!(homes.iter().all(|&home| lies_on_ring(home)));
    let spacing = (std::f64::consts::PI * (162.0 * 162.0 - 108.0 * 108.0) / homes.len() as f64).sqrt();
    let gap = |to: Vec2| {
        homes.iter().map(|&home| (home - to).length()).filter(|&gap| gap > 0.0).fold(f64::MAX, f64::min)
    };
    assert!(homes.iter().all(|&home| gap(home) > 0.3 * spacing), "no clump");
    let probes =
        (0..800 * 450).step_by(23).map(|index| Vec2::new(f64::from(index % 800), f64::from(index / 800)));
    assert!(probes.filter(|&probe| lies_on_ring(probe)).all(|probe| gap(probe) < 1.5 * spacing), "no hole");
}

#[test]
fn the_same_seed_and_mask_give_the_same_places_in_any_order() {
    let mut other = World::new(1);
    other.set(Setting::Meteors, 50.0);
    other.figure(ring(), false);
    other.resize(800.0, 450.0);
    assert_ne!(homes(&other), homes(&with_ring(7, false))[..50]);
    other.set(Setting::Seed, 7.0);
    assert_eq!(homes(&other), homes(&with_ring(7, false))[..50]);
}

/// If this fails, shared links have changed: mend the code, and leave the values.
#[test]
fn seed_7_has_its_pinned_places() {
    let homes = homes(&with_ring(7, false));
    let sum = homes.iter().fold(Vec2::default(), |sum, &home| sum + home);
    assert_eq!(format!("{} {sum:.3}", homes.len()), "1200 (480371.133, 268206.477)");
}

#[test]
fn a_well_borrows_a_part_and_it_drifts_back_whole() {
    let (mut world, mut unvisited) = (with_ring(7, false), with_ring(7, false));
    world.set(Setting::Followers, 1.0);
    point(&mut world, MIDDLE + Vec2::new(135.0, 0.0));
    run(&mut world, 120);
    assert!((50..400).contains(&held(&world).len()));
    world.release(1);
    run(&mut world, 400);
    run(&mut unvisited, 520);
    assert!(difference(&world, &unvisited) < 0.01 && world.is_resting());
}

#[test]
fn a_change_of_figure_is_never_a_cut_and_none_brings_back_the_seed() {
    let (mut world, mut plain) = (sky(7, Preset::Company), sky(7, Preset::Company));
    run(&mut world, 10);
    for (mask, is_secret) in
        [(ring(), false), (Mask::new(9, &[255; 18]), false), (ring(), true), (None, false)]
    {
        let before = picture(&world);
        world.figure(mask, is_secret);
        // Meteors swap places in the order of painting, which shows only where two overlap.
        let changed =
            picture(&world).iter().zip(before).filter(|&(now, before)| now.abs_diff(before) > 2).count();
        assert!(changed < 100, "{changed}");
        run(&mut world, 600);
        assert!(world.is_resting());
    }
    run(&mut plain, 2410);
    assert!(difference(&world, &plain) < 1e-6 && picture(&world) == picture(&plain));
}

#[test]
fn a_secret_shows_only_near_a_well() {
    let (mut world, mut plain) = (with_ring(7, true), sky(7, Preset::Company));
    run(&mut world, 100);
    run(&mut plain, 100);
    assert!(picture(&world) == picture(&plain));

    let (at, before) = (MIDDLE + Vec2::new(200.0, 0.0), homes(&world));
    world.set(Setting::Radius, world.get(Setting::Radius));
    point(&mut world, at);
    run(&mut world, 150);
    let (shown, radius) = (held(&world), world.get(Setting::Radius));
    assert!((300..900).contains(&shown.len()));
    assert!(
        shown
            .iter()
            .map(|meteor| meteor.position())
            .all(|place| lies_on_ring(place) && (place - at).length() < radius + 0.1)
    );
    assert_eq!(homes(&world), before);

    world.release(1);
    run(&mut world, 600);
    run(&mut plain, 750);
    assert!(picture(&world) == picture(&plain));
}

#[test]
fn ink_is_what_is_opaque_or_else_what_differs_from_the_paper() {
    for [paper, ink] in [
        [[0, 0, 0, 0], [0, 0, 0, 255]],
        [[0, 0, 0, 0], [255, 255, 255, 60]],
        [[250, 252, 255, 255], [255, 220, 0, 255]],
        [[10, 10, 30, 255], [200, 200, 200, 255]],
    ] {
        let rgba: Vec<u8> =
            (0..300 * 200).flat_map(|index| if is_on_ring(index) { ink } else { paper }).collect();
        assert!(Mask::from_rgba(300, &rgba) == ring(), "{ink:?} on {paper:?}");
        assert_eq!(Mask::from_rgba(300, &paper.repeat(600)), None);
    }
}

#[test]
fn an_icon_is_read_by_its_design_and_a_shaded_cut_out_by_its_outline() {
    let from_middle = |index: usize| Vec2::new((index % 300) as f64 - 109.5, (index / 300) as f64 - 99.5);
    let read = |is_inside: &dyn Fn(Vec2) -> bool, design: [u8; 4]| {
        let color = |index| match (is_inside(from_middle(index)), is_on_ring(index)) {
            (false, _) => [0; 4],
            (true, false) => [20, 90, 200, 255],
            (true, true) => design,
        };
        let rgba: Vec<u8> = (0..300 * 200).flat_map(color).collect();
        let alphas: Vec<u8> = rgba.iter().skip(3).step_by(4).copied().collect();
        (Mask::from_rgba(300, &rgba), Mask::new(300, &alphas))
    };
    let disc = |at: Vec2| at.length() < 98.0;
    let rounded_tile = |at: Vec2| at.x.powi(4) + at.y.powi(4) < 98_f64.powi(4);
    let four_panes = |at: Vec2| [at.x, at.y].iter().all(|side| (3.0..98.0).contains(&side.abs()));
    let diamond = |at: Vec2| at.x.abs() + at.y.abs() < 98.0;
    let (white, shading) = ([255; 4], [40, 120, 240, 255]);

    assert!(read(&disc, white).0 == ring() && read(&rounded_tile, white).0 == ring());
    for (mask, outline) in [read(&disc, shading), read(&four_panes, shading), read(&diamond, shading)] {
        assert!(mask.is_some() && mask == outline);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, cases: 100, ..ProptestConfig::default() })]

    #[test]
    fn any_bytes_give_no_mask_or_homes_inside_the_box(width in 0..12_usize, bytes in prop::collection::vec(any::<u8>(), 0..200)) {
        for mask in [Mask::new(width, &bytes), Mask::from_rgba(width, &bytes)] {
            let mut world = sky(7, Preset::Company);
            world.figure(mask, false);
            prop_assert!(homes(&world).iter().all(|home| (0.0..=800.0).contains(&home.x) && (0.0..=450.0).contains(&home.y)));
        }
    }
}
