//! Marks into a buffer of pixels, as a 2D canvas would paint them.

use super::View;
use super::mark::{Mark, Painter, Shape, falloff};
use super::palette::{Ink, Palette, Rgba};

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

// The crate is built for size, so whatever runs for each pixel is inlined by hand.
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
        let (mut start, mut end) =
            ([center.x - radius, center.y - radius], [center.x + radius, center.y + radius]);
        if let Shape::Streak(tail) = shape {
            start = [start[0] + tail.x.min(0.0), start[1] + tail.y.min(0.0)];
            end = [end[0] + tail.x.max(0.0), end[1] + tail.y.max(0.0)];
        }
        let (right, bottom) = (end[0].ceil() as u32, end[1].ceil() as u32);
        let mut y = start[1] as u32;
        while y < bottom && y < self.view.height {
            let mut x = start[0] as u32;
            while x < right && x < self.view.width {
                let share =
                    coverage(shape, radius, f64::from(x) + 0.5 - center.x, f64::from(y) + 0.5 - center.y);
                if share > 0.0 {
                    self.pixel(x, y, ink, (share * alpha) as f32);
                }
                x += 1;
            }
            y += 1;
        }
    }
}

/// How much a shape covers of the pixel whose centre is `(x, y)` from its own.
#[inline(always)]
fn coverage(shape: Shape, radius: f64, x: f64, y: f64) -> f64 {
    match shape {
        Shape::Square => overlap(radius, x) * overlap(radius, y),
        Shape::Disc => least(radius + 0.5 - (x * x + y * y).sqrt(), 1.0),
        Shape::Glow => falloff((x * x + y * y).sqrt() / radius),
        Shape::Streak(tail) => {
            let length_squared = tail.x * tail.x + tail.y * tail.y;
            let (along, across) = (x * tail.x + y * tail.y, (y * tail.x - x * tail.y) / radius);
            let distance = ((along * along / length_squared + across * across) / length_squared).sqrt();
            if along < 0.0 { 0.0 } else { falloff(distance) }
        }
    }
}

/// How much of a pixel at `offset` lies within `radius` of 0.
#[inline(always)]
fn overlap(radius: f64, offset: f64) -> f64 {
    least(offset + 0.5, radius) + least(0.5 - offset, radius)
}

/// `f64::min` is a call, for the sake of NaN.
#[inline(always)]
fn least(one: f64, other: f64) -> f64 {
    if one < other { one } else { other }
}

/// `color` at `alpha` over `below`. Neither is premultiplied, since `ImageData` is not.
#[inline(always)]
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
    use crate::Vec2;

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
