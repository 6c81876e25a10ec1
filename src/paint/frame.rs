//! All that a painter needs to know of a world at one moment.

use std::ops::Index;

use super::view::{FEWEST_DENSE_MARKS, View};
use crate::options::Setting;
use crate::sim::{MOST_HALOS, Phase, Vec2, World};

/// Where the parts of a frame start. The options in force come first, and then the [`Field`]s.
const FIELDS: usize = Setting::ALL.len();
const WELLS: usize = FIELDS + Field::HeldSpacing as usize + 1;
const METEORS: usize = WELLS + MOST_HALOS * size_of::<WellRow>() / size_of::<f64>();

/// In canvas calls a halo counts as this many plain marks: as a bitmap in a fine view, and else as a gradient.
const MARKS_A_BITMAP: f64 = 4.0;
const MARKS_A_GRADIENT: f64 = 12.0;

/// Device pixels. In software, more cannot all be painted 60 times a second under a flight of halos.
const MOST_PIXELS_IN_FLIGHT: usize = 1_000_000;

type WellRow = [f64; 3];
type MeteorRow = [f64; 11];

/// A flat list of numbers, so that it can be posted to a worker as it is.
#[derive(Clone, Default)]
pub struct Frame(pub Vec<f64>);

#[derive(Clone, Copy)]
pub enum Field {
    /// 1 if all of it must be painted, or 0 if only what is fast need be.
    IsWhole,
    PixelsAcross,
    PixelsDown,
    Width,
    Height,
    Blink,
    /// How many meteors there are beside a figure, or else would be with none.
    PlainMeteors,
    /// 1 if there is a figure, open or secret.
    HasFigure,
    /// 1 until an open figure has been whole for the first time.
    IsArriving,
    /// px between neighbours in a figure.
    Spacing,
    /// The share of that which they keep while they are held.
    HeldSpacing,
}

/// A meteor as a frame holds it. The levels run from 0 to 1, and [`crate::Meteor`] describes them.
#[derive(Clone, Copy)]
pub struct ShownMeteor {
    /// Device pixels.
    pub center: Vec2,
    /// CSS px.
    pub trail: Vec2,
    pub size: f64,
    pub glow: f64,
    pub afterglow: f64,
    pub presence: f64,
    pub figured: f64,
    /// From -1 to 1.
    pub shimmer: f64,
    /// Whether it changes too fast to wait for the next whole frame.
    pub is_fast: bool,
}

impl Frame {
    /// Becomes the world as it is now, between two steps.
    pub fn take(&mut self, world: &World, view: View, is_whole: bool) {
        let carry = world.clock.carry();
        let loose = world.flock.loose.len();
        let numbers = &mut self.0;
        numbers.clear();
        for &setting in Setting::ALL {
            numbers.push(world.options[setting]);
        }
        numbers.extend_from_slice(&[
            is_whole.into(),
            view.width.into(),
            view.height.into(),
            world.size.x,
            world.size.y,
            world.blink.0.into(),
            if loose > 0 { loose as f64 } else { world.options.plain(Setting::Meteors) },
            world.flock.has_figure().into(),
            world.flock.is_arriving().into(),
            world.flock.spacing,
            if world.flock.has_secret() { 1.0 } else { world.options[Setting::Spread] },
        ]);
        for well in &world.wells {
            let center = well.position_at(carry).scale(view.scale);
            numbers.extend_from_slice(&[
                center.x,
                center.y,
                well.halo.level() * world.options[Setting::Glow],
            ]);
        }
        // A hint looks like a faint well. It shows at any `glow`, since nothing else tells of a secret.
        let middle = world.flock.room.within(world.size).center.scale(view.scale);
        numbers.extend_from_slice(&[middle.x, middle.y, world.hint.level()]);
        numbers.resize(METEORS, 0.0);

        let idle_speed = world.idle_speed();
        for meteor in &world.flock.meteors {
            let center = meteor.position_at(carry).scale(view.scale);
            numbers.extend_from_slice(&[
                center.x,
                center.y,
                meteor.trail.x,
                meteor.trail.y,
                meteor.size,
                meteor.glow.level(),
                meteor.afterglow.level(),
                meteor.presence.level(),
                meteor.figured.level(),
                meteor.shimmer.level(world.blink),
                (!meteor.is_slower_than(idle_speed)).into(),
            ]);
        }
    }

    pub fn get(&self, field: Field) -> f64 {
        self.0[FIELDS + field as usize]
    }

    /// CSS px.
    pub fn size(&self) -> Vec2 {
        Vec2::new(self.get(Field::Width), self.get(Field::Height))
    }

    pub fn view(&self) -> View {
        View::stretched(self.get(Field::PixelsAcross) as u32, self.get(Field::PixelsDown) as u32, self.size())
    }

    /// Whether a buffer of pixels is cheaper than canvas calls, where there is no GPU.
    pub fn is_dense(&self) -> bool {
        self.view().is_dense_with(self.marks())
    }

