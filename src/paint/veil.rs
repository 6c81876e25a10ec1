//! A patch of night laid over the galaxy, so that followers and figures can be seen against its haze.

use super::mark::{Mark, Shape};
use super::{Frame, haze, palette::Ink};
use crate::options::Setting;
use crate::sim::Vec2;

/// How much of the haze it hides at its middle.
const STRENGTH: f64 = 0.35;

/// It reaches this many standard deviations of the meteors' positions, and this many CSS px more.
const DEVIATIONS: f64 = 3.2;
const MARGIN: f64 = 70.0;

/// It has its full strength behind this many followers, or this many meteors of a figure.
const FULL_FOLLOWERS: f64 = 4.0;
const FULL_FIGURE: f64 = 300.0;

/// A soft oval round the followers and the figure. A sky with no haze needs none.
pub fn veil(frame: &Frame) -> Option<Mark> {
    // With a `radius` they are many and plain to see, and their veil would hide half the galaxy.
    let follower_weight = frame[Setting::Followers].min(1.0) * frame[Setting::Glow] / FULL_FOLLOWERS;
    let mut total = 0.0;
    let mut sum = Vec2::ZERO;
    let mut squares = Vec2::ZERO;
    for meteor in frame.meteors() {
        // The high power leaves out the wake, which would spread the veil over the whole sky.
        let as_follower = (1.0 - meteor.figured) * meteor.afterglow.powi(8) * follower_weight;
        let weight = (as_follower + meteor.figured / FULL_FIGURE) * meteor.presence;
        total += weight;
        sum += meteor.center * weight;
        squares += meteor.center.scale(meteor.center) * weight;
    }
    let center = sum * (1.0 / total);
    let variance = squares * (1.0 / total) - center.scale(center);
    let margin = MARGIN * frame.view().ratio();
    let reach = |variance: f64| DEVIATIONS * variance.abs().sqrt() + margin;
    let shape = Shape::Veil { half_height: reach(variance.y) };
    let alpha = STRENGTH * haze::strength(frame) * total.min(1.0);
    (alpha > 0.0).then_some(Mark { shape, center, radius: reach(variance.x), ink: Ink::NIGHT, alpha })
}
