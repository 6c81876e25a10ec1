//! The light of a visit, as it is painted.

use crate::common::*;
use starwell::{Mask, Picture, Preset, Setting, Vec2, View, World};

fn picture(world: &World) -> Vec<u8> {
    Picture::default().paint(world, View::new(world, 1.0)).to_vec()
}

/// The sum of the red in a box. The meteors are warm, and a well's halo has little.
fn red_near(picture: &[u8], at: Vec2, reach: f64) -> f64 {
    let is_near =
        |index: usize| ((index % 800) as f64 - at.x).abs().max(((index / 800) as f64 - at.y).abs()) < reach;
    picture
        .chunks(4)
        .enumerate()
        .filter(|(index, _)| is_near(*index))
        .map(|(_, pixel)| f64::from(pixel[0]))
        .sum()
}

/// A sky, and the same sky with no visitor.
struct Visit {
    world: World,
    untouched: World,
}

impl Visit {
    fn new(seed: u32, preset: Preset, settings: &[(Setting, f64)]) -> Self {
        let mut world = sky(seed, preset);
        for &(setting, value) in settings {
            world.set(setting, value);
        }
        Self { untouched: world.clone(), world }
    }

    fn run(&mut self, steps: usize, path: impl Fn(f64) -> Option<Vec2>) {
        for step in 0..steps {
            match path(step as f64 * STEP) {
                Some(at) => point(&mut self.world, at),
                None => self.world.release(1),
            }
            self.world.tick(STEP);
            self.untouched.tick(STEP);
        }
    }

    fn added_light(&self) -> f64 {
        red_near(&picture(&self.world), MIDDLE, 999.0) - red_near(&picture(&self.untouched), MIDDLE, 999.0)
    }
}

#[test]
fn followers_go_home_alight_and_cool_there() {
    for (seed, followers, homing) in
        [(1, 6.0, 0.04), (2, 6.0, 0.04), (7, 0.0, 0.04), (7, 6.0, 0.01), (7, 6.0, 0.2)]
    {
        let settings = [(Setting::Followers, followers), (Setting::Homing, homing)];
        let mut visit = Visit::new(seed, Preset::Company, &settings);
        visit.run(180, |_| Some(MIDDLE));
        let (light, way) = (visit.added_light(), difference(&visit.world, &visit.untouched));
        for (share_home, least_light) in [(0.5, 0.6), (0.9, 0.3)] {
            while difference(&visit.world, &visit.untouched) > (1.0 - share_home) * way {
                visit.run(1, |_| None);
            }
            let left = visit.added_light() / light;
            assert!((least_light..1.1).contains(&left), "{left} at {share_home} for {settings:?}");
        }
    }
}

#[test]
fn five_seconds_after_a_visit_the_sky_is_as_it_was_and_rests() {
    for preset in [Preset::Company, Preset::Galaxy] {
        let mut visit = Visit::new(7, preset, &[]);
        visit.run(180, |time| Some(MIDDLE + Vec2::new(80.0 * time, 0.0)));
        visit.run(300, |_| None);
        let (now, before) = (picture(&visit.world), picture(&visit.untouched));
        assert!(
            visit.world.is_resting() && now.iter().zip(before).all(|(now, before)| now.abs_diff(before) <= 2)
        );
    }
}

#[test]
fn with_no_glow_a_visit_adds_no_light() {
    let mut visit = Visit::new(7, Preset::Company, &[(Setting::Glow, 0.0), (Setting::Followers, 6.0)]);
    visit.run(120, |_| Some(MIDDLE));
    visit.run(20, |_| None);
    assert!(visit.added_light().abs() < 300.0, "{}", visit.added_light());
}

#[test]
fn with_no_glow_the_sky_rests_as_soon_as_its_meteors_are_home() {
    let mut world = sky(7, Preset::Original);
    point(&mut world, MIDDLE);
    run(&mut world, 120);
    world.release(1);
    run(&mut world, 65);
    assert!(world.is_resting());
}

#[test]
fn followers_outshine_their_wake() {
    let mut visit = Visit::new(7, Preset::Company, &[(Setting::Followers, 6.0), (Setting::Stars, 0.0)]);
    visit.run(150, |time| Some(Vec2::new(100.0 + 200.0 * time, MIDDLE.y)));
    let (picture, well) = (picture(&visit.world), well(&visit.world));
    let brightest = |is_chosen: &dyn Fn(Vec2, bool) -> bool| {
        let chosen =
            visit.world.meteors().iter().filter(|meteor| is_chosen(meteor.position(), meteor.is_held()));
        chosen.map(|meteor| red_near(&picture, meteor.position(), 8.0) - 5.0 * 256.0).fold(0.0, f64::max)
    };
    let (follower, wake) = (brightest(&|_, is_held| is_held), brightest(&|at, _| at.x < well.x - 200.0));
    assert!(wake > 1500.0 && follower > 1.8 * wake, "{follower} and {wake}");
}

fn scribbling(time: f64) -> Vec2 {
    MIDDLE + Vec2::new(350.0 * (9.0 * time).sin(), 180.0 * (5.3 * time).sin())
}

#[test]
fn a_fast_scribble_leaves_a_figure_about_as_bright_as_it_was() {
    let mut visit = Visit::new(7, Preset::Company, &[(Setting::Stars, 0.0)]);
    let bare = red_near(&picture(&visit.world), MIDDLE, 999.0);
    visit.world.figure(Mask::new(40, &[255; 400]), false);
    visit.untouched = visit.world.clone();
    visit.run(180, |time| Some(scribbling(time)));
    visit.run(30, |_| None);
    let share = visit.added_light() / (red_near(&picture(&visit.untouched), MIDDLE, 999.0) - bare);
    assert!(share.abs() < 0.1, "{share}");
}

#[test]
fn a_fast_scribble_leaves_about_as_little_light_as_a_well_that_stays() {
    for meteors in [120.0, 20_000.0] {
        let light_after = |path: &dyn Fn(f64) -> Vec2| {
            let mut visit = Visit::new(7, Preset::Company, &[(Setting::Meteors, meteors)]);
            visit.run(180, |time| Some(path(time)));
            visit.run(30, |_| None);
            visit.added_light()
        };
        let scribble = light_after(&scribbling);
        let stay = light_after(&|_| MIDDLE);
        assert!(scribble < 1.5 * stay, "{scribble} and {stay} with {meteors}");
    }
}

#[test]
fn the_galaxy_darkens_only_behind_followers_and_a_figure() {
    let mut visit = Visit::new(7, Preset::Galaxy, &[]);
    visit.run(120, |_| Some(MIDDLE));
    // The median is the haze's, since stars and meteors cover few pixels.
    let haze = |world: &World| {
        let rows = picture(world);
        let mut reds: Vec<u8> =
            (175..275).flat_map(|y| (350..450).map(move |x| 4 * (800 * y + x))).map(|at| rows[at]).collect();
        reds.sort_unstable();
        f64::from(reds[reds.len() / 2])
    };
    let bare = haze(&visit.untouched);
    assert!(bare > 50.0 && haze(&visit.world) < 0.9 * bare);
    let mut crowd = Visit::new(7, Preset::Galaxy, &[(Setting::Radius, 120.0)]);
    crowd.run(120, |_| Some(MIDDLE));
    assert!(haze(&crowd.world) >= bare);
    visit.untouched.figure(Mask::new(100, &[[255; 100], [0; 100], [0; 100], [255; 100]].concat()), false);
    visit.untouched.settle();
    assert!((0.6..0.8).contains(&(haze(&visit.untouched) / bare)));
}
