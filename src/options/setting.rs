//! The one table of options. `xtask` derives the TypeScript types,
//! the element's attributes, the playground's controls and the docs from it.

use std::ops::RangeInclusive;

/// What the number of a [`Setting`] stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Unit {
    /// A whole number.
    Count,
    /// CSS pixels.
    Pixels,
    /// A share of something, each step.
    PerStep,
    /// A plain multiplier.
    Factor,
    /// Steps of 1/60 s.
    Steps,
    /// An sRGB colour, as `0xRRGGBBAA`.
    Color,
    /// 0 for off, or 1 for on.
    Switch,
}

/// Turns the table into one `match` for each column, so that the linker can drop
/// the columns that the browser never reads, such as the help.
macro_rules! settings {
    ($($id:ident $name:literal $default:expr, $range:expr, $unit:ident, $help:literal;)*) => {
        /// One option of the sky.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Setting {
            $(#[doc = $help] $id,)*
        }

        impl Setting {
            /// Every setting.
            pub const ALL: &[Self] = &[$(Self::$id,)*];

            /// Its name in attributes, URLs and `Sky.set`.
            pub fn name(self) -> &'static str {
                match self { $(Self::$id => $name,)* }
            }

            /// The values that it may take.
            pub fn range(self) -> RangeInclusive<f64> {
                match self { $(Self::$id => $range,)* }
            }

            /// What its number stands for.
            pub fn unit(self) -> Unit {
                match self { $(Self::$id => Unit::$unit,)* }
            }

            /// One sentence on what it does.
            pub fn help(self) -> &'static str {
                match self { $(Self::$id => $help,)* }
            }

            pub(super) fn default(self) -> f64 {
                match self { $(Self::$id => $default,)* }
            }
        }
    };
}

const ANY_U32: RangeInclusive<f64> = 0.0..=u32::MAX as f64;

const fn rgba(color: u32) -> f64 {
    color as f64
}

settings! {
    Stars          "stars"           800.0, 0.0..=500_000.0, Count,   "How many stars.";
    Meteors        "meteors"         120.0, 0.0..=20_000.0,  Count,   "How many meteors.";
    Radius         "radius"          120.0, 0.0..=2000.0,    Pixels,  "How far a well reaches. Giving it turns off the default of followers.";
    Strength       "strength"        0.09,  0.005..=1.0,     PerStep, "How fast a held meteor follows.";
    Homing         "homing"          0.04,  0.005..=1.0,     PerStep, "How fast a free meteor goes home.";
    Spread         "spread"          0.4,   0.0..=0.8,       Factor,  "How much of their spacing followers keep.";
    Wander         "wander"          14.0,  0.0..=200.0,     Pixels,  "The largest orbit of a meteor round its home.";
    Twinkle        "twinkle"         1.0,   0.0..=4.0,       Factor,  "How fast the stars blink.";
    Spring         "spring"          0.04,  0.01..=1.0,      PerStep, "How hard the pointer pulls its well.";
    Inertia        "inertia"         0.8,   0.0..=0.95,      PerStep, "How much speed a well keeps.";
    Predict        "predict"         0.2,   0.0..=12.0,      Steps,   "How far a well looks ahead to brake.";
    TangentInertia "tangent-inertia" 0.7,   0.0..=1.0,       PerStep, "How freely a well swings round its pointer.";
    Seed           "seed"            0.0,   ANY_U32,         Count,   "Which sky.";
    StarColor      "star-color"      rgba(0xf6f8ffff), ANY_U32, Color, "The colour of the stars and of a well's halo.";
    MeteorColor    "meteor-color"    rgba(0xffb866ff), ANY_U32, Color, "The colour of the meteors.";
    Background     "background"      rgba(0x050814ff), ANY_U32, Color, "The colour of the night, which may be transparent.";
    MilkyWay       "milky-way"       0.0,   0.0..=1.0,       Switch,  "Whether stars gather in a band with haze.";
    Glow           "glow"            1.0,   0.0..=1.0,       Factor,  "How strongly halo, trails and brightening show.";
    Followers      "followers"       6.0,   0.0..=200.0,     Count,   "About how many meteors a still well holds, at any size. At 0 radius decides.";
}

impl Setting {
    /// The nearest value that it may take.
    pub(crate) fn clamp(self, value: f64) -> f64 {
        let (min, max) = self.range().into_inner();
        let is_whole = matches!(self.unit(), Unit::Count | Unit::Color | Unit::Switch);
        let value = if is_whole { (value + 0.5).floor() } else { value };
        value.max(min).min(max)
    }
}
