//! The visitor: a weight on a spring.

use super::{Spring, Vec2, fade::Fade};

/// px per step. A well that is slower than this is staying, and not passing by.
const STAYING_SPEED: f64 = 1.0;

/// Shares in a step: a well that stays reaches all of a secret in a second, and loses that in two when it moves on.
const WIDENING: f64 = 1.0 / 60.0;
const NARROWING: f64 = 1.0 / 120.0;

/// A weight tied by a spring to one pointer.
#[derive(Clone, Debug, PartialEq)]
pub struct Well {
    /// Its pointer. A released well has none, and stays only while its halo fades.
    pub(super) id: Option<i32>,
    pub(super) pointer: Vec2,
    /// Where the pointer was when this frame began.
    pub(super) pointer_before: Vec2,
    position: Vec2,
    velocity: Vec2,
    pub(crate) halo: Fade,
    /// From 0 to 1: how long it has stayed in a sky with a secret.
    stay: f64,
    /// px that this adds to its reach.
    widening: f64,
}

impl Well {
    pub(super) fn new(id: i32, pointer: Vec2) -> Self {
        Self {
            id: Some(id),
            pointer,
            pointer_before: pointer,
            position: pointer,
            velocity: Vec2::ZERO,
            halo: Fade::default(),
            stay: 0.0,
            widening: 0.0,
        }
    }

    /// Where it is after the last step.
    pub fn position(&self) -> Vec2 {
        self.position
    }

    /// Where it was `carry` of the way through the last step.
    pub(crate) fn position_at(&self, carry: f64) -> Vec2 {
        self.position - self.velocity * (1.0 - carry)
    }

    pub(super) fn is_pulling(&self) -> bool {
        self.id.is_some()
    }

    /// Takes the distance to the far end of a secret, or 0 if there is none.
    pub(super) fn widen(&mut self, far_end: f64) {
        let is_staying = far_end > 0.0 && self.velocity.length() < STAYING_SPEED;
        let change = if is_staying { WIDENING } else { -NARROWING };
        self.stay = (self.stay + change).clamp(0.0, 1.0);
        self.widening = far_end * self.stay * self.stay;
    }

    /// Whether it shows this place of a secret.
    pub(super) fn reaches(&self, place: Vec2, radius: f64) -> bool {
        let radius = radius + self.widening;
        self.is_pulling() && (self.position - place).length_squared() < radius * radius
    }

    pub(super) fn is_resting(&self) -> bool {
        self.is_pulling() && self.halo.is_on() && self.position == self.pointer && self.velocity == Vec2::ZERO
    }

    /// Takes the step that falls `progress` of the way through the frame.
    pub(super) fn step(&mut self, spring: &Spring, progress: f64) {
        // Measured back from the pointer, so that the end of the frame is exact.
        let pointer = self.pointer.lerp(self.pointer_before, 1.0 - progress);
        (self.position, self.velocity) = spring.step(self.position, self.velocity, pointer);
        self.halo.step(self.is_pulling());
    }
}
