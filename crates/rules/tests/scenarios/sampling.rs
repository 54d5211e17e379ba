//! Many monsters or levels at a time, and tests of how often something is found in them.

use std::fmt::Debug;

use luckstone_content::{Catalog, Content, Id};
use luckstone_world::{Actor, World};

use crate::scenario::Scenario;

const BATCHES: u64 = 8;
const BATCH: usize = 100;
pub(crate) const TRIALS: usize = BATCHES as usize * BATCH;

/// Fails unless `hits` is within four standard deviations of what the odds give.
#[track_caller]
pub(crate) fn assert_odds(what: &str, hits: usize, trials: usize, odds: f64) {
    let (expected, deviation) = (trials as f64 * odds, (trials as f64 * odds * (1.0 - odds)).sqrt());
    assert!((hits as f64 - expected).abs() <= 4.0 * deviation, "{what}: {hits} of {trials}, not about {expected:.0}");
}

/// What `read` makes of each of many monsters of a species, created beside a Valkyrie on the first level.
pub(crate) fn sample<T>(name: &str, read: impl Fn(&World, Actor) -> T) -> Vec<T> {
    sample_in("classic", name, read)
}

/// The same with packs.
pub(crate) fn sample_in<T>(packs: &str, name: &str, read: impl Fn(&World, Actor) -> T) -> Vec<T> {
    let batch = |seed| {
        let mut game = Scenario::room_in(packs, seed);
        game.type_keys(&format!("\x07{BATCH} {name}\n"));
        game.world().monsters().map(|monster| read(game.world(), monster)).collect::<Vec<_>>()
    };
    let sampled: Vec<T> = (0..BATCHES).flat_map(batch).collect();
    assert_eq!(sampled.len(), TRIALS);
    sampled
}

pub(crate) fn assert_gear(name: &str, odds: &[(&str, f64)]) {
    assert_gear_in("classic", name, odds);
}

pub(crate) fn assert_gear_in(variant: &str, name: &str, odds: &[(&str, f64)]) {
    let packs = sample_in(variant, name, |world, it| {
        world.pack(it).map(|item| world.def(item).name.as_str()).collect::<Vec<_>>()
    });
    for &(item, odds) in odds {
        assert_odds(item, packs.iter().filter(|pack| pack.contains(&item)).count(), TRIALS, odds);
    }
}

/// Shows every ordinary level of some dungeons to `inspect`, just after the hero has arrived there.
pub(crate) fn tour(seeds: std::ops::Range<u64>, mut inspect: impl FnMut(&World)) {
    for seed in seeds {
        let mut game = Scenario::dungeon(seed, "val", "");
        for depth in 1..=game.world().dungeon.extent(luckstone_content::BranchId::MAIN).levels {
            game.type_keys(&format!("\x16{depth}\n"));
            assert_eq!(game.world().depth(), i32::from(depth), "{}", game.messages());
            let world = game.world();
            if world.landmark_of(world.level.id).is_none() && !world.is_here(luckstone_content::LevelTrait::Maze) {
                inspect(world);
            }
        }
    }
}

/// The entries of a section that packs add or change; without packs, all of them.
pub(crate) fn novelties<I: Id + 'static, T: Debug + 'static>(
    content: &'static Content,
    section: fn(&Content) -> &Catalog<I, T>,
) -> impl Iterator<Item = (I, &'static T)> {
    let classic = section(Content::classic());
    let is_novel =
        move |&(id, it): &(I, &T)| id.index() >= classic.len() || format!("{it:?}") != format!("{:?}", classic[id]);
    section(content).iter().filter(move |entry| content.packs.is_empty() || is_novel(entry))
}
