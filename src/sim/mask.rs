//! The shape of a figure.

/// Shades out of 255. A picture whose strongest pixel is fainter than this is blank, but for noise.
const FAINTEST_INK: u8 = 24;

/// The shape of a figure: the ink of a picture, without its margins.
///
/// ```
/// use starwell::{Mask, Setting, World};
///
/// let ring = Mask::new(4, &[
///     0, 255, 255, 0,
///     255, 0, 0, 255,
///     255, 0, 0, 255,
///     0, 255, 255, 0,
/// ]);
/// let mut world = World::new(7);
/// world.resize(400.0, 400.0);
/// world.figure(ring, false);
/// let in_figure = &world.meteors()[..world.get(Setting::Meteors) as usize];
/// assert!(in_figure.iter().all(|meteor| (meteor.home().x - 200.0).abs() > 60.0 || (meteor.home().y - 200.0).abs() > 60.0));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Mask {
    pub(super) width: usize,
    pub(super) height: usize,
    /// The column and row of each pixel of ink, row by row.
    pub(super) ink: Vec<[u16; 2]>,
    /// How many strokes a column or a row enters, summed over all: half the length of the outline.
    pub(super) strokes: usize,
}

impl Mask {
    /// From rows of one byte a pixel. Ink is whatever has over two fifths of the strongest pixel's
    /// strength, so a thin, faint line counts. `None` if there is none, or a side is over 65,535.
    pub fn new(width: usize, coverage: &[u8]) -> Option<Self> {
        let height = coverage.len().checked_div(width)?;
        u16::try_from(width.max(height)).ok()?;
        let coverage = &coverage[..width * height];
        let strongest = coverage.iter().fold(0, |strongest, &strength| strength.max(strongest));
        if strongest < FAINTEST_INK {
            return None;
        }
        let is_ink = |index: usize| coverage.get(index).is_some_and(|&strength| strength > strongest / 5 * 2);

        let mut ink = Vec::new();
        let mut strokes = 0;
        let mut left = u16::MAX;
        let mut right = 0;
        for index in (0..coverage.len()).filter(|&index| is_ink(index)) {
            let x = (index % width) as u16;
            let y = (index / width) as u16;
            ink.push([x, y]);
            left = left.min(x);
            right = right.max(x);
            let is_left_edge = x == 0 || !is_ink(index - 1);
            let is_bottom_edge = !is_ink(index + width);
            strokes += usize::from(is_left_edge) + usize::from(is_bottom_edge);
        }
        let [_, top] = *ink.first()?;
        let [_, bottom] = *ink.last()?;
        for [x, y] in &mut ink {
            *x -= left;
            *y -= top;
        }
        Some(Self {
            width: usize::from(right - left) + 1,
            height: usize::from(bottom - top) + 1,
            ink,
            strokes,
        })
    }
}
