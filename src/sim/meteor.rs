//! A near star that circles its home and answers a well.

use std::f64::consts::TAU;

use super::dice::{Dice, Purpose};
use super::{Phase, Vec2, Well, fade::Fade};
use crate::options::{Options, Setting};

/// The stride of the R2 sequence, whose points cover a square evenly however many are taken.
/// Purely random homes would leave gaps in which a well finds no company.
const LATTICE_STRIDE: Vec2 = Vec2::new(0.754_877_666_246_692_7, 0.569_840_290_998_053_2);

/// Share of the box. Enough to hide the lattice, too little to open gaps.
const LATTICE_JITTER: f64 = 0.035;

/// Share of the way that the end of the trail catches up in a step.
const TRAIL_CATCH_UP: f64 = 0.14;

/// px per step. Anything slower looks smooth at a third of the frame rate.
const RESTING_SPEED: f64 = 0.3;

/// A near star that circles its home, and follows a well that comes close.
#[derive(Clone, Debug, PartialEq)]
pub struct Meteor {
    /// Its home, as a share of the box.
    place: Vec2,
    home: Vec2,
    position: Vec2,
    velocity: Vec2,
    /// Its orbit's radius, as a share of `wander`.
    reach: f64,
    orbit_radius: f64,
    angle: Phase,
    spin: Phase,
    is_held: bool,
    /// From the meteor to the end of its trail.
    pub(crate) trail: Vec2,
    pub(crate) glow: Fade,
    /// From 0 for the smallest to 1 for the largest.
    pub(crate) size: f64,
}

impl Meteor {
    /// It lies at the origin until [`fit`](Self::fit).
    pub(super) fn new(index: usize, seed: u32) -> Self {
        let mut lattice = Dice::new(seed, Purpose::MeteorLattice, 0);
        let mut dice = Dice::new(seed, Purpose::Meteor, index);
        let jitter = Vec2::new(dice.between(-1.0, 1.0), dice.between(-1.0, 1.0)) * LATTICE_JITTER;
        let point = Vec2::new(lattice.unit(), lattice.unit()) + LATTICE_STRIDE * index as f64 + jitter;
        Self {
            place: point - Vec2::new(point.x.floor(), point.y.floor()),
            home: Vec2::ZERO,
            position: Vec2::ZERO,
            velocity: Vec2::ZERO,
            reach: dice.between(0.4, 1.0),
            orbit_radius: 0.0,
            angle: Phase(dice.bits()),
            spin: Phase::from_turns(dice.between(0.005, 0.02) * dice.sign() / TAU),
            is_held: false,
            trail: Vec2::ZERO,
            glow: Fade::default(),
            size: dice.unit(),
        }
    }

    /// Where it is after the last step.
    pub fn position(&self) -> Vec2 {
        self.position
    }

    /// The centre of its orbit.
    pub fn home(&self) -> Vec2 {
        self.home
    }

    /// Whether it followed a well in the last step.
    pub fn is_held(&self) -> bool {
        self.is_held
    }

    /// Where it was `carry` of the way through the last step.
    pub(crate) fn position_at(&self, carry: f64) -> Vec2 {
        self.position - self.velocity * (1.0 - carry)
    }

    /// Whether it is dim, slow and home.
    pub(super) fn is_resting(&self) -> bool {
        self.glow.is_off()
            && self.velocity.length() <= RESTING_SPEED
            && (self.position - self.home).length() <= self.orbit_radius + RESTING_SPEED
    }

    /// Fits its orbit to the box and to `wander`. The meteor moves with it, so that nothing flies.
    pub(super) fn fit(&mut self, sky_size: Vec2, wander: f64) {
        let stray = self.position - self.orbit_point();
        self.home = self.place.scale(sky_size);
        self.orbit_radius = self.reach * wander;
        self.position = self.orbit_point() + stray;
    }

    /// The whole rule: one switch of target, and one lerp.
    pub(super) fn step(&mut self, options: &Options, wells: &[Well], radius: f64) {
        self.angle = self.angle.plus(self.spin);
        let orbit = self.orbit_point();
        let holder = self.nearest_well(wells, radius);
        let (target, share) = match holder {
            Some(well) => (well.lerp(orbit, options[Setting::Spread]), options[Setting::Strength]),
            None => (orbit, options[Setting::Homing]),
        };
        self.velocity = (target - self.position) * share;
        self.position += self.velocity;

        self.is_held = holder.is_some();
        self.glow.step(self.is_held);
        self.trail = (self.trail - self.velocity) * (1.0 - TRAIL_CATCH_UP);
    }

    fn orbit_point(&self) -> Vec2 {
        self.home + self.angle.direction() * self.orbit_radius
    }

    fn nearest_well(&self, wells: &[Well], radius: f64) -> Option<Vec2> {
        let mut nearest = None;
        let mut least = radius * radius;
        for well in wells.iter().filter(|well| well.is_pulling()) {
            let distance_squared = (well.position() - self.position).length_squared();
            if distance_squared < least {
                (nearest, least) = (Some(well.position()), distance_squared);
            }
        }
        nearest
    }
}
