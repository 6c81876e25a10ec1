//! A scene into pixels, with the memory to paint the next.

use super::palette::{Ink, Palette, Rgba};
use super::pixels::{Pixels, Shadings};
use super::{Area, Scene, haze::Haze};
use crate::memory::{OutOfMemory, filled, room_for};

/// It serves one scene.
#[derive(Clone, Default)]
pub struct Raster {
    made_for: Option<Inputs>,
    /// What never moves: a row of the background, or the whole of a galaxy's haze.
    ground: Vec<Rgba>,
    /// The ground with the back of the scene on it, so that a part of a frame need not paint its stars again.
    back: Vec<Rgba>,
    /// The scene's count of whole frames when `back` was painted.
    back_of: u64,
    /// The area that was last painted.
    buffer: Vec<Rgba>,
    shadings: Shadings,
}

/// All that the ground depends on.
#[derive(Clone, Copy, PartialEq)]
struct Inputs {
    whole: Area,
    palette: Palette,
    haze: Option<Haze>,
}

impl Raster {
    /// An area of the scene, in rows of RGBA bytes that are not premultiplied.
    pub fn paint(&mut self, scene: &Scene, area: Area) -> Result<&[u8], OutOfMemory> {
        let frame = &scene.frame;
        let inputs =
            Inputs { whole: frame.view().area(), palette: Palette::new(frame), haze: Haze::of(frame) };
        if self.made_for != Some(inputs) {
            self.start_afresh(scene, inputs)?;
        }
        if self.back_of != scene.wholes {
            self.paint_back(scene, inputs);
        }
        self.paint_front(scene, inputs, area);
        Ok(self.buffer.as_flattened())
    }

    fn start_afresh(&mut self, scene: &Scene, inputs: Inputs) -> Result<(), OutOfMemory> {
        // The old pixels go first, so that the new can take their memory.
        *self = Self::default();
        self.ground = match inputs.haze.zip(scene.galaxy()) {
            Some((haze, galaxy)) => haze.pixels(galaxy, &scene.frame.view())?,
            None => filled(inputs.palette.color(Ink::NIGHT), inputs.whole.width() as usize)?,
        };
        self.back = room_for(inputs.whole.pixels())?;
        self.buffer = room_for(inputs.whole.pixels())?;
        self.shadings = Shadings::new();
        self.made_for = Some(inputs);
        Ok(())
    }

    fn paint_back(&mut self, scene: &Scene, Inputs { whole, palette, .. }: Inputs) {
        self.back.clear();
        let mut pixels = Pixels {
            buffer: &mut self.back,
            area: whole,
            ground: &self.ground,
            ground_width: whole.width(),
            palette,
            shadings: &self.shadings,
        };
        scene.paint_stars(&mut pixels);
        scene.paint_veil(&mut pixels);
        pixels.finish();
        self.back_of = scene.wholes;
    }

    fn paint_front(&mut self, scene: &Scene, Inputs { whole, palette, .. }: Inputs, area: Area) {
        self.buffer.clear();
        let mut pixels = Pixels {
            buffer: &mut self.buffer,
            area,
            ground: &self.back,
            ground_width: whole.width(),
            palette,
            shadings: &self.shadings,
        };
        scene.paint_front(&mut pixels);
        pixels.finish();
    }
}
