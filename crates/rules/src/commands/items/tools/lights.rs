//! Lighting lamps, candles and oil, putting them out, and rubbing lamps.

use super::candelabrum;
use crate::prelude::*;

const CURSED_LIGHT_FAILS: Chance = Chance::one_in(2);
const DJINNI_EMERGES: Chance = Chance::one_in(3);

pub(super) fn toggle(game: &mut Game, light: ItemId) -> Outcome {
    let (def, name) = (game.def(light), game.owned_item(light));
    let is_lamp = def.is(ItemTrait::Lamp);
    if let Some(holder) = candelabrum::ask_for_holder(game, light) {
        candelabrum::attach(game, light, holder);
    } else if game[light].is(ItemState::Lit) {
        game.say(match def.class {
            _ if is_lamp => "Your lamp is now off.".to_owned(),
            ItemClass::Potion => "You snuff the lit potion.".to_owned(),
            _ => format!("You snuff out {name}."),
        });
        game.extinguish(light);
    } else if def.class == ItemClass::Potion {
        light_oil(game, light);
    } else if game[light].fuel == 0 && game[light].kind != ItemKind::MAGIC_LAMP {
        game.say(match game[light].kind {
            ItemKind::BRASS_LANTERN => "Your lamp has run out of power.".to_owned(),
            _ => format!("This {} has no oil.", game.short_name(light)),
        });
    } else if game[light].is_cursed() && game.rng.happens(CURSED_LIGHT_FAILS) {
        game.say(format!("{} for a moment, then {}.", game.the_item(light).does("flicker"), name.verb("die")));
    } else {
        let burn = if game[light].quantity == 1 { "flame burns" } else { "flames burn" };
        let flame = format!("{} {burn}{}", name.possessive(), game.seen_or(" brightly!", "."));
        game.say(if is_lamp { "Your lamp is now on." } else { &flame });
        if is_lamp {
            game.charge_for_use(light)
        } else {
            game.spoil_goods(light, "burn")
        }
        game.kindle(light);
    }
    Ok(Time::Spent)
}

fn light_oil(game: &mut Game, stack: ItemId) {
    let potion = game.set_apart(stack, 1);
    game.say(format!("You light your potion.{}", game.seen_or("  It gives off a dim light.", "")));
    game.recognise(potion);
    game.charge_for_use(potion);
    game.spoil_goods(potion, "burn");
    game.kindle(potion);
}

pub(super) fn rub(game: &mut Game, lamp: ItemId) -> Outcome {
    let kind = game[lamp].kind;
    match kind {
        ItemKind::MAGIC_LAMP if game.rng.happens(DJINNI_EMERGES) => free_djinni(game, lamp),
        ItemKind::MAGIC_LAMP if game.rng.one_in(2) => {
            game.say(game.seen_or("You see a puff of smoke.", "You smell smoke."));
        }
        ItemKind::BRASS_LANTERN => {
            game.say("Rubbing the electric lamp is not particularly rewarding.");
            game.say("Anyway, nothing exciting happens.");
        }
        _ => game.say("Nothing happens."),
    }
    Ok(Time::Spent)
}

fn free_djinni(game: &mut Game, lamp: ItemId) {
    game.charge_for_djinni(lamp);
    game[lamp].kind = ItemKind::OIL_LAMP;
    let oil = game.def(lamp).made.fuel;
    game[lamp].fuel = game.rng.roll(oil) as u16;
    if game[lamp].is(ItemState::Lit) {
        game.kindle(lamp);
    }
    game.release_djinni(game[lamp].sanctity);
    game.discover(ItemKind::MAGIC_LAMP);
}
