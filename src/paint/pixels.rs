//! Marks into a buffer of pixels, as a 2D canvas would paint them.
//!
//! Canvas calls cost by the mark, and a buffer by the pixel. It uses no SIMD: stars are scattered single pixels, and
//! `+simd128` changes the time for 500,000 of them by under 2%.

use super::blend::{cover, over};
use super::mark::{GLOW_REACH, Mark, Painter, Shape, falloff, veil_falloff};
use super::palette::{Ink, Palette, Rgba};
use super::{Area, Frame};
use crate::sim::Vec2;

/// Entries in a glow's table. With this many, the steps at the heart of a halo are under one shade in 100.
const GLOW_STEPS: usize = 4096;

pub struct Pixels<'a> {
    /// The rows of `area`. It starts empty, and grows as marks need it.
    buffer: &'a mut Vec<Rgba>,
    area: Area,
    /// What lies under the marks: the rows of the whole view, or one row that repeats.
    ground: &'a [Rgba],
    ground_width: u32,
    palette: Palette,
    shadings: &'a Shadings,
}

impl<'a> Pixels<'a> {
    /// A painter of one area of a frame. It leaves out what falls elsewhere.
    pub fn new(
        buffer: &'a mut Vec<Rgba>,
        area: Area,
        ground: &'a [Rgba],
        frame: &Frame,
        shadings: &'a Shadings,
    ) -> Self {
        buffer.clear();
        Self {
            buffer,
            area,
            ground,
            ground_width: frame.view().width,
            palette: Palette::new(frame),
            shadings,
        }
    }

    /// Lays the ground in the rows that no mark has reached.
    pub fn finish(mut self) {
        self.lay_ground(self.area.pixels() - 1);
    }

    /// Lays the ground as far as the pixel at `index`. Stars come from top to bottom, so
    /// each finds its row freshly laid, and still in the cache.
    #[inline(never)]
    fn lay_ground(&mut self, index: usize) {
        let width = self.area.width();
        while self.buffer.len() <= index {
            let row = self.area.top + self.buffer.len() as u32 / width;
            let start = (row * self.ground_width + self.area.left) as usize % self.ground.len();
            self.buffer.extend_from_slice(&self.ground[start..][..width as usize]);
        }
    }

    /// The pixels of a row, from `x` on.
    #[inline(always)]
    fn row(&mut self, x: u32, y: u32, length: u32) -> &mut [Rgba] {
        let index = ((y - self.area.top) * self.area.width() + x - self.area.left) as usize;
        if index >= self.buffer.len() {
            self.lay_ground(index);
        }
        &mut self.buffer[index..][..length as usize]
    }

    /// Paints a square or a disc, each pixel as strongly as the shape covers it.
    fn fill(&mut self, mark: &Mark) {
        let Some(area) = Area::around(mark.center, mark.radius).within(self.area) else { return };
        let color = self.palette.color(mark.ink);
        let radius = mark.radius as f32;
        let alpha = mark.alpha as f32;
        let is_square = mark.shape == Shape::Square;
        // From the mark's centre to that of a pixel.
        let left = (f64::from(area.left) + 0.5 - mark.center.x) as f32;
        let mut y = (f64::from(area.top) + 0.5 - mark.center.y) as f32;
        for row in area.top..area.bottom {
            let row_share = overlap(radius, y);
            let mut x = left;
            for pixel in self.row(area.left, row, area.width()) {
                let share = if is_square {
                    overlap(radius, x) * row_share
                } else {
                    least(radius + 0.5 - (x * x + y * y).sqrt(), 1.0)
                };
                if share > 0.0 {
                    *pixel = over(color, cover(color, share * alpha), *pixel);
                }
                x += 1.0;
            }
            y += 1.0;
        }
    }

