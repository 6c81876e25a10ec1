//! The first gathering of an open figure, which waits for someone to see it.

use super::{Vec2, Well, law::Law};
use crate::options::{Preset, Setting};

/// Steps. By then a figure has long been whole, even in the largest sky.
const LENGTH: u16 = 240;

/// By default it is over. Only `<star-well>` has one.
#[derive(Clone, Debug, Default)]
pub struct Arrival {
    is_waiting: bool,
    is_seen: bool,
    /// They pass only while there is an open figure, since a picture may load late.
    steps_left: u16,
}

impl Arrival {
    pub const AWAITED: Self = Self { is_waiting: true, is_seen: false, steps_left: LENGTH };

    /// It starts with the next step.
    pub fn see(&mut self) {
        self.is_seen = true;
    }

    pub(super) fn is_waiting(&self) -> bool {
        self.is_waiting
    }

    pub(super) fn is_over(&self) -> bool {
        self.steps_left == 0
    }

    pub(super) fn step(&mut self, has_open_figure: bool) {
        if self.is_seen {
            self.is_waiting = false;
        }
        if has_open_figure && !self.is_waiting {
            self.steps_left = self.steps_left.saturating_sub(1);
        }
    }

    /// Changes the law for a meteor that is on its way to this home, so that nothing keeps a reader waiting.
    pub(super) fn hasten(&self, law: &mut Law, home: Vec2, wells: &[Well]) {
        if self.is_over() {
            return;
        }
        law.homing = law.homing.max(Preset::default().value(Setting::Homing));
        // A pointer that happens to rest in the sky takes no more than it would from the whole figure.
        if !wells.iter().any(|well| well.reaches(home, law.radius)) {
            law.radius = 0.0;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Mask, Meteor, Picture, View, World};

    fn bar() -> Option<Mask> {
        Mask::new(40, &[255; 400])
    }

    fn sky(arrival: Arrival) -> World {
        let mut world = World::new(7);
        world.flock.arrival = arrival;
        world.resize(800.0, 450.0);
        world
    }

    fn run(world: &mut World, seconds: f64) {
        (0..(60.0 * seconds) as usize).for_each(|_| world.tick(1.0 / 60.0));
    }

    fn figure_of(world: &World) -> &[Meteor] {
        &world.meteors()[..world.flock.loose.start]
    }

    /// px from its orbit, for the figure's meteor that is furthest.
    fn stray(world: &World) -> f64 {
        let gaps = figure_of(world).iter().map(|meteor| (meteor.position() - meteor.home()).length());
        gaps.fold(0.0, f64::max) - world.get(Setting::Wander)
    }

    fn is_dark(world: &World) -> bool {
        figure_of(world).iter().all(|meteor| meteor.presence.is_off())
    }

    #[test]
    fn a_figure_waits_dark_and_at_rest_through_any_change() {
        let mut world = sky(Arrival::AWAITED);
        let changes: [fn(&mut World); 5] = [
            |world| world.figure(bar(), false),
            |world| world.resize(500.0, 500.0),
            |world| world.figure(Mask::new(20, &[255; 400]), false),
            |world| world.preset(Preset::Galaxy),
            World::settle,
        ];
        for change in changes {
            change(&mut world);
            assert!(is_dark(&world));
            run(&mut world, 5.0);
            assert!(is_dark(&world) && world.is_resting() && stray(&world) > 100.0);
        }
        world.point(1, 0.0, 0.0);
        run(&mut world, 1.0);
        assert!(is_dark(&world), "the sky's corner alone may be in view");
        world.point(2, 250.0, 250.0);
        run(&mut world, 0.1);
        assert!(!is_dark(&world), "a visitor has come to it");
    }

    #[test]
    fn it_is_sharp_in_two_and_a_half_seconds_at_any_homing_even_if_it_comes_late() {
        for (homing, delay) in [(0.005, 0.0), (0.005, 10.0), (0.04, 0.0), (1.0, 0.0)] {
            let mut world = sky(Arrival::AWAITED);
            world.set(Setting::Homing, homing);
            world.flock.arrival.see();
            run(&mut world, delay);
            world.figure(bar(), false);
            assert!(stray(&world) > 300.0);
            run(&mut world, 2.5);
            assert!(stray(&world) < 2.0, "{} at {homing}", stray(&world));
        }
    }

    #[test]
    fn a_well_beside_the_figure_catches_none_of_it_in_passing() {
        let mut world = sky(Arrival::AWAITED);
        world.figure(bar(), false);
        world.flock.arrival.see();
        world.point(1, 400.0, 400.0);
        run(&mut world, 2.5);
        assert!(stray(&world) < 2.0 && world.meteors().iter().any(Meteor::is_held));
    }

    #[test]
    fn a_later_figure_drifts_at_its_own_homing() {
        let mut world = sky(Arrival::AWAITED);
        world.set(Setting::Homing, 0.005);
        world.flock.arrival.see();
        world.figure(bar(), false);
        run(&mut world, 5.0);
        world.figure(Mask::new(10, &[255; 400]), false);
        run(&mut world, 2.5);
        assert!(stray(&world) > 50.0);
    }

    #[test]
    fn a_still_picture_has_the_whole_figure_and_leaves_it_waiting() {
        let picture = |world: &World| Picture::default().paint(world, View::new(world, 1.0)).to_vec();
        let [mut waiting, mut whole] = [Arrival::AWAITED, Arrival::default()].map(sky);
        waiting.figure(bar(), false);
        whole.figure(bar(), false);
        assert!(picture(&waiting.posed()) == picture(&whole) && is_dark(&waiting));
        waiting.flock.skip_arrival();
        assert!(picture(&waiting) == picture(&whole));
    }
}
