//! The browser's side: the exported [`Sky`], the 2D canvas that it paints, and the GPU that helps it.

mod browser;
mod brush;
mod canvas;
#[cfg(feature = "web")]
mod color;
mod context;
mod css;
#[cfg(feature = "element")]
mod element;
mod gpu;
#[cfg(feature = "element")]
mod ink;
#[cfg(feature = "web")]
mod named;
mod paints;
mod sky;

pub use sky::Sky;
