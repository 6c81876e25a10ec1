//! Marks into a buffer of pixels, as a 2D canvas would paint them.

use super::View;
use super::mark::{Mark, Painter, Shape, falloff};
use super::palette::{Ink, Palette, Rgba};
use crate::sim::Vec2;

pub struct Pixels<'a> {
    /// Row by row. It starts empty, and grows as marks need it.
    pub buffer: &'a mut Vec<Rgba>,
    /// What lies under the marks: the whole picture, or one row that repeats.
    pub ground: &'a [Rgba],
    pub view: View,
    pub palette: Palette,
}

impl Pixels<'_> {
    /// Lays the ground as far as the pixel at `index`. Stars come from top to bottom, so
    /// each finds its row freshly laid, and still in the cache.
    #[inline(never)]
    pub fn lay_ground(&mut self, index: usize) {
        while self.buffer.len() <= index {
            let start = self.buffer.len() % self.ground.len();
            self.buffer.extend_from_slice(&self.ground[start..start + self.view.width as usize]);
        }
    }
}

impl Painter for Pixels<'_> {
    #[inline(always)]
    fn pixel(&mut self, x: u32, y: u32, ink: Ink, alpha: f32) {
        let index = (y * self.view.width + x) as usize;
        if index >= self.buffer.len() {
            self.lay_ground(index);
        }
        let pixel = &mut self.buffer[index];
        *pixel = over(self.palette.color(ink), alpha, *pixel);
    }

    fn mark(&mut self, Mark { shape, center, radius, ink, alpha }: Mark) {
        let tail = if let Shape::Streak(tail) = shape { tail } else { Vec2::ZERO };
        let span = |center: f64, tail: f64, limit: u32| {
            let (middle, reach) = (center + tail / 2.0, radius + tail.abs() / 2.0);
            (middle - reach) as u32..((middle + reach).ceil() as u32).min(limit)
        };
        for y in span(center.y, tail.y, self.view.height) {
            for x in span(center.x, tail.x, self.view.width) {
                let share =
                    coverage(shape, radius, Vec2::new(f64::from(x) + 0.5, f64::from(y) + 0.5) - center);
                if share > 0.0 {
                    self.pixel(x, y, ink, (share * alpha) as f32);
                }
            }
        }
    }
}

/// How much a shape covers of the pixel whose centre is `offset` from its own.
fn coverage(shape: Shape, radius: f64, offset: Vec2) -> f64 {
    match shape {
        Shape::Square => overlap(radius, offset.x) * overlap(radius, offset.y),
        Shape::Disc => least(radius + 0.5 - offset.length(), 1.0),
        Shape::Glow => falloff(offset.length() / radius),
        Shape::Streak(tail) => {
            let along = offset.dot(tail) / tail.length_squared();
            let across = offset.dot(Vec2::new(-tail.y, tail.x)) / (tail.length() * radius);
            if along < 0.0 { 0.0 } else { falloff(Vec2::new(along, across).length()) }
        }
    }
}

/// How much of a pixel at `offset` lies within `radius` of 0.
fn overlap(radius: f64, offset: f64) -> f64 {
    least(offset + 0.5, radius) + least(0.5 - offset, radius)
}

/// `f64::min` is a call, for the sake of NaN.
fn least(one: f64, other: f64) -> f64 {
    if one < other { one } else { other }
}

/// `color` at `alpha` over `below`. Neither is premultiplied, since `ImageData` is not.
fn over(color: Rgba, alpha: f32, below: Rgba) -> Rgba {
    let (color, below) = (u32::from_le_bytes(color), u32::from_le_bytes(below));
    let cover = (alpha * (color >> 24) as f32 + 0.5) as u32;
    let (weight, total) = match below >> 24 {
        255 => (cover + (cover >> 7), 255),
        beneath => {
            let total = cover + (beneath * (255 - cover) + 127) / 255;
            (cover * 256 / total.max(1), total)
        }
    };
    // Red and blue are far enough apart to share one multiplication.
    let mix = |mask: u32| {
        let sum = (color & mask) * weight + (below & mask) * (256 - weight) + (0x0080_8080 & mask);
        (sum >> 8) & mask
    };
    (mix(0x00ff_00ff) | mix(0x0000_ff00) | total << 24).to_le_bytes()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn over_is_the_source_over_of_compositing() {
        let (color, alphas) = ([250, 128, 3, 204], [0.0, 0.1, 0.5, 1.0]);
        for (alpha, beneath) in alphas.into_iter().flat_map(|alpha| [0, 90, 255].map(|b| (alpha, b))) {
            let below = [10, 200, 255, beneath];
            let result = over(color, alpha, below).map(f32::from);
            let (top, bottom) = (alpha * 0.8, f32::from(beneath) / 255.0 * (1.0 - alpha * 0.8));
            assert!((result[3] - (top + bottom) * 255.0).abs() <= 1.0);
            for i in 0..3 {
                let exact = f32::from(color[i]) * top + f32::from(below[i]) * bottom;
                assert!((result[i] * result[3] / 255.0 - exact).abs() <= 2.0, "{alpha} over {beneath}");
            }
        }
    }

    #[test]
    fn a_small_dot_gives_the_same_light_wherever_it_falls() {
        let mut world = crate::World::new(0);
        world.resize(8.0, 8.0);
        for shift in 0..10 {
            let (mut buffer, view) = (Vec::new(), View::new(&world, 1.0));
            let mut pixels =
                Pixels { buffer: &mut buffer, ground: &[[0; 4]; 8], view, palette: Palette::new(&world) };
            let center = Vec2::new(3.0, 4.0) + Vec2::new(0.1, 0.07) * f64::from(shift);
            pixels.mark(Mark::dot(center, 1.2, Ink::METEOR, 1.0));
            let light: f64 = buffer.iter().map(|pixel| f64::from(pixel[3]) / 255.0).sum();
            assert!((light - std::f64::consts::PI * 1.44).abs() < 0.03, "{light}");
        }
    }
}
