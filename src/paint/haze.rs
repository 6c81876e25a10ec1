//! The glow of the galaxy: the light of stars too faint to be told apart.

use super::palette::{Ink, Palette, Rgba};
use super::{Frame, View};
use crate::memory::{OutOfMemory, filled};
use crate::options::Setting;
use crate::sim::{Galaxy, Patch};

/// The haze begins at more stars than any sparse sky has, so only a pixel buffer ever paints it.
const FIRST_STARS: f64 = 15_000.0;
const FULL_STARS: f64 = 100_000.0;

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

/// The background with the haze over it, row by row.
pub fn paint(
    galaxy: &Galaxy,
    strength: f64,
    view: &View,
    palette: &Palette,
) -> Result<Vec<Rgba>, OutOfMemory> {
    let span = 1 << (view.width / SAMPLES_A_ROW).clamp(1, LONGEST_SPAN).ilog2();
    let mut pixels = filled([0; 4], view.area().pixels())?;
    for y in 0..view.height {
        let sample = |x: u32| {
            let place = [f64::from(x) / f64::from(view.width + span), f64::from(y) / f64::from(view.height)];
            let lane = |channel: f64| (channel * f64::from(256 / span)) as u64;
            let [red, green, blue, alpha] = shade(galaxy.at(place), strength, palette);
            lane(red) | lane(green) << 16 | lane(blue) << 32 | lane(alpha) << 48
        };
        // Four channels in one number, each with 8 bits of fraction once it is multiplied by `span`.
        let (mut left, mut right) = (0, sample(0));
        for x in 0..view.width {
            let along = x & (span - 1);
            if along == 0 {
                (left, right) = (right, sample(x + span));
            }
            // A fine, even grain hides the steps between 8-bit shades.
            let grain = x.wrapping_mul(GRAIN_STRIDE[0]).wrapping_add(y.wrapping_mul(GRAIN_STRIDE[1])) >> 24;
            let blend = left * u64::from(span - along) + right * u64::from(along);
            let [_, red, _, green, _, blue, _, alpha] = (blend + u64::from(grain) * EVERY_LANE).to_le_bytes();
            pixels[(y * view.width + x) as usize] = [red, green, blue, alpha];
        }
    }
    Ok(pixels)
}

/// A blue layer, a warm one and a pale heart, over the background. Each channel runs from 0 to 255.
fn shade(Patch { light, warmth }: Patch, strength: f64, palette: &Palette) -> [f64; 4] {
    let light = light * strength;
    let [mut red, mut green, mut blue, mut alpha] = [0.0; 4];
    let mut lay = |[r, g, b, a]: Rgba, share: f64| {
        let cover = share * f64::from(a) / 255.0;
        red += (f64::from(r) - red) * cover;
        green += (f64::from(g) - green) * cover;
        blue += (f64::from(b) - blue) * cover;
        alpha += (1.0 - alpha) * cover;
    };
    lay(palette.color(Ink::NIGHT), 1.0);
    lay(palette.color(Ink::HALO), BLUE_LAYER * light * (1.0 - BLUE_LOST_TO_WARMTH * warmth));
    lay(palette.color(Ink::CORE), WARM_LAYER * light * warmth);
    lay(palette.color(Ink::CREAM), PALE_HEART * light * light * light);
    // Out of premultiplied colour. Where nothing shows this is NaN, which casts to 0.
    [red / alpha, green / alpha, blue / alpha, 255.0 * alpha]
}
