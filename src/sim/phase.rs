//! An angle that wraps exactly, so that it keeps its speed for ever.

use super::Vec2;

/// An angle in 2⁻³² turns.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Phase(pub u32);

const FULL_TURN: f64 = 4_294_967_296.0;

impl Phase {
    pub fn from_turns(turns: f64) -> Self {
        Self((turns * FULL_TURN) as i64 as u32)
    }

    pub fn plus(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0))
    }

    /// The sine, within 2e-4. A polynomial is the same on every platform, and far smaller than libm.
    pub fn sin(self) -> f64 {
        let quarters = f64::from(self.0 as i32) * (4.0 / FULL_TURN);
        let x = (1.0 - (quarters.abs() - 1.0).abs()).copysign(quarters);
        x * (1.570_243 - x * x * (0.641_711 - x * x * 0.071_468))
    }

    /// The point at this angle on the unit circle.
    pub fn direction(self) -> Vec2 {
        Vec2::new(self.plus(Self::from_turns(0.25)).sin(), self.sin())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::f64::consts::TAU;

    #[test]
    fn direction_is_cosine_and_sine() {
        for turns in (-1000..=1000).map(|i| f64::from(i) / 700.0) {
            let exact = Vec2::new((turns * TAU).cos(), (turns * TAU).sin());
            assert!((Phase::from_turns(turns).direction() - exact).length() < 2e-4, "at {turns} turns");
        }
    }
}
