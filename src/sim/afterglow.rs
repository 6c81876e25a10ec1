//! The light that a meteor takes home with it.

/// The share that it gains in a step while it is held. A well that only brushes past leaves little.
const WARMING: f64 = 1.0 / 24.0;

/// The share that it loses in a step, as a multiple of `homing`. So it lasts the whole way home.
const COOLING: f64 = 1.0 / 6.0;

/// The most that it loses in a step. So it lasts at least 2.5 s.
const FASTEST_COOLING: f64 = 1.0 / 150.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Afterglow(f64);

impl Afterglow {
    pub fn step(&mut self, is_held: bool, homing: f64) {
        let cooling = (COOLING * homing).min(FASTEST_COOLING);
        let change = if is_held { WARMING } else { -cooling };
        self.0 = (self.0 + change).clamp(0.0, 1.0);
    }

    /// From 0 to 1, eased at both ends.
    pub fn level(self) -> f64 {
        super::noise::ease(self.0)
    }
}
