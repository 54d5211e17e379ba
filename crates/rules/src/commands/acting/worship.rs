//! Praying, and offering on an altar.

use crate::commands::items::choose_underfoot;
use crate::prelude::*;

const AMULETS: [ItemKind; 2] = [ItemKind::AMULET_OF_YENDOR, ItemKind::CHEAP_PLASTIC_IMITATION_OF_THE_AMULET_OF_YENDOR];

pub(super) fn pray(game: &mut Game) -> Outcome {
    let is_meant = !game.settings.paranoia.contains(Paranoia::Pray) || game.confirm("Are you sure you want to pray?");
    if is_meant { game.begin_prayer() } else { Err(Cancelled) }
}

pub(super) fn offer(game: &mut Game) -> Outcome {
    let Some(god) = game.altar_underfoot().filter(|_| game.engulfer().is_none()) else {
        return game.refuse("You are not standing on an altar.");
    };
    let offering = match choose_underfoot(game, "sacrifice", &|world, item| world[item].kind == ItemKind::CORPSE)? {
        Some(corpse) => corpse,
        None => ItemPrompt::new("sacrifice", &suits).ask(game)?.item,
    };
    if game[offering].kind == ItemKind::CORPSE {
        game.sacrifice(offering, god)
    } else {
        game.offer_amulet(offering, god)
    }
    Ok(Time::Spent)
}

/// Amulets are suggested only in heaven, and corpses only elsewhere.
fn suits(world: &World, item: ItemId) -> Suits {
    let is_amulet = AMULETS.contains(&world[item].kind);
    if !is_amulet && world[item].kind != ItemKind::CORPSE {
        Suits::Not
    } else if is_amulet == world.is_here(LevelTrait::Astral) {
        Suits::Well
    } else {
        Suits::Quietly
    }
}
