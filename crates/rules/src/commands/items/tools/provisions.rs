//! Tools that make, open or produce things: for tins, for food, and for monsters.

use super::{drain_charge, spend_charge};
use crate::commands::items::food::{choose_from_floor_or_pack, open_tin};
use crate::create::Spawn;
use crate::prelude::*;

const HORN_GIVES_POTION: Chance = Chance::one_in(13);
/// Of the food rations that a horn would give.
const HORN_GIVES_JELLY: Chance = Chance::one_in(7);
const BAG_GIVES_CROWD: Chance = Chance::one_in(23);
const CROWD: i32 = 7;

pub(super) fn use_tin_opener(game: &mut Game, opener: ItemId) -> Outcome {
    if game.find_held(Holder::Pack(HERO), ItemKind::TIN).is_none() {
        return game.refuse("You have no tin to open.");
    }
    if !game.ready_to_hand(opener, "use") {
        return Err(Cancelled);
    }
    let is_tin = |world: &World, item: ItemId| Suits::only_if(world[item].kind == ItemKind::TIN);
    if let Ok(tin) = ItemPrompt::new("open", &is_tin).ask(game) {
        open_tin(game, tin.item);
    }
    Ok(Time::Spent)
}

pub(super) fn use_tinning_kit(game: &mut Game, kit: ItemId) -> Outcome {
    let is_corpse = |world: &World, item: ItemId| world[item].kind == ItemKind::CORPSE;
    if game[kit].enchantment <= 0 {
        game.say("You seem to be out of tins.");
    } else if let Ok(corpse) = choose_from_floor_or_pack(game, "tin", &is_corpse) {
        tin_corpse(game, kit, corpse);
    }
    Ok(Time::Spent)
}

fn tin_corpse(game: &mut Game, kit: ItemId, corpse: ItemId) {
    if game[corpse].kind != ItemKind::CORPSE {
        return game.say("You can't tin that!");
    }
    if game[corpse].eaten > 0 {
        return game.say("You cannot tin something which is partly eaten.");
    }
    if game.is_fatal_to_touch(corpse) {
        let name = an(game[corpse].species.map_or("corpse", |species| &game.content.species[species].name));
        game.say(format!("Tinning {name} without wearing gloves is a fatal mistake..."));
        return game.petrify_by(&format!("trying to tin {name} without gloves"));
    }
    if game.is_riders_corpse(corpse) {
        let rises = game.revive(corpse);
        return game.say(if rises {
            "\"Yes...  But War does not preserve its enemies...\""
        } else {
            "The corpse evades your grasp."
        });
    }
    if game.nutrition_of(corpse) == 0 {
        return game.say("That's too insubstantial to tin.");
    }
    spend_charge(game, kit);
    let tin = game.plain_item(ItemKind::TIN);
    (game[tin].species, game[tin].sanctity) = (game[corpse].species, game[kit].sanctity);
    game[tin].state |= ItemState::Homemade;
    game.learn(tin, Known::Enchantment);
    game.spoil_goods(corpse, "tin");
    game.use_up(corpse);
    game.hold_or_drop(tin);
}

pub(super) fn use_horn_of_plenty(game: &mut Game, horn: ItemId) -> Outcome {
    if !spend_charge(game, horn) {
        game.say("Nothing happens.");
        return Ok(Time::Spent);
    }
    let gift = pour_from_horn(game, horn);
    game.hold_or_drop(gift);
    Ok(Time::Spent)
}

pub(crate) fn empty_horn_of_plenty(game: &mut Game, horn: ItemId) {
    if game[horn].enchantment <= 0 {
        game.say("Nothing happens.");
    }
    game.charge_for_emptying(horn);
    while drain_charge(game, horn) {
        let gift = pour_from_horn(game, horn);
        game.set_down(gift);
    }
}

fn pour_from_horn(game: &mut Game, horn: ItemId) -> ItemId {
    let is_potion = game.rng.happens(HORN_GIVES_POTION);
    game.say(if is_potion { "A potion spills out." } else { "Some food spills out." });
    let class = if is_potion { ItemClass::Potion } else { ItemClass::Food };
    let kind = match game.random_kind_where(class, |_, def| !def.is(ItemTrait::Magic)) {
        Some(ItemKind::FOOD_RATION) if game.rng.happens(HORN_GIVES_JELLY) => ItemKind::LUMP_OF_ROYAL_JELLY,
        kind => kind.unwrap_or(ItemKind::FOOD_RATION),
    };
    let gift = game.new_item(kind);
    game[gift].sanctity = game[horn].sanctity;
    if let Some(shop) = game.creditor_for(horn) {
        game[gift].claim = Claim::FromShelf(shop);
    }
    game.recognise(horn);
    gift
}

pub(super) fn use_bag_of_tricks(game: &mut Game, bag: ItemId) -> Outcome {
    if !spend_charge(game, bag) || !play_trick(game, bag) {
        game.say("Nothing happens.");
    }
    Ok(Time::Spent)
}

pub(crate) fn empty_bag_of_tricks(game: &mut Game, bag: ItemId) {
    let mut is_seen = false;
    game.charge_for_emptying(bag);
    while drain_charge(game, bag) {
        is_seen |= play_trick(game, bag);
    }
    if !is_seen {
        game.say("Nothing happens.");
    }
}

/// Returns whether the hero saw anything come of it.
fn play_trick(game: &mut Game, bag: ItemId) -> bool {
    let count = 1 + if game.rng.happens(BAG_GIVES_CROWD) { game.rng.die(CROWD) } else { 0 };
    let made: Vec<_> = (0..count).filter_map(|_| game.spawn(Spawn::random().at(game.hero_pos()))).collect();
    game.refresh_view();
    let is_seen = made.into_iter().any(|monster| game.can_spot(monster));
    if is_seen {
        game.recognise(bag);
    }
    is_seen
}
