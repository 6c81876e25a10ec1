//! A scene into pixels, with the memory to paint the next.

use super::palette::{Palette, Rgba};
use super::{Area, Scene, View, haze, pixels::Pixels};
use crate::memory::{OutOfMemory, filled, room_for};
use crate::sim::World;

#[derive(Clone, Default)]
pub struct Raster {
    buffer: Vec<Rgba>,
    /// What never moves: a row of the background, or the whole of a galaxy's haze.
    ground: Vec<Rgba>,
    /// The seed, the haze's strength, the view's pixels and the palette.
    made_for: Option<(u32, f64, Area, Palette)>,
}

impl Raster {
    /// An area of the view, in rows of RGBA bytes that are not premultiplied.
    pub fn paint(
        &mut self,
        scene: &Scene,
        world: &World,
        view: View,
        area: Area,
    ) -> Result<&[u8], OutOfMemory> {
        let (palette, strength) = (Palette::new(world), haze::strength(world));
        let inputs = Some((world.seed(), strength, view.area(), palette));
        if self.made_for != inputs {
            // The old pixels go first, so that the new can take their memory.
            *self = Self::default();
            self.ground = match &scene.starfield.galaxy {
                Some(galaxy) if strength > 0.0 => haze::paint(galaxy, strength, &view, &palette)?,
                _ => filled(palette.background, view.width as usize)?,
            };
            self.buffer = room_for(view.area().pixels())?;
            self.made_for = inputs;
        }

        self.buffer.clear();
        let mut pixels = Pixels {
            buffer: &mut self.buffer,
            area,
            ground: &self.ground,
            ground_width: view.width,
            palette,
        };
        scene.paint(world, &view, area, &mut pixels);
        pixels.lay_ground(area.pixels() - 1);
        Ok(self.buffer.as_flattened())
    }
}
