//! What a canvas paints a palette with. Each is made when it is first needed.

use wasm_bindgen::{Clamped, JsValue};
use web_sys::{CanvasRenderingContext2d, ImageBitmap, ImageData, OffscreenCanvas};

use super::{context::context_of, css::to_css};
use crate::memory::filled;
use crate::paint::mark::{GLOW_REACH, falloff};
use crate::paint::palette::{Ink, Palette};
use crate::sim::Vec2;

/// Straight pieces in a gradient. With this many it stays within 1% of [`falloff`].
const GRADIENT_PIECES: u8 = 16;

/// Device pixels: the radius of a well's halo at a ratio of 4.
pub const LARGEST_BITMAP: usize = 336;

#[derive(Default)]
pub struct Paints {
    pub palette: Palette,
    /// For each ink its colour, and then its gradient.
    styles: [Option<JsValue>; 2 * Ink::COUNT],
    /// By radius, and then by ink.
    bitmaps: Vec<Option<ImageBitmap>>,
}

impl Paints {
    pub fn new(palette: Palette) -> Self {
        Self { palette, ..Self::default() }
    }

    /// A fill style: the plain colour, or the unit glow, which any transform can stretch.
    pub fn style(
        &mut self,
        context: &CanvasRenderingContext2d,
        ink: Ink,
        is_glow: bool,
    ) -> Result<&JsValue, JsValue> {
        let [red, green, blue, alpha] = self.palette.color(ink);
        let slot = &mut self.styles[2 * usize::from(ink.0) + usize::from(is_glow)];
        get_or_make(slot, || {
            if !is_glow {
                return Ok(to_css([red, green, blue, alpha]).into());
            }
            let gradient = context.create_radial_gradient(0.0, 0.0, 0.0, 0.0, 0.0, 1.0)?;
            for piece in 0..=GRADIENT_PIECES {
                let distance = f64::from(piece) / f64::from(GRADIENT_PIECES);
                let alpha = (f64::from(alpha) * falloff(distance) + 0.5) as u8;
                gradient.add_color_stop(distance as f32, &to_css([red, green, blue, alpha]))?;
            }
            Ok(gradient.into())
        })
    }

    /// A glow in the middle of a square with this [`side`].
    /// Software copies it twenty times as fast as it shades a gradient.
    pub fn bitmap(&mut self, ink: Ink, radius: f64) -> Result<&ImageBitmap, JsValue> {
        let color = self.palette.color(ink);
        self.bitmaps.resize_with((LARGEST_BITMAP + 1) * Ink::COUNT, || None);
        let slot = &mut self.bitmaps[radius as usize * Ink::COUNT + usize::from(ink.0)];
        get_or_make(slot, || {
            let side = side(radius) as u32;
            let middle = Vec2::new(f64::from(side / 2), f64::from(side / 2));
            let mut pixels = filled(color, (side * side) as usize)?;
            for (index, pixel) in (0..).zip(&mut pixels) {
                let at = Vec2::new(f64::from(index % side), f64::from(index / side));
                let distance = (at - middle).length() / radius;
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
            context_of(&canvas, false).ok_or(JsValue::NULL)?.put_image_data(&image, 0.0, 0.0)?;
            canvas.transfer_to_image_bitmap()
        })
    }
}

/// Device pixels. It is odd, so that the centre is that of a pixel.
pub fn side(radius: f64) -> f64 {
    2.0 * (radius * GLOW_REACH).floor() + 1.0
}

fn get_or_make<Paint>(
    slot: &mut Option<Paint>,
    make: impl FnOnce() -> Result<Paint, JsValue>,
) -> Result<&Paint, JsValue> {
    match slot {
        Some(paint) => Ok(paint),
        None => Ok(slot.insert(make()?)),
    }
}
