//! The law that ties a well to its pointer.

use super::Vec2;
use crate::options::{Options, Setting};

/// px². A force this small has no direction to split the velocity along.
const NO_FORCE: f64 = 1e-12;

/// px, and px per step. Within both a well snaps to rest, or its speed would linger as a subnormal.
const REST_DISTANCE: f64 = 0.05;
const REST_SPEED: f64 = 0.01;

pub struct Spring {
    stiffness: f64,
    inertia: f64,
    pub predict: f64,
    tangent_inertia: f64,
}

impl Spring {
    pub fn new(options: &Options) -> Self {
        let stiffness = options[Setting::Spring];
        Self {
            stiffness,
            inertia: options[Setting::Inertia],
            // Stable while stiffness·(1 + 2·predict) < 2·(1 + inertia). This keeps the left side at 1.8.
            predict: options[Setting::Predict].min(0.9 / stiffness - 0.5),
            tangent_inertia: options[Setting::TangentInertia],
        }
    }

    /// The position and velocity one step later.
    pub fn step(&self, position: Vec2, mut velocity: Vec2, pointer: Vec2) -> (Vec2, Vec2) {
        let force = pointer - (position + velocity * self.predict);
        if force.length_squared() > NO_FORCE {
            let along = force * (velocity.dot(force) / force.length_squared());
            velocity = along.lerp(velocity, self.tangent_inertia);
        }
        let velocity = velocity * self.inertia + force * self.stiffness;
        let position = position + velocity;

        let is_at_rest = (pointer - position).length() < REST_DISTANCE && velocity.length() < REST_SPEED;
        if is_at_rest { (pointer, Vec2::ZERO) } else { (position, velocity) }
    }
}