    /// The same, if the halos of a figure's meteors are counted too. A secret that is hidden has none.
    pub fn is_dense_with_halos(&self) -> bool {
        let view = self.view();
        let has_halo = |meteor: &ShownMeteor| meteor.figured * meteor.presence * self[Setting::Glow] > 0.0;
        let halos = self.meteors().filter(has_halo).count() as f64;
        let marks_a_halo = if view.is_fine() { MARKS_A_BITMAP } else { MARKS_A_GRADIENT };
        view.is_dense_with(self.marks() + marks_a_halo * halos)
    }

    /// Whether WebGL is cheaper than canvas calls, where there is a GPU.
    pub fn is_heavy(&self) -> bool {
        self.marks() > FEWEST_DENSE_MARKS.into() || self.get(Field::HasFigure) > 0.0
    }

    /// Whether software needs a [`coarsen`](Self::coarsen)ed frame to keep up. That shows little in a fine view.
    pub fn is_too_fine_for_software(&self) -> bool {
        let view = self.view();
        self.get(Field::IsArriving) > 0.0 && view.is_fine() && view.area().pixels() > MOST_PIXELS_IN_FLIGHT
    }

    /// Halves its pixels along each side.
    pub fn coarsen(&mut self) {
        for side in [Field::PixelsAcross, Field::PixelsDown] {
            self.0[FIELDS + side as usize] = (self.get(side) * 0.5).ceil();
        }
        let (wells, meteors) = self.0[WELLS..].split_at_mut(METEORS - WELLS);
        let wells = wells.as_chunks_mut().0.iter_mut().map(|[x, y, ..]: &mut WellRow| (x, y));
        let meteors = meteors.as_chunks_mut().0.iter_mut().map(|[x, y, ..]: &mut MeteorRow| (x, y));
        for (x, y) in wells.chain(meteors) {
            *x *= 0.5;
            *y *= 0.5;
        }
    }

    fn marks(&self) -> f64 {
        self[Setting::Stars] + self[Setting::Meteors]
    }

    pub fn blink(&self) -> Phase {
        Phase(self.get(Field::Blink) as u32)
    }

    /// Each well's centre in device pixels, and the level of its halo.
    pub fn wells(&self) -> impl Iterator<Item = (Vec2, f64)> {
        let (rows, _) = self.0[WELLS..METEORS].as_chunks();
        rows.iter().map(|&[x, y, halo]: &WellRow| (Vec2::new(x, y), halo))
    }

    pub fn meteors(&self) -> impl Iterator<Item = ShownMeteor> {
        let (rows, _) = self.0[METEORS..].as_chunks();
        rows.iter().map(ShownMeteor::from)
    }

    /// Takes the wells and the fast meteors from a later frame, and calls `moved` with each such meteor before and after.
    pub fn take_fast(&mut self, next: &Self, mut moved: impl FnMut(ShownMeteor)) {
        self.0[WELLS..METEORS].copy_from_slice(&next.0[WELLS..METEORS]);
        let (rows, _) = self.0[METEORS..].as_chunks_mut();
        let (next_rows, _) = next.0[METEORS..].as_chunks();
        for (row, next_row) in rows.iter_mut().zip(next_rows) {
            let before = ShownMeteor::from(&*row);
            let after = ShownMeteor::from(next_row);
            if before.is_fast || after.is_fast {
                moved(before);
                moved(after);
                *row = *next_row;
            }
        }
    }
}

impl Index<Setting> for Frame {
    type Output = f64;

    fn index(&self, setting: Setting) -> &f64 {
        &self.0[setting as usize]
    }
}

impl From<&MeteorRow> for ShownMeteor {
    fn from(
        &[x, y, trail_x, trail_y, size, glow, afterglow, presence, figured, shimmer, is_fast]: &MeteorRow,
    ) -> Self {
        let center = Vec2::new(x, y);
        let trail = Vec2::new(trail_x, trail_y);
        Self { center, trail, size, glow, afterglow, presence, figured, shimmer, is_fast: is_fast > 0.0 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Mask, sim::Arrival};

    fn frame_of(world: &World, ratio: f64) -> Frame {
        let mut frame = Frame::default();
        frame.take(world, View::new(world, ratio), true);
        frame
    }

    #[test]
    fn only_an_arrival_on_many_fine_pixels_is_coarsened_and_that_gives_the_frame_of_half_the_ratio() {
        let mut world = World::new(7);
        world.resize(1600.0, 900.0);
        world.flock.arrival = Arrival::AWAITED;
        assert!(!frame_of(&world, 2.0).is_too_fine_for_software());
        world.figure(Mask::new(40, &[255; 400]), false);
        world.point(1, 100.0, 100.0);
        world.tick(0.1);
        assert!(!frame_of(&world, 1.0).is_too_fine_for_software());
        assert!(!frame_of(&world.posed(), 2.0).is_too_fine_for_software());

        let mut fine = frame_of(&world, 2.0);
        assert!(fine.is_too_fine_for_software());
        fine.coarsen();
        assert!(fine.0 == frame_of(&world, 1.0).0);
    }
}
