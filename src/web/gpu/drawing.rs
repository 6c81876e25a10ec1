//! What one sky keeps on the GPU, and the calls that draw a frame of it.

use web_sys::WebGl2RenderingContext as Gl;

use super::objects::{Layout, Texture, Vertices};
use super::{device::Device, lease::Lease};
use crate::paint::palette::{Ink, Palette};
use crate::paint::vertices::{PointInputs, Points, Quads};
use crate::paint::{Frame, Scene, haze::Haze};
use crate::sim::Galaxy;

/// Some phones' drivers crash on a draw of many more instances.
const MOST_QUADS_A_DRAW: usize = 8191;

pub struct Drawing {
    haze_map: Option<Texture>,
    haze: Option<Haze>,
    point_buffer: Vertices,
    point_inputs: Option<PointInputs>,
    point_count: usize,
    quad_buffer: Vertices,
    quads: Quads,
    /// A frame with more quads than this is checked. It doubles, so that few are.
    quads_to_check: usize,
    /// Whether this frame draws something new. A driver may compile a shader only then, and fail.
    must_check_draws: bool,
    /// It comes last, so that all else is deleted while the context lives.
    lease: Lease,
}

impl Drawing {
    pub fn new(lease: Lease) -> Self {
        let gl = &lease.device.gl;
        Self {
            haze_map: None,
            haze: None,
            point_buffer: Vertices::new(gl, &Layout::POINT),
            point_inputs: None,
            point_count: 0,
            quad_buffer: Vertices::new(gl, &Layout::QUAD),
            quads: Quads::default(),
            quads_to_check: 0,
            must_check_draws: true,
            lease,
        }
    }

    pub fn device(&self) -> &Device {
        &self.lease.device
    }

    /// Draws a whole scene on the device's canvas. `None` if that fails, and then this is of no more use.
    pub fn draw(&mut self, scene: &Scene) -> Option<()> {
        self.lease.make_room(scene.frame.view())?;
        self.upload_haze(scene)?;
        self.upload_stars(scene)?;
        self.take_quads(scene);
        self.draw_layers(&scene.frame);
        if self.must_check_draws {
            self.must_check_draws = false;
            self.device().check()?;
        }
        Some(())
    }

    fn draw_layers(&self, frame: &Frame) {
        let Device { gl, haze, stars, quads, curves, .. } = self.device();
        let view = frame.view();
        gl.viewport(0, 0, view.width as i32, view.height as i32);
        if let Some(map) = &self.haze_map {
            // The map has the background in it.
            self.clear([0.0; 4]);
            map.bind();
            haze.select(gl, frame);
            self.draw_quads(&Quads::covering(view));
        } else {
            self.clear(Palette::new(frame).premultiplied()[usize::from(Ink::NIGHT.0)]);
        }
        curves.bind();

        self.point_buffer.bind();
        stars.select(gl, frame);
        gl.draw_arrays(Gl::POINTS, 0, self.point_count as i32);

        quads.select(gl, frame);
        self.draw_quads(&self.quads);
    }

    /// Firefox on macOS is slow to draw with no attribute 0, so even the haze's one quad comes from the buffer.
    fn draw_quads(&self, quads: &Quads) {
        let gl = &self.device().gl;
        for (index, (count, bytes)) in quads.batches(MOST_QUADS_A_DRAW).enumerate() {
            // Or the driver might join the draws again.
            if index > 0 {
                gl.flush();
            }
            self.quad_buffer.fill(bytes);
            gl.draw_arrays_instanced(Gl::TRIANGLE_STRIP, 0, 4, count as i32);
        }
    }

    fn clear(&self, [red, green, blue, alpha]: [f32; 4]) {
        self.device().gl.clear_color(red, green, blue, alpha);
        self.device().gl.clear(Gl::COLOR_BUFFER_BIT);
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
            self.haze_map = Some(Texture::new(&self.device().gl, &cells, Galaxy::CELLS)?);
        }
        self.check_upload()
    }

    fn upload_stars(&mut self, scene: &Scene) -> Option<()> {
        let inputs = Some(PointInputs::of(&scene.frame));
        if inputs == self.point_inputs {
            return Some(());
        }
        let points = Points::new(scene).ok()?;
        if points.widest > self.device().widest_point {
            return None;
        }
        self.point_buffer.fill(points.bytes());
        self.point_inputs = inputs;
        self.point_count = points.count();
        self.check_upload()
    }

    fn take_quads(&mut self, scene: &Scene) {
        self.quads.take(scene);
        if self.quads.count() > self.quads_to_check {
            self.quads_to_check = 2 * self.quads.count();
            self.must_check_draws = true;
        }
    }

    /// Whether the GPU had the memory.
    fn check_upload(&mut self) -> Option<()> {
        self.must_check_draws = true;
        self.device().check()
    }
}
