//! All the meteors of a sky, and where their homes are.

mod loose;

use std::ops::Range;

use super::{Meteor, Room, Vec2, Well, arrival::Arrival, figure::Figure, law::Law};
use super::{meteor::Role, pairing::pair, reach::Reach};
use crate::options::{Options, Setting};

/// Share of the way in a step. Meteors change size for a new figure as slowly as they get there.
const SPACING_CATCH_UP: f64 = 0.05;

/// [`Meteor::fit`] or [`Meteor::cast`].
type TakeRole = fn(&mut Meteor, Role, Vec2, f64);

#[derive(Clone, Debug, Default)]
pub struct Flock {
    /// First those that [`Setting::Meteors`] counts, and then the [`loose`] ones beside an open figure.
    /// Last come those that a figure has left over, until they have faded.
    pub meteors: Vec<Meteor>,
    pub loose: Range<usize>,
    figure: Option<Figure>,
    pub arrival: Arrival,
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

    fn open_figure(&self) -> Option<&Figure> {
        self.figure.as_ref().filter(|figure| !figure.is_secret)
    }

    /// Whether a well at this point would borrow from an open figure.
    pub fn is_figure_in_reach(&self, point: Vec2, options: &Options, size: Vec2) -> bool {
        let room = self.room.within(size);
        self.open_figure().is_some_and(|figure| figure.has_place_near(point, options[Setting::Radius], room))
    }

    /// Whether wells hold all of a secret. A `radius` of the author's may never reach all, so then any part counts.
    pub(super) fn is_secret_showing(&self, options: &Options) -> bool {
        if !self.has_secret() {
            return false;
        }
        let mut counted = self.meteors[..self.loose.start].iter();
        if options.is_given(Setting::Radius) {
            counted.any(Meteor::is_held)
        } else {
            counted.all(Meteor::is_held)
        }
    }

    /// Whether an open figure is yet to be whole for the first time.
    pub fn is_arriving(&self) -> bool {
        self.open_figure().is_some() && !self.arrival.is_over()
    }

    /// How many meteors, from the first, stand still and dark until their figure arrives.
    pub(super) fn waiting(&self) -> usize {
        if self.is_arriving() && self.arrival.is_waiting() { self.loose.start } else { 0 }
    }

    /// Meteors move with their homes at once, and any that are too many are gone.
    pub(super) fn fit(&mut self, options: &mut Options, size: Vec2) {
        self.suit_figure(options, size);
        let mut loose = self.take_loose();
        let seed = options[Setting::Seed] as u32;
        if seed != self.seed {
            self.seed = seed;
            self.meteors.clear();
            loose.clear();
        }
        self.meteors.truncate(options[Setting::Meteors] as usize);
        self.spacing = self.final_spacing;

        let known = self.meteors.len();
        self.give_roles(options, size, Meteor::fit);
        self.meteors.iter_mut().skip(known).for_each(Meteor::settle);
        self.put_loose(&loose, options, size, Meteor::fit);
        self.scatter_if_waiting(size);
    }

    /// Meteors travel to their new homes, and fade in or out.
    pub(super) fn change_figure(&mut self, figure: Option<Figure>, options: &mut Options, size: Vec2) {
        let mut loose = self.take_loose();
        let was_open = self.open_figure().is_some();
        self.figure = figure;
        let is_open = self.open_figure().is_some();
        self.suit_figure(options, size);
        if self.spacing == 0.0 {
            self.spacing = self.final_spacing;
        }

        match (was_open, is_open) {
            (true, true) => {
                let before = self.meteors.clone();
                self.give_roles(options, size, Meteor::cast);
                self.hand_round(&before, options[Setting::Meteors] as usize, size);
            }
            (false, true) => {
                // The sky's own meteors stay, and dark twins of them set off for the figure.
                for meteor in self.meteors.iter_mut().take(loose::count(options)) {
                    loose.push(meteor.clone());
                    meteor.appear_at(meteor.position());
                }
                self.give_roles(options, size, Meteor::cast);
            }
            (_, false) => {
                // The loose ones are the sky's own again, and their twins in the figure are left over.
                self.meteors.iter_mut().zip(&mut loose).for_each(|(twin, own)| std::mem::swap(twin, own));
                self.give_roles(options, size, Meteor::cast);
                for twin in &mut loose {
                    twin.cast(Role { is_extra: true, ..Role::default() }, size, options[Setting::Wander]);
                }
                self.meteors.append(&mut loose);
            }
        }
        self.put_loose(&loose, options, size, Meteor::cast);
        self.scatter_if_waiting(size);
    }

    pub(super) fn scatter_if_waiting(&mut self, size: Vec2) {
        let waiting = self.waiting();
        for meteor in &mut self.meteors[..waiting] {
            meteor.appear_at(meteor.birthplace(size));
        }
    }

    /// From now on an open figure is whole at once.
    pub fn skip_arrival(&mut self) {
        if self.is_arriving() {
            self.finish_drift();
        }
        self.arrival = Arrival::default();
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
        // A well at the figure also starts its arrival, since a figure that the page clips never counts as seen.
        let is_at_figure = |well: &Well| self.is_figure_in_reach(well.position(), options, size);
        if self.arrival.is_waiting() && wells.iter().any(is_at_figure) {
            self.arrival.see();
        }
        self.arrival.step(self.open_figure().is_some());
        let counted_reach = Reach::new(options, size, self.has_figure());
        let loose_reach = Reach::for_followers(options[Setting::Followers], self.loose.len() as f64, size);
        let has_glow = options[Setting::Glow] > 0.0;
        let waiting = self.waiting();
        for (index, meteor) in self.meteors.iter_mut().enumerate().skip(waiting) {
            let radius = if self.loose.contains(&index) {
                loose_reach.for_meteor(index - self.loose.start)
            } else {
                counted_reach.for_meteor(index)
            };
            let mut law = Law {
                radius,
                spread: options[Setting::Spread],
                strength: options[Setting::Strength],
                homing: options[Setting::Homing],
            };
            if meteor.is_drifting {
                self.arrival.hasten(&mut law, meteor.home(), wells);
            }
            meteor.step(&law, wells, has_glow);
        }
        self.spacing += (self.final_spacing - self.spacing) * SPACING_CATCH_UP;
        if self.meteors.iter().skip(self.loose.end).all(|meteor| meteor.presence.is_off()) {
            self.meteors.truncate(self.loose.end);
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
        let room = self.room.within(size);
        options.suggest(Setting::Meteors, self.figure.as_ref().map(Figure::meteors));
        if let Some(figure) = &mut self.figure {
            figure.choose_places(options[Setting::Meteors] as usize, options[Setting::Seed] as u32);
            self.final_spacing = figure.spacing(room);
        }
        let figure = self.figure.as_ref();
        options.suggest(Setting::Radius, figure.map(|figure| figure.radius(room)));
        options.suggest(Setting::Wander, figure.and_then(|figure| figure.wander(room)));
    }

    /// Adds the meteors that are missing, dark as yet, and has each `take` its role.
    fn give_roles(&mut self, options: &Options, size: Vec2, take: TakeRole) {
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
            take(
                meteor,
                Role { place, is_secret, is_extra: index >= seen, is_behind_figure: false },
                size,
                wander,
            );
        }
    }
}
