//! What one sky keeps on the GPU, and the calls that draw a frame of it.

use std::rc::Rc;

use web_sys::WebGl2RenderingContext as Gl;

use super::device::Device;
use super::objects::{Layout, Texture, Vertices};
use crate::paint::palette::{Ink, Palette};
use crate::paint::vertices::{PointInputs, Points, Quads};
use crate::paint::{Scene, haze::Haze};
use crate::sim::Galaxy;

pub struct Drawing {
    pub device: Rc<Device>,
    haze_map: Option<Texture>,
    haze: Option<Haze>,
    point_buffer: Vertices,
    point_inputs: Option<PointInputs>,
    point_count: usize,
    quad_buffer: Vertices,
    quads: Quads,
    /// An upload of more quads than this is checked. It doubles, so that few are.
    quads_to_check: usize,
}

impl Drawing {
    pub fn new(device: Rc<Device>) -> Self {
        Self {
            haze_map: None,
            haze: None,
            point_buffer: Vertices::new(&device.gl, &Layout::POINT),
            point_inputs: None,
            point_count: 0,
            quad_buffer: Vertices::new(&device.gl, &Layout::QUAD),
            quads: Quads::default(),
            quads_to_check: 0,
            device,
        }
    }

    /// Draws a whole scene on the device's canvas. `None` if that fails, and then this is of no more use.
    pub fn draw(&mut self, scene: &Scene) -> Option<()> {
        self.device.make_room(scene.frame.view())?;
        self.upload_haze(scene)?;
        self.upload_stars(scene)?;
        self.upload_quads(scene)?;

        let Device { gl, haze, stars, quads, curves, .. } = &*self.device;
        let frame = &scene.frame;
        let view = frame.view();
        gl.viewport(0, 0, view.width as i32, view.height as i32);
        if let Some(map) = &self.haze_map {
            // The map has the background in it.
            self.clear([0.0; 4]);
            map.bind();
            haze.select(gl, frame);
            gl.draw_arrays(Gl::TRIANGLES, 0, 3);
        } else {
            self.clear(Palette::new(frame).premultiplied()[usize::from(Ink::NIGHT.0)]);
        }
        curves.bind();

        self.point_buffer.bind();
        stars.select(gl, frame);
        gl.draw_arrays(Gl::POINTS, 0, self.point_count as i32);

        self.quad_buffer.bind();
        quads.select(gl, frame);
        gl.draw_arrays_instanced(Gl::TRIANGLE_STRIP, 0, 4, self.quads.count() as i32);
        Some(())
    }

    fn clear(&self, [red, green, blue, alpha]: [f32; 4]) {
        self.device.gl.clear_color(red, green, blue, alpha);
        self.device.gl.clear(Gl::COLOR_BUFFER_BIT);
    }

    fn upload_haze(&mut self, scene: &Scene) -> Option<()> {
        let haze = Haze::of(&scene.frame);
        if haze == self.haze {
            return Some(());
        }
        self.haze = haze;
        self.haze_map = None;
        if let Some((haze, galaxy)) = haze.zip(scene.galaxy()) {
            let cells = haze.cells(galaxy).ok()?;
            self.haze_map = Some(Texture::new(&self.device.gl, &cells, Galaxy::CELLS)?);
        }
        self.check_upload()
    }

    fn upload_stars(&mut self, scene: &Scene) -> Option<()> {
        let inputs = Some(PointInputs::of(&scene.frame));
        if inputs == self.point_inputs {
            return Some(());
        }
        let points = Points::new(scene).ok()?;
        if points.widest > self.device.widest_point {
            return None;
        }
        self.point_buffer.fill(points.bytes());
        self.point_inputs = inputs;
        self.point_count = points.count();
        self.check_upload()
    }

    fn upload_quads(&mut self, scene: &Scene) -> Option<()> {
        self.quads.take(scene);
        self.quad_buffer.fill(self.quads.bytes());
        if self.quads.count() <= self.quads_to_check {
            return Some(());
        }
        self.quads_to_check = 2 * self.quads.count();
        self.check_upload()
    }

    /// Whether the GPU had the memory. Asking waits for the GPU, so a steady frame does not.
    fn check_upload(&self) -> Option<()> {
        (self.device.gl.get_error() == Gl::NO_ERROR).then_some(())
    }
}

impl Drop for Drawing {
    fn drop(&mut self) {
        if self.device.has_one_sky() {
            self.device.free_pixels();
        }
    }
}
