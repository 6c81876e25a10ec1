//! The colours that are not given show on the background.

use starwell::{Setting, World};

const USUAL: [u32; 2] = [0xf6f8ffff, 0xffb866ff];
const DARK: [u32; 2] = [0x16214dff, 0xb4530aff];

fn colors(world: &World) -> [u32; 2] {
    [Setting::StarColor, Setting::MeteorColor].map(|setting| world.get(setting) as u32)
}

#[test]
fn they_are_dark_only_while_it_is_light_and_opaque() {
    let mut world = World::new(7);
    let cases: [(u32, _); 5] =
        [(0xffffffff, DARK), (0xffffff80, USUAL), (0xfdf6e3ff, DARK), (0x808080ff, USUAL), (0, USUAL)];
    for (background, expected) in cases {
        world.set(Setting::Background, background.into());
        assert_eq!(colors(&world), expected, "{background:08x}");
    }
}

#[test]
fn one_that_is_given_stays() {
    let mut world = World::new(7);
    world.set(Setting::MeteorColor, USUAL[1].into());
    world.set(Setting::Background, u32::MAX.into());
    assert_eq!(colors(&world), [DARK[0], USUAL[1]]);
}
