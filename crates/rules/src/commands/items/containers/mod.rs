//! Boxes and bags: opening them on the floor or in the pack, and tipping them out.

mod bungling;
mod looting;
mod packing;
mod rummaging;
mod tipping;

pub(crate) use looting::loot;
pub(super) use rummaging::rummage;
pub(super) use tipping::tip;

use crate::create::Spawn;
use crate::prelude::*;

/// How often each thing in a cursed bag of holding is gone when it is opened.
const VANISHES: Chance = Chance::one_in(13);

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
