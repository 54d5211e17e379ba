//! Looking at the floor, picking things up from it and dropping them there.

use super::selection::{Selector, choose_items};
use super::{require_floor_in_reach, time_if};
use crate::effects::trade::Selling;
use crate::prelude::*;
use crate::reports::autopickup_symbols;

const WHAT_TO_DROP: Selector = Selector::new("drop", "Drop what type of items?", "What would you like to drop?");
const WHAT_TO_PICK_UP: Selector = Selector::new("pick up", "Pick up what type of items?", "Pick up what?");

/// Groping about takes time.
pub(super) fn look(game: &mut Game) -> Outcome {
    game.look_here();
    time_if(game.is_blind(HERO) && game.can_reach_floor())
}

pub(super) fn toggle_autopickup(game: &mut Game) -> Outcome {
    game.settings.autopickup ^= true;
    match autopickup_symbols(game) {
        _ if !game.settings.autopickup => game.say("Autopickup: OFF."),
        Some(symbols) => game.say(format!("Autopickup: ON, for {symbols} objects.")),
        None => game.say("Autopickup: ON, for all objects."),
    }
    Ok(Time::Free)
}

pub(super) fn pick_up(game: &mut Game, count: Option<u32>) -> Outcome {
    if let Some(engulfer) = game.engulfer() {
        return pick_from_innards(game, engulfer);
    }
    let here = game.hero_pos();
    if !game.has_items_underfoot() {
        return game.refuse(nothing_to_lift(game));
    }
    if game.is_on_brink() {
        return game.refuse("You cannot reach the bottom of the pit.");
    }
    require_floor_in_reach(game)?;
    let is_chain = |item| game.fetters().is_some_and(|fetters| fetters.chain == item);
    let pile: Vec<_> = game.pile(here).filter(|&item| !is_chain(item)).collect();
    if pile.is_empty() {
        return game.refuse(nothing_to_lift(game));
    }
    let count = count.filter(|&count| count > 0);
    let selection = if let [only] = pile[..] {
        vec![(only, count)]
    } else if let Some(count) = count {
        vec![(choose_stack_of(game, count, pile)?, Some(count))]
    } else {
        game.feel_pile();
        match game.settings.menu_style {
            MenuStyle::Traditional if !game.skips_floor => WHAT_TO_PICK_UP.ask(game, pile)?,
            _ => choose_items(game, WHAT_TO_PICK_UP.which_items, pile)?,
        }
    };
    _ = selection.iter().try_for_each(|&(item, count)| game.pick_up(item, count));
    time_if(!selection.is_empty())
}

/// One of those that have at least so many.
fn choose_stack_of(game: &mut Game, count: u32, mut pile: Vec<ItemId>) -> Result<ItemId, Cancelled> {
    pile.retain(|&item| game[item].quantity >= count);
    game.sort_as_loot(&mut pile);
    match pile[..] {
        [] => Err(Cancelled),
        [only] => Ok(only),
        _ => Ok(Offer::titled(format!("Pick {count} of what?")).with_items(game, pile).pick_one(game)?.0),
    }
}

pub(super) fn pick_from_innards(game: &mut Game, engulfer: Actor) -> Outcome {
    let contents: Vec<_> = game.pack(engulfer).filter(|&item| game[item].slot().is_none()).collect();
    if contents.is_empty() && game.species(engulfer).is(Trait::Animal) {
        game.say(format!("You pick up {} tongue.", game.the(engulfer).possessive()));
        game.say("But it's kind of slimy, so you drop it.");
        return Ok(Time::Spent);
    } else if contents.is_empty() {
        return game.refuse(format!("You don't {} anything in here to pick up.", game.seen_or("see", "feel")));
    }
    let selection = choose_items(game, "Pick up what?", contents)?;
    _ = selection.iter().try_for_each(|&(item, count)| game.pick_up(item, count));
    time_if(!selection.is_empty())
}

fn nothing_to_lift(world: &World) -> &'static str {
    match world.terrain(world.hero_pos()) {
        Terrain::Throne => "It must weigh a ton!",
        Terrain::Sink => "The plumbing connects it to the floor.",
        Terrain::Grave => "You don't need a gravestone.  Yet.",
        Terrain::Forge => "It is much too hot to lift.",
        Terrain::Fountain => "You could drink the water...",
        Terrain::Door(door) if door.state == DoorState::Open => "It won't come off the hinges.",
        Terrain::Altar(_) => "Moving the altar would be a very bad idea.",
        Terrain::StairsUp | Terrain::StairsDown => "The stairs are solidly fixed to the floor.",
        Terrain::LadderUp | Terrain::LadderDown => "The ladder is solidly fixed to the floor.",
        Terrain::Pool | Terrain::Moat
            if world.has(HERO, Property::Levitation) && !world.has(HERO, Property::WaterWalking) =>
        {
            "You can't even see the bottom, let alone pick up something."
        }
        Terrain::Pool | Terrain::Moat if !world.hero.is_underwater => {
            "You cannot dive into the water to pick things up."
        }
        Terrain::Lava if world.has(HERO, Property::Levitation) && !world.has(HERO, Property::WaterWalking) => {
            "You would burn to a crisp trying to pick things up."
        }
        Terrain::Lava => "You can't reach the bottom to pick things up.",
        _ => "There is nothing here to pick up.",
    }
}

pub(super) fn drop_one(game: &mut Game) -> Outcome {
    let Chosen { item, count } = ItemPrompt::new("drop", &|_, _| Suits::Well).with_gold().with_count().ask(game)?;
    game.selling = Selling::Asking;
    drop_item(game, item, count)
}

pub(super) fn drop_several(game: &mut Game) -> Outcome {
    let pack: Vec<_> = game.pack(HERO).collect();
    if pack.is_empty() {
        return game.refuse("You have nothing to drop.");
    }
    let mut dropped = false;
    game.selling = Selling::Asking;
    for (item, count) in WHAT_TO_DROP.ask(game, pack)? {
        dropped |= game.is_carried(item) && drop_item(game, item, count).is_ok();
    }
    time_if(dropped)
}

fn drop_item(game: &mut Game, item: ItemId, count: Option<u32>) -> Outcome {
    game.require_able_to_let_go(item, "drop")?;
    super::dress::give_up_stripping(game);
    let dropped = game.take(item, count.unwrap_or(u32::MAX));
    if let Some(engulfer) = game.engulfer() {
        game.say(format!("You drop {} into {}.", game.full_name(dropped), game.innards_of(engulfer)));
        game.set_down(dropped);
        return Ok(Time::Spent);
    }
    if let Some(sign) = game.def(dropped).in_sink.as_ref().filter(|_| game.terrain(game.hero_pos()) == Terrain::Sink) {
        game.drop_down_sink(dropped, sign);
        return Ok(Time::Spent);
    }
    if !matches!(game.terrain(game.hero_pos()), Terrain::Altar(_)) || !game.can_reach_floor() {
        game.say(format!("You drop {}.", game.full_name(dropped)));
    }
    game.let_fall(dropped);
    Ok(Time::Spent)
}
