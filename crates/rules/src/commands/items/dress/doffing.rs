//! Taking things off.

use super::{Apparel, is_in_bear_trap, is_last_action, weapon_noun, weld_barring};
use crate::commands::items::keep_at;
use crate::prelude::*;

pub(crate) fn take_off(game: &mut Game) -> Outcome {
    ask_and_doff(game, "take off", Apparel::Armor, "Not wearing any armor or accessories.")
}

pub(crate) fn remove(game: &mut Game) -> Outcome {
    ask_and_doff(game, "remove", Apparel::Accessory, "Not wearing any accessories or armor.")
}

fn ask_and_doff(game: &mut Game, verb: &str, expected: Apparel, if_none: &str) -> Outcome {
    if game.worn(HERO).next().is_none() {
        return match game.equipped(HERO, Slot::Skin) {
            Some(scales) => game.refuse(format!("{} merged with your skin!", game.the_item(scales).does("are"))),
            None => game.refuse(if_none),
        };
    }
    let judge = |world: &World, item: ItemId| match Apparel::of(world.def(item)) {
        _ if !world[item].is_worn() => Suits::IfInsisted,
        Some(apparel) if apparel == expected && layers_over(world, item).next().is_none() => Suits::Well,
        _ => Suits::Quietly,
    };
    let candidates: Vec<_> = game.worn(HERO).filter(|&item| judge(game, item) == Suits::Well).collect();
    let item = match candidates[..] {
        [only] if game.item_in_mind.is_none() && !game.settings.paranoia.contains(Paranoia::Remove) => only,
        _ => ItemPrompt::new(verb, &judge).ask(game)?.item,
    };
    doff(game, item)
}

/// What is worn over a suit or a shirt, outermost first.
pub(super) fn layers_over(world: &World, item: ItemId) -> impl Iterator<Item = ItemId> {
    let slots: &[Slot] = match world[item].slot() {
        Some(Slot::Suit) => &[Slot::Cloak],
        Some(Slot::Shirt) => &[Slot::Cloak, Slot::Suit],
        _ => &[],
    };
    slots.iter().filter_map(|&slot| world.equipped(HERO, slot))
}

fn layer_noun(world: &World, layer: ItemId) -> &'static str {
    if world[layer].slot() == Some(Slot::Cloak) { armor_noun(world, layer) } else { "suit" }
}

pub(crate) fn doff(game: &mut Game, item: ItemId) -> Outcome {
    if game[item].slot() == Some(Slot::Skin) {
        return game.refuse("You can't take that off; it's embedded.");
    } else if !game[item].is_worn() {
        return game.refuse("You are not wearing that.");
    }
    let layers: Vec<_> = layers_over(game, item).map(|layer| armor_noun(game, layer)).collect();
    if !layers.is_empty() {
        return game.refuse(format!("You can't take that off without taking off your {} first.", layers.join(" and ")));
    }
    super::give_up_stripping(game);
    require_removable(game, item)?;
    match game.def(item) {
        def if def.armor.is_some() && def.delay > 0 => go_on_undressing(game, item, game.turn + Turn::from(def.delay)),
        _ => shed_and_tell(game, item),
    }
    Ok(Time::Spent)
}

/// Refuses if a curse, a trap or grease keeps an item where it is.
pub(super) fn require_removable(game: &mut Game, item: ItemId) -> Result<(), Cancelled> {
    let Some(slot) = game[item].slot() else { return Ok(()) };
    if let Some(reason) = hindrance(game, item, slot) {
        return game.refuse(reason);
    }
    if game[item].is_cursed() && slot.is_worn() || game.is_welded(item) {
        let is_gloved = game.equipped(HERO, Slot::Gloves).is_some();
        let is_greased = game.has(HERO, Property::SlipperyFingers)
            && (slot == Slot::Weapon || !is_gloved && matches!(slot, Slot::LeftRing | Slot::RightRing));
        if is_greased && game[item].known.contains(Known::Sanctity) {
            return game.refuse(format!("Despite your slippery {}, you can't.", game.fingers_or_gloves()));
        }
        game.learn(item, Known::Sanctity);
        let is_plural = game.def(item).is(ItemTrait::Pair) || game[item].quantity > 1;
        return game.refuse(format!("You can't.  {} cursed.", if is_plural { "They are" } else { "It is" }));
    }
    Ok(())
}

