//! Options and presets by name, for programs that build this crate themselves. The npm package's wasm leaves
//! these out to save 3 kB, and `www/src/sky.ts` does the same from the generated table.

use js_sys::{Error, JsString};
use wasm_bindgen::prelude::*;

use super::{Sky, color, css::to_css};
use crate::{Preset, Setting, Unit};

#[wasm_bindgen]
impl Sky {
    /// Replaces the defaults with those of one preset, or of several with spaces between, applied in order.
    /// Options that are set win over them. Throws on an unknown name.
    pub fn preset(&mut self, names: &JsString) -> Result<(), Error> {
        let unknown = || refusal("Sky has no preset named ", names);
        let text = names.as_string().filter(|text| !text.trim().is_empty()).ok_or_else(unknown)?;
        let presets: Result<Vec<Preset>, _> = text.split_whitespace().map(str::parse).collect();
        self.world.presets(&presets.map_err(|_| unknown())?);
        Ok(())
    }

    /// Sets an option, clamped to its range, and returns the value in force. A colour is CSS text.
    /// Throws on an unknown name, a number that is not finite, or text that is no colour.
    #[wasm_bindgen(skip_typescript)]
    pub fn set(&mut self, name: &JsString, value: &JsValue) -> Result<JsValue, Error> {
        let setting = Setting::ALL.iter().find(|setting| is(name, setting.name()));
        let setting = *setting.ok_or_else(|| refusal("Sky has no option named ", name))?;
        if setting.unit() == Unit::Color {
            let rgba = value
                .as_string()
                .and_then(|text| color::parse(&text))
                .ok_or_else(|| refusal("Sky needs a CSS colour for ", name))?;
            self.world.set(setting, u32::from_be_bytes(rgba).into());
            return Ok(to_css(rgba).into());
        }
        let number = value.as_f64().filter(|number| number.is_finite());
        let number = number.ok_or_else(|| refusal("Sky needs a finite number for ", name))?;
        Ok(self.world.set(setting, number).into())
    }
}

#[wasm_bindgen(typescript_custom_section)]
const SET_SIGNATURE: &str = r#"
export interface Sky {
    /**
     * Sets an option, clamped to its range, and returns the value in force. A colour is CSS text.
     * Throws on an unknown name, a number that is not finite, or text that is no colour.
     */
    set<Value extends number | string>(name: string, value: Value): Value extends number ? number : string;
}
"#;

/// A caller may pass anything for a name.
fn is(given: &JsValue, name: &str) -> bool {
    given.as_string().as_deref() == Some(name)
}

/// Anything but a string is named by its type. Turning it into text could throw, and wasm would not unwind.
fn refusal(reason: &str, name: &JsValue) -> Error {
    let name = name.as_string().or(name.js_typeof().as_string()).unwrap_or_default();
    Error::new(&[reason, &name].concat())
}
