//! The painter of heavy skies. It draws a scene with WebGL2 on a hidden canvas, and copies that to the sky's own.
//!
//! A frame is three draws and one `drawImage`:
//! - The haze is a coarse map that the GPU stretches. It is uploaded when its seed, strength or colours change.
//! - Each star is a point that blinks in its shader. They are uploaded when their seed, their number or the view changes.
//! - Each mark that moves is a quad, uploaded in every frame.
//!
//! Colours, sizes and curves reach the shaders as data. They repeat three things from `paint`: how each shape covers
//! a pixel, the haze's grain, and the phase of a star's blink. Tests hold the two painters to the same picture.
//!
//! It may fail at any step, and says nothing of it. The caller then paints the same frame in another way.
//! A debug build prints the log of a shader that fails.

mod copy;
mod device;
mod drawing;
mod hardware;
mod hidden_canvas;
mod lease;
mod objects;
mod program;
mod source;

use web_sys::CanvasRenderingContext2d;

use crate::paint::{Frame, Scene, View};
use drawing::Drawing;
use lease::Lease;
pub use lease::{open_ahead, would_open};

/// One sky's use of the GPU.
pub struct Gpu {
    /// False for a sky that is better off in software.
    pub is_allowed: bool,
    drawing: Option<Drawing>,
    /// A view that the GPU failed to paint. It is not tried again until the view changes.
    refused: Option<View>,
}

impl Gpu {
    pub fn new(context: &CanvasRenderingContext2d) -> Self {
        Self { is_allowed: !copy::is_read_often(context), drawing: None, refused: None }
    }

    /// Gets ready for a heavy frame, if it can. For any other it keeps nothing on the GPU.
    pub fn prepare(&mut self, context: &CanvasRenderingContext2d, frame: &Frame) {
        let is_wanted = self.is_allowed
            && frame.is_heavy()
            && self.refused != Some(frame.view())
            && copy::suits(context, frame);
        self.drawing.take_if(|drawing| !is_wanted || drawing.device().is_lost());
        if is_wanted && self.drawing.is_none() {
            self.drawing = Lease::new().map(Drawing::new);
        }
    }

    /// Whether it will try to paint the frame that it has prepared for.
    pub fn is_ready(&self) -> bool {
        self.drawing.is_some()
    }

    /// Paints a whole scene. `None` if that fails.
    pub fn paint(&mut self, scene: &Scene, context: &CanvasRenderingContext2d) -> Option<()> {
        let drawing = self.drawing.as_mut()?;
        let drawn = drawing.draw(scene);
        let source = &drawing.device().canvas.element;
        let copied = drawn.and_then(|()| copy::copy(source, context, &scene.frame).ok());
        // A lost context copies as nothing, with no error. The next frame gets a new one.
        if drawing.device().is_lost() {
            return None;
        }
        if copied.is_none() {
            self.drawing = None;
            self.refused = Some(scene.frame.view());
        }
        copied
    }
}
