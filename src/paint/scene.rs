//! What is on the canvas, from back to front, and which part of it a new frame changes.
//!
//! Between two whole frames only what is fast moves on. The rest is held as it was, so the
//! part that is painted again meets the part that is not with no seam.

use super::mark::{Bounds, Mark, Painter};
use super::meteors::Look;
use super::{Area, Frame, stars, veil, wells};
use crate::memory::OutOfMemory;
use crate::options::Setting;
use crate::sim::{Galaxy, Star, Starfield};

#[derive(Clone, Default)]
pub struct Scene {
    pub frame: Frame,
    starfield: Starfield,
    /// It moves only with whole frames, since it is large and soft.
    veil: Option<Mark>,
    /// How many whole frames it has shown. The stars and the veil are the same until this changes.
    pub(super) wholes: u64,
}

impl Scene {
    /// Shows all of a frame, and returns its area.
    pub fn show_whole(&mut self, frame: &Frame) -> Result<Area, OutOfMemory> {
        self.frame.0.clear();
        self.frame.0.extend_from_slice(&frame.0);
        self.veil = veil::veil(frame);
        self.wholes += 1;
        let has_galaxy = frame[Setting::MilkyWay] > 0.0;
        self.starfield.update(frame[Setting::Seed] as u32, frame[Setting::Stars] as usize, has_galaxy)?;
        Ok(frame.view().area())
    }

    /// Shows what is fast in a frame, and returns the area that this changes.
    pub fn show_fast(&mut self, frame: &Frame) -> Option<Area> {
        let look = Look::new(&self.frame);
        let mut changed = Bounds::default();
        self.paint_light(&look, &mut changed);
        self.frame.take_fast(frame, |meteor| {
            look.paint_halo(meteor, &mut changed);
            look.paint_body(meteor, &mut changed);
        });
        self.paint_light(&look, &mut changed);
        changed.0?.within(frame.view().area())
    }

    pub fn galaxy(&self) -> Option<&Galaxy> {
        self.starfield.galaxy.as_ref()
    }

    pub fn stars(&self) -> &[Star] {
        &self.starfield.stars
    }

    /// The stars and the veil. They come first, and change only with a whole frame.
    pub fn paint_back(&self, painter: &mut impl Painter) {
        stars::paint(self.stars(), &self.frame, painter);
        self.paint_veil(painter);
    }

    /// For a painter that has the stars already.
    pub fn paint_veil(&self, painter: &mut dyn Painter) {
        if let Some(veil) = self.veil {
            painter.mark(veil);
        }
    }

    /// The wells and the meteors.
    pub fn paint_front(&self, painter: &mut dyn Painter) {
        let look = Look::new(&self.frame);
        for meteor in self.frame.meteors() {
            look.paint_halo(meteor, painter);
        }
        self.paint_light(&look, painter);
        for meteor in self.frame.meteors() {
            look.paint_body(meteor, painter);
        }
    }

    fn paint_light(&self, look: &Look, painter: &mut dyn Painter) {
        wells::paint(&self.frame, painter);
        look.paint_light(&self.frame, painter);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::paint::Raster;
    use crate::{Mask, Preset, View, World};

    #[test]
    fn painting_only_what_has_changed_gives_the_whole_frame() {
        let bar = || Mask::new(40, &[255; 400]);
        for (preset, figure, is_secret) in [
            (Preset::Company, None, false),
            (Preset::Company, bar(), false),
            (Preset::Original, None, false),
            (Preset::Sling, bar(), true),
            (Preset::Galaxy, bar(), true),
        ] {
            let mut world = World::new(3);
            world.resize(400.0, 200.0);
            world.preset(preset);
            world.set(Setting::Radius, 30.0);
            world.set(Setting::Stars, world.get(Setting::Stars).min(20_000.0));
            world.figure(figure, is_secret);
            let view = View::new(&world, 1.0);
            let mut frame = Frame::default();
            let mut scene = Scene::default();
            let mut raster = Raster::default();
            let mut buffer = Vec::new();
            let mut shown = vec![[0; 4]; 400 * 200];
            let mut repainted = 0;
            for count in 0..300 {
                match count {
                    5..60 => world.point(1, f64::from(3 * count), 90.0),
                    _ => world.release(1),
                }
                world.tick(1.0 / 75.0);
                frame.take(&world, view, false);
                let area =
                    if count % 4 == 0 { scene.show_whole(&frame).ok() } else { scene.show_fast(&frame) };
                if let Some(area) = area {
                    repainted += area.pixels();
                    raster.paint(&scene, area, &mut buffer).unwrap();
                    for (y, row) in (area.top..).zip(buffer.chunks(area.width() as usize)) {
                        shown[(y * 400 + area.left) as usize..][..row.len()].copy_from_slice(row);
                    }
                }
                if count % 25 == 24 {
                    // What it kept must not matter.
                    raster = Raster::default();
                }
                raster.paint(&scene, view.area(), &mut buffer).unwrap();
                assert!(shown == buffer, "{preset}, {count}");
            }
            assert!((76..225).contains(&(repainted / (400 * 200))), "{preset}");
        }
    }
}
