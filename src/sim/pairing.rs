//! Which of many points goes to which of many places, so that most have only a short way.
//!
//! From one figure to the next, each index keeps the place that a fresh sky gives it. The meteors swap their
//! positions and looks instead, so that each starts near its place, and what stays is seen to stay.

use super::Vec2;

/// Cells along each side of the first grid. Each later one has 7 for every 10 of the last, so their lines seldom meet.
const FINEST: usize = 256;

/// For each place, the index of its point, or `None` if the points ran out. Any points that are left over follow.
///
/// Points and places that share a cell of a grid are paired, and the rest try again in a coarser grid, down to
/// one cell. So it takes a fixed number of passes. `extent` is the side of the square that the grids cover.
pub fn pair(points: &[Vec2], places: &[Vec2], extent: f64) -> Vec<Option<usize>> {
    let mut chosen = vec![None; places.len()];
    let mut is_taken = vec![false; points.len()];
    let mut side = FINEST;
    while side > 0 {
        let line_of = |px: f64| ((px / extent * side as f64) as usize).min(side - 1);
        let cell_of = |at: Vec2| line_of(at.y) * side + line_of(at.x);

        // A stack of free points in each cell: its top, and what lies under each point.
        let mut top = vec![None; side * side];
        let mut under = vec![None; points.len()];
        for (index, &point) in points.iter().enumerate() {
            if !is_taken[index] {
                under[index] = top[cell_of(point)].replace(index);
            }
        }
        for (choice, &place) in chosen.iter_mut().zip(places) {
            let cell = cell_of(place);
            if let (None, Some(index)) = (*choice, top[cell]) {
                *choice = Some(index);
                is_taken[index] = true;
                top[cell] = under[index];
            }
        }
        side = side * 7 / 10;
    }
    for (index, is_taken) in is_taken.into_iter().enumerate() {
        if !is_taken {
            chosen.push(Some(index));
        }
    }
    chosen
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::dice::{Dice, Purpose};

    #[test]
    fn every_point_is_used_once_wherever_it_lies() {
        for seed in 0..50 {
            let mut dice = Dice::new(seed, Purpose::Figure, 0);
            let mut scatter = || -> Vec<Vec2> {
                let count = dice.bits() % 200;
                (0..count)
                    .map(|_| Vec2::new(dice.between(-50.0, 150.0), dice.between(-50.0, 150.0)))
                    .collect()
            };
            let points = scatter();
            let places = scatter();
            let chosen = pair(&points, &places, f64::from(seed % 2 * 100));
            let mut used: Vec<usize> = chosen.iter().flatten().copied().collect();
            used.sort_unstable();
            assert_eq!(used, (0..points.len()).collect::<Vec<_>>());
            assert_eq!(chosen.len(), points.len().max(places.len()));
        }
    }
}
