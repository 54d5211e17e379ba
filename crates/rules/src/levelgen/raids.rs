//! The gang that has sacked a town: those who stayed behind, and those who took the loot to the levels below.

use crate::create::{Dealer, Spawn};
use crate::prelude::*;

const BELONGS_TO_THE_GANG: Chance = Chance::new(9, 10);
const CHIEF_LAGS_BEHIND: Chance = Chance::one_in(40);

pub(super) fn send_raiders_on(game: &mut Game) {
    let rules = &game.content.switches.raid;
    let gang = game.coin_raiders_name();
    let class = game.content.species[rules.chief].class;
    // Any chief in the town leads a rival gang.
    let is_follower = |&it: &Actor| game.species(it).class == class && game[it].species != rules.chief;
    for follower in game.monsters().filter(is_follower).collect::<Vec<_>>() {
        if game[follower].name.is_none() && game.rng.happens(BELONGS_TO_THE_GANG) {
            game.christen_raider(follower, &format!("of {gang}"));
        }
    }
    let (below, bottom) = (game.depth() + 1, game.extent().bottom());
    if below > bottom {
        return;
    }
    let Some(chief) = muster(game, rules.chief, &rules.chiefs_share) else { return };
    game[chief].name = game.intern(&gang);
    let loot = Dealer::default().all(game, &rules.loot).into_iter().map(|piece| game.store_item(piece)).collect();
    game.hero.record.plunder = game[chief].name.map(|gang| Plunder { gang, loot });
    for _ in 0..game.rng.roll(rules.strength) {
        let species = game.rng.pick(&rules.raiders);
        let Some(raider) = species.and_then(|species| muster(game, species, &rules.raiders_share)) else { continue };

        let depth = game.rng.between(below - 1..=bottom).max(below);
        game.send_to_level(raider, game.extent().level_at(depth));
    }

    let depth = bottom - Depth::from(game.rng.happens(CHIEF_LAGS_BEHIND));
    game.send_to_level(chief, game.extent().level_at(depth.max(below)));
}

fn muster(game: &mut Game, species: SpeciesId, share: &[Gear]) -> Option<Actor> {
    let raider = game.spawn(Spawn::of(species).attitude(Attitude::Hostile))?;
    game.issue(raider, share);
    Some(raider)
}
