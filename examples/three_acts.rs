//! The three acts in a terminal, with no browser: `cargo run --example three_acts`

use starwell::{Vec2, World};

const COLUMNS: usize = 72;
const ROWS: usize = 18;

/// CSS pixels to a character, which is about twice as tall as it is wide.
const CELL: Vec2 = Vec2::new(10.0, 20.0);

fn main() {
    let mut world = World::new(7);
    world.resize(COLUMNS as f64 * CELL.x, ROWS as f64 * CELL.y);
    act("Arrival", &mut world);

    world.point(1, 360.0, 180.0);
    act("Contact", &mut world);

    world.release(1);
    act("Letting go", &mut world);
}

/// Runs three seconds, and prints the sky.
fn act(title: &str, world: &mut World) {
    for _ in 0..180 {
        world.tick(1.0 / 60.0);
    }

    let meteors =
        world.meteors().iter().map(|meteor| (meteor.position(), if meteor.is_held() { '*' } else { '.' }));
    let wells = world.wells().map(|well| (well.position(), 'O'));
    let mut screen = [[' '; COLUMNS]; ROWS];
    for (position, symbol) in meteors.chain(wells) {
        let column = (position.x / CELL.x) as usize;
        let row = (position.y / CELL.y) as usize;
        screen[row.min(ROWS - 1)][column.min(COLUMNS - 1)] = symbol;
    }

    let held = world.meteors().iter().filter(|meteor| meteor.is_held()).count();
    println!("{title}: {held} held");
    for row in screen {
        println!("{}", String::from_iter(row));
    }
}
