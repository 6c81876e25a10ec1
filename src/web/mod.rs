//! The browser's side: the exported [`Sky`], and the 2D canvas that it paints.
//!
//! Text stays in JavaScript's strings throughout, since Rust's formatting would add kilobytes.

mod canvas;
mod color;
mod sky;
mod strings;

pub use sky::Sky;

#[cfg(feature = "small-allocator")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
