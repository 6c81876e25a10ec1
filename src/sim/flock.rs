//! All the meteors of a sky, and where their homes are.

use super::{Meteor, Room, Vec2, Well, figure::Figure, law::Law, meteor::Role, pairing::pair, reach::Reach};
use crate::options::{Options, Setting};

/// Share of the way in a step. Meteors change size for a new figure as slowly as they get there.
const SPACING_CATCH_UP: f64 = 0.05;

#[derive(Clone, Debug, Default)]
pub struct Flock {
    /// Past [`Setting::Meteors`] come those that a figure has left over, until they have faded.
    pub meteors: Vec<Meteor>,
    figure: Option<Figure>,
    /// As shares of the sky.
    pub room: Room,
    /// px between neighbours in the last figure, which sets their size: as shown, and as it will be.
    pub spacing: f64,
    final_spacing: f64,
    seed: u32,
}

impl Flock {
    pub fn has_figure(&self) -> bool {
        self.figure.is_some()
    }

    pub fn has_secret(&self) -> bool {
        self.figure.as_ref().is_some_and(|figure| figure.is_secret)
    }

    /// Meteors move with their homes at once, and any that are too many are gone.
    pub(super) fn fit(&mut self, options: &mut Options, size: Vec2) {
        self.suit_figure(options, size);
        let seed = options[Setting::Seed] as u32;
        if seed != self.seed {
            self.seed = seed;
            self.meteors.clear();
        }
        self.meteors.truncate(options[Setting::Meteors] as usize);
        self.spacing = self.final_spacing;

        let known = self.meteors.len();
        self.give_roles(options, size, Meteor::fit);
        self.meteors.iter_mut().skip(known).for_each(Meteor::settle);
    }

    /// Meteors travel to their new homes, and fade in or out.
    pub(super) fn change_figure(&mut self, figure: Option<Figure>, options: &mut Options, size: Vec2) {
        let is_open = |figure: &Option<Figure>| figure.as_ref().is_some_and(|figure| !figure.is_secret);
        let before = (is_open(&self.figure) && is_open(&figure)).then(|| self.meteors.clone());
        self.figure = figure;
        self.suit_figure(options, size);
        if self.spacing == 0.0 {
            self.spacing = self.final_spacing;
        }
        self.give_roles(options, size, Meteor::cast);
        if let Some(before) = before {
            self.hand_round(&before, options[Setting::Meteors] as usize, size);
        }
    }

    /// Has each meteor take over from one that was near its new home, so that what two figures share stays put.
    /// Each keeps the home of its index, so the sky comes to rest as a fresh one does.
    fn hand_round(&mut self, before: &[Meteor], count: usize, size: Vec2) {
        let positions: Vec<Vec2> = before.iter().map(Meteor::position).collect();
        let homes: Vec<Vec2> = self.meteors[..count].iter().map(Meteor::home).collect();
        for (meteor, source) in self.meteors.iter_mut().zip(pair(&positions, &homes, size.x.max(size.y))) {
            match source {
                Some(index) => meteor.take_over(&before[index]),
                None => meteor.appear(),
            }
        }
    }

    /// Puts home at once the meteors that a change of figure has set drifting.
    pub(super) fn finish_drift(&mut self) {
        for meteor in self.meteors.iter_mut().filter(|meteor| meteor.is_drifting) {
            meteor.settle();
            self.spacing = self.final_spacing;
        }
    }

    pub(super) fn settle(&mut self) {
        self.spacing = self.final_spacing;
        self.meteors.iter_mut().for_each(Meteor::settle);
    }

    pub(super) fn step(&mut self, options: &Options, wells: &mut [Well], size: Vec2) {
        self.widen_wells(options, wells, size);
        let reach = Reach::new(options, size, self.has_figure());
        let has_glow = options[Setting::Glow] > 0.0;
        for (index, meteor) in self.meteors.iter_mut().enumerate() {
            let law = Law {
                radius: reach.for_meteor(index),
                spread: options[Setting::Spread],
                strength: options[Setting::Strength],
                homing: options[Setting::Homing],
            };
            meteor.step(&law, wells, has_glow);
        }
        self.spacing += (self.final_spacing - self.spacing) * SPACING_CATCH_UP;
        let count = options[Setting::Meteors] as usize;
        if self.meteors.iter().skip(count).all(|meteor| meteor.presence.is_off()) {
            self.meteors.truncate(count);
        }
    }

    /// A well that stays comes to reach all of a secret, unless the author has chosen a `radius`.
    fn widen_wells(&self, options: &Options, wells: &mut [Well], size: Vec2) {
        let secret =
            self.figure.as_ref().filter(|figure| figure.is_secret && !options.is_given(Setting::Radius));
        let room = self.room.within(size);
        for well in wells {
            let far_end = secret.map_or(0.0, |secret| secret.furthest_from(well.position(), room));
            well.widen(far_end);
        }
    }

    /// Suggests the options that suit the figure, and chooses its places.
    fn suit_figure(&mut self, options: &mut Options, size: Vec2) {
        let figure = self.figure.as_ref();
        let room = self.room.within(size);
        options.suggest(Setting::Meteors, figure.map(Figure::meteors));
        let count = options[Setting::Meteors] as usize;
        options.suggest(Setting::Radius, figure.map(|figure| figure.radius(room)));
        options.suggest(Setting::Wander, figure.and_then(|figure| figure.wander(room, count)));

        if let Some(figure) = &mut self.figure {
            figure.choose_places(count, options[Setting::Seed] as u32);
            self.final_spacing = figure.spacing(room, count);
        }
    }

    /// Adds the meteors that are missing, dark as yet, and has each `take` its role.
    fn give_roles(&mut self, options: &Options, size: Vec2, take: fn(&mut Meteor, Role, Vec2, f64)) {
        let count = options[Setting::Meteors] as usize;
        let wander = options[Setting::Wander];
        self.meteors.reserve_exact(count.saturating_sub(self.meteors.len()));
        for index in self.meteors.len()..count {
            let mut meteor = Meteor::new(index, self.seed);
            meteor.fit(Role { is_extra: true, ..Role::default() }, size, wander);
            self.meteors.push(meteor);
        }

        let is_secret = self.has_secret();
        let seen = if is_secret { count.min(options.plain(Setting::Meteors) as usize) } else { count };
        for (index, meteor) in self.meteors.iter_mut().enumerate() {
            let place = self.figure.as_ref().and_then(|figure| figure.place(index, self.room.within(size)));
            take(meteor, Role { place, is_secret, is_extra: index >= seen }, size, wander);
        }
    }
}
