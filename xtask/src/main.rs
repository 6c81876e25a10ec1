//! Writes the files that are derived from the crate: `xtask <debug|release> <starwell.wasm> <out-dir>`.

mod slim;
mod table;

use std::{env, fs, path::PathBuf};

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    let [profile, wasm, out] = arguments.as_slice() else {
        bail!("usage: xtask <debug|release> <starwell.wasm> <out-dir>")
    };

    Bindgen::new().input_path(wasm).bundler(true)?.typescript(true).generate(out)?;
    if profile.ends_with("release") {
        slim::slim(&out.join("starwell_bg.wasm"))?;
    }
    fs::write(out.join("options.ts"), table::typescript())?;
    fs::write(out.join("options.json"), format!("{:#}\n", table::json()))?;
    Ok(())
}
