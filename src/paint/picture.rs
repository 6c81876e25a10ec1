//! A whole frame as pixels, with the memory to paint the next.

use super::palette::{Palette, Rgba};
use super::{View, haze, pixels::Pixels, scene};
use crate::options::Setting;
use crate::sim::World;

/// Paints worlds into a buffer of pixels, which it keeps from one frame to the next.
#[derive(Default)]
pub struct Picture {
    buffer: Vec<Rgba>,
    /// What never moves: a row of the background, or the whole of a galaxy's haze.
    ground: Vec<Rgba>,
    ground_is_for: Option<GroundInputs>,
}

/// The seed, the haze's strength, the view and the palette.
type GroundInputs = (f64, f64, View, Palette);

impl Picture {
    /// The sky as it is now, in rows of RGBA bytes that are not premultiplied.
    pub fn paint(&mut self, world: &World, view: View) -> &[u8] {
        let (palette, strength) = (Palette::new(world), haze::strength(world));
        let inputs = Some((world.options[Setting::Seed], strength, view, palette));
        if self.ground_is_for != inputs {
            self.ground_is_for = inputs;
            self.ground = match &world.galaxy {
                Some(galaxy) if strength > 0.0 => haze::paint(galaxy, strength, &view, &palette),
                _ => vec![palette.background; view.width as usize],
            };
        }

        let area = (view.width * view.height) as usize;
        self.buffer.clear();
        self.buffer.reserve(area);
        let mut pixels = Pixels { buffer: &mut self.buffer, ground: &self.ground, view, palette };
        scene::paint(world, &view, &mut pixels);
        pixels.lay_ground(area - 1);
        self.buffer.as_flattened()
    }
}
