//! The meteors that a sky keeps beside an open figure. They have the homes, the orbits and the reach of a sky with none.

use super::{Flock, TakeRole};
use crate::options::{Options, Preset, Setting};
use crate::sim::{Meteor, Room, Vec2, figure::Figure, meteor::Role};

/// In spacings of the figure, which makes it about a stroke's width. A meteor that came nearer would blur the letters.
const CLEARANCE: f64 = 3.0;

impl Flock {
    pub(super) fn take_loose(&mut self) -> Vec<Meteor> {
        let mut left_over = self.meteors.split_off(self.loose.end);
        let loose = self.meteors.split_off(self.loose.start);
        self.meteors.append(&mut left_over);
        loose
    }

    /// Puts as many loose meteors as there should be after those that are counted, and has each `take` its role.
    pub(super) fn put_loose(&mut self, known: &[Meteor], options: &Options, size: Vec2, take: TakeRole) {
        let start = options[Setting::Meteors] as usize;
        let mut left_over = self.meteors.split_off(start);
        if let Some(figure) = self.figure.as_ref().filter(|figure| !figure.is_secret) {
            let wander = options.plain(Setting::Wander);
            for index in 0..count(options) {
                let mut meteor = known.get(index).cloned().unwrap_or_else(|| Meteor::new(index, self.seed));
                let role = role(meteor.birthplace(size), wander, figure, self.room.within(size));
                take(&mut meteor, role, size, wander);
                if index >= known.len() {
                    meteor.settle();
                }
                self.meteors.push(meteor);
            }
        }
        self.loose = start..self.meteors.len();
        self.meteors.append(&mut left_over);
    }
}

/// How many there are.
pub fn count(options: &Options) -> usize {
    let plain = options.plain(Setting::Meteors);
    if options[Setting::Followers] == 0.0 {
        0
    } else if options.is_given(Setting::Meteors) {
        // That count is meant for the figure, and as many again would drown it.
        plain.min(Preset::default().value(Setting::Meteors)) as usize
    } else {
        plain as usize
    }
}

/// The role of one that circles this home.
fn role(home: Vec2, wander: f64, figure: &Figure, room: Room) -> Role {
    let clearance = wander + CLEARANCE * figure.spacing(room);
    Role { is_behind_figure: figure.has_place_near(home, clearance, room), ..Role::default() }
}
