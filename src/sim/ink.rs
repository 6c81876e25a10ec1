//! Which pixels of a colour picture are ink: its solid shapes, or else its lines.
//!
//! The paper is the colour of the top and bottom edges. Where those are a dark border, or the ink of a
//! cropped picture, it is white. Inside a frame it is the colour that the frame surrounds.

use super::Mask;

type Pixel = [u8; 4];

const WHITE: Pixel = [255; 4];

/// The least alpha of a pixel that counts as opaque.
const OPAQUE: u8 = 128;

/// Shades out of 255. A smaller difference is shading, and no design.
const CONTRAST: u8 = 64;

/// Shades. A smaller change is no line, so that the gleam on a heart emoji leaves it solid.
const LINE_CONTRAST: u8 = 80;

/// Shades. A design that differs by this much from the shape that it is on is seen as a hole in it.
const HOLE_CONTRAST: u8 = 160;

impl Mask {
    /// From rows of red, green, blue and alpha bytes. Ink is what is opaque. But where that is a whole
    /// picture, or a plain tile or disc with a design on it, ink is what differs from the paper. And where
    /// such ink would be a blob or a fragment, ink is the outline and the lines between colours.
    pub fn from_rgba(width: usize, rgba: &[u8]) -> Option<Self> {
        let image = Image::new(width, rgba)?;
        Self::new(width, &image.strengths(image.choose_ink()))
    }
}

/// How much of ink each pixel of an emoji on a transparent ground is, from 0 to 255.
/// Unlike a tile behind a logo, a face's disc is part of the picture, so its outline always stays.
#[cfg(all(target_arch = "wasm32", feature = "element"))]
pub fn emoji_strengths(width: usize, rgba: &[u8]) -> Vec<u8> {
    let Some(image) = Image::new(width, rgba) else { return Vec::new() };
    image.strengths(match image.choose_ink() {
        Ink::Opaque | Ink::Like(_) => Ink::Opaque,
        Ink::Unlike(_) | Ink::Lines => Ink::Lines,
    })
}

/// The ways to read a picture.
#[derive(Clone, Copy, PartialEq)]
enum Ink {
    Opaque,
    /// What is opaque, without the parts that stand out sharply from this colour.
    Like(Pixel),
    /// What differs from paper of this colour.
    Unlike(Pixel),
    Lines,
}

/// The measures of a [`Mask`]. All are 0 where there is no ink.
#[derive(Default)]
struct Shape {
    width: usize,
    height: usize,
    area: usize,
    strokes: usize,
    /// How many pixels at the edge of its box are ink.
    rim: usize,
}

impl Shape {
    /// Whether holes or notches make its outline a tenth longer than that of its box.
    fn has_holes(&self) -> bool {
        self.strokes > (self.width + self.height) / 10 * 11
    }

    /// Whether it has hardly a hole or a notch, and fills its box about as well as a disc, or better.
    fn is_tile(&self) -> bool {
        !self.has_holes() && self.area >= self.width * self.height / 4 * 3
    }

    /// Whether it is a filled rectangle with a design cut out of it, and nearly as large as the picture.
    /// The paper round it is then only a frame.
    fn is_panel_of(&self, image: &Image) -> bool {
        let box_area = self.width * self.height;
        let is_rectangle = self.rim >= 2 * (self.width + self.height) / 10 * 9;
        let is_filled = self.area > box_area / 2;
        let is_large = box_area > image.pixels.len() / 4 * 3;
        is_rectangle && is_filled && is_large && self.has_holes()
    }

    /// Whether its strokes are thin for its size, as those of letters are. Then it reads well in any colours.
    fn is_slender(&self) -> bool {
        self.area / self.strokes.max(1) <= (self.width + self.height) / 11
    }
}

struct Image<'a> {
    width: usize,
    height: usize,
    pixels: &'a [Pixel],
    is_cut_out: bool,
    /// Pixels: a hundredth of a side. A line is a change of colour within this distance.
    step: usize,
}

impl<'a> Image<'a> {
    fn new(width: usize, rgba: &'a [u8]) -> Option<Self> {
        let (pixels, _) = rgba.as_chunks::<4>();
        let height = pixels.len().checked_div(width)?;
        let is_cut_out = pixels.iter().any(|pixel| pixel[3] < OPAQUE);
        Some(Self { width, height, pixels, is_cut_out, step: (width + height) / 200 + 1 })
    }

    fn choose_ink(&self) -> Ink {
        // The opaque pixels that have none above or none below.
        let paper = self.mean_color(&|index| self.is_at_edge(index, 0, 1));
        let (has_design, percent_of_sides) = self.marks_on(paper);
        let mut ink = Ink::Unlike(paper);
        let mut solid = self.shape(ink);
        let mut tile_strokes = 0;

        if self.is_cut_out {
            let outline = self.shape(Ink::Opaque);
            if !(has_design && outline.is_tile()) {
                ink = Ink::Opaque;
                solid = outline;
            } else if percent_of_sides < 25 && solid.strokes * 3 > outline.strokes {
                tile_strokes = outline.strokes;
            } else {
                // The tile is not of one colour, or its design is only a detail, such as a pair of eyes.
                return Ink::Lines;
            }
        } else {
            // Then the top and bottom edges are not paper, but a border or the ink of a cropped picture.
            let has_dark_edges = solid.height < self.height && contrast(paper, WHITE) > 2 * CONTRAST;
            let most_percent = if has_dark_edges { 20 } else { 75 };
            if percent_of_sides > most_percent {
                ink = Ink::Unlike(WHITE);
                solid = self.shape(ink);
            }
        }

        if let Ink::Unlike(frame) = ink
            && solid.is_panel_of(self)
        {
            let panel = self.mean_color(&|index| contrast(self.pixels[index], frame) >= CONTRAST);
            return Ink::Unlike(panel);
        }
        if self.is_blob(&solid, tile_strokes) {
            return Ink::Lines;
        }
        let has_plain_outline = percent_of_sides < 5 && !solid.is_slender();
        if ink == Ink::Opaque && has_plain_outline { Ink::Like(paper) } else { ink }
    }

