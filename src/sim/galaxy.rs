//! The Milky Way: a map of where its light is, and how warm.

use super::{Vec2, band::Band, dice::Dice};
use crate::memory::{OutOfMemory, filled};

/// Cells along each side of the map, which covers the box whatever its shape.
const CELLS: usize = 320;

/// The density of stars far from the band, as a share of the core's.
const THINNEST: f64 = 0.045;

/// A star's warmth where the galaxy is coldest, and what the warmest part adds.
const COLDEST_STAR: f64 = 0.25;
const CORE_WARMING: f64 = 0.55;

/// The galaxy at one place. Both run from 0 to about 1.
#[derive(Clone, Copy)]
pub struct Patch {
    pub light: f64,
    pub warmth: f64,
}

#[derive(Clone)]
pub struct Galaxy {
    /// Light and warmth, row by row.
    cells: Vec<[f32; 2]>,
}

impl Galaxy {
    pub const CELLS: usize = CELLS;

    pub fn new(seed: u32) -> Result<Self, OutOfMemory> {
        let band = Band::new(seed);
        let mut cells = filled([0.0; 2], CELLS * CELLS)?;
        for (index, cell) in cells.iter_mut().enumerate() {
            let place =
                Vec2::new((index % CELLS) as f64, (index / CELLS) as f64) * (1.0 / (CELLS - 1) as f64);
            let Patch { light, warmth } = band.patch(place);
            *cell = [light as f32, warmth as f32];
        }
        Ok(Self { cells })
    }

    /// Each cell of the map, row by row.
    pub fn patches(&self) -> impl Iterator<Item = Patch> {
        self.cells.iter().map(|&[light, warmth]| Patch { light: light.into(), warmth: warmth.into() })
    }

    /// The galaxy at a place, given as shares of the box from 0 up to, but not including, 1.
    pub fn at(&self, [x, y]: [f64; 2]) -> Patch {
        let x = x * (CELLS - 1) as f64;
        let y = y * (CELLS - 1) as f64;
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
                return (place, COLDEST_STAR + CORE_WARMING * patch.warmth);
            }
        }
    }
}
