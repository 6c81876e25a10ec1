//! A quiet night sky in which the cursor has weight.
//!
//! ```
//! use starwell::{Setting, World};
//!
//! let mut world = World::new(7);
//! world.resize(800.0, 450.0);
//! world.set(Setting::Radius, 160.0);
//! world.point(1, 400.0, 225.0);
//! world.tick(1.0 / 60.0);
//! assert!(world.meteors().iter().any(|meteor| meteor.is_held()));
//! ```
//!
//! Each layer uses only the ones below it:
//!
//! | Module | Job |
//! |---|---|
//! | `web` | wasm32 only: the exported `Sky`, and marks into canvas calls |
//! | `paint` | a world into marks, and marks into the pixels of a [`Picture`] |
//! | `sim` | the [`World`]: its clock, stars, meteors and wells |
//! | `options` | the one table of [`Setting`]s and [`Preset`]s |

mod options;
mod paint;
mod sim;
#[cfg(target_arch = "wasm32")]
mod web;

pub use options::{Preset, Setting, Unit};
pub use paint::{Picture, View};
pub use sim::{Meteor, Vec2, Well, World};
#[cfg(target_arch = "wasm32")]
pub use web::Sky;