    /// Whether solid ink would hide lines that the picture has. `tile_strokes` are those of a tile behind the ink.
    fn is_blob(&self, solid: &Shape, tile_strokes: usize) -> bool {
        // A line has two sides, so lines that only follow the solid ink's outline have twice its strokes.
        // Up to a third more is a highlight or a shadow.
        !solid.is_slender() && self.shape(Ink::Lines).strokes * 3 >= (solid.strokes + tile_strokes) * 8
    }

    /// From 0 to 255 for each pixel.
    fn strengths(&self, ink: Ink) -> Vec<u8> {
        let mut strengths = vec![0; self.pixels.len()];
        for (index, (strength, &pixel)) in strengths.iter_mut().zip(self.pixels).enumerate() {
            *strength = match ink {
                Ink::Opaque => pixel[3],
                Ink::Like(color) => pixel[3] * u8::from(contrast(pixel, color) < HOLE_CONTRAST),
                Ink::Unlike(paper) => contrast(pixel, paper),
                Ink::Lines => 255 * u8::from(pixel[3] >= OPAQUE && self.is_on_line(index, pixel)),
            };
        }
        strengths
    }

    fn shape(&self, ink: Ink) -> Shape {
        let mask = Mask::new(self.width, &self.strengths(ink));
        let Some(Mask { width, height, ink, strokes }) = mask else { return Shape::default() };
        let is_at_rim = |&&[x, y]: &&[u16; 2]| {
            x == 0 || y == 0 || usize::from(x) + 1 == width || usize::from(y) + 1 == height
        };
        Shape { width, height, area: ink.len(), strokes, rim: ink.iter().filter(is_at_rim).count() }
    }

    fn is_on_line(&self, index: usize, pixel: Pixel) -> bool {
        let step = self.step as isize;
        [[step, 0], [-step, 0], [0, step], [0, -step]].iter().any(|&[right, down]| {
            self.neighbor(index, right, down)
                .map_or(self.is_cut_out, |other| contrast(pixel, other) >= LINE_CONTRAST)
        })
    }

    /// Of the pixels whose index passes a test.
    fn mean_color(&self, counts: &dyn Fn(usize) -> bool) -> Pixel {
        let mut sums = [0; 4];
        let mut count = 0_u64;
        for (index, pixel) in self.pixels.iter().enumerate() {
            if counts(index) {
                sums.iter_mut().zip(pixel).for_each(|(sum, &channel)| *sum += u64::from(channel));
                count += 1;
            }
        }
        sums.map(|sum| (sum / count.max(1)) as u8)
    }

    /// Of a sample of the pixels: whether any stands out from the paper, and what percentage of those at
    /// the left and right edges do.
    fn marks_on(&self, paper: Pixel) -> (bool, usize) {
        let mut has_marks = false;
        let mut at_sides = 0;
        let mut marked = 0;
        for index in (0..self.pixels.len()).step_by(self.step) {
            let is_marked = contrast(self.pixels[index], paper) >= CONTRAST;
            has_marks |= is_marked;
            if self.is_at_edge(index, 2 * self.step as isize, 0) {
                at_sides += 1;
                marked += usize::from(is_marked);
            }
        }
        (has_marks, 100 * marked / at_sides.max(1))
    }

    /// Whether a pixel is opaque, and lacks the neighbour at this offset or at the opposite one.
    fn is_at_edge(&self, index: usize, right: isize, down: isize) -> bool {
        let is_opaque = |times: isize| self.neighbor(index, times * right, times * down).is_some();
        is_opaque(0) && !(is_opaque(1) && is_opaque(-1))
    }

    /// The pixel at an offset from another, if it is in the picture and opaque.
    fn neighbor(&self, index: usize, right: isize, down: isize) -> Option<Pixel> {
        let is_in_row = right == 0 || (index % self.width).wrapping_add_signed(right) < self.width;
        let pixel = *self.pixels.get(index.wrapping_add_signed(down * self.width as isize + right))?;
        (is_in_row && pixel[3] >= OPAQUE).then_some(pixel)
    }
}

/// How far an opaque pixel is from a colour, in the channel where they differ most.
fn contrast([red, green, blue, alpha]: Pixel, other: Pixel) -> u8 {
    match alpha {
        OPAQUE.. => red.abs_diff(other[0]).max(green.abs_diff(other[1])).max(blue.abs_diff(other[2])),
        _ => 0,
    }
}
