//! Marks into a buffer of pixels, as a 2D canvas would paint them.

use super::Area;
use super::mark::{GLOW_REACH, Mark, Painter, Shape, falloff};
use super::palette::{Ink, Palette, Rgba};
use crate::sim::Vec2;

pub struct Pixels<'a> {
    /// The rows of `area`. It starts empty, and grows as marks need it.
    pub buffer: &'a mut Vec<Rgba>,
    pub area: Area,
    /// What lies under the marks: the whole picture, or one row that repeats.
    pub ground: &'a [Rgba],
    pub ground_width: u32,
    pub palette: Palette,
}

impl Pixels<'_> {
    /// Lays the ground as far as the pixel at `index`. Stars come from top to bottom, so
    /// each finds its row freshly laid, and still in the cache.
    #[inline(never)]
    pub fn lay_ground(&mut self, index: usize) {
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

    /// Paints each pixel as strongly as `coverage` says for its centre, which is measured from the mark's.
    fn cover(&mut self, mark: &Mark, coverage: impl Fn(Vec2) -> f64) {
        let Some(area) = mark.bounds().within(self.area) else { return };
        let color = self.palette.color(mark.ink);
        for y in area.top..area.bottom {
            let mut at = Vec2::new(f64::from(area.left) + 0.5, f64::from(y) + 0.5) - mark.center;
            for pixel in self.row(area.left, y, area.width()) {
                let share = coverage(at);
                if share > 0.0 {
                    *pixel = over(color, (share * mark.alpha) as f32, *pixel);
                }
                at.x += 1.0;
            }
        }
    }
}

impl Painter for Pixels<'_> {
    #[inline(always)]
    fn pixel(&mut self, x: u32, y: u32, ink: Ink, alpha: f32) {
        let color = self.palette.color(ink);
        let pixel = &mut self.row(x, y, 1)[0];
        *pixel = over(color, alpha, *pixel);
    }

    fn mark(&mut self, mark: Mark) {
        let radius = mark.radius;
        match mark.shape {
            Shape::Square => self.cover(&mark, |at| overlap(radius, at.x) * overlap(radius, at.y)),
            Shape::Disc => self.cover(&mark, |at| least(radius + 0.5 - at.length(), 1.0)),
            Shape::Glow { .. } => self.cover(&mark, |at| glow(at * (1.0 / radius))),
            Shape::Streak(tail) => {
                let along = tail * (1.0 / tail.length_squared());
                let across = Vec2::new(-tail.y, tail.x) * (1.0 / (tail.length() * radius));
                self.cover(&mark, |at| {
                    if at.dot(along) < 0.0 { 0.0 } else { glow(Vec2::new(at.dot(along), at.dot(across))) }
                });
            }
        }
    }
}

/// The unit glow at a point.
fn glow(at: Vec2) -> f64 {
    if at.length_squared() < GLOW_REACH * GLOW_REACH { falloff(at.length()) } else { 0.0 }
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
    use crate::View;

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
            let (mut buffer, area, palette) =
                (Vec::new(), View::new(&world, 1.0).area(), Palette::new(&world));
            let mut pixels =
                Pixels { buffer: &mut buffer, area, ground: &[[0; 4]; 8], ground_width: 8, palette };
            let center = Vec2::new(3.0, 4.0) + Vec2::new(0.1, 0.07) * f64::from(shift);
            pixels.mark(Mark::dot(center, 1.2, Ink::METEOR, 1.0));
            let light: f64 = buffer.iter().map(|pixel| f64::from(pixel[3]) / 255.0).sum();
            assert!((light - std::f64::consts::PI * 1.44).abs() < 0.03, "{light}");
        }
    }
}
