//! A place for each meteor in a word or a picture.
//!
//! Places are chosen one by one, each far from those before it. So fewer meteors still cover the ink evenly.

use super::dice::{Dice, Purpose};
use super::{Mask, Vec2};

/// Each place is the loneliest of this many random ones. More are more even, and slower.
const CANDIDATES: usize = 24;

/// Spacings. A place keeps others away up to here.
const ELBOW_ROOM: f64 = 1.3;

/// About how many meteors lie across a stroke, unless that would take too few or too many in all.
const ACROSS_A_STROKE: f64 = 2.6;
const FEWEST_METEORS: f64 = 1200.0;
const MOST_METEORS: f64 = 3600.0;

/// Spacings. An orbit this small keeps the figure alive and does not blur it.
const WANDER: f64 = 0.2;

/// How far a well reaches in a figure.
struct Reach {
    share_of_size: f64,
    least_px: f64,
}

/// Enough to borrow a letter's worth of a figure, or to show a word of a secret.
const BORROWING_REACH: Reach = Reach { share_of_size: 0.24, least_px: 44.0 };
const SECRET_REACH: Reach = Reach { share_of_size: 0.7, least_px: 70.0 };

/// The size of the box that a figure is fitted in, as shares of the sky, unless a page moves it.
/// It is no part of the API: `xtask` hands it to the TypeScript.
#[doc(hidden)]
pub const FIGURE_BOX: Vec2 = Vec2::new(0.84, 0.72);

/// The box that a figure is fitted in.
#[derive(Clone, Copy, Debug)]
pub struct Room {
    pub center: Vec2,
    pub size: Vec2,
}

impl Room {
    /// From shares of the sky into px.
    pub fn within(self, sky_size: Vec2) -> Self {
        Self { center: sky_size.scale(self.center), size: sky_size.scale(self.size) }
    }
}

impl Default for Room {
    /// As shares of the sky.
    fn default() -> Self {
        Self { center: Vec2::new(0.5, 0.5), size: FIGURE_BOX }
    }
}

#[derive(Clone, Debug)]
pub struct Figure {
    mask: Mask,
    pub is_secret: bool,
    /// In pixels of the mask, from its middle. The earlier ones alone cover the ink evenly too.
    places: Vec<Vec2>,
    seed: u32,
}

impl Figure {
    pub fn new(mask: Mask, is_secret: bool) -> Self {
        Self { mask, is_secret, places: Vec::new(), seed: 0 }
    }

    /// How many meteors suit it. This does not depend on the box, so a resize adds none.
    pub fn meteors(&self) -> f64 {
        let ink = self.mask.ink.len() as f64;
        let stroke_length = self.mask.strokes as f64;
        let spacing = ink / stroke_length / ACROSS_A_STROKE;
        (ink / (spacing * spacing)).clamp(FEWEST_METEORS, MOST_METEORS)
    }

    /// The `wander` that suits it. A secret's meteors wander as any do.
    pub fn wander(&self, room: Room) -> Option<f64> {
        (!self.is_secret).then(|| WANDER * self.spacing(room))
    }

    /// The `radius` that suits it.
    pub fn radius(&self, room: Room) -> f64 {
        let reach = if self.is_secret { SECRET_REACH } else { BORROWING_REACH };
        let size = self.size() * self.scale(room);
        (reach.share_of_size * (size.x * size.y).sqrt()).max(reach.least_px)
    }

    /// px from a point to the furthest corner of its bounding box.
    pub fn furthest_from(&self, point: Vec2, room: Room) -> f64 {
        let offset = point - room.center;
        let half_size = self.size() * (0.5 * self.scale(room));
        (Vec2::new(offset.x.abs(), offset.y.abs()) + half_size).length()
    }

    /// px between neighbours.
    pub fn spacing(&self, room: Room) -> f64 {
        self.spacing_in_mask(self.places.len()) * self.scale(room)
    }

    /// Whether any place is within so many px of a point.
    pub fn has_place_near(&self, point: Vec2, distance: f64, room: Room) -> bool {
        let scale = self.scale(room);
        let offset = point - room.center;
        self.places.iter().any(|&place| (place * scale - offset).length_squared() < distance * distance)
    }

    /// The place of a meteor.
    pub fn place(&self, index: usize, room: Room) -> Option<Vec2> {
        Some(room.center + *self.places.get(index)? * self.scale(room))
    }

    /// Chooses `count` places, by Mitchell's best-candidate rule, unless it already has.
    pub fn choose_places(&mut self, count: usize, seed: u32) {
        if count == self.places.len() && seed == self.seed {
            return;
        }
        let Mask { width, height, ref ink, .. } = self.mask;
        // For each pixel, the square of its distance to the nearest place so far.
        let mut gaps = vec![u32::MAX; width * height];
        let mut dice = Dice::new(seed, Purpose::Figure, 0);
        self.seed = seed;
        self.places.clear();
        for index in 0..count {
            let mut loneliest = [0, 0];
            let mut widest = 0;
            for _ in 0..CANDIDATES {
                let [column, row] = ink[dice.bits() as usize % ink.len()].map(usize::from);
                let gap = gaps[row * width + column];
                if gap >= widest {
                    loneliest = [column, row];
                    widest = gap;
                }
            }
            let [x, y] = loneliest;
            let reach = (ELBOW_ROOM * self.spacing_in_mask(index + 1)) as usize + 2;
            for row in y.saturating_sub(reach)..height.min(y + reach + 1) {
                for column in x.saturating_sub(reach)..width.min(x + reach + 1) {
                    let gap = &mut gaps[row * width + column];
                    *gap = (*gap).min((column.abs_diff(x).pow(2) + row.abs_diff(y).pow(2)) as u32);
                }
            }
            self.places.push(Vec2::new(x as f64 + dice.unit(), y as f64 + dice.unit()) - self.size() * 0.5);
        }
    }

    fn spacing_in_mask(&self, count: usize) -> f64 {
        (self.mask.ink.len() as f64 / count.max(1) as f64).sqrt()
    }

    fn size(&self) -> Vec2 {
        Vec2::new(self.mask.width as f64, self.mask.height as f64)
    }

    /// px to a pixel of the mask.
    fn scale(&self, room: Room) -> f64 {
        (room.size.x / self.size().x).min(room.size.y / self.size().y)
    }
}
