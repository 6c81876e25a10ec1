//! How far a well reaches, and which meteors answer it.

use std::f64::consts::PI;

use super::Vec2;
use crate::options::{Options, Setting};

/// px. With a shorter reach, followers would crowd into one spot.
const SHORTEST: f64 = 70.0;

pub struct Reach {
    /// px.
    pub radius: f64,
    /// Only this many answer, from the start of the list. Any such part covers the box evenly.
    answering: f64,
}

impl Reach {
    /// For the meteors that [`Setting::Meteors`] counts. A figure's take no notice of `followers`, since a few meteors spell nothing.
    pub fn new(options: &Options, sky_size: Vec2, has_figure: bool) -> Self {
        let followers = options[Setting::Followers];
        let meteors = options[Setting::Meteors];
        if followers == 0.0 || has_figure {
            return Self { radius: options[Setting::Radius], answering: meteors };
        }
        Self::for_followers(followers, meteors, sky_size)
    }

    /// The reach that holds about so many of these meteors.
    pub fn for_followers(followers: f64, meteors: f64, sky_size: Vec2) -> Self {
        // A disc holds its share of those that answer, so radius² · answering must come to this.
        let product = followers * sky_size.x * sky_size.y / PI;
        Self {
            radius: (product / meteors).sqrt().max(SHORTEST),
            answering: meteors.min(product / (SHORTEST * SHORTEST)),
        }
    }

    /// Whether `followers` asks for less than the shortest reach, so that only some meteors answer.
    pub fn is_at_floor(&self, options: &Options) -> bool {
        self.answering < options[Setting::Meteors]
    }

    /// px.
    pub fn for_meteor(&self, index: usize) -> f64 {
        if (index as f64) < self.answering { self.radius } else { 0.0 }
    }
}
