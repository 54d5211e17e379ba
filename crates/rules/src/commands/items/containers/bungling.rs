//! A confused hero looting backwards.

use crate::prelude::*;

const RUMMAGES_OWN_PACK: Chance = Chance::one_in(3);

/// Finds something already carried, or leaves gold for others to find. Returns whether either happened.
pub(super) fn loot_backwards(game: &mut Game) -> bool {
    if game.rng.happens(RUMMAGES_OWN_PACK) {
        let finds: Vec<_> = game.pack(HERO).map(Some).chain([None]).collect();
        let Some(item) = game.rng.pick(&finds).flatten() else { return false };
        game.say(format!("You find old loot: {}.", game.lettered_name(item)));
        return true;
    }
    let Some(purse) = game.find_held(Holder::Pack(HERO), ItemKind::GOLD_PIECE) else { return false };
    let fifths = game.rng.die(5) as u64;
    let gold = game.take(purse, (fifths * u64::from(game[purse].quantity)).div_ceil(5) as u32);
    if game.terrain(game.hero_pos()) != Terrain::Throne {
        game.set_down(gold);
        game.say("Ok, now there is loot here.");
    } else if !game.pay_exchequer(gold) {
        game.say(format!("You drop {}.", game.full_name(gold)));
        game.set_down(gold);
    }
    true
}
