//! Boxes and bags: opening them on the floor or in the pack, and tipping them out.

mod bungling;
mod packing;
mod rummaging;
mod tipping;

pub(super) use rummaging::rummage;
pub(super) use tipping::tip;

use super::{require_floor_in_reach, time_if};
use crate::create::Spawn;
use crate::prelude::*;

const CONFUSED_REVERSAL: Chance = Chance::new(5, 6);
const CONFUSED_FAILURE: Chance = Chance::one_in(2);
const BAG_BITE: Dice = Dice::new(1, 10);
/// How often each thing in a cursed bag of holding is gone when it is opened.
const VANISHES: Chance = Chance::one_in(13);

pub(crate) fn loot(game: &mut Game) -> Outcome {
    game.require_bearable_load()?;
    let is_confused = game.has(HERO, Property::Confused);
    if is_confused && game.rng.happens(CONFUSED_REVERSAL) && bungling::loot_backwards(game) {
        return Ok(Time::Spent);
    } else if is_confused && game.rng.happens(CONFUSED_FAILURE) {
        game.say("Being confused, you find nothing to loot.");
        return Ok(Time::Spent);
    }
    let containers = containers_at(game, game.hero_pos());
    if containers.is_empty() {
        return loot_nothing(game);
    }
    require_floor_in_reach(game)?;
    if game.terrain(game.hero_pos()).is_liquid() {
        return game.refuse(format!(
            "You cannot loot things that are deep in the {}.",
            if game.terrain(game.hero_pos()).is_water() { "water" } else { "lava" }
        ));
    } else if game.is_on_brink() {
        return game.refuse("You cannot reach the bottom of the pit.");
    } else if !game.has_free_hand() {
        return game.refuse("Without a free hand, you cannot loot anything.");
    }
    let mut spent = false;
    for container in choose_containers(game, containers, "loot", "Loot which containers?")? {
        spent |= game.exists(container) && matches!(open_on_floor(game, container), Ok(Time::Spent));
    }
    time_if(spent)
}

fn containers_at(world: &World, pos: Pos) -> Vec<ItemId> {
    world.pile(pos).filter(|&item| world.def(item).is(ItemTrait::Container)).collect()
}

/// A question for one container, and a menu for several.
fn choose_containers(game: &mut Game, here: Vec<ItemId>, verb: &str, title: &str) -> Result<Vec<ItemId>, Cancelled> {
    if let [only] = here[..] {
        let is_wanted = game.confirm_or_quit(format!("There is {} here, {verb} it?", game.full_name(only)))?;
        return Ok(if is_wanted { here } else { Vec::new() });
    }
    let mut offer = Offer::titled(title);
    here.into_iter().for_each(|container| offer.entry(None, game.full_name(container), container));
    Ok(offer.pick_many(game)?.into_iter().map(|(container, _)| container).collect())
}

fn loot_nothing(game: &mut Game) -> Outcome {
    let here = game.hero_pos();
    if game.terrain(here) == Terrain::Grave {
        return game.refuse("You need to dig up the grave to effectively loot it...");
    }
    let has_company = here.neighbours().any(|pos| game.monster_at(pos).is_some());
    if has_company && let Heading::Compass(direction) = game.ask_heading_with("Loot in what direction?")? {
        if let Some(steed) = game.monster_at(here + direction)
            && let Some(saddle) = game.equipped(steed, Slot::Saddle)
        {
            return super::tools::unsaddle(game, steed, saddle);
        }
        if !containers_at(game, here + direction).is_empty() {
            return game.refuse("You have to be at a container to loot it.");
        }
        return game.refuse("You don't find anything there to loot.");
    }
    game.refuse("You don't find anything here to loot.")
}

fn open_on_floor(game: &mut Game, container: ItemId) -> Outcome {
    let known = game[container].known;
    game.learn(container, Known::Lock);
    if game[container].is(ItemState::Locked) {
        let remark = if known.contains(Known::Lock) { "It is locked." } else { "Hmmm, it turns out to be locked." };
        return game.refuse(remark);
    }
    let manner = if known.contains(Known::Contents) { "" } else { "carefully " };
    game.say(format!("You {manner}open {}...", game.the_item(container)));
    if game.def(container).tool != Some(Tool::BagOfTricks) {
        return rummage(game, container);
    }
    game.say("It develops a huge set of teeth and bites you!");
    game.recognise(container);
    let damage = game.rng.roll(BAG_BITE);
    game.hurt(HERO, damage, &Blame::killed_by("a carnivorous bag"));
    Ok(Time::Spent)
}

/// Opening a quantum mechanic's box settles whether its cat lives. Returns whether there was one.
fn observe_cat(game: &mut Game, container: ItemId) -> bool {
    if !game[container].state.remove(ItemState::Unobserved) {
        return false;
    }
    let (name, spawn) = (game.intern("Schroedinger's Cat"), Spawn::of(SpeciesId::HOUSECAT).at(game.hero_pos()));
    if let Some(cat) = game.rng.one_in(2).then(|| game.spawn(spawn.attitude(Attitude::Peaceful))).flatten() {
        game[cat].name = name;
        game.say("The housecat inside the box is still alive!");
    } else {
        let corpse = game.new_corpse(SpeciesId::HOUSECAT);
        game[corpse].name = name;
        game.put_in(container, corpse);
        game.say("The housecat inside the box is dead!");
    }
    true
}

/// Returns whether anything was lost.
fn lose_to_curse(game: &mut Game, bag: ItemId) -> bool {
    if game[bag].kind != ItemKind::BAG_OF_HOLDING || !game[bag].is_cursed() {
        return false;
    }
    let mut lost: Vec<_> = game.contents(bag).collect();
    lost.retain(|_| game.rng.happens(VANISHES));
    for &item in &lost {
        game.say(format!("{} {} vanished!", game.full_name(item), game.the_item(item).verb("have")));
        game.destroy(item);
    }
    !lost.is_empty()
}
