//! Takes panic messages out of a release build. With no hook installed nobody could read them,
//! yet they bring in all of `core::fmt`, and paths from the machine that built them.

use std::path::Path;

use anyhow::Result;
use walrus::{FunctionKind, Module};

/// Parts of the names of functions that run only on the way to an abort, or never.
const UNNEEDED: [&str; 6] = [
    "::panicking::",
    "::fmt::",
    "handle_alloc_error",
    "raw_vec::handle_error",
    "::jspi::",
    "::convert::closures::",
];

pub fn slim(path: &Path) -> Result<()> {
    let mut module = Module::from_file(path)?;
    for function in module.funcs.iter_mut() {
        let is_unneeded =
            function.name.as_ref().is_some_and(|name| UNNEEDED.iter().any(|part| name.contains(part)));
        if let (true, FunctionKind::Local(body)) = (is_unneeded, &mut function.kind) {
            let mut body = body.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }

    let segments: Vec<_> = module.data.iter().map(|segment| segment.id()).collect();
    for segment in segments {
        blank_source_paths(&mut module.data.get_mut(segment).value);
    }
    module.emit_wasm_file(path)
}

/// A panic's location names its file in a string that ends in `.rs` and a zero byte.
fn blank_source_paths(data: &mut [u8]) {
    for text in data.split_mut(|&byte| byte == 0).filter(|text| text.ends_with(b".rs")) {
        if text.is_ascii() {
            text.fill(0);
        }
    }
}
