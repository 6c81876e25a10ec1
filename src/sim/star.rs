//! A far star: a fixed point that blinks.

use super::dice::{Dice, Purpose};
use super::{Galaxy, Phase, clock::STEPS_PER_SECOND};
use crate::memory::{OutOfMemory, filled};

/// How many colour temperatures there are, from blue (0) to orange.
pub const TEMPERATURES: usize = 5;

/// Hz at `twinkle` 1. At the largest `twinkle`, 4, this stays under WCAG's three flashes a second.
const FASTEST_BLINK: f64 = 0.55;

/// Blink speeds, as whole multiples of one shared phase, which makes them wrap exactly.
const SLOWEST: f64 = 12_000.0;
const FASTEST: f64 = 60_000.0;

/// This many of the brightest stars are nearer than the galaxy, and ignore its band.
const FOREGROUND: usize = 500;

/// px². The star of rank `n` has the light `BRIGHTEST / √(n + RANK_OFFSET)`, on top of `LEAST_LIGHT`.
const BRIGHTEST: f64 = 17.0;
const RANK_OFFSET: f64 = 3.0;
const LEAST_LIGHT: f64 = 0.02;

/// px². The most light that luck adds. Few stars get much of it, and those give a dense sky its grain.
const LUCKY_LIGHT: f64 = 0.26;

/// On a scale from 0 for blue to 1 for orange: the warmth outside a galaxy, and how far a star strays from it.
const USUAL_WARMTH: f64 = 0.4;
const WARMTH_SCATTER: f64 = 0.6;

/// The units of [`Star::x`] and [`Star::y`] across the box.
const PLACES: f64 = 65_536.0;

/// Bands of the box, from top to bottom, whose stars are painted together.
const STRIPS: usize = 32;

/// Twelve bytes, since a frame may read half a million.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Star {
    /// In 2⁻¹⁶ of the box's width.
    pub x: u16,
    /// In 2⁻¹⁶ of the box's height.
    pub y: u16,
    /// Its light at its brightest: the area in px² that it could cover at full strength.
    pub light: f32,
    /// Turns of its blink to one turn of the phase that all stars share.
    pub speed: u16,
    /// Where its blink starts, in 256ths of a turn.
    pub offset: u8,
    pub temperature: u8,
}

impl Star {
    /// Stars are ranked by brightness, as in a catalogue. So a larger count adds fainter
    /// ones, and deepens the sky where stars of one kind would bleach it.
    fn new(rank: usize, seed: u32, galaxy: Option<&Galaxy>) -> Self {
        let mut dice = Dice::new(seed, Purpose::Star, rank);
        let mut places = Dice::new(seed, Purpose::StarPlace, rank);
        let (place, warmth) = match galaxy {
            Some(galaxy) if rank >= FOREGROUND => galaxy.place_star(&mut places),
            _ => ([places.unit(), places.unit()], USUAL_WARMTH),
        };
        let luck = dice.unit();
        let light_of_rank = BRIGHTEST / (rank as f64 + RANK_OFFSET).sqrt() + LEAST_LIGHT;
        let light = light_of_rank + LUCKY_LIGHT * luck * luck * luck * luck;
        let speed = Self::random_speed(&mut dice);
        let offset = dice.bits();
        let warmth = warmth + dice.unit() * WARMTH_SCATTER - dice.unit() * WARMTH_SCATTER;
        Self {
            x: (place[0] * PLACES) as u16,
            y: (place[1] * PLACES) as u16,
            light: light as f32,
            speed,
            offset: offset as u8,
            temperature: (warmth * TEMPERATURES as f64).min(TEMPERATURES as f64 - 1.0) as u8,
        }
    }

    /// A value for [`Star::speed`].
    pub(super) fn random_speed(dice: &mut Dice) -> u16 {
        dice.between(SLOWEST, FASTEST) as u16
    }

    /// The first `count` stars of a seed, in the order that is quickest to paint: in strips from top
    /// to bottom, which stay in the cache, and by colour within a strip, so that a canvas seldom changes ink.
    pub fn scatter(count: usize, seed: u32, galaxy: Option<&Galaxy>) -> Result<Vec<Self>, OutOfMemory> {
        let mut ranked = filled(Self::default(), count)?;
        for (rank, star) in ranked.iter_mut().enumerate() {
            *star = Self::new(rank, seed, galaxy);
        }
        let group = |star: &Self| {
            let strip = usize::from(star.y) * STRIPS / PLACES as usize;
            strip * TEMPERATURES + usize::from(star.temperature)
        };

        // A counting sort: linear, and a few bytes where the library's sorts take kilobytes.
        let mut next = [0; STRIPS * TEMPERATURES + 1];
        for star in &ranked {
            next[group(star) + 1] += 1;
        }
        for index in 1..next.len() {
            next[index] += next[index - 1];
        }
        let mut sorted = filled(Self::default(), count)?;
        for star in &ranked {
            sorted[next[group(star)]] = *star;
            next[group(star)] += 1;
        }
        Ok(sorted)
    }

    /// How far the phase that all stars share moves in a step.
    pub fn blink_per_step(twinkle: f64) -> Phase {
        Phase::from_turns(twinkle * FASTEST_BLINK / FASTEST / STEPS_PER_SECOND)
    }

    /// Where this star is in its own sine wave.
    pub fn phase(&self, blink: Phase) -> Phase {
        Phase(blink.0.wrapping_mul(self.speed.into())).plus(Phase(u32::from(self.offset) << 24))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Setting, sim::dice::scramble};

    fn scatter(count: usize, seed: u32, galaxy: Option<&Galaxy>) -> Vec<Star> {
        Star::scatter(count, seed, galaxy).unwrap()
    }

    fn turns_per_second(star: &Star, from: Phase, twinkle: f64) -> f64 {
        let to = from.plus(Star::blink_per_step(twinkle));
        f64::from(star.phase(to).0.wrapping_sub(star.phase(from).0)) / 2f64.powi(32) * STEPS_PER_SECOND
    }

    #[test]
    fn no_star_blinks_three_times_a_second() {
        for star in scatter(5000, 1, None) {
            let rate = turns_per_second(&star, Phase(0), *Setting::Twinkle.range().end());
            assert!((0.1..3.0).contains(&rate), "{rate} Hz");
        }
    }

    #[test]
    fn a_star_keeps_its_speed_when_the_shared_phase_wraps() {
        for star in scatter(100, 1, None) {
            assert_eq!(turns_per_second(&star, Phase(u32::MAX), 1.0), turns_per_second(&star, Phase(0), 1.0));
        }
    }

    /// If this fails, shared links have changed: mend the code, and leave the values.
    #[test]
    fn seed_7_has_its_pinned_stars() {
        let digest = |stars: Vec<Star>| {
            let each = stars.iter().map(|star| scramble(u64::from(star.x) << 16 | u64::from(star.y)));
            each.fold(0, u64::wrapping_add)
        };
        assert_eq!(digest(scatter(800, 7, None)), 11_150_355_548_319_955_471);
        assert_eq!(digest(scatter(100_000, 7, Some(&Galaxy::new(7).unwrap()))), 11_288_359_985_705_017_466);
    }

    #[test]
    fn a_larger_count_keeps_every_star_of_a_smaller_one() {
        let galaxy = Galaxy::new(5).unwrap();
        for band in [None, Some(&galaxy)] {
            let more = scatter(2000, 5, band);
            assert!(scatter(900, 5, band).iter().all(|star| more.contains(star)));
        }
    }
}
