//! The look of the meteors: embers that a well blows into flame.

use super::mark::{Mark, Painter, Shape};
use super::{View, palette::Ink};
use crate::options::Setting;
use crate::sim::{Meteor, World};

/// px². With this much sky each, meteors have their nominal size. With less they shrink.
const NOMINAL_AREA: f64 = 10_000.0;

/// CSS px: the radius of the largest glow.
const GLOW_RADIUS: f64 = 23.0;

/// CSS px. A shorter trail is not drawn, and a longer one is cut.
const SHORTEST_TRAIL: f64 = 7.0;
const LONGEST_TRAIL: f64 = 110.0;

/// Beyond this many glows, or trails, each shrinks so that together they cover no more sky. Three
/// followers are then plain to see, while three thousand neither dazzle nor stall the page.
const MOST_FULL_GLOWS: f64 = 7.0;
const MOST_FULL_TRAILS: f64 = 30.0;

/// The glows of held meteors and the trails of fast ones.
pub fn paint_light(world: &World, view: &View, painter: &mut dyn Painter) {
    let (mut glows, mut trails) = (0.0, 0.0);
    for meteor in world.meteors() {
        glows += meteor.glow.level();
        trails += trail_strength(meteor);
    }
    let glow_scale = (MOST_FULL_GLOWS / glows).min(1.0).sqrt() * view.ratio();
    let trail_scale = (MOST_FULL_TRAILS / trails).min(1.0).sqrt();
    let scale = body_scale(world, view);

    for meteor in world.meteors() {
        let center = meteor.position_at(world.clock.carry()).scale(view.scale);
        let [glow, trail] =
            [meteor.glow.level(), trail_strength(meteor)].map(|level| level * world.options[Setting::Glow]);
        if trail > 0.0 {
            let cut = (LONGEST_TRAIL / meteor.trail.length()).min(1.0) * trail_scale;
            painter.mark(Mark {
                shape: Shape::Streak(meteor.trail.scale(view.scale) * (1.8 * cut)),
                center,
                radius: (1.4 + 2.0 * body_radius(meteor, glow)) * scale,
                ink: Ink::METEOR,
                alpha: trail * (0.7 + 0.3 * glow),
            });
        }
        if glow > 0.0 {
            let radius = GLOW_RADIUS * (0.75 + 0.25 * meteor.size) * glow_scale;
            painter.mark(Mark::glow(center, radius, Ink::METEOR, 0.9 * glow));
        }
    }
}

/// The meteors themselves.
pub fn paint_bodies(world: &World, view: &View, painter: &mut dyn Painter) {
    let scale = body_scale(world, view);
    for meteor in world.meteors() {
        let center = meteor.position_at(world.clock.carry()).scale(view.scale);
        let glow = meteor.glow.level() * world.options[Setting::Glow];
        let radius = body_radius(meteor, glow) * scale;
        if glow < 1.0 {
            painter.mark(Mark::dot(center, radius, Ink::METEOR, 0.48 + 0.22 * meteor.size));
        }
        if glow > 0.0 {
            painter.mark(Mark::dot(center, radius, Ink::EMBER, glow));
        }
    }
}

/// CSS px, before [`body_scale`].
fn body_radius(meteor: &Meteor, glow: f64) -> f64 {
    (1.15 + 0.35 * meteor.size) * (1.0 + 0.5 * glow)
}

/// Device pixels to a CSS pixel of a meteor's body.
fn body_scale(world: &World, view: &View) -> f64 {
    let area_each = world.size.x * world.size.y / world.meteors().len().max(1) as f64;
    (area_each / NOMINAL_AREA).sqrt().sqrt().clamp(0.45, 1.0) * view.ratio()
}

/// From 0 for a slow meteor to 1 for a fast one.
fn trail_strength(meteor: &Meteor) -> f64 {
    ((meteor.trail.length() - SHORTEST_TRAIL) / SHORTEST_TRAIL).clamp(0.0, 1.0)
}
