//! A whole frame as pixels, with the memory to paint the next.

use super::palette::{Palette, Rgba};
use super::{View, haze, pixels::Pixels, scene};
use crate::options::Setting;
use crate::sim::World;

/// Paints worlds into a buffer of pixels, which it keeps from one frame to the next.
#[derive(Default)]
pub struct Picture {
    buffer: Vec<Rgba>,
    /// The galaxy's haze is slow to paint and never moves, so each frame starts from a copy.
    haze: Vec<Rgba>,
    haze_is_for: Option<HazeInputs>,
}

/// The seed, the strength, the view and the palette.
type HazeInputs = (f64, f64, View, Palette);

impl Picture {
    /// The sky as it is now, in rows of RGBA bytes that are not premultiplied.
    pub fn paint(&mut self, world: &World, view: View) -> &[u8] {
        let palette = Palette::new(world);
        let strength = haze::strength(world);
        self.buffer.clear();
        match &world.galaxy {
            Some(galaxy) if strength > 0.0 => {
                let inputs = Some((world.options[Setting::Seed], strength, view, palette));
                if self.haze_is_for != inputs {
                    self.haze = haze::paint(galaxy, strength, &view, &palette);
                    self.haze_is_for = inputs;
                }
                self.buffer.extend_from_slice(&self.haze);
            }
            _ => self.buffer.resize((view.width * view.height) as usize, palette.background),
        }
        scene::paint(world, &view, &mut Pixels { buffer: &mut self.buffer, view, palette });
        self.buffer.as_flattened()
    }
}
