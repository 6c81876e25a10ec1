//! The grid of device pixels that a world is painted on.

use super::Area;
use crate::options::Setting;
use crate::sim::{Vec2, World};

/// Device pixels: a 4K screen. Some versions of iOS draw nothing on a much larger canvas.
const MOST_PIXELS: f64 = 3840.0 * 2160.0;

/// Device pixels. No browser's limit on a canvas's side is lower.
const LONGEST_SIDE: f64 = 16_384.0;

/// A sky is dense when it has more marks than both of these allow, and then gets a pixel buffer and not canvas calls.
/// In software the buffer wins from about 800 stars. But on a GPU it means uploading every pixel of every frame, so
/// the line is set well above that.
const PIXELS_PER_MARK: u32 = 600;
pub(super) const FEWEST_DENSE_MARKS: u32 = 2000;

/// Device pixels to a CSS pixel: 2, less what rounding the size can take.
const FINE_RATIO: f64 = 1.95;

/// The device pixels that cover a world's box.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    pub(crate) width: u32,
    pub(crate) height: u32,
    /// Device pixels to a CSS pixel. Rounding the size makes the two axes differ slightly.
    pub(crate) scale: Vec2,
}

impl View {
    /// With more marks than this a sky is dense in any view. Rounding its size can add a row and a column.
    pub(crate) const MOST_SPARSE_MARKS: u32 = (MOST_PIXELS + LONGEST_SIDE) as u32 / PIXELS_PER_MARK;

    /// A view at `pixel_ratio` device pixels to the CSS pixel, or fewer if that would be more than a
    /// 4K screen holds. A ratio that is not a positive number counts as 1.
    pub fn new(world: &World, pixel_ratio: f64) -> Self {
        let size = Vec2::new(world.size.x.max(1.0), world.size.y.max(1.0));
        let ratio = if pixel_ratio > 0.0 && pixel_ratio.is_finite() { pixel_ratio } else { 1.0 };
        let most_by_area = (MOST_PIXELS / (size.x * size.y)).sqrt();
        let most_by_side = LONGEST_SIDE / size.x.max(size.y);
        let ratio = ratio.min(most_by_area).min(most_by_side);
        let pixels = |length: f64| (length * ratio + 0.5).floor().max(1.0);
        Self::stretched(pixels(size.x) as u32, pixels(size.y) as u32, size)
    }

    /// Its width in device pixels, at least 1.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// Its height in device pixels, at least 1.
    pub fn height(&self) -> u32 {
        self.height
    }

    /// Whether `world` has over 2,000 stars and meteors, and over one for each 600 pixels of this view.
    ///
    /// On a canvas that is painted in software, a [`Picture`](super::Picture) is then cheaper than a call
    /// for each mark. It says nothing of a canvas on a GPU, where uploading a picture costs far more.
    pub fn is_dense(&self, world: &World) -> bool {
        self.is_dense_with(world.options[Setting::Stars] + world.options[Setting::Meteors])
    }

    pub(crate) fn is_dense_with(&self, marks: f64) -> bool {
        marks as u32 > FEWEST_DENSE_MARKS.max(self.width * self.height / PIXELS_PER_MARK)
    }

    /// So many pixels, over a box of `size` CSS px.
    pub(crate) fn stretched(width: u32, height: u32, size: Vec2) -> Self {
        let scale = |pixels: u32, length: f64| f64::from(pixels) / length.max(1.0);
        Self { width, height, scale: Vec2::new(scale(width, size.x), scale(height, size.y)) }
    }

    pub(crate) fn area(&self) -> Area {
        Area { left: 0, top: 0, right: self.width, bottom: self.height }
    }

    /// Whether its pixels are so fine that a glow can step from one to the next unseen.
    pub(crate) fn is_fine(&self) -> bool {
        self.ratio() >= FINE_RATIO
    }

    /// Device pixels to a CSS pixel, for lengths that have no direction.
    pub(crate) fn ratio(&self) -> f64 {
        self.scale.x.min(self.scale.y)
    }
}
