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

/// Text that only those functions read.
const DEAD_TEXT: [&str; 8] = [
    "index out of bounds: the len is ",
    " but the index is ",
    "capacity overflow",
    "closure invoked recursively or after being dropped",
    "attempt to calculate the remainder with a divisor of zero",
    "attempt to divide by zero",
    "RefCell already mutably borrowed",
    "RefCell already borrowed",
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
        let data = &mut module.data.get_mut(segment).value;
        blank_source_paths(data);
        blank_dead_text(data);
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

fn blank_dead_text(data: &mut [u8]) {
    let digit_pairs: String = (0..100).map(|number| format!("{number:02}")).collect();
    for text in DEAD_TEXT.into_iter().chain([digit_pairs.as_str()]) {
        if let Some(start) = data.windows(text.len()).position(|window| window == text.as_bytes()) {
            data[start..start + text.len()].fill(0);
        }
    }
}
