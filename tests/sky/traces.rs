//! Both laws against `data/traces.json`, which holds `f64` runs of each, made apart from this crate.

use crate::common::*;
use serde_json::Value;
use starwell::{Preset, Setting, Vec2, World};

const TOLERANCE: f64 = 0.1;

fn traces(law: &str) -> Vec<Value> {
    let all: Value = serde_json::from_str(include_str!("../data/traces.json")).unwrap();
    let traces = all[law].as_array().unwrap().clone();
    assert!(!traces.is_empty());
    traces
}

fn sky_of(trace: &Value) -> World {
    // Under `original` a well is its pointer, so a meteor's trace can place the well directly.
    let mut world = sky(1, Preset::Original);
    for (name, value) in trace["options"].as_object().unwrap() {
        let setting = Setting::ALL.iter().find(|setting| setting.name() == name).unwrap();
        world.set(*setting, value.as_f64().unwrap());
    }
    world
}

fn vec2(pair: &Value) -> Option<Vec2> {
    Some(Vec2::new(pair[0].as_f64()?, pair[1].as_f64()?))
}

/// The input of each step, and the position that should follow.
fn steps<'a>(trace: &'a Value, input: &str) -> impl Iterator<Item = (Option<Vec2>, Vec2)> + 'a {
    let column = |name: &str| trace[name].as_array().unwrap().iter().map(vec2);
    column(input).zip(column("position").map(Option::unwrap))
}

#[test]
fn wells_follow_the_spring() {
    for trace in traces("wells") {
        let mut world = sky_of(&trace);
        for (step, (pointer, expected)) in steps(&trace, "pointer").enumerate() {
            point(&mut world, pointer.unwrap());
            world.tick(STEP);
            let error = (well(&world) - expected).length();
            assert!(error < TOLERANCE, "{} is {error} px off at step {step}", trace["name"]);
        }
    }
}

#[test]
fn meteors_follow_the_rule() {
    for trace in traces("meteors") {
        let mut world = sky_of(&trace);
        let shift = world.meteors()[0].home() - vec2(&trace["home"]).unwrap();
        for (step, (well, expected)) in steps(&trace, "well").enumerate() {
            match well {
                Some(at) => point(&mut world, at + shift),
                None => world.release(1),
            }
            world.tick(STEP);
            let error = (world.meteors()[0].position() - shift - expected).length();
            assert!(error < TOLERANCE, "{} is {error} px off at step {step}", trace["name"]);
        }
    }
}
