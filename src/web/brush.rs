//! Marks into calls on a 2D canvas.
//!
//! Gradients are slow in software. So in a fine view glows and streaks come from bitmaps that are made once, and a
//! glow is copied onto whole pixels. In a coarser view those steps would show, so it keeps the gradients.

#![expect(
    deprecated,
    reason = "`set_fill_style` takes a ready style, where its successors copy text on every call"
)]

use std::f64::consts::TAU;

use wasm_bindgen::JsValue;
use web_sys::CanvasRenderingContext2d;

use super::paints::{LARGEST_BITMAP, Paints, side};
use crate::paint::mark::{GLOW_REACH, Mark, Painter, Shape};
use crate::paint::{Area, View, palette::Ink};
use crate::sim::Vec2;

/// Device pixels: the radius of the bitmap that streaks are stretched from.
const STREAK_SOURCE: f64 = 96.0;

/// Paints one area of one frame, and leaves the context as it found it.
pub struct Brush<'a> {
    context: &'a CanvasRenderingContext2d,
    paints: &'a mut Paints,
    area: Area,
    /// Whether glows and streaks come from bitmaps, and not from gradients.
    is_fine: bool,
    /// The ink that the context fills with now, and whether as a glow.
    style: Option<(Ink, bool)>,
}

impl<'a> Brush<'a> {
    /// Clips to the area, and lays the background over it.
    pub fn new(
        context: &'a CanvasRenderingContext2d,
        paints: &'a mut Paints,
        view: View,
        area: Area,
    ) -> Self {
        let [x, y, width, height] = [area.left, area.top, area.width(), area.height()].map(f64::from);
        context.save();
        // A browser that sees a whole canvas covered, with no clip, need not keep the frame before.
        if area != view.area() {
            context.begin_path();
            context.rect(x, y, width, height);
            context.clip();
        }
        if !paints.palette.is_opaque(Ink::NIGHT) {
            context.clear_rect(x, y, width, height);
        }
        context.set_global_alpha(1.0);
        context.set_image_smoothing_enabled(false);
        let mut brush = Self { context, paints, area, is_fine: view.is_fine(), style: None };
        if brush.set_fill(Ink::NIGHT, false).is_ok() {
            context.fill_rect(x, y, width, height);
        }
        brush
    }

    /// Has the context fill with an ink, unless it already does.
    fn set_fill(&mut self, ink: Ink, is_glow: bool) -> Result<(), JsValue> {
        let style = Some((ink, is_glow));
        if style != self.style {
            self.context.set_fill_style(self.paints.style(self.context, ink, is_glow)?);
            self.style = style;
        }
        Ok(())
    }

    fn try_mark(&mut self, Mark { shape, center, radius, ink, alpha }: Mark) -> Result<(), JsValue> {
        let context = self.context;
        context.set_global_alpha(alpha);
        match shape {
            Shape::Square => {
                self.set_fill(ink, false)?;
                context.fill_rect(center.x - radius, center.y - radius, 2.0 * radius, 2.0 * radius);
            }
            Shape::Disc => {
                self.set_fill(ink, false)?;
                context.begin_path();
                context.arc(center.x, center.y, radius, 0.0, TAU)?;
                context.fill();
            }
            Shape::Glow if self.is_fine && radius <= LARGEST_BITMAP as f64 => {
                let size = Vec2::new(side(radius), side(radius));
                self.copy(ink, radius, 0.0, center - size * 0.5, size)?;
            }
            Shape::Glow => {
                // On whole pixels, since antialiased edges cost a small glow more than its inside does.
                let corner = |reach: f64| {
                    let snap = |center: f64| ((center + reach * radius + 0.5).floor() - center) / radius;
                    Vec2::new(snap(center.x), snap(center.y))
                };
                let from = corner(-GLOW_REACH);
                let to = corner(GLOW_REACH);
                let axes = [Vec2::new(radius, 0.0), Vec2::new(0.0, radius)];
                self.stretch(ink, center, axes, from, to - from)?;
            }
            // Only a dense sky has one, which `paint/haze.rs` asserts.
            Shape::Veil { .. } => {}
            Shape::Streak(tail) => {
                let axes = [tail, Vec2::new(-tail.y, tail.x) * (radius / tail.length())];
                // The front half of the unit glow.
                let corner = Vec2::new(0.0, -GLOW_REACH);
                let size = Vec2::new(GLOW_REACH, 2.0 * GLOW_REACH);
                self.stretch(ink, center, axes, corner, size)?;
            }
        }
        Ok(())
    }

    /// Fills a box of the unit glow, with its axes laid along `x` and `y`.
    fn stretch(
        &mut self,
        ink: Ink,
        center: Vec2,
        [x, y]: [Vec2; 2],
        corner: Vec2,
        size: Vec2,
    ) -> Result<(), JsValue> {
        self.context.set_transform(x.x, x.y, y.x, y.y, center.x, center.y)?;
        let filled = if self.is_fine {
            let left_out = (1.0 + corner.x / GLOW_REACH) / 2.0;
            self.copy(ink, STREAK_SOURCE, left_out, corner, size)
        } else {
            self.set_fill(ink, true).map(|()| self.context.fill_rect(corner.x, corner.y, size.x, size.y))
        };
        self.context.set_transform(1.0, 0.0, 0.0, 1.0, 0.0, 0.0)?;
        filled
    }

    /// Copies the bitmap of a glow into a box, less a share of it on the left.
    fn copy(
        &mut self,
        ink: Ink,
        radius: f64,
        left_out: f64,
        corner: Vec2,
        size: Vec2,
    ) -> Result<(), JsValue> {
        let side = side(radius);
        let left = side * left_out;
        let bitmap = self.paints.bitmap(ink, radius)?;
        self.context.draw_image_with_image_bitmap_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
            bitmap,
            left,
            0.0,
            side - left,
            side,
            corner.x,
            corner.y,
            size.x,
            size.y,
        )
    }
}

impl Painter for Brush<'_> {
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
