//! The glow of the galaxy: the light of stars too faint to be told apart.

use super::View;
use super::palette::{Ink, Palette, Rgba};
use super::pixels::over;
use crate::sim::{Galaxy, World};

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
    let pixel = |index: u32| {
        let (x, y) = (index % view.width, index / view.width);
        let patch = galaxy.at([f64::from(x) / f64::from(view.width), f64::from(y) / f64::from(view.height)]);
        // A fine, even grain hides the steps between 8-bit shades.
        let grain =
            f64::from(x.wrapping_mul(0xc13f_a9a9).wrapping_add(y.wrapping_mul(0x91e1_0da5)) >> 24) / 65_536.0;
        let light = patch.light * strength;
        let layers = [
            (Ink::HALO, 0.42 * light * (1.0 - 0.8 * patch.warmth)),
            (Ink(4), 0.46 * light * patch.warmth),
            (Ink(3), 0.3 * light * light * light),
        ];
        layers.iter().fold(palette.background, |below, &(ink, alpha)| {
            over(palette.color(ink), (alpha + grain - 0.002) as f32, below)
        })
    };
    (0..view.width * view.height).map(pixel).collect()
}
