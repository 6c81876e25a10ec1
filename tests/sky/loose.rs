//! The meteors beside an open figure.

use crate::common::*;
use starwell::{Mask, Meteor, Picture, Preset, Setting, Vec2, View, World};

/// It lies across the middle, 672 × 84 px.
fn bar() -> Option<Mask> {
    Mask::new(400, &[255; 400 * 50])
}

fn loose(world: &World) -> &[Meteor] {
    &world.meteors()[counted(world).len()..]
}

fn states(meteors: &[Meteor]) -> Vec<(Vec2, Vec2, bool)> {
    meteors.iter().map(|meteor| (meteor.position(), meteor.home(), meteor.is_held())).collect()
}

#[test]
fn they_move_as_in_a_sky_with_no_figure_while_figures_come_and_go() {
    for preset in [Preset::Company, Preset::Galaxy] {
        let (mut world, mut plain) = (sky(7, preset), sky(7, preset));
        for (turn, mask) in [bar(), Mask::new(9, &[255; 81]), None, bar()].into_iter().enumerate() {
            let has_figure = mask.is_some();
            world.figure(mask, false);
            for each in [&mut world, &mut plain] {
                point(each, Vec2::new(100.0 + 150.0 * turn as f64, 400.0));
                run(each, 90);
            }
            let own = if has_figure { loose(&world) } else { world.meteors() };
            assert!(states(own) == states(plain.meteors()), "{preset}, {turn}");
            assert!(own.iter().any(Meteor::is_held));
        }
    }
}

#[test]
fn there_are_none_without_followers_or_beside_a_secret_and_few_beside_a_given_count() {
    let count_with = |settings: &[(Setting, f64)], is_secret: bool| {
        let mut world = sky(7, Preset::Company);
        world.figure(bar(), is_secret);
        for &(setting, value) in settings {
            world.set(setting, value);
        }
        loose(&world).len()
    };
    assert_eq!(count_with(&[], false), 120);
    assert_eq!(count_with(&[], true), 0);
    assert_eq!(count_with(&[(Setting::Followers, 0.0)], false), 0);
    assert_eq!(count_with(&[(Setting::Radius, 50.0)], false), 0);
    assert_eq!(count_with(&[(Setting::Radius, 50.0), (Setting::Followers, 6.0)], false), 120);
    assert_eq!(count_with(&[(Setting::Meteors, 5000.0)], false), 120);
    assert_eq!(count_with(&[(Setting::Meteors, 40.0)], false), 40);
}

#[test]
fn at_rest_they_show_beside_the_figure_and_never_on_it() {
    let [mut with, mut without] = [6.0, 0.0].map(|followers| {
        let mut world = sky(7, Preset::Company);
        world.set(Setting::Followers, followers);
        world.figure(bar(), false);
        world
    });
    for _ in 0..5 {
        let [one, other] = [&mut with, &mut without].map(|world| {
            run(world, 70);
            Picture::default().paint(world, View::new(world, 1.0)).to_vec()
        });
        let changed: Vec<usize> =
            (0..one.len()).filter(|&at| one[at] != other[at]).map(|at| at / 4).collect();
        let is_on_bar = |at: &usize| (60..740).contains(&(at % 800)) && (178..272).contains(&(at / 800));
        assert!(changed.len() > 1000 && !changed.iter().any(is_on_bar));
        assert!(with.is_resting());
    }
}
