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
    /// The ground with the back of the scene on it, so that a part of a frame need not paint its stars again.
    back: Vec<Rgba>,
    /// The scene's count of whole frames when `back` was painted.
    back_of: u64,
    shadings: Shadings,
    /// The seed, the haze's strength, the view's pixels and the palette.
    made_for: Option<(f64, f64, Area, Palette)>,
}

impl Raster {
    /// An area of the scene, in rows of RGBA bytes that are not premultiplied. A raster serves one scene.
    pub fn paint(&mut self, scene: &Scene, area: Area) -> Result<&[u8], OutOfMemory> {
        let frame = &scene.frame;
        let (view, palette, strength) = (frame.view(), Palette::new(frame), haze::strength(frame));
        let whole = view.area();
        let inputs = Some((frame[Setting::Seed], strength, whole, palette));
        if self.made_for != inputs {
            // The old pixels go first, so that the new can take their memory.
            *self = Self::default();
            self.ground = match &scene.starfield.galaxy {
                Some(galaxy) if strength > 0.0 => haze::paint(galaxy, strength, &view, &palette)?,
                _ => filled(palette.color(Ink::NIGHT), view.width as usize)?,
            };
            (self.back, self.buffer) = (room_for(whole.pixels())?, room_for(whole.pixels())?);
            (self.shadings, self.made_for) = (Shadings::new(), inputs);
        }

        let (Self { buffer, ground, back, back_of, shadings, .. }, ground_width) = (&mut *self, view.width);
        if *back_of != scene.wholes {
            *back_of = scene.wholes;
            back.clear();
            let mut pixels = Pixels { buffer: back, area: whole, ground, ground_width, palette, shadings };
            scene.paint_back(whole, &mut pixels);
            pixels.lay_ground(whole.pixels() - 1);
        }
        buffer.clear();
        let mut pixels = Pixels { buffer, area, ground: back, ground_width, palette, shadings };
        scene.paint_front(&mut pixels);
        pixels.lay_ground(area.pixels() - 1);
        Ok(self.buffer.as_flattened())
    }
}
