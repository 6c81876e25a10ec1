//! A whole frame as pixels.

use std::fmt;

use super::{Frame, Raster, Scene, View, palette::Rgba};
use crate::sim::World;

/// Paints worlds into a buffer of pixels. It keeps that, and the stars, from one frame to the next.
#[derive(Clone, Default)]
pub struct Picture {
    frame: Frame,
    scene: Scene,
    raster: Raster,
    buffer: Vec<Rgba>,
}

impl Picture {
    /// The sky as it is now, in rows of RGBA bytes that are not premultiplied.
    ///
    /// # Panics
    ///
    /// If there is no memory for it.
    pub fn paint(&mut self, world: &World, view: View) -> &[u8] {
        let Self { frame, scene, raster, buffer } = self;
        frame.take(world, view, true);
        let painted = scene.show_whole(frame).and_then(|area| raster.paint(scene, area, buffer));
        painted.expect("memory for a picture");
        buffer.as_flattened()
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Picture").finish_non_exhaustive()
    }
}
