//! Turns frames of any length into fixed steps.

pub const STEPS_PER_SECOND: f64 = 60.0;

/// Seconds. A longer frame is a stall, and catching up with it would be a jump.
const LONGEST_FRAME: f64 = 0.1;

/// Steps. Rounding must not hold back a step that is due, as after two frames of 1/120 s.
const SLACK: f64 = 1e-6;

#[derive(Clone, Debug, Default)]
pub struct Clock {
    carry: f64,
    has_run: bool,
}

impl Clock {
    /// How far time has run past the last step, from 0 to 1.
    pub fn carry(&self) -> f64 {
        self.carry
    }

    pub fn has_run(&self) -> bool {
        self.has_run
    }

    /// Counts a frame, and yields for each step that is due how far through the frame it
    /// falls, from 0 to 1. `None` means that no time has passed.
    pub fn advance(&mut self, seconds: f64) -> Option<impl Iterator<Item = f64> + use<>> {
        if !(seconds.is_finite() && seconds > 0.0) {
            return None;
        }
        self.has_run = true;
        let start = self.carry;
        let length = seconds.min(LONGEST_FRAME) * STEPS_PER_SECOND;
        let due = (start + length + SLACK).floor();
        self.carry = (start + length - due).max(0.0);
        Some((0..due as u32).map(move |step| ((f64::from(step + 1) - start) / length).min(1.0)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn steps(clock: &mut Clock, seconds: f64) -> usize {
        clock.advance(seconds).map_or(0, Iterator::count)
    }

    #[test]
    fn a_sixtieth_of_a_second_is_one_step_whatever_is_carried() {
        let mut clock = Clock::default();
        for lead in [0.0, 0.001, 0.0123, 1.0 / 144.0] {
            steps(&mut clock, lead);
            assert!((0..1000).all(|_| steps(&mut clock, 1.0 / 60.0) == 1));
        }
    }

    #[test]
    fn a_minute_is_3600_steps_at_any_rate() {
        for rate in [10, 30, 60, 90, 120, 144, 240] {
            let mut clock = Clock::default();
            let total: usize = (0..60 * rate).map(|_| steps(&mut clock, 1.0 / f64::from(rate))).sum();
            assert_eq!(total, 3600, "at {rate} Hz");
        }
    }

    #[test]
    fn impossible_times_count_for_nothing() {
        let mut clock = Clock::default();
        for seconds in [0.0, -1.0, f64::NAN, f64::INFINITY, f64::NEG_INFINITY] {
            assert_eq!(steps(&mut clock, seconds), 0);
            assert_eq!(clock.carry(), 0.0);
        }
    }
}
