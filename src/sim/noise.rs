//! Cloudy noise, for the galaxy's star clouds and dust.

use super::{Vec2, dice::scramble};

/// An S-curve from 0 to 1, flat outside them.
pub fn ease(t: f64) -> f64 {
    let t = t.clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// Layers of ever finer noise, from about −1 to 1. Its largest features are one unit wide.
pub fn clouds(seed: u32, mut at: Vec2, layers: u32) -> f64 {
    let mut sum = 0.0;
    let mut weight = 0.6;
    for _ in 0..layers {
        sum += weight * value_noise(seed, at);
        weight *= 0.62;
        // Doubled and turned, so that the layers' grids never line up.
        at = Vec2::new(1.6 * at.x - 1.2 * at.y + 7.3, 1.2 * at.x + 1.6 * at.y + 3.1);
    }
    sum
}

/// Random heights from −1 to 1 on the whole-number grid, smoothly joined.
fn value_noise(seed: u32, at: Vec2) -> f64 {
    let column = at.x.floor();
    let row = at.y.floor();
    let corner = (i64::from(seed) << 32) + ((row as i64) << 16) + column as i64;
    let height =
        |offset: i64| f64::from(scramble(corner.wrapping_add(offset) as u64) as i32) / 2_147_483_648.0;
    let left = Vec2::new(height(0), height(1 << 16));
    let right = Vec2::new(height(1), height((1 << 16) + 1));
    let Vec2 { x: top, y: bottom } = left.lerp(right, ease(at.x - column));
    top + (bottom - top) * ease(at.y - row)
}
