//! Eating.

mod flesh;
mod gifts;
mod meals;
mod misgivings;
mod oddities;
mod smell;
mod stomach;
mod tastes;
mod tins;

pub(super) use meals::go_on_eating;
pub(super) use tins::{go_on_opening, open_tin};

use crate::effects::diet::{Diet, break_fast, eats_anything};
use crate::prelude::*;

pub(super) fn eat(game: &mut Game) -> Outcome {
    if game.has(HERO, Property::Strangled) {
        return game.refuse("If you can't breathe air, how can you consume solids?");
    }
    if oddities::gnaws_bear_trap(game)? {
        return Ok(Time::Spent);
    }
    let food = match game.steed() {
        Some(_) => choose_from_pack(game, "eat", &oddities::is_edible)?,
        None => choose_from_floor_or_pack(game, "eat", &oddities::is_edible)?,
    };
    game.require_bearable_load()?;
    if !oddities::is_edible(game, food) {
        return game.refuse("You cannot eat that!");
    }
    if game[food].is_worn() && game.def(food).class != ItemClass::Ring && game[food].kind != ItemKind::MEAT_RING {
        return game.refuse("You can't eat something you're wearing.");
    }
    misgivings::confirm_meal(game, food)?;
    smell::sniff(game, food)?;
    if !game.touch_artifact(food) {
        return Ok(Time::Spent);
    }
    if game.def(food).class != ItemClass::Food {
        oddities::devour(game, food)
    } else if game[food].kind == ItemKind::TIN {
        open_tin(game, food)
    } else {
        meals::begin(game, food)
    }
    Ok(Time::Spent)
}

/// Offers each fitting thing underfoot, and then asks for a carried one, which may not fit.
pub(super) fn choose_from_floor_or_pack(
    game: &mut Game,
    verb: &str,
    fits: &dyn Fn(&World, ItemId) -> bool,
) -> Result<ItemId, Cancelled> {
    choose_underfoot(game, verb, fits)?.map_or_else(|| choose_from_pack(game, verb, fits), Ok)
}

pub(crate) fn choose_underfoot(
    game: &mut Game,
    verb: &str,
    fits: &dyn Fn(&World, ItemId) -> bool,
) -> Result<Option<ItemId>, Cancelled> {
    let is_in_reach =
        game.has_items_underfoot() && game.can_reach_floor() && game.item_in_mind.is_none() && !game.skips_floor;
    let here: Vec<_> = game.pile(game.hero_pos()).filter(|&item| is_in_reach && fits(game, item)).collect();
    for item in here {
        if game.is_blind(HERO) && game.is_fatal_to_touch(item) {
            game.touch_fatally(item);
            return Err(Cancelled);
        }
        let (is, it) = if game[item].quantity == 1 { ("is", "it") } else { ("are", "one") };
        match game.choose(&format!("There {is} {} here; {verb} {it}?", game.full_name(item)), "ynq", Some('n'))? {
            'y' => return Ok(Some(item)),
            'q' => return Err(Cancelled),
            _ => {}
        }
    }
    Ok(None)
}

fn choose_from_pack(game: &mut Game, verb: &str, fits: &dyn Fn(&World, ItemId) -> bool) -> Result<ItemId, Cancelled> {
    let judge = |world: &World, item| if fits(world, item) { Suits::Well } else { Suits::IfInsisted };
    Ok(ItemPrompt::new(verb, &judge).with_gold().ask(game)?.item)
}

/// Whether food that was begun is still in the pack or underfoot.
fn is_at_hand(game: &Game, food: ItemId) -> bool {
    game.exists(food)
        && (game.is_carried(food) || game[food].holder() == Holder::Floor(game.hero_pos()) && game.can_reach_floor())
}
