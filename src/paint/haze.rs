//! The glow of the galaxy: the light of stars too faint to be told apart.
//!
//! It is slow to make, so a painter keeps it until its [`Haze`] changes, or in software the view.

use super::palette::{Ink, Palette, Rgba};
use super::{Frame, View};
use crate::memory::{OutOfMemory, filled, room_for};
use crate::options::Setting;
use crate::sim::{Galaxy, Patch, Vec2};

/// The haze fades in between these counts.
const FIRST_STARS: f64 = 15_000.0;
const FULL_STARS: f64 = 100_000.0;

const _: () = assert!(
    FIRST_STARS >= View::MOST_SPARSE_MARKS as f64,
    "canvas calls paint no haze and no veil, so a sky that has them must be dense at every size"
);

/// The galaxy's map is far coarser than a screen, so a row is shaded about this many times, and blended between.
const SAMPLES_A_ROW: u32 = 200;
/// Device pixels between those samples, at most.
const LONGEST_SPAN: u32 = 8;

/// The strides of the R2 sequence in 32 bits, which spread a grain evenly over the pixels.
const GRAIN_STRIDE: [u32; 2] = [0xc13f_a9a9, 0x91e1_0da5];

/// Four lanes of 16 bits in one number, each holding 1.
const EVERY_LANE: u64 = 0x0001_0001_0001_0001;

/// How much of the sky each layer covers at full light, and how much of the blue one warmth takes away.
const BLUE_LAYER: f64 = 0.46;
const WARM_LAYER: f64 = 0.44;
const PALE_HEART: f64 = 0.3;
const BLUE_LOST_TO_WARMTH: f64 = 0.9;

/// From 0 to 1.
pub fn strength(frame: &Frame) -> f64 {
    let share = (frame[Setting::Stars] - FIRST_STARS) / (FULL_STARS - FIRST_STARS);
    share.clamp(0.0, 1.0).sqrt() * frame[Setting::MilkyWay]
}

/// Device pixels that the galaxy's map is stretched over. A row's last sample lies past the view's edge.
pub fn extent(view: &View) -> Vec2 {
    Vec2::new((view.width + span(view)).into(), view.height.into())
}

/// Device pixels between two samples of a row. It is a power of two.
fn span(view: &View) -> u32 {
    1 << (view.width / SAMPLES_A_ROW).clamp(1, LONGEST_SPAN).ilog2()
}

/// All that decides the colours of a haze.
#[derive(Clone, Copy, PartialEq)]
pub struct Haze {
    seed: f64,
    strength: f64,
    palette: Palette,
}

impl Haze {
    pub fn of(frame: &Frame) -> Option<Self> {
        let strength = strength(frame);
        (strength > 0.0).then(|| Self { seed: frame[Setting::Seed], strength, palette: Palette::new(frame) })
    }

    /// The background with the haze over it, for each cell of the galaxy's map. A GPU stretches this.
    /// The channels are premultiplied, and run from 0 to 1.
    pub fn cells(&self, galaxy: &Galaxy) -> Result<Vec<[f32; 4]>, OutOfMemory> {
        let mut cells = room_for(Galaxy::CELLS * Galaxy::CELLS)?;
        for patch in galaxy.patches() {
            let [red, green, blue, alpha] = self.shade(patch);
            cells.push([(red / 255.0) as f32, (green / 255.0) as f32, (blue / 255.0) as f32, alpha as f32]);
        }
        Ok(cells)
    }

    /// The background with the haze over it, row by row.
    pub fn pixels(&self, galaxy: &Galaxy, view: &View) -> Result<Vec<Rgba>, OutOfMemory> {
        let span = span(view);
        let extent = extent(view);
        let mut pixels = filled([0; 4], view.area().pixels())?;
        for y in 0..view.height {
            // Four channels in one number, each with 8 bits of fraction once it is multiplied by `span`.
            let sample = |x: u32| {
                let patch = galaxy.at([f64::from(x) / extent.x, f64::from(y) / extent.y]);
                let [red, green, blue, alpha] = self.shade(patch);
                let lane = |channel: f64| (channel * f64::from(256 / span)) as u64;
                // Out of premultiplied colour. Where nothing shows this is NaN, which casts to 0.
                let color = lane(red / alpha) | lane(green / alpha) << 16 | lane(blue / alpha) << 32;
                color | lane(255.0 * alpha) << 48
            };
            let mut left = 0;
            let mut right = sample(0);
            for x in 0..view.width {
                let along = x & (span - 1);
                if along == 0 {
                    left = right;
                    right = sample(x + span);
                }
                let blend = left * u64::from(span - along) + right * u64::from(along);
                let grained = blend + u64::from(grain(x, y)) * EVERY_LANE;
                let [_, red, _, green, _, blue, _, alpha] = grained.to_le_bytes();
                pixels[(y * view.width + x) as usize] = [red, green, blue, alpha];
            }
        }
        Ok(pixels)
    }

    /// A blue layer, a warm one and a pale heart, over the background.
    /// The colours are premultiplied and run from 0 to 255, and the alpha from 0 to 1.
    fn shade(&self, Patch { light, warmth }: Patch) -> [f64; 4] {
        let light = light * self.strength;
        let [mut red, mut green, mut blue, mut alpha] = [0.0; 4];
        let mut lay = |ink: Ink, share: f64| {
            let [r, g, b, a] = self.palette.color(ink);
            let cover = share * f64::from(a) / 255.0;
            red += (f64::from(r) - red) * cover;
            green += (f64::from(g) - green) * cover;
            blue += (f64::from(b) - blue) * cover;
            alpha += (1.0 - alpha) * cover;
        };
        lay(Ink::NIGHT, 1.0);
        lay(Ink::HALO, BLUE_LAYER * light * (1.0 - BLUE_LOST_TO_WARMTH * warmth));
        lay(Ink::CORE, WARM_LAYER * light * warmth);
        lay(Ink::CREAM, PALE_HEART * light * light * light);
        [red, green, blue, alpha]
    }
}

/// From 0 to 255, in 256ths of a shade. This fine, even grain hides the steps between 8-bit shades.
#[inline(always)]
fn grain(x: u32, y: u32) -> u32 {
    x.wrapping_mul(GRAIN_STRIDE[0]).wrapping_add(y.wrapping_mul(GRAIN_STRIDE[1])) >> 24
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shader_has_the_same_grain() {
        let [across, down] = GRAIN_STRIDE;
        let grain = format!("(uint(point.x) * {across:#x}u + uint(point.y) * {down:#x}u) >> 24");
        assert!(include_str!("../web/gpu/shaders/haze.frag").contains(&grain));
    }
}
