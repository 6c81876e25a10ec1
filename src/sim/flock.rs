//! All the meteors of a sky, and where their homes are.

use super::{Meteor, Vec2, Well, figure::Figure, meteor::Role, reach::Reach};
use crate::options::{Options, Setting};

/// Share of the way in a step. Meteors change size for a new figure as slowly as they get there.
const SPACING_CATCH_UP: f64 = 0.05;

/// How meteors take to new homes.
#[derive(Clone, Copy, PartialEq)]
pub enum Change {
    /// They move with them, and any that are one too many are gone.
    AtOnce,
    /// They travel there, and fade in or out.
    Drift,
}

#[derive(Clone, Debug, Default)]
pub struct Flock {
    /// Past [`Setting::Meteors`] come those that a figure has left over, until they have faded.
    pub meteors: Vec<Meteor>,
    pub(super) figure: Option<Figure>,
    /// px between neighbours in the last figure, which sets their size: as shown, and as it will be.
    pub spacing: f64,
    final_spacing: f64,
    seed: u32,
}

impl Flock {
    pub(super) fn arrange(&mut self, options: &mut Options, size: Vec2, change: Change) {
        let figure = self.figure.as_ref();
        options.suggest(Setting::Meteors, figure.map(Figure::meteors));
        let (count, seed) = (options[Setting::Meteors] as usize, options[Setting::Seed] as u32);
        options.suggest(Setting::Radius, figure.map(|figure| figure.radius(size)));
        options.suggest(Setting::Wander, figure.and_then(|figure| figure.wander(size, count)));

        if let Some(figure) = &mut self.figure {
            figure.choose_places(count, seed);
            self.final_spacing = figure.spacing(size, count);
        }
        if change == Change::AtOnce {
            self.meteors.truncate(if seed == self.seed { count } else { 0 });
        }
        if change == Change::AtOnce || self.spacing == 0.0 {
            (self.seed, self.spacing) = (seed, self.final_spacing);
        }

        let (is_secret, wander) = (self.is_secret(), options[Setting::Wander]);
        let seen = if is_secret { count.min(options.plain(Setting::Meteors) as usize) } else { count };
        let known = self.meteors.len();
        self.meteors.reserve_exact(count.saturating_sub(known));
        for index in 0..known.max(count) {
            if index >= known {
                self.meteors.push(Meteor::new(index, seed));
                self.meteors[index].fit(Role { is_extra: true, ..Role::default() }, size, wander);
            }
            let place = self.figure.as_ref().and_then(|figure| figure.place(index, size));
            let (meteor, role) =
                (&mut self.meteors[index], Role { place, is_secret, is_extra: index >= seen });
            match change {
                Change::Drift => meteor.cast(role, size, wander),
                Change::AtOnce => meteor.fit(role, size, wander),
            }
            if change == Change::AtOnce && index >= known {
                meteor.settle();
            }
        }
    }

    pub(super) fn settle(&mut self) {
        self.spacing = self.final_spacing;
        self.meteors.iter_mut().for_each(Meteor::settle);
    }

    pub(super) fn step(&mut self, options: &Options, wells: &[Well], size: Vec2) {
        let reach = Reach::new(options, size, self.figure.is_some());
        for (index, meteor) in self.meteors.iter_mut().enumerate() {
            meteor.step(options, wells, reach.for_meteor(index));
        }
        self.spacing += (self.final_spacing - self.spacing) * SPACING_CATCH_UP;
        let count = options[Setting::Meteors] as usize;
        if self.meteors.iter().skip(count).all(|meteor| meteor.presence.is_off()) {
            self.meteors.truncate(count);
        }
    }

    fn is_secret(&self) -> bool {
        self.figure.as_ref().is_some_and(|figure| figure.is_secret)
    }
}
