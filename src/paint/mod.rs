//! How the sky looks. A [`Frame`] is a world at one moment, a [`Scene`] turns frames into marks, and a
//! painter turns marks into an image: `pixels` here, `web::brush` on a 2D canvas, or `vertices` for `web::gpu`.
//! Lengths are device pixels.

mod area;
mod blend;
mod frame;
pub mod haze;
pub mod mark;
mod meteors;
mod pacing;
pub mod palette;
mod picture;
mod pixels;
mod raster;
mod scene;
mod starlight;
mod stars;
mod veil;
pub mod vertices;
mod view;
mod wells;

pub use area::Area;
pub use frame::{Field, Frame};
pub use pacing::{Pacing, resting_pace};
pub use picture::Picture;
pub use raster::Raster;
pub use scene::Scene;
pub use view::View;
