//! Marks into calls on a 2D canvas.

use std::f64::consts::TAU;

use wasm_bindgen::JsValue;
use web_sys::CanvasRenderingContext2d;

use super::css::to_css;
use super::glows::{Glows, LARGEST_BITMAP, margin};
use crate::paint::Area;
use crate::paint::mark::{GLOW_REACH, Mark, Painter, Shape};
use crate::paint::palette::{Ink, Palette, Rgba};
use crate::sim::Vec2;

/// Paints one area of one frame, and leaves the context as it found it.
pub struct Brush<'a> {
    context: &'a CanvasRenderingContext2d,
    glows: &'a mut Glows,
    palette: Palette,
    area: Area,
    /// What the context fills with now, if that is a plain colour.
    color: Option<Rgba>,
}

impl<'a> Brush<'a> {
    /// Clips to the area, and lays the background over it.
    pub fn new(
        context: &'a CanvasRenderingContext2d,
        glows: &'a mut Glows,
        palette: Palette,
        area: Area,
    ) -> Self {
        let [x, y, width, height] = [area.left, area.top, area.width(), area.height()].map(f64::from);
        context.save();
        context.begin_path();
        context.rect(x, y, width, height);
        context.clip();
        if palette.background[3] < 255 {
            context.clear_rect(x, y, width, height);
        }
        let mut brush = Self { context, glows, palette, area, color: None };
        context.set_global_alpha(1.0);
        brush.dip(palette.background);
        context.fill_rect(x, y, width, height);
        brush
    }

    fn dip(&mut self, color: Rgba) {
        if self.color.replace(color) != Some(color) {
            self.context.set_fill_style_str(&to_css(color));
        }
    }

    fn try_mark(&mut self, Mark { shape, center, radius, ink, alpha }: Mark) -> Result<(), JsValue> {
        let (context, color) = (self.context, self.palette.color(ink));
        context.set_global_alpha(alpha);
        match shape {
            Shape::Square => {
                self.dip(color);
                context.fill_rect(center.x - radius, center.y - radius, 2.0 * radius, 2.0 * radius);
            }
            Shape::Disc => {
                self.dip(color);
                context.begin_path();
                context.arc(center.x, center.y, radius, 0.0, TAU)?;
                context.fill();
            }
            Shape::Glow { is_aligned: true } if radius <= LARGEST_BITMAP as f64 => {
                let [x, y] = [center.x, center.y].map(|middle| middle.floor() - margin(radius));
                context.draw_image_with_image_bitmap(self.glows.bitmap(radius, ink, color)?, x, y)?;
            }
            Shape::Glow { .. } => {
                // On whole pixels, since antialiased edges cost a small glow more than its inside does.
                let corner = |reach: f64| {
                    let snap = |center: f64| ((center + reach * radius + 0.5).floor() - center) / radius;
                    Vec2::new(snap(center.x), snap(center.y))
                };
                let axes = [Vec2::new(radius, 0.0), Vec2::new(0.0, radius)];
                self.shade(ink, center, axes, [corner(-GLOW_REACH), corner(GLOW_REACH)])?;
            }
            Shape::Streak(tail) => {
                let axes = [tail, Vec2::new(-tail.y, tail.x) * (radius / tail.length())];
                self.shade(
                    ink,
                    center,
                    axes,
                    [Vec2::new(0.0, -GLOW_REACH), Vec2::new(GLOW_REACH, GLOW_REACH)],
                )?;
            }
        }
        Ok(())
    }

    /// Fills the part of the unit glow between two corners, with its axes laid along `x` and `y`.
    fn shade(
        &mut self,
        ink: Ink,
        center: Vec2,
        [x, y]: [Vec2; 2],
        [from, to]: [Vec2; 2],
    ) -> Result<(), JsValue> {
        let context = self.context;
        context.set_fill_style_canvas_gradient(self.glows.gradient(context, ink, self.palette.color(ink))?);
        self.color = None;
        context.set_transform(x.x, x.y, y.x, y.y, center.x, center.y)?;
        context.fill_rect(from.x, from.y, to.x - from.x, to.y - from.y);
        context.set_transform(1.0, 0.0, 0.0, 1.0, 0.0, 0.0)
    }
}

impl Painter for Brush<'_> {
    fn pixel(&mut self, x: u32, y: u32, ink: Ink, alpha: f32) {
        self.context.set_global_alpha(alpha.into());
        self.dip(self.palette.color(ink));
        self.context.fill_rect(x.into(), y.into(), 1.0, 1.0);
    }

    fn mark(&mut self, mark: Mark) {
        if mark.bounds().within(self.area).is_some() {
            // Only a glow whose bitmap the browser has no room for can fail. The frame goes on without it.
            let _ = self.try_mark(mark);
        }
    }
}

impl Drop for Brush<'_> {
    fn drop(&mut self) {
        self.context.restore();
    }
}
