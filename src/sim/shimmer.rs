//! How the light of a meteor swells and fades while it is part of a figure.

use super::{Phase, Star, dice::Dice, fade::Fade};

/// A sine wave with a speed and a start of its own, as a star's blink is.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Wave {
    /// Its turns to one turn of the phase that all stars share.
    speed: u16,
    start: Phase,
}

impl Wave {
    fn at(self, blink: Phase) -> f64 {
        Phase(blink.0.wrapping_mul(self.speed.into())).plus(self.start).sin()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shimmer {
    own: Wave,
    /// That of the meteor that it last took over from, and how much of that still shows.
    former: Wave,
    former_share: Fade,
}

impl Shimmer {
    pub(super) fn new(dice: &mut Dice) -> Self {
        let own = Wave { speed: Star::random_speed(dice), start: Phase(dice.bits()) };
        Self { own, former: own, former_share: Fade::default() }
    }

    /// From -1 to 1, when the phase that all stars share is `blink`.
    pub fn level(self, blink: Phase) -> f64 {
        let own = self.own.at(blink);
        own + (self.former.at(blink) - own) * self.former_share.level()
    }

    /// Takes the level of another, and then fades back to its own.
    pub(super) fn take_over(&mut self, other: Self) {
        self.former = other.own;
        self.former_share = Fade::settled(true);
    }

    pub(super) fn step(&mut self) {
        self.former_share.step(false);
    }

    pub(super) fn settle(&mut self) {
        self.former_share = Fade::default();
    }
}
