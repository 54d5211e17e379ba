//! A pet eats what it stands on, or picks it up and brings it to the hero.

use crate::ai::{arms, foraging};
use crate::effects::antidotes::has_wits;
use crate::effects::pets::{Appeal, Manners};
use crate::prelude::*;

/// Whether it would bring a thing to the hero, rather than wear, wield or keep it. One with wits keeps a tool of
/// each sort that it has a use for.
fn is_cargo(world: &World, monster: Actor, item: ItemId) -> bool {
    let (species, tool) = (world.species(monster), world.def(item).tool);
    let is_handy = match tool {
        Some(Tool::Pick) => species.is(Trait::NeedsPick),
        Some(Tool::UnicornHorn) => !world[item].is_cursed(),
        Some(Tool::LockTool) => species.can_wield(),
        _ => false,
    };
    let is_kept =
        is_handy && has_wits(species) && world.pack(monster).find(|&other| world.def(other).tool == tool) == Some(item);
    world[item].slot().is_none() && !is_kept
}

#[inline]
pub(super) fn is_laden(world: &World, monster: Actor) -> bool {
    world.pack(monster).any(|item| is_cargo(world, monster, item))
}

pub(super) fn is_fetchable(game: &Game, monster: Actor, item: ItemId) -> bool {
    !game[item].is_cursed() && game.def(item).class < ItemClass::Rock && foraging::can_carry(game, monster, item)
}

/// Only a meal takes its action.
pub(super) fn handle_items(game: &mut Game, monster: Actor, pet: Pet) -> Time {
    let (pos, keenness) = (game[monster].pos, i32::from(pet.fetching));
    let gap = pos.distance_squared(game.hero_pos()).max(1);
    if is_laden(game, monster) {
        if (game.rng.one_in(gap + 1) || game.rng.one_in(keenness)) && game.rng.below(10) < keenness {
            deliver(game, monster, gap);
        }
        return Time::Free;
    }
    let Some(item) = game.pile(pos).next().filter(|_| foraging::can_get_at(game, monster, pos)) else {
        return Time::Free;
    };
    if game.appeal(monster, item) <= if pet.wasted > 0 { Appeal::Edible } else { Appeal::Carrion } {
        game.feed(monster, item, Manners::Eats);
        return Time::Spent;
    }
    let is_tempted =
        game.steed() != Some(monster) && is_fetchable(game, monster, item) && game.rng.below(20) < keenness + 3;
    if is_tempted && (!game.rng.one_in(gap) || game.rng.one_in(keenness)) {
        foraging::pick_up(game, monster, item);
        arms::ready_weapon(game, monster);
    }
    Time::Free
}

/// Each delivery leaves it a little less keen, unless a treat follows.
fn deliver(game: &mut Game, monster: Actor, gap: i32) {
    let (pos, delivered_at) = (game[monster].pos, game.turn.checked_sub(gap as Turn));
    while let Some(item) = game.pack(monster).find(|&item| is_cargo(game, monster, item)) {
        if game.sees(pos) && game.settings.verbose {
            game.say(format!("{} drops {}.", game.the(monster), game.full_name(item)));
        }
        game.place(item, pos);
    }
    game.change_bond(monster, |pet| {
        (pet.fetching, pet.delivered_at) = (pet.fetching.saturating_sub(1).max(1), delivered_at)
    });
}
