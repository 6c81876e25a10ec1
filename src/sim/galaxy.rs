//! The Milky Way of the `galaxy` preset: a map of where its light is, and how warm.

use super::Vec2;
use super::dice::{Dice, Purpose};
use super::noise::{clouds, ease};

/// Cells along each side of the map, which covers the box whatever its shape.
const CELLS: usize = 320;

/// The density of stars far from the band, as a share of the core's.
const THINNEST: f64 = 0.045;

/// The galaxy at one place. Both run from 0 to about 1.
#[derive(Clone, Copy)]
pub struct Patch {
    pub light: f64,
    pub warmth: f64,
}

pub struct Galaxy {
    /// Light and warmth, row by row.
    cells: Vec<[f32; 2]>,
}

impl Galaxy {
    pub fn new(seed: u32) -> Self {
        let band = Band::new(seed);
        let cell = |index: usize| {
            let place =
                Vec2::new((index % CELLS) as f64, (index / CELLS) as f64) * (1.0 / (CELLS - 1) as f64);
            let Patch { light, warmth } = band.patch(place);
            [light as f32, warmth as f32]
        };
        Self { cells: (0..CELLS * CELLS).map(cell).collect() }
    }

    /// The galaxy at a place, given as shares of the box from 0 up to, but not including, 1.
    pub fn at(&self, [x, y]: [f64; 2]) -> Patch {
        let (x, y) = (x * (CELLS - 1) as f64, y * (CELLS - 1) as f64);
        let corner = y as usize * CELLS + x as usize;
        let cell = |offset: usize| {
            let [light, warmth] = self.cells[corner + offset];
            Vec2::new(light.into(), warmth.into())
        };
        let row = |offset: usize| cell(offset).lerp(cell(offset + 1), x.fract());
        let Vec2 { x: light, y: warmth } = row(0).lerp(row(CELLS), y.fract());
        Patch { light, warmth }
    }

    /// A place for a star, likelier where there is more light, and the warmth there.
    pub(super) fn place_star(&self, dice: &mut Dice) -> ([f64; 2], f64) {
        loop {
            let place = [dice.unit(), dice.unit()];
            let patch = self.at(place);
            if dice.unit() < THINNEST + patch.light {
                return (place, 0.25 + 0.55 * patch.warmth);
            }
        }
    }
}

/// The shape that a seed gives the galaxy.
struct Band {
    core: Vec2,
    /// A unit vector along the band.
    axis: Vec2,
    bend: f64,
    noise_seed: u32,
}

impl Band {
    fn new(seed: u32) -> Self {
        let mut dice = Dice::new(seed, Purpose::Galaxy, 0);
        // Near a diagonal of the box, so that it crosses a wide window and a tall phone alike.
        let slope = Vec2::new(dice.sign(), dice.between(0.55, 0.85));
        let axis = slope * (1.0 / slope.length());
        Self {
            core: Vec2::new(0.5, 0.5) + axis * dice.between(0.05, 0.2),
            axis,
            bend: dice.between(-0.14, 0.14),
            noise_seed: dice.bits(),
        }
    }

    fn patch(&self, place: Vec2) -> Patch {
        let offset = place - self.core;
        let along = offset.dot(self.axis);
        let across = offset.dot(Vec2::new(-self.axis.y, self.axis.x)) + self.bend * along * along;
        let noise = |layer: u32, at: Vec2, layers: u32| clouds(self.noise_seed ^ layer, at, layers);

        // One slow noise pushes the others about, which draws their blobs out into wisps.
        let at = Vec2::new(along, across * 1.3);
        let swirl = Vec2::new(noise(1, at * 7.0, 3), noise(2, at * 7.0, 3));
        let at = at + swirl * 0.035;

        let bulge = bell(Vec2::new(along / 0.24, across / 0.15).length());
        let disc = bell(across / 0.17) * (0.3 + 0.7 * bell(along / 0.8));
        let star_clouds = 1.0 + 0.75 * noise(3, at * 11.0, 5);
        let light =
            0.5 * disc * star_clouds + 0.62 * bulge * (0.6 + 0.4 * star_clouds) + 0.1 * bell(across / 0.42);

        // A ragged rift runs down the middle, and thinner lanes branch off it.
        let rift = bell((across + 0.09 * noise(4, at * 4.0, 2)) / 0.05);
        let lanes = 1.0 - 3.0 * noise(5, at * 8.0, 5).abs();
        let rags = noise(6, at * 15.0, 5);
        let dust = ease(0.56 * rift + (0.75 * rags + 0.34 * lanes) * bell(across / 0.3));
        let light = light.max(0.0) * (1.0 - 0.88 * dust);

        Patch {
            // Squeezed and not clipped, so that the core keeps its texture.
            light: light / (1.0 + 0.45 * light),
            // Dust reddens what shines through it.
            warmth: (1.15 * bell(Vec2::new(along / 0.5, across / 0.24).length()) + 0.35 * dust).min(1.0),
        }
    }
}

/// A hump that is 1 at 0 and a quarter at ±1, with long, soft skirts.
fn bell(x: f64) -> f64 {
    let base = 1.0 + 0.414 * x * x;
    1.0 / (base * base * base * base)
}
