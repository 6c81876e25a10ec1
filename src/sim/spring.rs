//! The law that ties a well to its pointer.
//!
//! The code page shows `step`, with a value beside each `self.option`, so its lines are short.

use super::Vec2;
use crate::options::{Preset, Setting};

/// px². A force this small has no direction to split the velocity along.
const NO_FORCE: f64 = 1e-12;

/// px, and px per step. Within both a well snaps to rest, or its speed would linger as a subnormal.
const REST_DISTANCE: f64 = 0.05;
const REST_SPEED: f64 = 0.01;

/// The spring that gives a pointer weight. It needs no sky: tie anything to it.
///
/// ```
/// use starwell::{Preset, Spring, Vec2};
///
/// let spring = Spring::from(Preset::Elastic);
/// let pointer = Vec2::new(100.0, 0.0);
/// let mut position = Vec2::ZERO;
/// let mut velocity = Vec2::ZERO;
/// let mut furthest = 0.0_f64;
/// for _ in 0..300 {
///     (position, velocity) = spring.step(position, velocity, pointer);
///     furthest = furthest.max(position.x);
/// }
/// assert!(furthest > 130.0, "it overshoots");
/// assert_eq!(position, pointer, "and comes to rest");
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spring {
    /// The stiffness. Each field has its option's name.
    spring: f64,
    inertia: f64,
    pub(super) predict: f64,
    tangent_inertia: f64,
}

impl Spring {
    /// From the values of [`Setting::Spring`], [`Setting::Inertia`], [`Setting::Predict`] and
    /// [`Setting::TangentInertia`]. Each is clamped, so that every spring is stable.
    pub fn new(stiffness: f64, inertia: f64, predict: f64, tangent_inertia: f64) -> Self {
        let stiffness = Setting::Spring.clamp(stiffness);
        Self {
            spring: stiffness,
            inertia: Setting::Inertia.clamp(inertia),
            // Stable while stiffness·(1 + 2·predict) < 2·(1 + inertia). This keeps the left side at 1.8.
            predict: Setting::Predict.clamp(predict).min(0.9 / stiffness - 0.5),
            tangent_inertia: Setting::TangentInertia.clamp(tangent_inertia),
        }
    }

    pub(super) fn of(value: impl Fn(Setting) -> f64) -> Self {
        use Setting::*;
        Self::new(value(Spring), value(Inertia), value(Predict), value(TangentInertia))
    }

    /// The position and velocity one step of 1/60 s later.
    pub fn step(&self, at: Vec2, velocity: Vec2, pointer: Vec2) -> (Vec2, Vec2) {
        // Look ahead, to brake early.
        let ahead = at + velocity * self.predict;
        let force = pointer - ahead;

        // Lose some sideways speed.
        let straight = part_along(velocity, force);
        let kept = straight.lerp(velocity, self.tangent_inertia);

        // Coast, and be pulled.
        let velocity = kept * self.inertia + force * self.spring;
        snap_to_rest(at + velocity, velocity, pointer)
    }
}

/// The part of `velocity` that runs along `force`.
fn part_along(velocity: Vec2, force: Vec2) -> Vec2 {
    let squared = force.length_squared();
    if squared > NO_FORCE { force * (velocity.dot(force) / squared) } else { velocity }
}

fn snap_to_rest(position: Vec2, velocity: Vec2, pointer: Vec2) -> (Vec2, Vec2) {
    let is_at_rest = (pointer - position).length() < REST_DISTANCE && velocity.length() < REST_SPEED;
    if is_at_rest { (pointer, Vec2::ZERO) } else { (position, velocity) }
}

impl From<Preset> for Spring {
    fn from(preset: Preset) -> Self {
        Self::of(|setting| preset.value(setting))
    }
}

impl Default for Spring {
    fn default() -> Self {
        Preset::default().into()
    }
}
