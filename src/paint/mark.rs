//! What a painter is asked to paint.

use super::{Area, View, palette::Ink};
use crate::sim::{Vec2, ease};

/// Device pixels. Up to this radius an antialiased square looks as round as a disc. It is also
/// cheaper, and gives exactly the same light at every sub-pixel position, so it never shimmers.
const LARGEST_SQUARE: f64 = 1.5;

/// Half the side of a square with the area of the unit disc: √π / 2.
const SQUARE_OF_DISC: f64 = 0.886;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    /// Solid, reaching `radius` to each side.
    Square,
    /// Solid.
    Disc,
    /// Fades from the centre to `radius` by [`falloff`].
    Glow,
    /// Half a glow, drawn out to the end of this vector.
    Streak(Vec2),
    /// An oval that reaches `radius` to each side, and fades by [`veil_falloff`]. Only a sky with haze has one.
    Veil { half_height: f64 },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mark {
    pub shape: Shape,
    pub center: Vec2,
    pub radius: f64,
    pub ink: Ink,
    /// From 0 to 1.
    pub alpha: f64,
}

impl Mark {
    /// A solid point of light that looks round.
    pub fn dot(center: Vec2, radius: f64, ink: Ink, alpha: f64) -> Self {
        if radius <= LARGEST_SQUARE {
            Self { shape: Shape::Square, center, radius: radius * SQUARE_OF_DISC, ink, alpha }
        } else {
            Self { shape: Shape::Disc, center, radius, ink, alpha }
        }
    }

    /// In a fine view it is centred on a pixel and its radius is whole, so that a ready bitmap can
    /// stand for it. Its light is the same.
    pub fn glow(center: Vec2, radius: f64, ink: Ink, alpha: f64, view: &View) -> Self {
        let exact = Self { shape: Shape::Glow, center, radius, ink, alpha };
        if !view.is_fine() {
            return exact;
        }
        let center = Vec2::new(center.x.floor() + 0.5, center.y.floor() + 0.5);
        let whole = radius.ceil();
        Self { center, radius: whole, alpha: alpha * (radius * radius) / (whole * whole), ..exact }
    }

    /// The pixels that it may touch.
    pub fn bounds(&self) -> Area {
        let soft = self.radius * GLOW_REACH;
        match self.shape {
            Shape::Square | Shape::Disc => Area::around(self.center, self.radius),
            Shape::Glow => Area::around(self.center, soft),
            Shape::Veil { half_height } => {
                let corner = Vec2::new(self.radius, half_height) * GLOW_REACH;
                Area::around(self.center - corner, 0.0).union(Area::around(self.center + corner, 0.0))
            }
            Shape::Streak(tail) => {
                Area::around(self.center, soft).union(Area::around(self.center + tail * GLOW_REACH, soft))
            }
        }
    }
}

/// Lays marks over each other, in the order given.
pub trait Painter {
    /// One whole device pixel of the view. Most stars are no more than this.
    fn pixel(&mut self, x: u32, y: u32, ink: Ink, alpha: f32) {
        let center = Vec2::new(f64::from(x) + 0.5, f64::from(y) + 0.5);
        self.mark(Mark { shape: Shape::Square, center, radius: 0.5, ink, alpha: alpha.into() });
    }

    fn mark(&mut self, mark: Mark);
}

/// A painter that only gathers the area of what it is given.
#[derive(Default)]
pub struct Bounds(pub Option<Area>);

impl Painter for Bounds {
    fn mark(&mut self, mark: Mark) {
        let bounds = mark.bounds();
        self.0 = Some(self.0.unwrap_or(bounds).union(bounds));
    }
}

/// Radii. Beyond this a glow is at most about one shade in 255, so a painter may stop there.
pub const GLOW_REACH: f64 = 0.84;

/// A glow's strength at `distance` from its centre, from 0 to 1 radii: a bright heart, and a skirt with no edge.
pub fn falloff(distance: f64) -> f64 {
    let rest = 1.0 - distance * distance;
    rest * rest / (1.0 + distance * (2.0 + 24.0 * distance))
}

/// A veil's strength at `distance` from its centre, in radii: far more even than a glow's, and 0 from [`GLOW_REACH`] on.
pub fn veil_falloff(distance: f64) -> f64 {
    let share = distance / GLOW_REACH;
    ease(1.0 - share * share)
}
