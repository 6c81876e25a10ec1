//! The table of options, in the forms that the web side needs.

use serde_json::{Map, Value, json};
use starwell::{FIGURE_BOX, OnLight, Preset, Setting, Unit};

/// All that is known of each option, for the playground and the docs.
pub fn json() -> Value {
    let options = by_setting(|setting| {
        let mut row = limits(setting);
        row["help"] = setting.help().into();
        Some(row)
    });
    json!({ "options": options, "presets": presets() })
}

/// The types, and only those columns that the element needs, since they ship.
pub fn typescript() -> String {
    format!(
        "// Generated from src/options/.\n\n\
         export const OPTIONS = {:#} as const;\n\n\
         export const PRESETS = {:#} as const;\n\n\
         export const FIGURE_BOX = {:#} as const;\n\n\
         export const ON_LIGHT = {:#} as const;\n\n\
         export type OptionName = keyof typeof OPTIONS;\n\
         export type PresetName = keyof typeof PRESETS;\n",
        by_setting(|setting| Some(limits(setting))),
        presets(),
        json!({ "width": FIGURE_BOX.x, "height": FIGURE_BOX.y }),
        json!({
            "star-color": hex(OnLight::STAR_COLOR),
            "meteor-color": hex(OnLight::METEOR_COLOR),
            "leastLuminance": OnLight::LEAST_LUMINANCE,
        }),
    )
}

fn limits(setting: Setting) -> Value {
    let unit = format!("{:?}", setting.unit());
    let default = value(Preset::default(), setting);
    match setting.unit() {
        Unit::Color => json!({ "unit": unit, "default": default }),
        _ => {
            json!({ "unit": unit, "default": default, "min": setting.range().start(), "max": setting.range().end() })
        }
    }
}

/// What each preset changes.
fn presets() -> Value {
    let changes = |preset: Preset| {
        by_setting(|setting| {
            Some(value(preset, setting)).filter(|own| *own != value(Preset::default(), setting))
        })
    };
    Preset::ALL.iter().map(|&preset| (preset.name(), changes(preset))).collect()
}

fn value(preset: Preset, setting: Setting) -> Value {
    let number = preset.value(setting);
    match setting.unit() {
        Unit::Color => hex(number as u32).into(),
        _ => number.into(),
    }
}

/// An opaque colour as CSS.
fn hex(rgba: u32) -> String {
    format!("#{:06x}", rgba >> 8)
}

fn by_setting(cell: impl Fn(Setting) -> Option<Value>) -> Value {
    let rows: Map<_, _> =
        Setting::ALL.iter().filter_map(|&setting| Some((setting.name().into(), cell(setting)?))).collect();
    rows.into()
}
