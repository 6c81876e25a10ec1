//! The one table of options and presets. `xtask` derives the TypeScript types,
//! the element's attributes, the playground's controls and the docs from it.

use std::ops::{Index, RangeInclusive};

/// What the number of a [`Setting`] stands for.
#[derive(Clone, Copy, Debug, PartialEq)]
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
        #[derive(Clone, Copy, Debug, PartialEq)]
        #[non_exhaustive]
        pub enum Setting {
            $(#[doc = $help] $id,)*
        }

        impl Setting {
            /// Every setting, in the order of the docs.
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

            fn default(self) -> f64 {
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
    Radius         "radius"          120.0, 0.0..=2000.0,    Pixels,  "How far a well reaches.";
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
    Followers      "followers"       0.0,   0.0..=200.0,     Count,   "About how many meteors a still well holds, at any size. Above 0 it replaces radius.";
}

/// A named set of defaults.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Preset {
    /// The well trails behind, overshoots a little and settles in a second.
    #[default]
    Company,
    /// The classic sketch: the well is the pointer, and there is no halo, trail or glow.
    Original,
    /// The well bounces for a second and a half.
    Elastic,
    /// The well drags, and never overshoots.
    Treacle,
    /// The well orbits the pointer.
    Sling,
    /// A hundred thousand stars, gathered in a Milky Way.
    Galaxy,
}

impl Preset {
    /// Every preset, the default first.
    pub const ALL: &[Self] =
        &[Self::Company, Self::Original, Self::Elastic, Self::Treacle, Self::Sling, Self::Galaxy];

    /// Its name in attributes, URLs and `Sky.preset`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Company => "company",
            Self::Original => "original",
            Self::Elastic => "elastic",
            Self::Treacle => "treacle",
            Self::Sling => "sling",
            Self::Galaxy => "galaxy",
        }
    }

    /// The value of a setting that has not been given.
    pub fn value(self, setting: Setting) -> f64 {
        use Setting::*;
        let changes: &[(Setting, f64)] = match self {
            Self::Company => &[],
            Self::Original => &[
                (Spring, 1.0),
                (Inertia, 0.0),
                (Predict, 0.0),
                (TangentInertia, 1.0),
                (Spread, 0.0),
                (Homing, 0.09),
                (Glow, 0.0),
            ],
            Self::Elastic => &[(Spring, 0.1), (Inertia, 0.9)],
            Self::Treacle => &[(Spring, 0.02), (Inertia, 0.5), (Predict, 0.0), (TangentInertia, 0.3)],
            Self::Sling => &[(Spring, 0.02), (Inertia, 0.95), (Predict, 0.0), (TangentInertia, 1.0)],
            Self::Galaxy => &[(Stars, 100_000.0), (Meteors, 600.0), (MilkyWay, 1.0)],
        };
        changes.iter().find(|change| change.0 == setting).map_or(setting.default(), |change| change.1)
    }
}

/// The values of one sky: those that were given, over those of a preset.
pub struct Options {
    values: [f64; Setting::ALL.len()],
    given: [bool; Setting::ALL.len()],
}

impl Options {
    pub fn new() -> Self {
        let preset = Preset::default();
        let mut options = Self { values: Default::default(), given: Default::default() };
        options.set_preset(preset);
        options
    }

    pub fn set_preset(&mut self, preset: Preset) {
        for &setting in Setting::ALL {
            if !self.given[setting as usize] {
                self.values[setting as usize] = preset.value(setting);
            }
        }
    }

    /// Clamps `value` to the setting's range. A non-finite one changes nothing.
    pub fn set(&mut self, setting: Setting, value: f64) {
        if value.is_finite() {
            let (min, max) = setting.range().into_inner();
            let is_whole = matches!(setting.unit(), Unit::Count | Unit::Color | Unit::Switch);
            let value = if is_whole { (value + 0.5).floor() } else { value };
            self.values[setting as usize] = value.max(min).min(max);
            self.given[setting as usize] = true;
        }
    }
}

impl Index<Setting> for Options {
    type Output = f64;

    fn index(&self, setting: Setting) -> &f64 {
        &self.values[setting as usize]
    }
}
