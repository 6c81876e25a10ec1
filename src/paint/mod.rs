//! How the sky looks. `scene` turns a world into marks, and a [`Painter`] turns marks into
//! an image: `pixels` here, or `web::canvas` in a browser. Lengths are device pixels.

mod haze;
mod mark;
mod meteors;
mod palette;
mod picture;
mod pixels;
mod scene;
mod stars;
mod view;
mod wells;

pub use picture::Picture;
pub use view::View;
#[cfg(target_arch = "wasm32")]
pub use {
    mark::{GLOW_REACH, Mark, Painter, Shape, falloff},
    palette::{Ink, Palette, Rgba},
    scene::paint,
};
