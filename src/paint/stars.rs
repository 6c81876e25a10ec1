//! The look of the stars.

use std::f64::consts::PI;

use super::mark::{Mark, Painter};
use super::{Area, Frame, View, palette::Ink};
use crate::options::Setting;
use crate::sim::{Phase, Star, Vec2};

/// How bright a star is at the bottom of its blink.
const DIMMEST: f64 = 0.4;

/// px². In a box of this area stars have their nominal light. A smaller one crowds them, and dims them.
const NOMINAL_AREA: f64 = 1440.0 * 900.0;

/// px². With less sky each than this, stars dim further, or they would read as noise.
const LEAST_AREA_EACH: f64 = 10.0;

/// A star with more light than this, about one in fifty of the default sky, has a bloom.
const BLOOMS_ABOVE: f32 = 3.9;

/// A bloom's radius, in radii of its star, and its strength.
const BLOOM: (f64, f64) = (7.0, 0.36);

pub fn paint(stars: &[Star], frame: &Frame, area: Area, painter: &mut impl Painter) {
    let (view, blink) = (&frame.view(), frame.blink());
    // One wave serves every star, which keeps sines out of the loop.
    let wave: [f32; 256] = std::array::from_fn(|index| {
        (DIMMEST + (1.0 - DIMMEST) * (0.5 + 0.5 * Phase((index as u32) << 24).sin())) as f32
    });
    let exposure = (exposure(frame) * view.scale.x * view.scale.y) as f32;

    // No star's bloom reaches further than the first one's.
    let reach = (BLOOM.0 * (f64::from(Star::MOST_LIGHT * exposure) / PI).sqrt()) as u32 + 2;
    let rows = area.top.saturating_sub(reach)..area.bottom + reach;

    for star in stars {
        // Stars sit on the centres of pixels, where they are sharpest.
        let (x, y) = ((u32::from(star.x) * view.width) >> 16, (u32::from(star.y) * view.height) >> 16);
        if !rows.contains(&y) {
            continue;
        }
        let ink = Ink(star.temperature);
        let blink = wave[(star.phase(blink).0 >> 24) as usize];
        let light = star.light * exposure;
        if light > 1.0 {
            let center = Vec2::new(f64::from(x) + 0.5, f64::from(y) + 0.5);
            paint_bright(center, light.into(), star.light > BLOOMS_ABOVE, ink, blink.into(), view, painter);
        } else if area.holds(x, y) {
            painter.pixel(x, y, ink, light * blink);
        }
    }
}

/// A multiplier of every star's light, which keeps a crowded sky as quiet as a roomy one.
fn exposure(frame: &Frame) -> f64 {
    let area = frame.size().x * frame.size().y;
    let room = (area / NOMINAL_AREA).clamp(0.04, 2.0);
    let elbow_room = (area / LEAST_AREA_EACH / frame[Setting::Stars]).min(1.0);
    // To the power of 3/8, by eye. Square roots are exact everywhere, and `powf` is large.
    let fourth_root = (room * elbow_room).sqrt().sqrt();
    fourth_root * fourth_root.sqrt()
}

/// A star with more light than one pixel can hold.
fn paint_bright(
    center: Vec2,
    light: f64,
    blooms: bool,
    ink: Ink,
    blink: f64,
    view: &View,
    painter: &mut dyn Painter,
) {
    let radius = (light / PI).sqrt();
    if blooms {
        painter.mark(Mark::glow(center, radius * BLOOM.0, ink, BLOOM.1 * blink, view));
    }
    painter.mark(Mark::dot(center, radius, ink, blink));
}
