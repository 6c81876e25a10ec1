//! Which part of a frame must be painted again.
//!
//! Between two whole frames only what is fast moves on. The rest is held as it was, so the
//! part that is painted again meets the part that is not with no seam.

use super::mark::{Mark, Painter};
use super::{Area, Scene, View, meteors, palette::Ink, wells};
use crate::sim::World;

/// Gathers the bounds of the marks that it is given.
#[derive(Clone, Copy, Default)]
pub struct Damage(Option<Area>);

impl Damage {
    /// Moves on what is fast in `scene`, and returns where that now lies and where it lay in `self`'s frame.
    pub fn advance(&mut self, scene: &mut Scene, world: &World, view: &View) -> Option<Area> {
        let before = std::mem::take(self);
        wells::paint(world, view, self);
        meteors::paint_light(world, view, self);
        let (speed, look) = (world.idle_speed(), meteors::Look::new(world, view));
        for (meteor, center) in world.flock.meteors.iter().zip(&mut scene.centers) {
            if !meteor.is_slower_than(speed) {
                meteors::paint_body(meteor, *center, &look, self);
                *center = meteors::center(meteor, world, view);
                meteors::paint_body(meteor, *center, &look, self);
            }
        }
        let mut both = *self;
        before.0.into_iter().for_each(|area| both.add(area));
        both.0?.within(view.area())
    }

    fn add(&mut self, area: Area) {
        self.0 = Some(self.0.map_or(area, |known| known.union(area)));
    }
}

impl Painter for Damage {
    fn pixel(&mut self, x: u32, y: u32, _: Ink, _: f32) {
        self.add(Area { left: x, top: y, right: x + 1, bottom: y + 1 });
    }

    fn mark(&mut self, mark: Mark) {
        self.add(mark.bounds());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::paint::Raster;
    use crate::{Mask, Preset, Setting};

    #[test]
    fn painting_only_the_damage_gives_the_whole_frame() {
        let bar = || Mask::new(40, &[255; 400]);
        for (preset, secret) in [(Preset::Company, None), (Preset::Original, None), (Preset::Sling, bar())] {
            let mut world = World::new(3);
            world.resize(400.0, 200.0);
            world.preset(preset);
            world.set(Setting::Radius, 30.0);
            world.figure(secret, true);
            let view = View::new(&world, 1.0);
            let (mut scene, mut raster, mut damage) =
                (Scene::default(), Raster::default(), Damage::default());
            let (mut shown, mut reference, mut repainted) = (Vec::new(), Raster::default(), 0);
            for frame in 0..300 {
                match frame {
                    5..60 => world.point(1, f64::from(3 * frame), 90.0),
                    _ => world.release(1),
                }
                world.tick(1.0 / 75.0);
                if frame % 4 == 0 {
                    scene.catch_up(&world, &view).unwrap();
                    shown = raster.paint(&scene, &world, view, view.area()).unwrap().to_vec();
                }
                if let Some(area) = damage.advance(&mut scene, &world, &view) {
                    repainted += area.pixels();
                    let rows =
                        raster.paint(&scene, &world, view, area).unwrap().chunks(4 * area.width() as usize);
                    for (y, row) in (area.top..).zip(rows) {
                        shown[4 * (y * 400 + area.left) as usize..][..row.len()].copy_from_slice(row);
                    }
                }
                assert!(
                    shown == reference.paint(&scene, &world, view, view.area()).unwrap(),
                    "{preset}, {frame}"
                );
            }
            assert!((1..150 * 400 * 200).contains(&repainted), "{preset}");
        }
    }
}
