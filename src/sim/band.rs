//! The shape that a seed gives the Milky Way. Lengths are shares of the box, and every number was set by eye.

use super::dice::{Dice, Purpose};
use super::noise::{clouds, ease};
use super::{Patch, Vec2};

/// Its rise over its run: near a diagonal, so that it crosses a wide window and a tall phone alike.
const SLOPE: [f64; 2] = [0.55, 0.85];
/// How far along the band its core lies from the middle of the box.
const CORE_SHIFT: [f64; 2] = [0.05, 0.2];
/// How far its ends may curve aside.
const MOST_BEND: f64 = 0.14;

/// How far each part reaches, along the band and across it.
const BULGE: Vec2 = Vec2::new(0.24, 0.15);
const DISC: Vec2 = Vec2::new(0.8, 0.17);
const WARM_CORE: Vec2 = Vec2::new(0.5, 0.24);
const SKIRT_WIDTH: f64 = 0.42;
const RIFT_WIDTH: f64 = 0.05;
const DUST_WIDTH: f64 = 0.3;

/// The light of each part at its middle.
const DISC_LIGHT: f64 = 0.5;
const BULGE_LIGHT: f64 = 0.62;
const SKIRT_LIGHT: f64 = 0.1;
/// The disc's light far from the core, and what the core adds.
const DISC_TAPER: [f64; 2] = [0.3, 0.7];
/// The shares of the bulge that are smooth, and that star clouds mottle.
const BULGE_TEXTURE: [f64; 2] = [0.6, 0.4];
/// How hard bright light is squeezed. It is not clipped, so that the core keeps its texture.
const SQUEEZE: f64 = 0.45;

/// The share of the light that the thickest dust hides, and the warmth that it gives the rest.
const DUST_DIMMING: f64 = 0.88;
const DUST_REDDENING: f64 = 0.35;
const RIFT_DUST: f64 = 0.56;
const LANE_DUST: f64 = 0.34;
const CORE_WARMTH: f64 = 1.15;

/// Noise is this much finer across the band than along it.
const COMBING: f64 = 1.3;

/// One field of noise.
struct Noise {
    /// Keeps it unlike the others.
    id: u32,
    /// Features across the box.
    frequency: f64,
    layers: u32,
    strength: f64,
}

/// These two push the others about, which draws their blobs out into wisps.
const SWIRL: [Noise; 2] = [
    Noise { id: 1, frequency: 7.0, layers: 3, strength: 0.035 },
    Noise { id: 2, frequency: 7.0, layers: 3, strength: 0.035 },
];
const STAR_CLOUDS: Noise = Noise { id: 3, frequency: 11.0, layers: 5, strength: 0.75 };
const RIFT_MEANDER: Noise = Noise { id: 4, frequency: 4.0, layers: 2, strength: 0.09 };
/// A lane runs wherever this is near 0.
const LANES: Noise = Noise { id: 5, frequency: 8.0, layers: 5, strength: 3.0 };
const RAGS: Noise = Noise { id: 6, frequency: 15.0, layers: 5, strength: 0.75 };

pub struct Band {
    core: Vec2,
    /// A unit vector along the band.
    axis: Vec2,
    bend: f64,
    noise_seed: u32,
}

impl Band {
    pub fn new(seed: u32) -> Self {
        let mut dice = Dice::new(seed, Purpose::Galaxy, 0);
        let slope = Vec2::new(dice.sign(), dice.between(SLOPE[0], SLOPE[1]));
        let axis = slope * (1.0 / slope.length());
        Self {
            core: Vec2::new(0.5, 0.5) + axis * dice.between(CORE_SHIFT[0], CORE_SHIFT[1]),
            axis,
            bend: dice.between(-MOST_BEND, MOST_BEND),
            noise_seed: dice.bits(),
        }
    }

    pub fn patch(&self, place: Vec2) -> Patch {
        let offset = place - self.core;
        let along = offset.dot(self.axis);
        let across = offset.dot(Vec2::new(-self.axis.y, self.axis.x)) + self.bend * along * along;
        let oval = |reach: Vec2| bell(Vec2::new(along / reach.x, across / reach.y).length());

        let at = Vec2::new(along, across * COMBING);
        let at = at + Vec2::new(self.noise(&SWIRL[0], at), self.noise(&SWIRL[1], at));

        let disc = bell(across / DISC.y) * (DISC_TAPER[0] + DISC_TAPER[1] * bell(along / DISC.x));
        let star_clouds = 1.0 + self.noise(&STAR_CLOUDS, at);
        let light = DISC_LIGHT * disc * star_clouds
            + BULGE_LIGHT * oval(BULGE) * (BULGE_TEXTURE[0] + BULGE_TEXTURE[1] * star_clouds)
            + SKIRT_LIGHT * bell(across / SKIRT_WIDTH);

        // A ragged rift runs down the middle, and thinner lanes branch off it.
        let rift = bell((across + self.noise(&RIFT_MEANDER, at)) / RIFT_WIDTH);
        let lanes = 1.0 - self.noise(&LANES, at).abs();
        let wisps = (self.noise(&RAGS, at) + LANE_DUST * lanes) * bell(across / DUST_WIDTH);
        let dust = ease(RIFT_DUST * rift + wisps);
        let light = light.max(0.0) * (1.0 - DUST_DIMMING * dust);

        Patch {
            light: light / (1.0 + SQUEEZE * light),
            warmth: (CORE_WARMTH * oval(WARM_CORE) + DUST_REDDENING * dust).min(1.0),
        }
    }

    fn noise(&self, noise: &Noise, at: Vec2) -> f64 {
        noise.strength * clouds(self.noise_seed ^ noise.id, at * noise.frequency, noise.layers)
    }
}

/// A hump that is 1 at 0 and a quarter at ±1, with long, soft skirts.
fn bell(x: f64) -> f64 {
    /// √2 − 1, which makes the quarter.
    const STEEPNESS: f64 = 0.414;
    let base = 1.0 + STEEPNESS * x * x;
    1.0 / (base * base * base * base)
}
