//! A scene into pixels, with the memory to paint the next.

use super::palette::{Ink, Palette, Rgba};
use super::pixels::{Pixels, Shadings};
use super::{Area, Scene, haze};
use crate::memory::{OutOfMemory, filled, room_for};
use crate::options::Setting;

#[derive(Clone, Default)]
pub struct Raster {
    buffer: Vec<Rgba>,
    /// What never moves: a row of the background, or the whole of a galaxy's haze.
    ground: Vec<Rgba>,
    shadings: Shadings,
    /// The seed, the haze's strength, the view's pixels and the palette.
    made_for: Option<(f64, f64, Area, Palette)>,
}

impl Raster {
    /// An area of the scene, in rows of RGBA bytes that are not premultiplied.
    pub fn paint(&mut self, scene: &Scene, area: Area) -> Result<&[u8], OutOfMemory> {
        let frame = &scene.frame;
        let (view, palette, strength) = (frame.view(), Palette::new(frame), haze::strength(frame));
        let inputs = Some((frame[Setting::Seed], strength, view.area(), palette));
        if self.made_for != inputs {
            // The old pixels go first, so that the new can take their memory.
            *self = Self::default();
            self.ground = match &scene.starfield.galaxy {
                Some(galaxy) if strength > 0.0 => haze::paint(galaxy, strength, &view, &palette)?,
                _ => filled(palette.color(Ink::NIGHT), view.width as usize)?,
            };
            self.buffer = room_for(view.area().pixels())?;
            (self.shadings, self.made_for) = (Shadings::new(), inputs);
        }

        let Self { buffer, ground, shadings, .. } = self;
        buffer.clear();
        let mut pixels = Pixels { buffer, area, ground, ground_width: view.width, palette, shadings };
        scene.paint(area, &mut pixels);
        pixels.lay_ground(area.pixels() - 1);
        Ok(self.buffer.as_flattened())
    }
}
