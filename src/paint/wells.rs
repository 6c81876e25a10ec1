//! The look of a well: enough to see it lag and swing, and no more.

use super::mark::{Mark, Painter};
use super::{Frame, palette::Ink};

/// Radius in CSS px and strength of the wide halo, and of the small one inside it.
const HALOS: [(f64, f64); 2] = [(84.0, 0.3), (13.0, 0.55)];

/// The point in the middle, in CSS px.
const CORE_RADIUS: f64 = 1.5;
const CORE_STRENGTH: f64 = 0.85;

pub fn paint(frame: &Frame, painter: &mut dyn Painter) {
    let view = &frame.view();
    for (center, level) in frame.wells() {
        if level > 0.0 {
            for (radius, alpha) in HALOS {
                painter.mark(Mark::glow(center, radius * view.ratio(), Ink::HALO, alpha * level, view));
            }
            painter.mark(Mark::dot(center, CORE_RADIUS * view.ratio(), Ink::ICE, CORE_STRENGTH * level));
        }
    }
}
