//! Settings and presets to and from their names.

use std::{error::Error, fmt, str::FromStr};

use super::{Preset, Setting};

/// Text that names no [`Setting`], or no [`Preset`].
///
/// ```
/// use starwell::{Preset, Setting};
///
/// assert_eq!("tangent-inertia".parse(), Ok(Setting::TangentInertia));
/// assert_eq!(Preset::Sling.to_string(), "sling");
/// assert_eq!("bouncy".parse::<Preset>().unwrap_err().to_string(), "no preset is named \"bouncy\"");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownName {
    kind: &'static str,
    name: String,
}

impl fmt::Display for UnknownName {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "no {} is named {:?}", self.kind, self.name)
    }
}

impl Error for UnknownName {}

macro_rules! named {
    ($type:ty, $kind:literal) => {
        impl fmt::Display for $type {
            fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
                formatter.pad(self.name())
            }
        }

        impl FromStr for $type {
            type Err = UnknownName;

            fn from_str(name: &str) -> Result<Self, UnknownName> {
                let found = Self::ALL.iter().find(|each| each.name() == name);
                found.copied().ok_or_else(|| UnknownName { kind: $kind, name: name.into() })
            }
        }
    };
}

named!(Setting, "option");
named!(Preset, "preset");
