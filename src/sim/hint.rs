//! A faint pulse that tells a visitor where a secret is, until they have found it.

use super::{fade::Fade, noise::ease};

/// Steps of dark, and then of light, over and over. The pulse is slow enough for the pace of a sky at rest.
const DARK: u16 = 180;
const PULSE: u16 = 144;

/// The top of a pulse, as a share of a well's light.
const BRIGHTEST: f64 = 0.7;

/// Steps. A secret that is held whole this long on end has been shown. Anything less was a glimpse.
const READING: u16 = 60;

/// It is off unless it is allowed, which only `<star-well>` does.
#[derive(Clone, Debug, Default)]
pub struct Hint {
    is_allowed: bool,
    /// The caller's number for the present secret.
    secret: u32,
    /// Steps for which the secret has been held. It stays at [`READING`].
    held_for: u16,
    /// Steps into the present dark and its pulse.
    age: u16,
    /// It lets a pulse go out gently when a visitor comes.
    fade: Fade,
}

impl Hint {
    /// A new number is a new secret, which has yet to be found.
    pub fn allow(&mut self, is_allowed: bool, secret: u32) {
        if secret != self.secret {
            self.secret = secret;
            self.held_for = 0;
        }
        self.is_allowed = is_allowed;
        if !is_allowed {
            self.age = 0;
        }
    }

    /// Whether the present secret has been shown.
    pub fn was_found(&self) -> bool {
        self.held_for >= READING
    }

    pub(super) fn step(&mut self, has_secret: bool, has_visitor: bool, is_showing: bool) {
        if !self.was_found() {
            self.held_for = if is_showing { self.held_for + 1 } else { 0 };
        }
        self.fade.step(self.is_allowed && has_secret && !has_visitor && !self.was_found());
        self.age = if self.fade.is_off() { 0 } else { (self.age + 1) % (DARK + PULSE) };
    }

    /// As a share of a well's light.
    pub fn level(&self) -> f64 {
        let progress = f64::from(self.age.saturating_sub(DARK)) / f64::from(PULSE);
        let swell = ease(1.0 - (2.0 * progress - 1.0).abs());
        BRIGHTEST * swell * self.fade.level()
    }
}

#[cfg(test)]
mod tests {
    use crate::{Mask, Meteor, Setting, World};

    fn world(is_secret: bool) -> World {
        let mut world = World::new(7);
        world.resize(800.0, 450.0);
        world.figure(Mask::new(40, &[255; 400]), is_secret);
        world.hint.allow(true, 1);
        world
    }

    /// The hint's level after each step.
    fn run(world: &mut World, seconds: f64) -> Vec<f64> {
        let step = |_| {
            world.tick(1.0 / 60.0);
            world.hint.level()
        };
        (0..(60.0 * seconds) as usize).map(step).collect()
    }

    fn pulses(levels: &[f64]) -> usize {
        levels.windows(2).filter(|pair| pair[0] == 0.0 && pair[1] > 0.0).count()
    }

    fn is_gentle(levels: &[f64]) -> bool {
        levels.windows(2).all(|pair| (pair[1] - pair[0]).abs() < 0.07)
    }

    #[test]
    fn it_pulses_after_three_seconds_and_moves_nothing() {
        let mut hinted = world(true);
        let mut unhinted = world(true);
        unhinted.hint.allow(false, 1);
        let levels = run(&mut hinted, 21.0);
        assert_eq!(levels.iter().position(|&level| level > 0.0), Some(180));
        assert_eq!((pulses(&levels), pulses(&run(&mut unhinted, 21.0))), (4, 0));
        assert!(is_gentle(&levels) && hinted.is_resting());
        assert_eq!(hinted.meteors(), unhinted.meteors());
        assert_eq!(pulses(&run(&mut world(false), 21.0)), 0);
    }

    #[test]
    fn a_glimpse_puts_it_off_and_a_showing_ends_it_until_the_next_secret() {
        let mut world = world(true);
        for (stay, later_pulses) in [(1.0, 1), (3.0, 0)] {
            let mut levels = run(&mut world, 4.2);
            world.point(1, 400.0, 225.0);
            levels.extend(run(&mut world, stay));
            assert!(is_gentle(&levels) && levels.ends_with(&[0.0]));
            assert!(world.meteors().iter().any(Meteor::is_held));
            world.release(1);
            assert_eq!(pulses(&run(&mut world, 5.4)), later_pulses);
        }
        world.hint.allow(true, 1);
        assert_eq!(pulses(&run(&mut world, 5.0)), 0);
        world.hint.allow(true, 2);
        assert_eq!(pulses(&run(&mut world, 5.0)), 1);
    }

    #[test]
    fn a_part_of_it_is_no_showing_unless_a_radius_allows_no_more() {
        let mut world = world(true);
        let circle_one_end = |world: &mut World| {
            for step in 0..300 {
                let angle = f64::from(step) / 10.0;
                world.point(1, 700.0 + 60.0 * angle.cos(), 225.0 + 60.0 * angle.sin());
                world.tick(1.0 / 60.0);
                assert!(world.meteors().iter().any(Meteor::is_held));
            }
        };
        circle_one_end(&mut world);
        assert!(!world.hint.was_found());
        world.set(Setting::Radius, 100.0);
        circle_one_end(&mut world);
        assert!(world.hint.was_found());
    }
}
