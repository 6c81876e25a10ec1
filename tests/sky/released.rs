//! What links and programs rely on. If a test here fails, one of those has broken:
//! mend the code, and leave the test and its data.

use std::fmt::Debug;
use std::ops::RangeInclusive;
use std::panic::{RefUnwindSafe, UnwindSafe};

use serde_json::Value;
use starwell::{Meteor, Picture, Preset, Setting, Unit, Vec2, View, Well, World};

/// The visit of `www/test/support/visit.js`.
#[test]
fn a_scripted_visit_moves_as_released() {
    let visits: Vec<Value> = serde_json::from_str(include_str!("../data/visits.json")).unwrap();
    for visit in visits {
        let mut world = World::new(visit["seed"].as_u64().unwrap() as u32);
        world.resize(600.0, 300.0);
        world.preset(*Preset::ALL.iter().find(|preset| visit["preset"] == preset.name()).unwrap());
        world.set(Setting::Radius, 120.0);
        let mut step = 0;
        for moment in visit["moments"].as_array().unwrap() {
            while moment["step"] != step {
                step += 1;
                match step {
                    101..=200 => {
                        world.point(1, f64::from(4 * step - 300), if step <= 150 { 100.0 } else { 200.0 })
                    }
                    _ => world.release(1),
                }
                world.tick(1.0 / 60.0);
            }
            assert_near(world.wells().map(Well::position), &moment["wells"]);
            assert_near(world.meteors().iter().step_by(10).map(Meteor::position), &moment["meteors"]);
        }
    }
}

fn assert_near(points: impl Iterator<Item = Vec2>, pinned: &Value) {
    let numbers: Vec<f64> = points.flat_map(|point| [point.x, point.y]).collect();
    let pinned: Vec<f64> = serde_json::from_value(pinned.clone()).unwrap();
    assert_eq!(numbers.len(), pinned.len());
    assert!(numbers.iter().zip(pinned).all(|(number, pinned)| (number - pinned).abs() < 0.001));
}

/// The compiler checks this one.
#[expect(dead_code)]
fn the_released_signatures_and_traits_hold() {
    let _: fn(u32) -> World = World::new;
    let _: fn(&mut World, f64, f64) = World::resize;
    let _: fn(&mut World, Preset) = World::preset;
    let _: fn(&mut World, Setting, f64) -> f64 = World::set;
    let _: fn(&World, Setting) -> f64 = World::get;
    let _: fn(&mut World, i32, f64, f64) = World::point;
    let _: fn(&mut World, i32) = World::release;
    let _: fn(&mut World, f64) = World::tick;
    let _: fn(&World) -> &[Meteor] = World::meteors;
    let _: fn(&World) -> Option<&Well> = |world| world.wells().next();
    let _: fn(&World) -> bool = World::is_resting;
    let _: [fn(&Meteor) -> Vec2; 2] = [Meteor::position, Meteor::home];
    let _: fn(&Meteor) -> bool = Meteor::is_held;
    let _: fn(&Well) -> Vec2 = Well::position;
    let _: fn(&World, f64) -> View = View::new;
    let _: [fn(&View) -> u32; 2] = [View::width, View::height];
    let _: fn(&View, &World) -> bool = View::is_dense;
    let _: for<'a> fn(&'a mut Picture, &World, View) -> &'a [u8] = Picture::paint;
    let _: [fn(Setting) -> &'static str; 2] = [Setting::name, Setting::help];
    let _: fn(Setting) -> RangeInclusive<f64> = Setting::range;
    let _: fn(Setting) -> Unit = Setting::unit;
    let _: fn(Preset) -> &'static str = Preset::name;
    let _: fn(Preset, Setting) -> f64 = Preset::value;
    let mut point = Vec2::new(0.0, 0.0) + Vec2 { x: 1.0, y: 2.0 } * 2.0 - Vec2::default();
    point += point * point.length();

    let _ = [Unit::Count, Unit::Pixels, Unit::PerStep, Unit::Factor, Unit::Steps, Unit::Color];
    let _ =
        [Preset::Company, Preset::Original, Preset::Elastic, Preset::Treacle, Preset::Sling, Preset::Galaxy];
    {
        use Setting::*;
        let _ = [Stars, Meteors, Radius, Strength, Homing, Spread, Wander, Twinkle, Seed, MilkyWay, Glow];
        let _ = [Spring, Inertia, Predict, TangentInertia, StarColor, MeteorColor, Background, Followers];
    }

    fn plain<T: Copy + Debug + PartialEq>() {}
    fn cloned<T: Clone + Debug + PartialEq>() {}
    fn shared<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>() {}
    plain::<(Setting, Preset, Unit, Vec2, View)>();
    cloned::<(Meteor, Well)>();
    shared::<(World, Picture, Meteor, Well, View)>();
    let _ = (Preset::default(), Picture::default());
}
