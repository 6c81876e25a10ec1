//! The painter of heavy skies. It draws a scene with WebGL2 on a hidden canvas, and copies that to the sky's own.
//!
//! It may fail at any step, and says nothing of it. The caller then paints the same frame in another way.

mod copy;
mod device;
mod drawing;
mod hardware;
mod objects;
mod program;
mod source;

use web_sys::CanvasRenderingContext2d;

use crate::paint::{Frame, Scene, View};
pub use device::Device;
use drawing::Drawing;

/// One sky's use of the GPU.
pub struct Gpu {
    drawing: Option<Drawing>,
    /// A view that the GPU had no room for. It is not tried again until the view changes.
    refused: Option<View>,
}

impl Gpu {
    /// `None` for a context that is better off in software.
    pub fn new(context: &CanvasRenderingContext2d) -> Option<Self> {
        (!copy::is_read_often(context)).then_some(Self { drawing: None, refused: None })
    }

    /// Gets ready for a frame, and returns whether it will try to paint it. If not, it keeps nothing on the GPU.
    pub fn prepare(&mut self, context: &CanvasRenderingContext2d, frame: &Frame) -> bool {
        let is_wanted = frame.is_heavy() && self.refused != Some(frame.view()) && copy::suits(context, frame);
        self.drawing.take_if(|drawing| !is_wanted || drawing.device.gl.is_context_lost());
        if is_wanted && self.drawing.is_none() {
            self.drawing = Device::shared().map(Drawing::new);
        }
        self.drawing.is_some()
    }

    /// Paints a whole scene, and returns whether that worked.
    pub fn paint(&mut self, scene: &Scene, context: &CanvasRenderingContext2d) -> bool {
        let Some(drawing) = &mut self.drawing else { return false };
        let is_copied = drawing.draw(scene).is_some()
            && copy::copy(&drawing.device.canvas, context, &scene.frame).is_ok();
        // A lost context copies as nothing, with no error. The next frame gets a new one.
        if drawing.device.gl.is_context_lost() {
            return false;
        }
        if !is_copied {
            self.drawing = None;
            self.refused = Some(scene.frame.view());
        }
        is_copied
    }
}
