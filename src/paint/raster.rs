//! A scene into pixels, with the memory to paint the next.
//!
//! The pixels go into the caller's buffer, which holds nothing from one call to the next. So many skies can share one.
//! A sky has buffers of its own size only for a haze, and for stars that are too many to paint again for each part.

use super::palette::{Ink, Palette, Rgba};
use super::pixels::{Pixels, Shadings};
use super::{Area, Scene, haze::Haze};
use crate::memory::{OutOfMemory, filled, room_for};
use crate::options::Setting;

/// Up to this many stars, painting them again for each part of a frame is about as fast as keeping their pixels.
const MOST_REPAINTED_STARS: f64 = 15_000.0;

/// It serves one scene.
#[derive(Clone, Default)]
pub struct Raster {
    made_for: Option<Inputs>,
    /// What never moves: a row of the background, or the whole of a galaxy's haze.
    ground: Vec<Rgba>,
    /// The ground with the stars and the veil on it, if the stars are many.
    back: Vec<Rgba>,
    /// The scene's count of whole frames when `back` was painted.
    back_of: u64,
    shadings: Shadings,
}

/// All that its buffers depend on.
#[derive(Clone, Copy, PartialEq)]
struct Inputs {
    whole: Area,
    palette: Palette,
    haze: Option<Haze>,
    keeps_back: bool,
}

impl Raster {
    /// Fills `buffer` with the rows of an area of the scene. They are not premultiplied.
    pub fn paint(&mut self, scene: &Scene, area: Area, buffer: &mut Vec<Rgba>) -> Result<(), OutOfMemory> {
        let frame = &scene.frame;
        let whole = frame.view().area();
        let palette = Palette::new(frame);
        let keeps_back = frame[Setting::Stars] > MOST_REPAINTED_STARS;
        let inputs = Inputs { whole, palette, haze: Haze::of(frame), keeps_back };
        if self.made_for != Some(inputs) {
            self.start_afresh(scene, inputs)?;
        }
        make_room(buffer, whole)?;

        let Self { ground, back, back_of, shadings, .. } = self;
        if keeps_back && *back_of != scene.wholes {
            let mut pixels = Pixels::new(back, whole, ground, frame, shadings);
            scene.paint_back(&mut pixels);
            pixels.finish();
            *back_of = scene.wholes;
        }

        let below = if keeps_back { back } else { ground };
        let mut pixels = Pixels::new(buffer, area, below, frame, shadings);
        if !keeps_back {
            scene.paint_back(&mut pixels);
        }
        scene.paint_front(&mut pixels);
        pixels.finish();
        Ok(())
    }

    fn start_afresh(&mut self, scene: &Scene, inputs: Inputs) -> Result<(), OutOfMemory> {
        // The old pixels go first, so that the new can take their memory.
        *self = Self::default();
        self.ground = match inputs.haze.zip(scene.galaxy()) {
            Some((haze, galaxy)) => haze.pixels(galaxy, &scene.frame.view())?,
            None => filled(inputs.palette.color(Ink::NIGHT), inputs.whole.width() as usize)?,
        };
        if inputs.keeps_back {
            self.back = room_for(inputs.whole.pixels())?;
        }
        self.shadings = Shadings::new();
        self.made_for = Some(inputs);
        Ok(())
    }
}

/// Lets a buffer hold an area. What it held may be lost.
fn make_room(buffer: &mut Vec<Rgba>, area: Area) -> Result<(), OutOfMemory> {
    if buffer.capacity() < area.pixels() {
        // Here too the old pixels go first.
        *buffer = Vec::new();
        *buffer = room_for(area.pixels())?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::paint::Frame;
    use crate::{View, World};

    #[test]
    fn only_a_sky_of_many_stars_keeps_pixels_of_its_own() {
        for (stars, kept) in [(800.0, 0), (15_000.0, 0), (100_000.0, 400 * 200)] {
            let mut world = World::new(3);
            world.resize(400.0, 200.0);
            world.set(Setting::Stars, stars);
            let mut frame = Frame::default();
            frame.take(&world, View::new(&world, 1.0), true);
            let mut scene = Scene::default();
            let area = scene.show_whole(&frame).unwrap();
            let mut raster = Raster::default();
            raster.paint(&scene, area, &mut Vec::new()).unwrap();
            assert_eq!((raster.ground.len(), raster.back.capacity()), (400, kept), "{stars} stars");
        }
    }
}
