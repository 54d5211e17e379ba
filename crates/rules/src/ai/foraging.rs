//! What wild monsters go out of their way for, and pick up.

use crate::effects::artifacts::dares_to_touch;
use crate::prelude::*;

pub(super) const SEARCH_RADIUS: i8 = 5;
const HUMAN_WEIGHT: i32 = 1450;
const FULL_LOAD: i32 = 1000;
const TASTES: EnumSet<Trait> =
    enumset::enum_set!(Trait::LikesGold | Trait::LikesGems | Trait::Collects | Trait::LikesMagic);

pub(super) fn can_carry(world: &World, monster: Actor, item: ItemId) -> bool {
    let species = world.species(monster);
    let capacity = match (species.is(Trait::Strong), i32::from(species.weight)) {
        (true, weight) => FULL_LOAD * weight.max(HUMAN_WEIGHT) / HUMAN_WEIGHT,
        (false, weight) => FULL_LOAD * weight / HUMAN_WEIGHT / 2,
    };
    let is_deadly = world[item].species.is_some_and(|body| world.content.species[body].is(Trait::PetrifiesOnTouch));
    !species.is(Trait::CannotCarry)
        && !is_deadly
        && dares_to_touch(world, monster, item)
        && !world.is_fetter(item)
        && world[item].kind != ItemKind::SCROLL_OF_SCARE_MONSTER
        && world.load(monster) + world.weight_of_some(item, handful(world, monster, item)) <= capacity.max(1)
}

/// A monster without hands takes one of a stack.
fn handful(world: &World, monster: Actor, item: ItemId) -> u32 {
    if world.species(monster).has_hands() { world[item].quantity } else { 1 }
}

fn covets(world: &World, monster: Actor, item: ItemId) -> bool {
    use ItemClass::*;
    let (species, def) = (world.species(monster), world.def(item));
    let appeals = match def.class {
        Coin => species.is(Trait::LikesGold),
        Gem => species.is(Trait::LikesGems) && def.material != Material::Mineral,
        Weapon | Armor | Food => species.is(Trait::Collects) && world[item].kind != ItemKind::CORPSE,
        Amulet | Potion | Scroll | Wand | Ring | Spellbook => species.is(Trait::LikesMagic),
        Illegal | Tool | Rock | Ball | Chain | Venom => false,
    };
    appeals && can_carry(world, monster, item)
}

fn is_shop(world: &World, pos: Pos) -> bool {
    world.level.room_at(pos).is_some_and(|room| matches!(room.kind, RoomKind::Shop(_)))
}

/// The nearest square with something that the monster wants, unless it has the hero lined up.
#[inline]
pub(super) fn coveted_square(game: &Game, monster: Actor) -> Option<Pos> {
    if game.species(monster).traits.is_disjoint(TASTES) || !game[monster].is_hostile() {
        return None;
    }
    let Creature { pos, mind: Mind { quarry, .. }, .. } = game[monster];
    if pos.in_line_with(quarry) && game.in_line_of_sight(pos) {
        return None;
    }
    let is_prize = |&spot: &Pos| {
        game.occupant(spot).is_none() && game.pile(spot).any(|item| covets(game, monster, item)) && !is_shop(game, spot)
    };
    let nearby = game.littered() & &Rect::around(pos, SEARCH_RADIUS).into();
    nearby.iter().filter(is_prize).filter(|&spot| game.has_clear_line(pos, spot)).min_by_key(|spot| spot.distance(pos))
}

pub(super) fn gather(game: &mut Game, monster: Actor) {
    let pos = game[monster].pos;
    if let Some(item) = game.pile(pos).find(|&item| covets(game, monster, item)).filter(|_| !is_shop(game, pos)) {
        pick_up(game, monster, item);
        game.wear_best_armor(monster);
    }
}

pub(super) fn pick_up(game: &mut Game, monster: Actor, item: ItemId) {
    let count = handful(game, monster, item);
    if game.sees(game[monster].pos) && game.settings.verbose {
        game.say(format!("{} picks up {}.", game.the(monster), game.full_name_of_some(item, count)));
    }
    let taken = game.take(item, count);
    game.give(monster, taken);
}
