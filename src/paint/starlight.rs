//! The look of a meteor in a figure: a small, pale heart in a warm halo. A few are far brighter, and have rays.
//!
//! `glow` scales the halos and the rays. At 0 it leaves the hearts.

use super::frame::{Field, ShownMeteor};
use super::mark::{Mark, Painter, Shape};
use super::{Frame, View, haze, palette::Ink};
use crate::options::Setting;
use crate::sim::Vec2;

/// In units of a figure's scale: the radius of the faintest star's heart and halo, and what the brightest adds.
const HEART: f64 = 0.55;
const BRIGHT_HEART: f64 = 0.62;
const HALO: f64 = 4.1;
const BRIGHT_HALO: f64 = 9.0;

/// The alpha at the middle of a halo. It leaves room for the shimmer.
const HALO_STRENGTH: f64 = 0.83;

/// The share of its light that a star gains and loses as it shimmers.
const SHIMMER: f64 = 0.2;

/// On the scale of [`Star::brilliance`]. About one star in five has a white core, and one in fifty has rays.
const WHITE_ABOVE: f64 = 0.2;
const RAYS_ABOVE: f64 = 0.7;

/// A white core's radius, as a share of its heart's.
const WHITE_CORE: f64 = 0.75;

/// In units of a figure's scale: the length of the longest ray, and the radius across any.
const RAY_LENGTH: f64 = 26.0;
const RAY_RADIUS: f64 = 1.0;

/// Device pixels. A thinner ray would flicker as it passes between rows of pixels.
const THINNEST_RAY: f64 = 1.6;

const RAY_DIRECTIONS: [Vec2; 4] =
    [Vec2::new(1.0, 0.0), Vec2::new(0.0, 1.0), Vec2::new(-1.0, 0.0), Vec2::new(0.0, -1.0)];

/// In units of a figure's scale. Where neighbours are closer than this, wide halos and rays would blur the letters.
const ROOMY_SPACING: f64 = 4.6;

/// What a star's radius gains in the galaxy, so that it stands out from the haze with little veil.
const HAZE_SWELLING: f64 = 0.25;

/// What a star's radius gains while it is held, as all of a secret's are.
const HELD_SWELLING: f64 = 0.2;

/// When a well packs stars together, each loses these shares of the spacing that they lose.
/// So they stay apart, and the well shows between them.
const PACKED_SHRINKING: f64 = 0.78;
const PACKED_HALO_DIMMING: f64 = 0.5;

/// What all the meteors of a figure share.
pub struct Starlight {
    view: View,
    glow: f64,
    /// Device pixels to a unit of the figure's scale.
    scale: f64,
    /// From 0 in the finest print to 1 in a headline.
    room: f64,
    /// The share of their spacing that held meteors lose.
    packing: f64,
}

/// One meteor's starlight.
struct Star {
    /// From 0 to 1: how much of it shows.
    share: f64,
    /// From 0 to 1. Most stars are near 0.
    brilliance: f64,
    /// A multiplier of its light.
    shimmer: f64,
    /// The share of its spacing that it has lost to a well.
    packing: f64,
    /// Device pixels to a unit.
    scale: f64,
}

impl Starlight {
    /// `scale` is in device pixels.
    pub fn new(frame: &Frame, scale: f64) -> Self {
        let view = frame.view();
        let spacing = frame.get(Field::Spacing) * view.ratio();
        Self {
            view,
            glow: frame[Setting::Glow],
            scale: scale * (1.0 + HAZE_SWELLING * haze::strength(frame)),
            room: (spacing / (ROOMY_SPACING * scale)).min(1.0),
            packing: 1.0 - frame.get(Field::HeldSpacing),
        }
    }

    pub fn paint_halo(&self, meteor: ShownMeteor, painter: &mut dyn Painter) {
        let Some(star) = self.star(meteor).filter(|_| self.glow > 0.0) else { return };
        let radius = (HALO + BRIGHT_HALO * star.brilliance * self.room) * star.scale;
        let strength = HALO_STRENGTH * star.shimmer * (1.0 - PACKED_HALO_DIMMING * star.packing);
        let alpha = strength * star.share * self.glow;
        painter.mark(Mark::glow(meteor.center, radius, Ink::METEOR, alpha, &self.view));
    }

    /// With its rays and its white core, if it has them.
    pub fn paint_heart(&self, meteor: ShownMeteor, painter: &mut dyn Painter) {
        let Some(star) = self.star(meteor) else { return };
        if star.brilliance > RAYS_ABOVE && self.glow > 0.0 {
            self.paint_rays(&star, meteor.center, painter);
        }

        let full_radius = (HEART + BRIGHT_HEART * star.brilliance.sqrt()) * star.scale;
        // Its light goes by its area.
        let radius = full_radius * (star.shimmer * star.share).sqrt();
        painter.mark(Mark::dot(meteor.center, radius, Ink::EMBER, 1.0));

        if star.brilliance > WHITE_ABOVE {
            let alpha = share_above(WHITE_ABOVE, star.brilliance).sqrt();
            painter.mark(Mark::dot(meteor.center, WHITE_CORE * radius, Ink::WHITE, alpha));
        }
    }

    fn paint_rays(&self, star: &Star, center: Vec2, painter: &mut dyn Painter) {
        let strength = share_above(RAYS_ABOVE, star.brilliance);
        let length = RAY_LENGTH * star.scale * star.shimmer * self.room.sqrt() * (0.5 + 0.5 * strength);
        let radius = (RAY_RADIUS * star.scale).max(THINNEST_RAY);
        let alpha = strength.sqrt() * star.share * self.glow;
        for direction in RAY_DIRECTIONS {
            let shape = Shape::Streak(direction * length.max(radius));
            painter.mark(Mark { shape, center, radius, ink: Ink::EMBER, alpha });
        }
    }

    fn star(&self, meteor: ShownMeteor) -> Option<Star> {
        let share = meteor.figured * meteor.presence;
        if share == 0.0 {
            return None;
        }
        // The high power of the afterglow falls about as fast as meteors spread out on their way home.
        let held = meteor.glow.max(meteor.afterglow.powi(8));
        let packing = self.packing * held;
        Some(Star {
            share,
            // A gentle slope for all, and a steep one for the last few.
            brilliance: 0.4 * meteor.size.powi(3) + 0.6 * meteor.size.powi(32),
            shimmer: 1.0 + SHIMMER * meteor.shimmer,
            packing,
            scale: self.scale * (1.0 + HELD_SWELLING * held) * (1.0 - PACKED_SHRINKING * packing),
        })
    }
}

/// How far `level` is from `threshold` to 1.
fn share_above(threshold: f64, level: f64) -> f64 {
    (level - threshold) / (1.0 - threshold)
}
