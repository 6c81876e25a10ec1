//! A quiet night sky in which the cursor has weight.
//!
//! ```
//! use starwell::World;
//!
//! let mut world = World::new(7);
//! world.resize(800.0, 450.0);
//! world.point(1, 400.0, 225.0);
//! world.tick(1.0 / 60.0);
//! assert!(world.meteors().iter().any(|meteor| meteor.is_held()));
//! ```
//!
//! Each layer uses only the ones below it:
//!
//! | Module | Job |
//! |---|---|
//! | `web` | wasm32 with the `web` feature: the exported `Sky`, and marks into canvas calls or WebGL |
//! | `paint` | a world into a frame, a frame into marks, and marks into the pixels of a [`Picture`] |
//! | `sim` | the [`World`]: its clock, stars, meteors, wells and figure |
//! | `options` | the one table of [`Setting`]s and [`Preset`]s |

#![cfg_attr(
    not(all(target_arch = "wasm32", feature = "element")),
    allow(dead_code, unused_imports, reason = "only the element's build uses every item")
)]

mod memory;
mod options;
mod paint;
mod sim;
#[cfg(all(target_arch = "wasm32", any(feature = "web", feature = "element")))]
mod web;

#[doc(hidden)]
pub use options::OnLight;
pub use options::{Preset, Setting, Unit, UnknownName};
pub use paint::{Picture, View};
#[doc(hidden)]
pub use sim::FIGURE_BOX;
pub use sim::{Mask, Meteor, Spring, Vec2, Well, World};
#[cfg(all(target_arch = "wasm32", any(feature = "web", feature = "element")))]
pub use web::Sky;

#[cfg(all(target_arch = "wasm32", feature = "small-allocator"))]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
