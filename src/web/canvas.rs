//! Frames onto a 2D canvas: a call for each mark of a sparse sky, or one upload of a dense one.

use std::f64::consts::TAU;

use js_sys::Error;
use wasm_bindgen::{Clamped, prelude::*};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};

use super::color::to_css;
use super::strings::{add_color_stop, error, set_fill_style};
use crate::paint::{self, GLOW_REACH, Ink, Mark, Painter, Palette, Picture, Shape, View, falloff};
use crate::sim::{Vec2, World};

/// Straight pieces in a gradient. With this many it stays within 1% of [`falloff`].
const GRADIENT_PIECES: u8 = 16;

pub struct Canvas {
    element: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    picture: Picture,
    /// The palette that `styles` were made from.
    palette: Palette,
    /// For each ink a colour and a glow, then the background.
    styles: Vec<JsValue>,
    /// Which of `styles` the context fills with now.
    style: usize,
}

const BACKGROUND_STYLE: usize = 2 * Ink::COUNT;

impl Canvas {
    pub fn new(element: HtmlCanvasElement) -> Result<Self, Error> {
        let Ok(Some(context)) = element.get_context("2d") else {
            return Err(error(&"Sky needs a canvas that has no context yet, or a 2D one".into()));
        };
        Ok(Self {
            element,
            context: context.unchecked_into(),
            picture: Picture::default(),
            palette: Palette::default(),
            styles: Vec::new(),
            style: 0,
        })
    }

    /// Sizes the backing store. Setting a size clears a canvas, even the size that it has.
    pub fn fit(&self, view: View) {
        if (self.element.width(), self.element.height()) != (view.width, view.height) {
            self.element.set_width(view.width);
            self.element.set_height(view.height);
        }
    }

    pub fn draw(&mut self, world: &World, view: View) -> Result<(), JsValue> {
        if view.is_dense(world) {
            // The ImageData is a window on wasm's memory, which can move: it must not be kept.
            let bytes = Clamped(self.picture.paint(world, view));
            return self.context.put_image_data(
                &ImageData::new_with_u8_clamped_array(bytes, view.width)?,
                0.0,
                0.0,
            );
        }
        self.picture = Picture::default();
        self.mix_styles(Palette::new(world))?;
        self.clear(view);
        paint::paint(world, &view, self);
        self.context.set_global_alpha(1.0);
        Ok(())
    }

    fn mix_styles(&mut self, palette: Palette) -> Result<(), JsValue> {
        if palette == self.palette && !self.styles.is_empty() {
            return Ok(());
        }
        self.styles.clear();
        for [red, green, blue, alpha] in palette.inks {
            let glow = self.context.create_radial_gradient(0.0, 0.0, 0.0, 0.0, 0.0, 1.0)?;
            for piece in 0..=GRADIENT_PIECES {
                let distance = f64::from(piece) / f64::from(GRADIENT_PIECES);
                let alpha = (f64::from(alpha) * falloff(distance) + 0.5) as u8;
                add_color_stop(&glow, distance, &to_css([red, green, blue, alpha]));
            }
            self.styles.push(to_css([red, green, blue, alpha]));
            self.styles.push(glow.into());
        }
        self.styles.push(to_css(palette.background));
        self.palette = palette;
        Ok(())
    }

    fn clear(&mut self, view: View) {
        let (width, height) = (view.width.into(), view.height.into());
        if self.palette.background[3] < 255 {
            self.context.clear_rect(0.0, 0.0, width, height);
        }
        // A resize, a lost context or the page may have changed the style since the last frame.
        self.style = usize::MAX;
        self.fill_with(BACKGROUND_STYLE, 1.0);
        self.context.fill_rect(0.0, 0.0, width, height);
    }

    fn fill_with(&mut self, style: usize, alpha: f64) {
        if style != self.style {
            set_fill_style(&self.context, &self.styles[style]);
            self.style = style;
        }
        self.context.set_global_alpha(alpha);
    }

    /// Fills the part of the unit glow between two corners, with its axes laid along `x` and `y`.
    fn fill_glow(&self, center: Vec2, [x, y]: [Vec2; 2], [from, to]: [Vec2; 2]) {
        // These two throw only for arguments that are not numbers.
        let _ = self.context.set_transform(x.x, x.y, y.x, y.y, center.x, center.y);
        self.context.fill_rect(from.x, from.y, to.x - from.x, to.y - from.y);
        let _ = self.context.set_transform(1.0, 0.0, 0.0, 1.0, 0.0, 0.0);
    }
}

impl Painter for Canvas {
    fn pixel(&mut self, x: u32, y: u32, ink: Ink, alpha: f32) {
        self.fill_with(2 * usize::from(ink.0), alpha.into());
        self.context.fill_rect(x.into(), y.into(), 1.0, 1.0);
    }

    fn mark(&mut self, Mark { shape, center, radius, ink, alpha }: Mark) {
        let is_soft = matches!(shape, Shape::Glow | Shape::Streak(_));
        self.fill_with(2 * usize::from(ink.0) + usize::from(is_soft), alpha);
        match shape {
            Shape::Square => {
                self.context.fill_rect(center.x - radius, center.y - radius, 2.0 * radius, 2.0 * radius)
            }
            Shape::Disc => {
                self.context.begin_path();
                // This throws only for a negative radius.
                let _ = self.context.arc(center.x, center.y, radius, 0.0, TAU);
                self.context.fill();
            }
            Shape::Glow => {
                // On whole pixels, since antialiased edges cost a small glow more than its inside does.
                let corner = |reach: f64| {
                    let snap = |center: f64| ((center + reach * radius + 0.5).floor() - center) / radius;
                    Vec2::new(snap(center.x), snap(center.y))
                };
                let axes = [Vec2::new(radius, 0.0), Vec2::new(0.0, radius)];
                self.fill_glow(center, axes, [corner(-GLOW_REACH), corner(GLOW_REACH)]);
            }
            Shape::Streak(tail) => {
                let axes = [tail, Vec2::new(-tail.y, tail.x) * (radius / tail.length())];
                self.fill_glow(
                    center,
                    axes,
                    [Vec2::new(0.0, -GLOW_REACH), Vec2::new(GLOW_REACH, GLOW_REACH)],
                );
            }
        }
    }
}