    /// Shades the unit disc, in which a step of one pixel is `right` or `down`. A streak has only its positive `x`.
    fn shade(&mut self, mark: &Mark, [right, down]: [Vec2; 2], table: &[u16]) {
        let Some(area) = mark.bounds().within(self.area) else { return };
        // In these units the square of a length is an index into the table.
        let scale = (GLOW_STEPS as f64).sqrt();
        let right = right * scale;
        let down = down * scale;

        let color = self.palette.color(mark.ink);
        let strongest = cover(color, mark.alpha as f32);
        let cover_at = |strength: u16| (u32::from(strength) * strongest + 0x8000) >> 16;
        // A faint mark ends sooner, where its cover rounds to 0.
        let table = &table[..table.partition_point(|&strength| cover_at(strength) > 0)];
        let reach_squared = table.len() as f64;
        let least_u = if matches!(mark.shape, Shape::Streak(_)) { 0 } else { i32::MIN };
        // Whole numbers with 16 bits of fraction, since this is a dense sky's hottest loop.
        let fixed = |number: f64| (number * 65_536.0) as i32;
        let square = |fixed: i32| (fixed >> 8).wrapping_mul(fixed >> 8) as u32;
        let u_step = fixed(right.x);
        let v_step = fixed(right.y);
        let per_step_squared = 1.0 / right.length_squared();
        for y in area.top..area.bottom {
            // Where the row crosses the glow's rim. Most of a slanting streak's box lies outside that.
            let origin = right * (0.5 - mark.center.x) + down * (f64::from(y) + 0.5 - mark.center.y);
            let middle = -origin.dot(right) * per_step_squared;
            let nearest = origin + right * middle;
            let half = ((reach_squared - nearest.length_squared()) * per_step_squared).sqrt();
            let rim = (middle - half).ceil() as u32;
            let from = rim.max(area.left);
            let to = ((middle + half + 1.0) as u32).min(area.right);
            if from >= to {
                continue;
            }
            // Counted from the rim, so that a glow rounds in the same way when only a part of it is painted.
            let at_rim = origin + right * f64::from(rim);
            let skipped = (from - rim) as i32;
            let mut u = fixed(at_rim.x).wrapping_add(u_step.wrapping_mul(skipped));
            let mut v = fixed(at_rim.y).wrapping_add(v_step.wrapping_mul(skipped));
            for pixel in self.row(from, y, to - from) {
                let index = square(u).wrapping_add(square(v)) >> 16;
                if u >= least_u
                    && let Some(&strength) = table.get(index as usize)
                {
                    *pixel = over(color, cover_at(strength), *pixel);
                }
                u = u.wrapping_add(u_step);
                v = v.wrapping_add(v_step);
            }
        }
    }
}

impl Painter for Pixels<'_> {
    #[inline(always)]
    fn pixel(&mut self, x: u32, y: u32, ink: Ink, alpha: f32) {
        if !self.area.contains(x, y) {
            return;
        }
        let color = self.palette.color(ink);
        let pixel = &mut self.row(x, y, 1)[0];
        *pixel = over(color, cover(color, alpha), *pixel);
    }

    fn mark(&mut self, mark: Mark) {
        let Shadings { glow, veil } = self.shadings;
        let radius = mark.radius;
        let upright = |half_height: f64| [Vec2::new(1.0 / radius, 0.0), Vec2::new(0.0, 1.0 / half_height)];
        match mark.shape {
            Shape::Square | Shape::Disc => self.fill(&mark),
            Shape::Glow => self.shade(&mark, upright(radius), glow),
            Shape::Veil { half_height } => self.shade(&mark, upright(half_height), veil),
            Shape::Streak(tail) => {
                let along = tail * (1.0 / tail.length_squared());
                let across = Vec2::new(-tail.y, tail.x) * (1.0 / (tail.length() * radius));
                self.shade(&mark, [Vec2::new(along.x, across.x), Vec2::new(along.y, across.y)], glow);
            }
        }
    }
}

/// Strengths in 65,535ths, by the square of the distance, as far as [`GLOW_REACH`]. They spare each pixel a root and a division.
#[derive(Clone, Default)]
pub struct Shadings {
    glow: Vec<u16>,
    veil: Vec<u16>,
}

impl Shadings {
    pub fn new() -> Self {
        let mut shadings = Self::default();
        let steps = GLOW_STEPS as f64;
        for step in 0..(GLOW_REACH * GLOW_REACH * steps) as u32 {
            let distance = ((f64::from(step) + 0.5) / steps).sqrt();
            shadings.glow.push((65_535.0 * falloff(distance)) as u16);
            shadings.veil.push((65_535.0 * veil_falloff(distance)) as u16);
        }
        shadings
    }
}

/// How much of a pixel at `offset` lies within `radius` of 0.
fn overlap(radius: f32, offset: f32) -> f32 {
    least(offset + 0.5, radius) + least(0.5 - offset, radius)
}

/// `f32::min` is a call, for the sake of NaN.
fn least(one: f32, other: f32) -> f32 {
    if one < other { one } else { other }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::View;

    #[test]
    fn a_small_dot_gives_the_same_light_wherever_it_falls() {
        let mut world = crate::World::new(0);
        world.resize(8.0, 8.0);
        let mut frame = Frame::default();
        frame.take(&world, View::new(&world, 1.0), true);
        for shift in 0..10 {
            let mut buffer = Vec::new();
            let shadings = Shadings::default();
            let mut pixels = Pixels::new(&mut buffer, frame.view().area(), &[[0; 4]; 8], &frame, &shadings);
            let center = Vec2::new(3.0, 4.0) + Vec2::new(0.1, 0.07) * f64::from(shift);
            pixels.mark(Mark::dot(center, 1.2, Ink::METEOR, 1.0));
            let light: f64 = buffer.iter().map(|pixel| f64::from(pixel[3]) / 255.0).sum();
            assert!((light - std::f64::consts::PI * 1.44).abs() < 0.03, "{light}");
        }
    }
}
