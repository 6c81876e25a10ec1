//! Marks as the numbers that a GPU reads. The shaders in `web/gpu/shaders` know the shapes, and no colour or size.

use super::mark::{GLOW_REACH, Mark, Painter, Shape, falloff, veil_falloff};
use super::stars::{self, Look, has_bloom};
use super::{Frame, Scene, View, palette::Ink};
use crate::memory::{OutOfMemory, room_for};
use crate::options::Setting;
use crate::sim::{Star, Vec2};

/// Device pixels: the widest point whose reach fits a [`Point`].
pub const WIDEST_POINT: f64 = 511.0;

const _: () = assert!(Ink::COUNT <= 16, "a point has four bits for its ink");

/// A mark of a star, as `star.vert` reads it: four numbers of 16 bits, and then four of 8.
type Point = [[u8; 2]; 6];

/// Any other mark, as `quad.vert` reads it: eight floats.
type Quad = [[u8; 4]; 8];

/// The stars' marks at their brightest, one vertex each. The GPU makes them blink.
pub struct Points {
    vertices: Vec<Point>,
    /// Device pixels across the largest.
    pub widest: f64,
    /// The one whose marks are coming.
    star: Star,
}

/// All that [`Points`] depend on. Colours are not part of it, since a vertex only names its ink.
#[derive(Clone, Copy, PartialEq)]
pub struct PointInputs {
    seed: f64,
    count: f64,
    milky_way: f64,
    look: Look,
}

impl PointInputs {
    pub fn of(frame: &Frame) -> Self {
        Self {
            seed: frame[Setting::Seed],
            count: frame[Setting::Stars],
            milky_way: frame[Setting::MilkyWay],
            look: Look::new(frame),
        }
    }
}

impl Points {
    pub fn new(scene: &Scene) -> Result<Self, OutOfMemory> {
        let blooms = scene.stars().iter().filter(|star| has_bloom(star)).count();
        let vertices = room_for(scene.stars().len() + blooms)?;
        let mut points = Self { vertices, widest: 0.0, star: Star::default() };
        let look = Look::new(&scene.frame);
        for star in scene.stars() {
            points.star = *star;
            look.paint(star, 1.0, &mut points);
        }
        Ok(points)
    }

    pub fn count(&self) -> usize {
        self.vertices.len()
    }

    pub fn bytes(&self) -> &[u8] {
        self.vertices.as_flattened().as_flattened()
    }
}

impl Painter for Points {
    fn mark(&mut self, mark: Mark) {
        let outline = Outline::of(&mark);
        self.widest = self.widest.max(2.0 * outline.across + 2.0);
        self.vertices.push([
            (mark.center.x as u16).to_le_bytes(),
            (mark.center.y as u16).to_le_bytes(),
            ((outline.across * 256.0) as u16).to_le_bytes(),
            ((mark.alpha * 65_535.0) as u16).to_le_bytes(),
            self.star.speed.to_le_bytes(),
            [self.star.offset, outline.shape << 4 | mark.ink.0],
        ]);
    }
}

/// The marks that lie over the stars, one instance of a quad each.
#[derive(Default)]
pub struct Quads(Vec<Quad>);

impl Quads {
    /// One square that covers the whole view.
    pub fn covering(view: View) -> Self {
        let radius = view.width.max(view.height).into();
        let mut quads = Self::default();
        quads.mark(Mark { shape: Shape::Square, center: Vec2::ZERO, radius, ink: Ink::NIGHT, alpha: 1.0 });
        quads
    }

    /// Becomes those of the scene as it is now.
    pub fn take(&mut self, scene: &Scene) {
        self.0.clear();
        scene.paint_veil(self);
        scene.paint_front(self);
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// The count and the bytes of each run of at most so many, in order.
    pub fn batches(&self, most: usize) -> impl Iterator<Item = (usize, &[u8])> {
        self.0.chunks(most).map(|batch| (batch.len(), batch.as_flattened().as_flattened()))
    }
}

impl Painter for Quads {
    fn mark(&mut self, mark: Mark) {
        let outline = Outline::of(&mark);
        let float = |number: f64| (number as f32).to_le_bytes();
        self.0.push([
            float(mark.center.x),
            float(mark.center.y),
            float(outline.along.x),
            float(outline.along.y),
            float(outline.across),
            float(outline.shape.into()),
            float(mark.ink.0.into()),
            float(mark.alpha),
        ]);
    }
}

/// How far a mark reaches from its centre.
struct Outline {
    /// Its number in `common.glsl`.
    shape: u8,
    /// To its edge along its first axis.
    along: Vec2,
    /// Device pixels to its edge at a right angle to that.
    across: f64,
}

impl Outline {
    fn of(mark: &Mark) -> Self {
        let right = Vec2::new(mark.radius, 0.0);
        let solid = |shape| Self { shape, along: right, across: mark.radius };
        let soft =
            |shape, along, across| Self { shape, along: along * GLOW_REACH, across: across * GLOW_REACH };
        match mark.shape {
            Shape::Square => solid(0),
            Shape::Disc => solid(1),
            Shape::Glow => soft(2, right, mark.radius),
            Shape::Streak(tail) => soft(3, tail, mark.radius),
            Shape::Veil { half_height } => soft(4, right, half_height),
        }
    }
}

/// The curves that the shaders look up, in 256 steps: a glow and a veil from centre to edge, and a turn of a blink.
pub fn curves() -> [[f32; 4]; 256] {
    std::array::from_fn(|step| {
        let distance = step as f64 / 255.0 * GLOW_REACH;
        [falloff(distance) as f32, veil_falloff(distance) as f32, stars::wave(step as u8), 0.0]
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shaders_have_these_shapes_and_this_many_inks() {
        let shader = include_str!("../web/gpu/shaders/common.glsl");
        let shapes = [
            ("SQUARE", Shape::Square),
            ("DISC", Shape::Disc),
            ("GLOW", Shape::Glow),
            ("STREAK", Shape::Streak(Vec2::ZERO)),
            ("VEIL", Shape::Veil { half_height: 1.0 }),
        ];
        let ours = shapes.map(|(name, shape)| {
            let mark = Mark { shape, center: Vec2::ZERO, radius: 1.0, ink: Ink::NIGHT, alpha: 1.0 };
            format!("const int {name} = {};", Outline::of(&mark).shape)
        });
        let theirs: Vec<&str> = shader.lines().filter(|line| line.starts_with("const int")).collect();
        assert_eq!(theirs, ours);
        assert!(shader.contains(&format!("uniform vec4 inks[{}];", Ink::COUNT)));
    }
}
