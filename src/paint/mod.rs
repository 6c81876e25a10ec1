//! How the sky looks. A [`Scene`] turns a world into marks, and a painter turns marks into
//! an image: `pixels` here, or `web::brush` in a browser. Lengths are device pixels.

mod area;
mod blend;
#[cfg(any(test, all(target_arch = "wasm32", feature = "element")))]
pub mod damage;
mod haze;
pub mod mark;
mod meteors;
pub mod palette;
mod picture;
mod pixels;
mod raster;
mod scene;
mod stars;
mod view;
mod wells;

pub use area::Area;
pub use picture::Picture;
pub use raster::Raster;
pub use scene::Scene;
pub use view::View;
