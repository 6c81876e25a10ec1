//! The crate through its public names. It is one program, since each takes seconds to link.

mod allocation;
mod change;
mod colors;
mod common;
mod figure;
mod followers;
mod galaxy;
mod ink;
mod light;
mod loose;
mod properties;
mod released;
mod secret;
mod seed;
mod starlight;
mod three_acts;
mod time;
mod traces;
