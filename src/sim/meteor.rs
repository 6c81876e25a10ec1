//! A near star that circles its home and answers a well.

use std::f64::consts::TAU;

use super::dice::{Dice, Purpose};
use super::{Phase, Vec2, Well, afterglow::Afterglow, fade::Fade, law::Law, shimmer::Shimmer};

/// The stride of the R2 sequence, whose points cover a square evenly however many are taken.
/// Purely random homes would leave gaps in which a well finds no company.
const LATTICE_STRIDE: Vec2 = Vec2::new(0.754_877_666_246_692_7, 0.569_840_290_998_053_2);

/// Share of the box. Enough to hide the lattice, too little to open gaps.
const LATTICE_JITTER: f64 = 0.035;

/// Share of the way that the end of the trail catches up in a step.
const TRAIL_CATCH_UP: f64 = 0.14;

/// Radians per step.
const SLOWEST_SPIN: f64 = 0.005;
pub const FASTEST_SPIN: f64 = 0.02;

/// The smallest orbit, as a share of `wander`.
const SMALLEST_ORBIT: f64 = 0.4;

/// px. A meteor this close to its orbit is home.
const NEARLY_HOME: f64 = 0.3;

/// The most that a meteor's size changes in a step, after it has taken over from another.
const RESIZING: f64 = 1.0 / 45.0;

/// A meteor's part in a figure.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Role {
    /// Its place in the figure, if it has one.
    pub place: Option<Vec2>,
    /// Whether that place is only its target near a well, and not its home.
    pub is_secret: bool,
    /// Whether the sky would not have it but for a secret, or but for a figure that has gone.
    /// It is dark unless it is held.
    pub is_extra: bool,
    /// Whether it is a loose one whose orbit would blur the figure. It too is dark unless it is held.
    pub is_behind_figure: bool,
}

/// A near star that circles its home, and follows a well that comes close.
#[derive(Clone, Debug, PartialEq)]
pub struct Meteor {
    /// The home that the seed gives it, as a share of the box.
    birthplace: Vec2,
    role: Role,
    home: Vec2,
    position: Vec2,
    velocity: Vec2,
    /// Its orbit's radius, as a share of `wander`.
    reach: f64,
    orbit_radius: f64,
    angle: Phase,
    spin: Phase,
    is_held: bool,
    /// Whether it is on its way to a home that a change of figure gave it.
    pub(super) is_drifting: bool,
    /// From the meteor to the end of its trail.
    pub(crate) trail: Vec2,
    /// Its light while it is held, and on its way home.
    pub(crate) glow: Fade,
    pub(crate) afterglow: Afterglow,
    /// How much of it shows, and how much it looks like part of a figure.
    pub(crate) presence: Fade,
    pub(crate) figured: Fade,
    /// From 0 for the smallest to 1 for the largest: as it shows, and as the seed has it.
    pub(crate) size: f64,
    own_size: f64,
    pub(crate) shimmer: Shimmer,
}

