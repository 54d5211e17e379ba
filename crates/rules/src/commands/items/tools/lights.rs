//! Lighting lamps, candles and oil, and putting them out.

use crate::prelude::*;

const CURSED_LIGHT_FAILS: Chance = Chance::one_in(2);

pub(super) fn toggle(game: &mut Game, light: ItemId) -> Outcome {
    let (def, name) = (game.def(light), game.owned_item(light));
    let is_lamp = def.is(ItemTrait::Lamp);
    if game[light].is(ItemState::Lit) {
        game.say(if is_lamp { "Your lamp is now off.".to_owned() } else { format!("You snuff out {name}.") });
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
        game.kindle(light);
    }
    Ok(Time::Spent)
}

fn light_oil(game: &mut Game, stack: ItemId) {
    let potion = game.set_apart(stack, 1);
    game.say(format!("You light your potion.{}", game.seen_or("  It gives off a dim light.", "")));
    game.recognise(potion);
    game.kindle(potion);
}
