//! A light that comes up and goes down gently.

/// Steps from off to on, and back: a third of a second.
const STEPS: u8 = 20;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Fade(u8);

impl Fade {
    /// One that has come all the way up, or gone all the way down.
    pub fn settled(on: bool) -> Self {
        Self(if on { STEPS } else { 0 })
    }

    pub fn step(&mut self, on: bool) {
        self.0 = if on { (self.0 + 1).min(STEPS) } else { self.0.saturating_sub(1) };
    }

    pub fn is_off(self) -> bool {
        self.0 == 0
    }

    pub fn is_on(self) -> bool {
        self.0 == STEPS
    }

    /// From 0 to 1, eased at both ends.
    pub fn level(self) -> f64 {
        super::noise::ease(f64::from(self.0) / f64::from(STEPS))
    }
}
