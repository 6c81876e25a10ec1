//! The simulation. It knows nothing of pixels or browsers, and its lengths are CSS pixels.
//!
//! It uses only arithmetic that IEEE 754 defines exactly, so a seed gives the same sky everywhere.

mod clock;
mod dice;
mod fade;
mod galaxy;
mod meteor;
mod noise;
mod phase;
mod reach;
mod spring;
mod star;
mod vec2;
mod well;
mod world;

pub use galaxy::{Galaxy, Patch};
pub use meteor::Meteor;
pub use phase::Phase;
pub use star::{Star, TEMPERATURES};
pub use vec2::Vec2;
pub use well::Well;
pub use world::World;
