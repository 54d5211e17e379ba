//! How heroes, items, monsters and levels are made.

mod engraving;
mod heroes;
mod items;
mod levels;
mod monsters;
mod special_rooms;
mod wishes;
mod wizardry;

use luckstone_world::World;

use crate::scenario::Scenario;

/// Fails unless `hits` is within four standard deviations of what the odds give.
#[track_caller]
fn assert_odds(what: &str, hits: usize, trials: usize, odds: f64) {
    let (expected, deviation) = (trials as f64 * odds, (trials as f64 * odds * (1.0 - odds)).sqrt());
    assert!((hits as f64 - expected).abs() <= 4.0 * deviation, "{what}: {hits} of {trials}, not about {expected:.0}");
}

/// Shows every level of some dungeons to `inspect`, just after the hero has arrived there.
fn tour(seeds: std::ops::Range<u64>, mut inspect: impl FnMut(&World)) {
    for seed in seeds {
        let mut game = Scenario::dungeon(seed, "val", "");
        for depth in 1..=game.world().bottom {
            game.type_keys(&format!("\x16{depth}\n"));
            assert_eq!(game.world().depth(), i32::from(depth), "{}", game.messages());
            inspect(game.world());
        }
    }
}
