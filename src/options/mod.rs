//! The options of a sky: their table, the presets, and which value is in force.

mod light;
mod name;
mod preset;
mod setting;

use std::ops::Index;

pub use light::OnLight;
pub use name::UnknownName;
pub use preset::Preset;
pub use setting::{Setting, Unit};

/// The values of one sky: those that were given, over those that suit the rest of the sky, over the defaults.
#[derive(Clone, Debug)]
pub struct Options([Choice; Setting::ALL.len()]);

#[derive(Clone, Copy, Debug, Default)]
struct Choice {
    /// What was given, or else the default.
    plain: f64,
    is_given: bool,
    in_force: f64,
}

impl Options {
    pub fn new() -> Self {
        let mut options = Self(Default::default());
        options.set_presets(&[]);
        options
    }

    pub fn set_presets(&mut self, presets: &[Preset]) {
        for &setting in Setting::ALL {
            if !self.is_given(setting) {
                self.set(setting, Preset::value_under(presets, setting), false);
            }
        }
    }

    /// Clamps `value` to the setting's range. A non-finite one changes nothing.
    pub fn set(&mut self, setting: Setting, value: f64, is_given: bool) {
        if value.is_finite() {
            let plain = setting.clamp(value);
            self.0[setting as usize] = Choice { plain, is_given, in_force: plain };
            self.suit_each_other();
        }
    }

    /// The defaults that depend on another option.
    fn suit_each_other(&mut self) {
        // Followers would replace the radius that was asked for.
        self.suggest(Setting::Followers, self.is_given(Setting::Radius).then_some(0.0));

        let is_light = OnLight::suits(self[Setting::Background] as u32);
        self.suggest(Setting::StarColor, is_light.then_some(OnLight::STAR_COLOR.into()));
        self.suggest(Setting::MeteorColor, is_light.then_some(OnLight::METEOR_COLOR.into()));
    }

    /// Puts a value in force in place of the default, or with `None` takes it back. A given value wins over it.
    pub fn suggest(&mut self, setting: Setting, value: Option<f64>) {
        let choice = &mut self.0[setting as usize];
        choice.in_force = match value {
            Some(value) if !choice.is_given => setting.clamp(value),
            _ => choice.plain,
        };
    }

    pub fn is_given(&self, setting: Setting) -> bool {
        self.0[setting as usize].is_given
    }

    /// The value that would be in force with no suggestion.
    pub fn plain(&self, setting: Setting) -> f64 {
        self.0[setting as usize].plain
    }
}

impl Index<Setting> for Options {
    type Output = f64;

    fn index(&self, setting: Setting) -> &f64 {
        &self.0[setting as usize].in_force
    }
}
