//! Glows, made ready for a canvas. Each is made when it is first needed.

use wasm_bindgen::{Clamped, JsValue};
use web_sys::{CanvasGradient, CanvasRenderingContext2d, ImageBitmap, ImageData, OffscreenCanvas};

use super::{canvas::context_of, css::to_css};
use crate::paint::mark::{GLOW_REACH, falloff};
use crate::paint::palette::{Ink, Rgba};
use crate::sim::Vec2;

/// Straight pieces in a gradient. With this many it stays within 1% of [`falloff`].
const GRADIENT_PIECES: u8 = 16;

/// Device pixels: the radius of a well's halo at a ratio of 4.
pub const LARGEST_BITMAP: usize = 336;

/// Those of one palette.
#[derive(Default)]
pub struct Glows {
    gradients: [Option<CanvasGradient>; Ink::COUNT],
    /// By radius, and then by ink.
    bitmaps: Vec<Option<ImageBitmap>>,
}

impl Glows {
    /// The unit glow, which any transform can stretch.
    pub fn gradient(
        &mut self,
        context: &CanvasRenderingContext2d,
        ink: Ink,
        color: Rgba,
    ) -> Result<&CanvasGradient, JsValue> {
        made(&mut self.gradients[usize::from(ink.0)], || {
            let gradient = context.create_radial_gradient(0.0, 0.0, 0.0, 0.0, 0.0, 1.0)?;
            for piece in 0..=GRADIENT_PIECES {
                let distance = f64::from(piece) / f64::from(GRADIENT_PIECES);
                let alpha = (f64::from(color[3]) * falloff(distance) + 0.5) as u8;
                gradient.add_color_stop(distance as f32, &to_css([color[0], color[1], color[2], alpha]))?;
            }
            Ok(gradient)
        })
    }

    /// A glow on the middle pixel of a square that has [`margin`] more on each side.
    /// Software copies it twenty times as fast as it shades a gradient.
    pub fn bitmap(&mut self, radius: f64, ink: Ink, color: Rgba) -> Result<&ImageBitmap, JsValue> {
        self.bitmaps.resize_with((LARGEST_BITMAP + 1) * Ink::COUNT, || None);
        made(&mut self.bitmaps[radius as usize * Ink::COUNT + usize::from(ink.0)], || {
            let (middle, side) = (Vec2::new(margin(radius), margin(radius)), 2 * margin(radius) as u32 + 1);
            let mut pixels = vec![color; (side * side) as usize];
            for (index, pixel) in (0..).zip(&mut pixels) {
                let distance =
                    (Vec2::new(f64::from(index % side), f64::from(index / side)) - middle).length() / radius;
                // Rounded up, since the copy rounds down.
                let alpha = if distance < GLOW_REACH {
                    (f64::from(color[3]) * falloff(distance)).ceil()
                } else {
                    0.0
                };
                pixel[3] = alpha as u8;
            }
            let canvas = OffscreenCanvas::new(side, side)?;
            let image = ImageData::new_with_u8_clamped_array(Clamped(pixels.as_flattened()), side)?;
            context_of(&canvas).ok_or(JsValue::NULL)?.put_image_data(&image, 0.0, 0.0)?;
            canvas.transfer_to_image_bitmap()
        })
    }
}

/// Device pixels.
pub fn margin(radius: f64) -> f64 {
    (radius * GLOW_REACH).floor()
}

fn made<Glow>(
    slot: &mut Option<Glow>,
    make: impl FnOnce() -> Result<Glow, JsValue>,
) -> Result<&Glow, JsValue> {
    match slot {
        Some(glow) => Ok(glow),
        None => Ok(slot.insert(make()?)),
    }
}
