//! The look of the meteors: embers that a well blows into flame.

use super::mark::{Mark, Painter, Shape};
use super::{View, palette::Ink};
use crate::options::Setting;
use crate::sim::{Meteor, Vec2, World};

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

/// In a figure: the scale of bodies that lie 1 px apart, the alpha that they gain, and their least glow in px.
const FIGURE_SCALE: f64 = 0.33;
const FIGURE_BRIGHTENING: f64 = 0.3;
const LEAST_FIGURE_GLOW: f64 = 9.0;

/// On the scale of [`Meteor::size`].
const PALE_ABOVE: f64 = 0.7;

/// The glows of held meteors and the trails of fast ones.
pub fn paint_light(world: &World, view: &View, painter: &mut dyn Painter) {
    let (mut glows, mut trails) = (0.0, 0.0);
    for meteor in &world.flock.meteors {
        glows += meteor.glow.level();
        trails += trail_strength(meteor);
    }
    let glow_scale = (MOST_FULL_GLOWS / glows).min(1.0).sqrt() * view.ratio();
    let trail_scale = (MOST_FULL_TRAILS / trails).min(1.0).sqrt();
    let look = Look::new(world, view);

    for meteor in &world.flock.meteors {
        let center = center(meteor, world, view);
        let (glow, trail) = (meteor.glow.level() * look.glow, trail_strength(meteor) * look.glow);
        if trail > 0.0 {
            let cut = (LONGEST_TRAIL / meteor.trail.length()).min(1.0) * trail_scale;
            painter.mark(Mark {
                shape: Shape::Streak(meteor.trail.scale(view.scale) * (1.8 * cut)),
                center,
                radius: (1.4 + 2.0 * body_radius(meteor, glow)) * look.scale(meteor),
                ink: Ink::METEOR,
                alpha: trail * (0.7 + 0.3 * glow),
            });
        }
        if glow > 0.0 {
            let radius = GLOW_RADIUS * (0.75 + 0.25 * meteor.size) * glow_scale;
            // A figure's many glows would shrink out of sight behind its bodies.
            let radius = radius.max(LEAST_FIGURE_GLOW * look.in_figure * meteor.figured.level());
            painter.mark(Mark::glow(center, radius, Ink::METEOR, 0.9 * glow, view));
        }
    }
}

/// A meteor itself.
pub fn paint_body(meteor: &Meteor, center: Vec2, look: &Look, painter: &mut dyn Painter) {
    let (glow, presence) = (meteor.glow.level() * look.glow, meteor.presence.level());
    let radius = body_radius(meteor, glow) * look.scale(meteor);
    if glow < 1.0 && presence > 0.0 {
        let alpha =
            0.48 + 0.22 * meteor.size + FIGURE_BRIGHTENING * meteor.size.sqrt() * meteor.figured.level();
        painter.mark(Mark::dot(center, radius, Ink::METEOR, alpha * presence));
    }
    // The largest in a figure burn pale, as a held one does.
    let pallor = (meteor.size - PALE_ABOVE) / (1.0 - PALE_ABOVE) * meteor.figured.level() * presence;
    if glow > 0.0 || pallor > 0.0 {
        painter.mark(Mark::dot(center, radius, Ink::EMBER, glow.max(pallor)));
    }
}

/// Where a meteor is now, between two steps.
pub fn center(meteor: &Meteor, world: &World, view: &View) -> Vec2 {
    meteor.position_at(world.clock.carry()).scale(view.scale)
}

/// CSS px, before [`Look::scale`]. In a figure a few are much larger than the rest, as stars
/// are, and none swells when it is held, or the borrowed letters would clot.
fn body_radius(meteor: &Meteor, glow: f64) -> f64 {
    let in_sky = (1.15 + 0.35 * meteor.size) * (1.0 + 0.5 * glow);
    let in_figure = (0.9 + 0.6 * meteor.size * meteor.size) * (1.0 - 0.15 * glow);
    in_sky + (in_figure - in_sky) * meteor.figured.level()
}

/// What all the meteors of a frame share.
pub struct Look {
    glow: f64,
    in_sky: f64,
    in_figure: f64,
}

impl Look {
    pub fn new(world: &World, view: &View) -> Self {
        let area_each = world.size.x * world.size.y / world.options.plain(Setting::Meteors).max(1.0);
        let spacing = world.flock.spacing;
        Self {
            glow: world.options[Setting::Glow],
            in_sky: (area_each / NOMINAL_AREA).sqrt().sqrt().clamp(0.45, 1.0) * view.ratio(),
            // To the power of 3/4, by eye: fine print needs more of its ink covered than a headline does.
            in_figure: (FIGURE_SCALE * (spacing * spacing.sqrt()).sqrt()).clamp(0.6, 5.0) * view.ratio(),
        }
    }

    /// Device pixels to a CSS pixel of a meteor's body.
    fn scale(&self, meteor: &Meteor) -> f64 {
        self.in_sky + (self.in_figure - self.in_sky) * meteor.figured.level()
    }
}

/// From 0 for a slow meteor to 1 for a fast one.
fn trail_strength(meteor: &Meteor) -> f64 {
    ((meteor.trail.length() - SHORTEST_TRAIL) / SHORTEST_TRAIL).clamp(0.0, 1.0) * meteor.presence.level()
}
