//! Presets, each no more than a row of values.

use super::Setting;

/// A named set of defaults.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Preset {
    /// The well trails behind, overshoots a little and settles in a second.
    #[default]
    Company,
    /// The classic sketch: the well is the pointer, its reach is fixed, and there is no halo, trail or glow.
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
        Self::value_under(&[self], setting)
    }

    /// The same under several presets. The last one that changes the setting decides.
    pub(crate) fn value_under(presets: &[Self], setting: Setting) -> f64 {
        presets.iter().rev().find_map(|preset| preset.change(setting)).unwrap_or(setting.default())
    }

    fn change(self, setting: Setting) -> Option<f64> {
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
                (Followers, 0.0),
            ],
            Self::Elastic => &[(Spring, 0.1), (Inertia, 0.9)],
            Self::Treacle => &[(Spring, 0.02), (Inertia, 0.5), (Predict, 0.0), (TangentInertia, 0.3)],
            Self::Sling => &[(Spring, 0.02), (Inertia, 0.95), (Predict, 0.0), (TangentInertia, 1.0)],
            Self::Galaxy => &[(Stars, 100_000.0), (Meteors, 600.0), (MilkyWay, 1.0)],
        };
        let change = changes.iter().find(|&&(changed, _)| changed == setting);
        change.map(|&(_, value)| value)
    }
}