impl Meteor {
    /// It lies at the origin until [`fit`](Self::fit).
    pub(super) fn new(index: usize, seed: u32) -> Self {
        let mut lattice = Dice::new(seed, Purpose::MeteorLattice, 0);
        let mut dice = Dice::new(seed, Purpose::Meteor, index);
        let jitter = Vec2::new(dice.between(-1.0, 1.0), dice.between(-1.0, 1.0)) * LATTICE_JITTER;
        let point = Vec2::new(lattice.unit(), lattice.unit()) + LATTICE_STRIDE * index as f64 + jitter;
        let reach = dice.between(SMALLEST_ORBIT, 1.0);
        let angle = Phase(dice.bits());
        let spin = Phase::from_turns(dice.between(SLOWEST_SPIN, FASTEST_SPIN) * dice.sign() / TAU);
        let size = dice.unit();
        Self {
            birthplace: point - Vec2::new(point.x.floor(), point.y.floor()),
            role: Role::default(),
            home: Vec2::ZERO,
            position: Vec2::ZERO,
            velocity: Vec2::ZERO,
            reach,
            orbit_radius: 0.0,
            angle,
            spin,
            is_held: false,
            is_drifting: false,
            trail: Vec2::ZERO,
            glow: Fade::default(),
            afterglow: Afterglow::default(),
            presence: Fade::default(),
            figured: Fade::default(),
            size,
            own_size: size,
            shimmer: Shimmer::new(&mut dice),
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

    /// The home that the seed gives it.
    pub(super) fn birthplace(&self, sky_size: Vec2) -> Vec2 {
        self.birthplace.scale(sky_size)
    }

    /// Where it was `carry` of the way through the last step.
    pub(crate) fn position_at(&self, carry: f64) -> Vec2 {
        self.position - self.velocity * (1.0 - carry)
    }

    /// Whether its look is steady, and it goes at most `speed` px a step.
    pub(crate) fn is_slower_than(&self, speed: f64) -> bool {
        let is_dark = self.glow.is_off() && self.afterglow == Afterglow::default();
        is_dark && self.looks_as_at_home() && self.velocity.length() <= speed
    }

    pub(super) fn is_home(&self) -> bool {
        (self.position - self.home).length() <= self.orbit_radius + NEARLY_HOME
    }

    /// Gives it a home and an orbit. It stays where it is, and will drift there.
    pub(super) fn cast(&mut self, role: Role, sky_size: Vec2, wander: f64) {
        let old_home = self.home;
        self.take_role(role, sky_size, wander);
        self.is_drifting |= self.home != old_home;
    }

    /// As [`cast`](Self::cast), but the meteor moves with its orbit, so that nothing flies.
    pub(super) fn fit(&mut self, role: Role, sky_size: Vec2, wander: f64) {
        let stray = self.position - self.orbit_point();
        self.take_role(role, sky_size, wander);
        self.position = self.orbit_point() + stray;
        self.presence = Fade::settled(self.is_seen(self.is_held));
    }

    /// Takes the position and the look of another, so that the sky shows no change. It keeps its own home.
    pub(super) fn take_over(&mut self, other: &Self) {
        self.position = other.position;
        self.velocity = other.velocity;
        self.is_held = other.is_held;
        self.trail = other.trail;
        self.glow = other.glow;
        self.afterglow = other.afterglow;
        self.presence = other.presence;
        self.figured = other.figured;
        self.size = other.size;
        self.shimmer.take_over(other.shimmer);
        self.is_drifting = true;
        if self.role.is_extra {
            // It fades where it is.
            self.home = self.position;
        }
    }

    /// Puts it home, dark, so that it fades in there.
    pub(super) fn appear(&mut self) {
        self.settle();
        self.presence = Fade::default();
        self.is_drifting = true;
    }

    /// Puts it at a position, dark, so that it fades in on its way home.
    pub(super) fn appear_at(&mut self, position: Vec2) {
        self.appear();
        self.position = position;
    }

    /// Puts it home at once, unless it is there.
    pub(super) fn settle(&mut self) {
        if self.is_drifting || !self.is_home() {
            self.position = self.orbit_point();
        }
        self.velocity = Vec2::ZERO;
        self.is_held = false;
        self.is_drifting = false;
        self.trail = Vec2::ZERO;
        self.glow = Fade::default();
        self.afterglow = Afterglow::default();
        self.presence = Fade::settled(self.is_seen(false));
        self.figured = Fade::settled(self.is_figured(false));
        self.size = self.own_size;
        self.shimmer.settle();
    }

    /// With no `has_glow` it takes no light home, or the sky would stay awake for what is not painted.
    pub(super) fn step(&mut self, law: &Law, wells: &[Well], has_glow: bool) {
        self.angle = self.angle.plus(self.spin);
        let orbit = self.orbit_point();
        (self.velocity, self.is_held) = match self.role.place.filter(|_| self.role.is_secret) {
            None => law.step(self.position, orbit, nearest_well(wells, self.position)),
            Some(place) if wells.iter().any(|well| well.reaches(place, law.radius)) => {
                ((place - self.position) * law.strength, true)
            }
            Some(_) => law.step(self.position, orbit, None),
        };
        self.position += self.velocity;

        self.glow.step(self.is_held);
        self.afterglow.step(self.is_held && has_glow, law.homing);
        self.presence.step(self.is_seen(self.is_held));
        self.figured.step(self.is_figured(self.is_held));
        self.shimmer.step();
        self.trail = (self.trail - self.velocity) * (1.0 - TRAIL_CATCH_UP);
        if self.size != self.own_size {
            self.size = self.own_size.max(self.size - RESIZING).min(self.size + RESIZING);
        }
        if self.is_drifting && (self.is_held || self.is_home() && self.looks_as_at_home()) {
            self.is_drifting = false;
        }
    }

    fn take_role(&mut self, role: Role, sky_size: Vec2, wander: f64) {
        self.role = role;
        self.home = role.place.filter(|_| !role.is_secret).unwrap_or(self.birthplace(sky_size));
        self.orbit_radius = self.reach * wander;
    }

    fn orbit_point(&self) -> Vec2 {
        self.home + self.angle.direction() * self.orbit_radius
    }

    fn is_seen(&self, is_held: bool) -> bool {
        is_held || !(self.role.is_extra || self.role.is_behind_figure)
    }

    fn is_figured(&self, is_held: bool) -> bool {
        self.role.is_extra || self.role.place.is_some() && (is_held || !self.role.is_secret)
    }

    fn looks_as_at_home(&self) -> bool {
        self.presence == Fade::settled(self.is_seen(false))
            && self.figured == Fade::settled(self.is_figured(false))
            && self.size == self.own_size
    }
}

fn nearest_well(wells: &[Well], to: Vec2) -> Option<Vec2> {
    let gap = |well: Vec2| (well - to).length_squared();
    let pulling = wells.iter().filter(|well| well.is_pulling()).map(Well::position);
    pulling.reduce(|nearest, well| if gap(well) < gap(nearest) { well } else { nearest })
}
