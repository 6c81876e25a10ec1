//! The glow of the galaxy: the light of stars too faint to be told apart.

use super::View;
use super::palette::{Ink, Palette, Rgba};
use crate::sim::{Galaxy, Patch, World};

/// The haze begins at more stars than any sparse sky has, so only a pixel buffer ever paints it.
const FIRST_STARS: f64 = 15_000.0;
const FULL_STARS: f64 = 100_000.0;

/// From 0 to 1.
pub fn strength(world: &World) -> f64 {
    let share = (world.stars.len() as f64 - FIRST_STARS) / (FULL_STARS - FIRST_STARS);
    if world.galaxy.is_some() { share.clamp(0.0, 1.0).sqrt() } else { 0.0 }
}

/// The background with the haze over it, row by row.
pub fn paint(galaxy: &Galaxy, strength: f64, view: &View, palette: &Palette) -> Vec<Rgba> {
    // The galaxy's map is far coarser than a screen, so a row is shaded every few pixels and blended between.
    let span = 1 << (view.width / 200).clamp(1, 8).ilog2();
    let mut pixels = vec![[0; 4]; (view.width * view.height) as usize];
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
            let grain = x.wrapping_mul(0xc13f_a9a9).wrapping_add(y.wrapping_mul(0x91e1_0da5)) >> 24;
            let blend = left * u64::from(span - along) + right * u64::from(along);
            let [_, red, _, green, _, blue, _, alpha] =
                (blend + u64::from(grain) * 0x0001_0001_0001_0001).to_le_bytes();
            pixels[(y * view.width + x) as usize] = [red, green, blue, alpha];
        }
    }
    pixels
}

/// A blue veil, a warm one and a pale heart, over the background. Each channel runs from 0 to 255.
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
    lay(palette.background, 1.0);
    lay(palette.color(Ink::HALO), 0.46 * light * (1.0 - 0.9 * warmth));
    lay(palette.color(Ink::CORE), 0.44 * light * warmth);
    lay(palette.color(Ink::CREAM), 0.3 * light * light * light);
    // Out of premultiplied colour. Where nothing shows this is NaN, which casts to 0.
    [red / alpha, green / alpha, blue / alpha, 255.0 * alpha]
}
