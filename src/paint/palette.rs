//! The few colours that a sky is painted in, all mixed from its three colour options.

use super::Frame;
use crate::options::Setting;
use crate::sim::TEMPERATURES;

/// Red, green, blue and alpha, not premultiplied.
pub type Rgba = [u8; 4];

/// A colour of the [`Palette`]. The first few are the stars' temperatures.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ink(pub u8);

impl Ink {
    pub const ICE: Self = Self(1);
    /// `star-color` itself.
    pub const WHITE: Self = Self(2);
    pub const CREAM: Self = Self(3);
    pub const HALO: Self = Self(TEMPERATURES as u8);
    /// The glow of the galaxy's core.
    pub const CORE: Self = Self(Self::HALO.0 + 1);
    pub const METEOR: Self = Self(Self::HALO.0 + 2);
    /// The heart of a meteor that is held, or in a figure.
    pub const EMBER: Self = Self(Self::HALO.0 + 3);
    /// The background.
    pub const NIGHT: Self = Self(Self::HALO.0 + 4);
    pub const COUNT: usize = Self::NIGHT.0 as usize + 1;
}

/// Filters laid over `star-color`: the temperatures from blue to orange, then the halo and the core.
/// A filter only takes light away, so dark stars on a light page stay dark.
const FILTERS: [Rgba; TEMPERATURES + 2] = [
    [168, 198, 255, 255],
    [208, 224, 255, 255],
    [255, 255, 255, 255],
    [255, 236, 208, 255],
    [255, 208, 166, 255],
    [112, 156, 255, 255],
    [255, 190, 128, 255],
];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Palette {
    inks: [Rgba; Ink::COUNT],
}

impl Palette {
    pub fn new(frame: &Frame) -> Self {
        let color = |setting| (frame[setting] as u32).to_be_bytes();
        let star = color(Setting::StarColor);
        let meteor = color(Setting::MeteorColor);

        let mut inks = [meteor; Ink::COUNT];
        for (ink, filter) in inks.iter_mut().zip(FILTERS) {
            *ink = std::array::from_fn(|i| (u32::from(star[i]) * u32::from(filter[i]) / 255) as u8);
        }
        // Towards the stars' colour, which stands out from any background, where white may not.
        for i in 0..3 {
            inks[Ink::EMBER.0 as usize][i] = ((2 * u32::from(meteor[i]) + 3 * u32::from(star[i])) / 5) as u8;
        }
        inks[Ink::NIGHT.0 as usize] = color(Setting::Background);
        Self { inks }
    }

    pub fn color(&self, ink: Ink) -> Rgba {
        self.inks[usize::from(ink.0)]
    }

    pub fn is_opaque(&self, ink: Ink) -> bool {
        self.color(ink)[3] == 255
    }

    /// Every ink as a GPU takes it, with channels from 0 to 1.
    pub fn premultiplied(&self) -> [[f32; 4]; Ink::COUNT] {
        self.inks.map(|[red, green, blue, alpha]| {
            let alpha = f32::from(alpha) / 255.0;
            let channel = |level: u8| f32::from(level) / 255.0 * alpha;
            [channel(red), channel(green), channel(blue), alpha]
        })
    }
}
