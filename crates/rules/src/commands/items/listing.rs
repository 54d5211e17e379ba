//! Lists of what the hero carries.

use super::bills;
use super::selection::{Category, offer_categories};
use crate::prelude::*;

pub(super) fn inventory(game: &mut Game) -> Outcome {
    if game.pack(HERO).next().is_none() {
        return game.refuse("Not carrying anything.");
    }
    let offer = Offer::untitled().with_items(game, game.pack(HERO));
    if game.settings.assistance.item_actions {
        let (item, _) = offer.pick_one(game)?;
        return super::actions::act_on(game, item);
    }
    offer.show(game);
    Ok(Time::Free)
}

pub(super) fn by_type(game: &mut Game) -> Outcome {
    let pack: Vec<_> = game.pack(HERO).collect();
    let has_used_up = !bills::used_up(game).is_empty();
    if pack.is_empty() && !has_used_up {
        return game.refuse("You aren't carrying anything.");
    }
    let mut offer = Offer::titled("What type of object do you want an inventory of?");
    offer_categories(&mut offer, game, &pack);
    if has_used_up {
        offer.entry(Some('x'), "Unpaid items already used up", Category::UsedUp);
    }
    match offer.pick_one(game)?.0 {
        Category::Unpaid => bills::show_unpaid(game),
        Category::UsedUp => bills::show_used_up(game),
        category => Offer::untitled()
            .with_items(game, pack.into_iter().filter(|&item| category.includes(game, item)))
            .show(game),
    }
    Ok(Time::Free)
}

pub(super) fn gold(game: &mut Game) -> Outcome {
    match game.gold(HERO) {
        0 => game.say("Your wallet is empty."),
        gold => game.say(format!("Your wallet contains {}.", counted(gold, "zorkmid"))),
    }
    bills::report_accounts(game);
    Ok(Time::Free)
}

pub(super) fn weapons(game: &mut Game) -> Outcome {
    let Some(weapon) = game.wielded(HERO) else { return game.refuse("You are empty handed.") };
    game.announce_item(weapon);
    if let Some(second) = game.equipped(HERO, Slot::AlternateWeapon).filter(|_| game.hero.two_weapons) {
        game.announce_item(second);
    }
    Ok(Time::Free)
}

pub(super) fn armor(game: &mut Game) -> Outcome {
    let if_none = match game.equipped(HERO, Slot::Skin) {
        Some(scales) => {
            format!("You are not wearing armor but have {} embedded in your skin.", game.short_name(scales))
        }
        None => "You are not wearing any armor.".to_owned(),
    };
    list_slots(game, Slot::ARMOR, &if_none)
}

pub(super) fn rings(game: &mut Game) -> Outcome {
    list_slots(game, Slot::LeftRing | Slot::RightRing, "You are not wearing any rings.")
}

pub(super) fn amulet(game: &mut Game) -> Outcome {
    list_slots(game, Slot::Amulet.into(), "You are not wearing an amulet.")
}

pub(super) fn tools(game: &mut Game) -> Outcome {
    let is_tool_in_use = |world: &World, item| world.def(item).class == ItemClass::Tool && is_in_use(world, item);
    list(game, is_tool_in_use, "You are not using any tools.")
}

pub(super) fn in_use(game: &mut Game) -> Outcome {
    list(game, is_in_use, "You are not wearing or wielding anything.")
}

fn is_in_use(world: &World, item: ItemId) -> bool {
    world[item].slot().is_some() || world[item].is(ItemState::Lit) || world.leashed_by(item).is_some()
}

fn list_slots(game: &mut Game, slots: EnumSet<Slot>, if_none: &str) -> Outcome {
    list(game, |world, item| world[item].slot().is_some_and(|slot| slots.contains(slot)), if_none)
}

/// A single item goes on the top line.
fn list(game: &mut Game, belongs: impl Fn(&World, ItemId) -> bool, if_none: &str) -> Outcome {
    let items: Vec<_> = game.pack(HERO).filter(|&item| belongs(game, item)).collect();
    match items[..] {
        [] => game.say(if_none),
        [only] => game.announce_item(only),
        _ => Offer::untitled().with_items(game, items).show(game),
    }
    Ok(Time::Free)
}
