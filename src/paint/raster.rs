//! A scene into pixels, with the memory to paint the next.

use super::palette::{Palette, Rgba};
use super::{
    Area, Scene, View, haze,
    pixels::{Pixels, glow_table},
};
use crate::memory::{OutOfMemory, filled, room_for};
use crate::sim::World;

/// Device pixels: how far what is fast is likely to go before the next whole frame.
const LEEWAY: u32 = 100;

#[derive(Clone, Default)]
pub struct Raster {
    buffer: Vec<Rgba>,
    /// What never moves: a row of the background, or the whole of a galaxy's haze.
    ground: Vec<Rgba>,
    /// The area that was painted last, and the rows round it as the last whole frame had them: with
    /// their stars, and nothing in front. A part of a frame that lies in those need not paint its stars again.
    last_area: Option<Area>,
    starlit_area: Option<Area>,
    starlit: Vec<Rgba>,
    glow: Vec<u16>,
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
            (self.glow, self.made_for) = (glow_table(), inputs);
        }

        let whole = view.area();
        let starlit_area = self.starlit_area.filter(|&rows| area != whole && area.within(rows) == Some(area));
        let (ground, ground_area) = starlit_area.map_or((&self.ground, whole), |rows| (&self.starlit, rows));
        self.buffer.clear();
        let mut pixels =
            Pixels { buffer: &mut self.buffer, area, ground, ground_area, palette, glow: &self.glow };
        if starlit_area.is_none() {
            scene.paint_stars(world, &view, area, &mut pixels);
        }
        pixels.lay_ground(area.pixels() - 1);

        let last_part = self.last_area.replace(area).filter(|&last| last != whole);
        if area == whole {
            self.keep_starlit(last_part, whole)?;
        }
        let mut pixels =
            Pixels { buffer: &mut self.buffer, area, ground: &[], ground_area, palette, glow: &self.glow };
        scene.paint_company(world, &view, &mut pixels);
        Ok(self.buffer.as_flattened())
    }

    fn keep_starlit(&mut self, round: Option<Area>, whole: Area) -> Result<(), OutOfMemory> {
        self.starlit_area = None;
        let Some(Area { top, bottom, .. }) = round else { return Ok(()) };
        let rows =
            Area { top: top.saturating_sub(LEEWAY), bottom: whole.bottom.min(bottom + LEEWAY), ..whole };
        if self.starlit.capacity() == 0 {
            self.starlit = room_for(whole.pixels())?;
        }
        self.starlit.clear();
        self.starlit.extend_from_slice(&self.buffer[(rows.top * whole.right) as usize..][..rows.pixels()]);
        self.starlit_area = Some(rows);
        Ok(())
    }
}
