//! The simulation. It knows nothing of pixels or browsers, and its lengths are CSS pixels.
//!
//! It uses only arithmetic that IEEE 754 defines exactly, so a seed gives the same sky everywhere.

mod afterglow;
mod arrival;
mod band;
mod clock;
mod dice;
mod fade;
mod figure;
mod flock;
mod galaxy;
mod hint;
pub mod ink;
mod law;
mod mask;
mod meteor;
mod noise;
mod pairing;
mod phase;
mod reach;
mod shimmer;
mod spring;
mod star;
mod starfield;
mod vec2;
mod well;
mod world;

pub use arrival::Arrival;
pub use figure::{FIGURE_BOX, Room};
pub use galaxy::{Galaxy, Patch};
pub use mask::Mask;
pub use meteor::Meteor;
pub use noise::ease;
pub use phase::Phase;
pub use reach::Reach;
pub use spring::Spring;
pub use star::{Star, TEMPERATURES};
pub use starfield::Starfield;
pub use vec2::Vec2;
pub use well::Well;
pub use world::{MOST_HALOS, World};