fn hindrance(game: &mut Game, item: ItemId, slot: Slot) -> Option<String> {
    let weapon = weld_barring(game, slot).map(|weapon| weapon_noun(game, weapon));
    let is_slippery = game.has(HERO, Property::SlipperyFingers);
    Some(match (slot, weapon) {
        (Slot::LeftRing | Slot::RightRing, _) if game.species(HERO).is(Trait::Limbless) => {
            "The ring is stuck.".to_owned()
        }
        (Slot::LeftRing | Slot::RightRing, Some(_)) => "You cannot free a weapon hand to remove the ring.".to_owned(),
        (Slot::LeftRing | Slot::RightRing, None) => {
            let gloves = game.equipped(HERO, Slot::Gloves).filter(|&gloves| is_slippery || game[gloves].is_cursed())?;
            if !is_slippery {
                game.learn(gloves, Known::Sanctity);
            }
            let slippery = if is_slippery { "slippery " } else { "" };
            format!("You cannot take off your {slippery}{} to remove the ring.", armor_noun(game, gloves))
        }
        (Slot::Gloves, Some(weapon)) => format!("You are unable to take off your gloves while wielding that {weapon}."),
        (Slot::Gloves, None) if is_slippery => "Your gloves are too slippery to take off.".to_owned(),
        (Slot::Boots, _) if is_in_bear_trap(game) => {
            "The bear trap prevents you from pulling your foot out.".to_owned()
        }
        (Slot::Boots, _) if game.hero.mire.is_some() => {
            format!("You are stuck in the {}, and cannot pull your feet out.", game.surface_name(game.hero_pos()))
        }
        (_, Some(weapon)) => format!("You cannot release your {weapon} to take off {}.", game.the_item(item)),
        (_, None) => {
            let layer = layers_over(game, item).find(|&layer| game[layer].is_cursed())?;
            game.learn(layer, Known::Sanctity);
            format!("You cannot remove your {} to take off {}.", layer_noun(game, layer), game.the_item(item))
        }
    })
}

pub(crate) fn go_on_undressing(game: &mut Game, armor: ItemId, until: Turn) {
    if !game.exists(armor) || !game.is_carried(armor) || !game[armor].is_worn() {
        return;
    }
    if !is_last_action(game, until) {
        return keep_at(game, Chore::Undressing { armor, until });
    }
    game.say(format!("You finish taking off your {}.", armor_noun(game, armor)));
    shed(game, armor);
}

pub(super) fn shed_and_tell(game: &mut Game, item: ItemId) {
    let name = game.full_name(item);
    if matches!(game[item].slot(), Some(Slot::LeftRing | Slot::RightRing | Slot::Eyes)) {
        game.say(format!("You were wearing {}.", name.trim_end_matches(" (being worn)")));
        shed(game, item);
    } else {
        shed(game, item);
        game.say(format!("You were wearing {}.", game.full_name(item)));
    }
}

fn shed(game: &mut Game, item: ItemId) {
    let (was_blind, is_eyewear) = (game.is_blind(HERO), game[item].slot() == Some(Slot::Eyes));
    let is_breath = game.def(item).confers == Some(Property::MagicalBreathing) && game.hero.is_underwater;
    if is_breath && game.species(HERO).traits.is_disjoint(Trait::Breathless | Trait::Amphibious | Trait::Swims) {
        game.say("You suddenly inhale an unhealthy amount of water!");
    }
    game.unequip(item);
    match was_blind {
        _ if !is_eyewear || !game.is_blind(HERO) => {}
        true if game[item].kind == ItemKind::LENSES => {}
        true => game.say("You still cannot see."),
        false => game.say("You can't see anything now!"),
    }
    game.notice_removal(item);
    if let Some(corpse) = game.wielded(HERO).filter(|&held| game.is_fatal_to_touch(held)) {
        game.say(format!("You now wield {} in your bare hands.", game.an_item(corpse)));
        game.petrify_by(&format!("removing gloves while wielding {}", game.an_item(corpse)));
        game.unequip(corpse);
    }
}
