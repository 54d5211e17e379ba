//! The gang that has sacked a town: those who stayed behind, and those who took the loot to the levels below.

use crate::create::{Dealer, Spawn};
use crate::prelude::*;

const BELONGS_TO_THE_GANG: Chance = Chance::new(9, 10);
const CHIEF_LAGS_BEHIND: Chance = Chance::one_in(40);
const SOUNDS_IN_A_NAME: std::ops::RangeInclusive<i32> = 3..=4;

pub(super) fn send_raiders_on(game: &mut Game) {
    let rules = &game.content.switches.raid;
    let gang = coin_name(game);
    let class = game.content.species[rules.chief].class;
    // Any chief in the town leads a rival gang.
    let is_follower = |&it: &Actor| game.species(it).class == class && game[it].species != rules.chief;
    for follower in game.monsters().filter(is_follower).collect::<Vec<_>>() {
        if game[follower].name.is_none() && game.rng.happens(BELONGS_TO_THE_GANG) {
            enlist(game, follower, &gang);
        }
    }
    let (below, bottom) = (game.depth() + 1, game.extent().bottom());
    if below > bottom {
        return;
    }
    let Some(chief) = muster(game, rules.chief, &rules.chiefs_share) else { return };
    game[chief].name = game.intern(&gang);
    let mut loot = Dealer::default().all(game, &rules.loot);
    for _ in 0..game.rng.roll(rules.strength) {
        let species = game.rng.pick(&rules.raiders);
        let Some(raider) = species.and_then(|species| muster(game, species, &rules.raiders_share)) else { continue };
        if let Some(piece) = loot.pop() {
            game.give(raider, piece);
            enlist(game, raider, &gang);
        }
        let depth = game.rng.between(below - 1..=bottom).max(below);
        game.send_to_level(raider, game.extent().level_at(depth));
    }
    loot.into_iter().for_each(|piece| _ = game.give(chief, piece));
    let depth = bottom - Depth::from(game.rng.happens(CHIEF_LAGS_BEHIND));
    game.send_to_level(chief, game.extent().level_at(depth.max(below)));
}

fn muster(game: &mut Game, species: SpeciesId, share: &[Gear]) -> Option<Actor> {
    let raider = game.spawn(Spawn::of(species).attitude(Attitude::Hostile))?;
    game.issue(raider, share);
    Some(raider)
}

fn enlist(game: &mut Game, raider: Actor, gang: &str) {
    let name = format!("{} of {gang}", coin_name(game));
    game[raider].name = game.intern(&name);
}

fn coin_name(game: &mut Game) -> String {
    let rules = &game.content.switches.raid;
    let (first, length) = (game.rng.below(2), game.rng.between(SOUNDS_IN_A_NAME));
    let sound = |place: i32| game.random_line(if place % 2 == 0 { &rules.vowels } else { &rules.consonants });
    capitalized(&(first..first + length).map(sound).collect::<String>())
}
