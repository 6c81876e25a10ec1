//! The look of the stars.

use std::f64::consts::PI;

use super::mark::{Mark, Painter};
use super::{Frame, View, palette::Ink};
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

/// In radii of its star.
const BLOOM_RADIUS: f64 = 7.0;
const BLOOM_STRENGTH: f64 = 0.36;

/// Paints every star at its present point in its blink.
pub fn paint(stars: &[Star], frame: &Frame, painter: &mut impl Painter) {
    let look = Look::new(frame);
    let blink = frame.blink();
    // One table serves every star, which keeps sines out of the loop.
    let wave: [f32; 256] = std::array::from_fn(|step| wave(step as u8));
    for star in stars {
        let step = star.phase(blink).0 >> 24;
        look.paint(star, wave[step as usize], painter);
    }
}

/// The share of its light that a star has at one of the 256 steps of its blink.
pub fn wave(step: u8) -> f32 {
    let sine = Phase(u32::from(step) << 24).sin();
    (DIMMEST + (1.0 - DIMMEST) * (0.5 + 0.5 * sine)) as f32
}

pub fn has_bloom(star: &Star) -> bool {
    star.light > BLOOMS_ABOVE
}

/// What all the stars of a frame share.
#[derive(Clone, Copy, PartialEq)]
pub struct Look {
    view: View,
    /// Device pixels that a star covers for each px² of its light.
    exposure: f32,
}

impl Look {
    pub fn new(frame: &Frame) -> Self {
        let view = frame.view();
        Self { view, exposure: (exposure(frame) * view.scale.x * view.scale.y) as f32 }
    }

    /// `blink` scales the alpha of each mark, and changes nothing else.
    #[inline(always)]
    pub fn paint(&self, star: &Star, blink: f32, painter: &mut impl Painter) {
        // Stars sit on the centres of pixels, where they are sharpest.
        let x = (u32::from(star.x) * self.view.width) >> 16;
        let y = (u32::from(star.y) * self.view.height) >> 16;
        let light = star.light * self.exposure;
        if light > 1.0 {
            let center = Vec2::new(f64::from(x) + 0.5, f64::from(y) + 0.5);
            self.paint_bright(star, center, blink.into(), painter);
        } else {
            painter.pixel(x, y, Ink(star.temperature), light * blink);
        }
    }

    /// A star with more light than one pixel can hold.
    fn paint_bright(&self, star: &Star, center: Vec2, blink: f64, painter: &mut dyn Painter) {
        let ink = Ink(star.temperature);
        let radius = (f64::from(star.light * self.exposure) / PI).sqrt();
        if has_bloom(star) {
            painter.mark(Mark::glow(center, radius * BLOOM_RADIUS, ink, BLOOM_STRENGTH * blink, &self.view));
        }
        painter.mark(Mark::dot(center, radius, ink, blink));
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
