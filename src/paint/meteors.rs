//! The look of the meteors: dim at home, alight while they are held and on their way back.
//!
//! As one joins a figure, its disc turns into [`Starlight`].

use super::frame::{Field, ShownMeteor};
use super::mark::{Mark, Painter, Shape};
use super::{Frame, View, haze, palette::Ink, starlight::Starlight};
use crate::options::Setting;

/// px². With this much sky each, meteors have their nominal size. With less they shrink.
const NOMINAL_AREA: f64 = 10_000.0;

/// CSS px: the radius of the largest glow.
const GLOW_RADIUS: f64 = 23.0;

/// The share of its light that a meteor keeps when it is let go. Less than all, so that followers stand out.
const AFTERGLOW: f64 = 0.9;

/// The share of its radius that a glow loses in the galaxy, whose followers stand closer and would merge.
const HAZE_SHRINKING: f64 = 0.25;

/// CSS px. A shorter trail is not drawn, and a longer one is cut.
const SHORTEST_TRAIL: f64 = 7.0;
const LONGEST_TRAIL: f64 = 110.0;

/// Beyond this many glows, or trails, each shrinks so that together they cover no more sky. Three
/// followers are then plain to see, while three thousand neither dazzle nor stall the page.
const MOST_FULL_GLOWS: f64 = 7.0;
const MOST_FULL_TRAILS: f64 = 30.0;

/// CSS px to a unit of a figure's scale, where its meteors lie 1 px apart.
const FIGURE_SCALE: f64 = 0.33;

/// In those units: the radius of a trail. It is thin, since hundreds fly side by side.
const FIGURE_TRAIL: f64 = 1.5;

/// What all the meteors of a frame share.
pub struct Look {
    view: View,
    glow: f64,
    /// Device pixels to a CSS pixel of a disc.
    in_sky: f64,
    /// Device pixels to a unit of a figure's scale.
    in_figure: f64,
    starlight: Starlight,
}

impl Look {
    pub fn new(frame: &Frame) -> Self {
        let view = frame.view();
        let size = frame.size();
        let spacing = frame.get(Field::Spacing);
        let area_each = size.x * size.y / frame.get(Field::PlainMeteors).max(1.0);
        // To the power of 3/4, by eye: fine print needs more of its ink covered than a headline does.
        let in_figure = (FIGURE_SCALE * (spacing * spacing.sqrt()).sqrt()).clamp(0.6, 5.0) * view.ratio();
        Self {
            view,
            glow: frame[Setting::Glow],
            in_sky: (area_each / NOMINAL_AREA).sqrt().sqrt().clamp(0.45, 1.0) * view.ratio(),
            in_figure,
            starlight: Starlight::new(frame, in_figure),
        }
    }

    /// A meteor's halo, if it is in a figure. Unlike a glow, that changes only when the meteor does.
    pub fn paint_halo(&self, meteor: ShownMeteor, painter: &mut dyn Painter) {
        self.starlight.paint_halo(meteor, painter);
    }

    /// The glows of meteors that are held or cooling, and the trails of fast ones.
    pub fn paint_light(&self, frame: &Frame, painter: &mut dyn Painter) {
        let mut held = 0.0;
        let mut cooling = 0.0;
        let mut trails = 0.0;
        for meteor in frame.meteors() {
            held += meteor.glow;
            // One that is cooling counts fully at first, or the glows would swell as they are let go.
            cooling += (1.0 - meteor.glow) * (1.4 * meteor.afterglow * meteor.presence).min(1.0);
            trails += trail_strength(meteor);
        }
        let largest_glow = GLOW_RADIUS * (1.0 - HAZE_SHRINKING * haze::strength(frame)) * self.view.ratio();

        for meteor in frame.meteors() {
            let light = self.light(meteor);
            let trail = trail_strength(meteor) * self.glow;
            if trail > 0.0 {
                let cut =
                    (LONGEST_TRAIL / meteor.trail.length()).min(1.0) * shrinking(MOST_FULL_TRAILS, trails);
                let in_sky = (1.4 + 2.0 * disc_radius(meteor, light)) * self.in_sky;
                let in_figure = FIGURE_TRAIL * self.in_figure;
                painter.mark(Mark {
                    shape: Shape::Streak(meteor.trail.scale(self.view.scale) * (1.8 * cut)),
                    center: meteor.center,
                    radius: in_sky + (in_figure - in_sky) * meteor.figured,
                    ink: Ink::METEOR,
                    alpha: trail * (0.7 + 0.3 * light),
                });
            }
            // In a figure its halo stands for its glow, since hundreds of glows would fuse.
            let alpha = 0.9 * light * (1.0 - meteor.figured);
            if alpha > 0.0 {
                // Followers make room only for each other, so they stand out from their wake.
                let crowd = held + (1.0 - meteor.glow) * cooling;
                let radius = largest_glow * (0.75 + 0.25 * meteor.size) * shrinking(MOST_FULL_GLOWS, crowd);
                painter.mark(Mark::glow(meteor.center, radius, Ink::METEOR, alpha, &self.view));
            }
        }
    }

    /// A meteor itself.
    pub fn paint_body(&self, meteor: ShownMeteor, painter: &mut dyn Painter) {
        if meteor.figured < 1.0 {
            self.paint_disc(meteor, painter);
        }
        self.starlight.paint_heart(meteor, painter);
    }

    fn paint_disc(&self, meteor: ShownMeteor, painter: &mut dyn Painter) {
        let ShownMeteor { center, size, presence, figured, .. } = meteor;
        let light = self.light(meteor);
        // It loses the share of its area that its starlight gains.
        let radius = disc_radius(meteor, light) * self.in_sky * (1.0 - figured).sqrt();
        if light < 1.0 && presence > 0.0 {
            painter.mark(Mark::dot(center, radius, Ink::METEOR, (0.48 + 0.22 * size) * presence));
        }
        if light > 0.0 {
            painter.mark(Mark::dot(center, radius, Ink::EMBER, light));
        }
    }

    /// From 0 at rest to 1 while it is held.
    fn light(&self, meteor: ShownMeteor) -> f64 {
        meteor.glow.max(AFTERGLOW * meteor.afterglow * meteor.presence) * self.glow
    }
}

/// CSS px, in a sky with room for its meteors.
fn disc_radius(meteor: ShownMeteor, light: f64) -> f64 {
    (1.15 + 0.35 * meteor.size) * (1.0 + 0.5 * light)
}

/// From 0 for a slow meteor to 1 for a fast one.
fn trail_strength(meteor: ShownMeteor) -> f64 {
    ((meteor.trail.length() - SHORTEST_TRAIL) / SHORTEST_TRAIL).clamp(0.0, 1.0) * meteor.presence
}

/// The scale at which `count` marks cover no more than `most` would at full size.
fn shrinking(most: f64, count: f64) -> f64 {
    (most / count).min(1.0).sqrt()
}
