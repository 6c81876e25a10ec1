//! The browser's side: the exported [`Sky`], and the 2D canvas that it paints.

mod brush;
mod canvas;
mod color;
#[cfg(feature = "element")]
mod element;
mod glows;
mod sky;

pub use sky::Sky;
