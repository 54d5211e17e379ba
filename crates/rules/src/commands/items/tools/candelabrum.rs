//! The Candelabrum of Invocation, and the candles that go in it.

use crate::effects::invocation::SOCKETS;
use crate::prelude::*;

/// A carried candelabrum with room for more candles, if the player wants these in it.
pub(super) fn ask_for_holder(game: &mut Game, candles: ItemId) -> Option<ItemId> {
    let has_room = |&item: &ItemId| game.def(item).tool == Some(Tool::Candelabrum) && game[item].enchantment < SOCKETS;
    let holder = game.pack(HERO).find(has_room).filter(|_| game.def(candles).is(ItemTrait::Candle))?;
    game.confirm(format!("Attach {} to {}?", game.owned_item(candles), game.owned_item(holder))).then_some(holder)
}

/// They all burn for as long as the shortest.
pub(super) fn attach(game: &mut Game, stack: ItemId, holder: ItemId) {
    let (held, was_lit) = (game[holder].enchantment, game[holder].is(ItemState::Lit));
    let candles = game.take(stack, (SOCKETS - held) as u32);
    let count = game[candles].quantity;
    let (noun, more) = (if count == 1 { "candle" } else { "candles" }, if held > 0 { " more" } else { "" });
    game.say(format!("You attach {count}{more} {noun} to {}.", game.the_item(holder)));
    match (was_lit, game[candles].is(ItemState::Lit)) {
        (true, false) => game.say(format!("The new {noun} magically {}!", game.the_item(candles).verb("ignite"))),
        (false, true) => game.say(if count == 1 { "It goes out." } else { "They go out." }),
        _ => {}
    }
    game.extinguish(candles);
    game.extinguish(holder);
    game[holder].fuel = if held == 0 { game[candles].fuel } else { game[candles].fuel.min(game[holder].fuel) };
    game[holder].enchantment += count as i8;
    game[holder].extra_weight += game.weight(candles) as u16;
    game.spoil_goods(candles, "burn");
    game.destroy(candles);
    if was_lit {
        game.kindle(holder);
    }
    if held > 0 && game[holder].enchantment == SOCKETS {
        game.say(format!(
            "{} now has seven{} candles attached.",
            game.the_item(holder),
            if was_lit { " lit" } else { "" }
        ));
    }
}

pub(super) fn toggle(game: &mut Game, holder: ItemId) -> Outcome {
    let (count, name) = (game[holder].enchantment, game.the_item(holder));
    let candles = match count {
        1 => Noun::singular("the candle"),
        _ => Noun { text: "the candles".to_owned(), person: Person::Plural },
    };
    if game[holder].is(ItemState::Lit) {
        game.say(format!("You snuff {candles}."));
        game.extinguish(holder);
    } else if count <= 0 {
        game.say(format!("This {} has no candles.", game.short_name(holder)));
    } else if game[holder].is_cursed() || game.engulfer().is_some() {
        game.say(format!("{} for a moment, then {}.", candles.does("flicker"), candles.verb("die")));
    } else {
        if count < SOCKETS {
            game.say(format!("There {} only {} in {name}.", candles.verb("are"), counted(count, "candle")));
            if !game.is_blind(HERO) {
                let they_are = if count == 1 { "It is" } else { "They are" };
                game.say(format!("{they_are} lit.  {} shines dimly.", capitalized(&name.text)));
            }
        } else {
            game.say(format!("{} candles burn{}", name.possessive(), game.seen_or(" brightly!", ".")));
        }
        if !game.is_on_vibrating_square() {
            game.say(format!("{} being rapidly consumed!", candles.does("are")));
            game[holder].fuel = game[holder].fuel.div_ceil(2);
        } else if count == SOCKETS {
            game.say(format!("{name} {}!", game.seen_or("glows with a strange light", "radiates a strange warmth")));
        }
        game.kindle(holder);
    }
    Ok(Time::Spent)
}
