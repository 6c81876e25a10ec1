//! Which pixels of a picture are ink.

/// Shades out of 255. A picture whose strongest pixel is fainter than this is blank, but for noise.
const FAINTEST_INK: u8 = 24;

/// Shades. Anything fainter on a tile is its shading, and no design.
const FAINTEST_DESIGN: u8 = 64;

/// The least alpha of a pixel that counts as opaque.
const OPAQUE: u8 = 128;

/// The shape of a figure: the ink of a picture, without its margins.
///
/// ```
/// use starwell::{Mask, World};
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
/// assert!(world.meteors().iter().all(|meteor| (meteor.home().x - 200.0).abs() > 60.0 || (meteor.home().y - 200.0).abs() > 60.0));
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

        let (mut ink, mut strokes) = (Vec::new(), 0);
        let (mut left, mut right) = (u16::MAX, 0);
        for index in (0..coverage.len()).filter(|&index| is_ink(index)) {
            let (x, y) = ((index % width) as u16, (index / width) as u16);
            ink.push([x, y]);
            (left, right) = (left.min(x), right.max(x));
            strokes += usize::from(x == 0 || !is_ink(index - 1)) + usize::from(!is_ink(index + width));
        }
        let (top, bottom) = (ink.first()?[1], ink.last()?[1]);
        for [x, y] in &mut ink {
            (*x, *y) = (*x - left, *y - top);
        }
        Some(Self {
            width: usize::from(right - left) + 1,
            height: usize::from(bottom - top) + 1,
            ink,
            strokes,
        })
    }

    /// From rows of red, green, blue and alpha bytes. Ink is what is opaque. But where that is a whole
    /// picture, or a tile or disc with a design on it, ink is what differs from its top and bottom edges.
    pub fn from_rgba(width: usize, rgba: &[u8]) -> Option<Self> {
        let (pixels, _) = rgba.as_chunks::<4>();
        let design = contrast_with_edges(width, pixels);
        if pixels.iter().all(|pixel| pixel[3] >= OPAQUE) {
            return Self::new(width, &design);
        }
        let outline = Self::new(width, &pixels.iter().map(|pixel| pixel[3]).collect::<Vec<_>>())?;
        let has_design = design.iter().any(|&strength| strength >= FAINTEST_DESIGN);
        if outline.is_tile() && has_design { Self::new(width, &design) } else { Some(outline) }
    }

    /// Whether it has hardly a hole or a notch, and fills its box about as well as a disc, or better.
    fn is_tile(&self) -> bool {
        self.strokes <= (self.width + self.height) / 10 * 11
            && self.ink.len() >= self.width * self.height / 4 * 3
    }
}

/// How far each opaque pixel is from the mean colour of those with none above or none below.
fn contrast_with_edges(width: usize, pixels: &[[u8; 4]]) -> Vec<u8> {
    let is_opaque = |index: usize| pixels.get(index).is_some_and(|pixel| pixel[3] >= OPAQUE);
    let (mut sums, mut count) = ([0; 3], 0_u64);
    for (index, pixel) in pixels.iter().enumerate() {
        if is_opaque(index)
            && !(is_opaque(index.wrapping_sub(width)) && is_opaque(index.saturating_add(width)))
        {
            sums.iter_mut().zip(pixel).for_each(|(sum, &channel)| *sum += u64::from(channel));
            count += 1;
        }
    }
    let edge = sums.map(|sum| (sum / count.max(1)) as u8);
    let contrast = |&[red, green, blue, alpha]: &[u8; 4]| match alpha {
        OPAQUE.. => red.abs_diff(edge[0]).max(green.abs_diff(edge[1])).max(blue.abs_diff(edge[2])),
        _ => 0,
    };
    pixels.iter().map(contrast).collect()
}
