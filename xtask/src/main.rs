//! Writes the files that are derived from the crate: `xtask <starwell.wasm> <out-dir>`.

mod table;

use std::{env, fs, path::PathBuf};

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    let [wasm, out] = arguments.as_slice() else { bail!("usage: xtask <starwell.wasm> <out-dir>") };

    Bindgen::new()
        .input_path(wasm)
        .web(true)?
        .omit_default_module_path(true)
        .typescript(true)
        .generate(out)?;
    fs::write(out.join("options.ts"), table::typescript())?;
    fs::write(out.join("options.json"), format!("{:#}\n", table::json()))?;
    Ok(())
}
