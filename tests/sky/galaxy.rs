//! The `galaxy` preset, as it is seen.

use crate::common::*;
use starwell::{Picture, Preset, Setting, View, World};

/// The mean red and blue of each 25 px tile of the sky, darkest first.
fn tiles(world: &World) -> Vec<[u32; 2]> {
    let mut tiles = vec![[0; 2]; 32 * 18];
    for (index, pixel) in Picture::default().paint(world, View::new(world, 1.0)).chunks(4).enumerate() {
        let tile = &mut tiles[index / 800 / 25 * 32 + index % 800 / 25];
        *tile = [tile[0] + u32::from(pixel[0]), tile[1] + u32::from(pixel[2])];
    }
    tiles.sort_by_key(|[red, blue]| red + blue);
    tiles.iter().map(|sums| sums.map(|sum| sum / (25 * 25))).collect()
}

#[test]
fn every_seed_gives_a_dark_blue_sky_with_a_warm_core_that_a_meteor_outshines() {
    for seed in 0..12 {
        let tiles = tiles(&sky(seed, Preset::Galaxy));
        let ([sky_red, sky_blue], [core_red, core_blue]) = (tiles[tiles.len() / 2], tiles[tiles.len() - 1]);
        assert!(sky_red < sky_blue && sky_blue < 50, "seed {seed}");
        assert!(core_red > core_blue && (3 * sky_red..170).contains(&core_red), "seed {seed}");
    }
}

#[test]
fn another_preset_takes_the_galaxy_away() {
    let mut world = sky(7, Preset::Galaxy);
    world.preset(Preset::Company);
    assert_eq!(tiles(&world), tiles(&sky(7, Preset::Company)));
}

#[test]
fn a_preset_is_only_its_row_of_values() {
    for &preset in Preset::ALL {
        let (mut chosen, mut spelled_out) = (sky(7, preset), sky(7, Preset::Company));
        for &setting in Setting::ALL.iter().filter(|&&setting| setting != Setting::Seed) {
            spelled_out.set(setting, preset.value(setting));
        }
        let [one, other] = [&mut chosen, &mut spelled_out].map(|world| {
            point(world, MIDDLE);
            run(world, 30);
            Picture::default().paint(world, View::new(world, 1.0)).to_vec()
        });
        assert!(one == other, "{preset}");
    }
}
