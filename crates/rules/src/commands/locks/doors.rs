//! Opening and closing doors by hand.

use super::{is_mimic, no_door};
use crate::prelude::*;

/// A door yields if a roll below this is less than the hero's vigour.
const OPENING_ROLL: i32 = 20;
const CLOSING_ROLL: i32 = 25;

fn ask_for_door(game: &mut Game, if_cancelled: Option<&str>) -> Result<Pos, Cancelled> {
    if game.is_in_pit(HERO) {
        return game.refuse("You can't reach over the edge of the pit.");
    }
    match game.ask_heading() {
        Ok(Heading::Compass(direction)) => Ok(game.hero_pos() + direction),
        Ok(_) => Ok(game.hero_pos()),
        Err(Cancelled) => if_cancelled.map_or(Err(Cancelled), |words| game.refuse(words)),
    }
}

pub(super) fn open(game: &mut Game) -> Outcome {
    let pos = ask_for_door(game, Some("Never mind."))?;
    if pos == game.hero_pos() { crate::commands::items::loot(game) } else { grope(game, pos, open_at) }
}

/// It takes time, whatever comes of it, if the hero may be reaching the wrong way or learns something by touch.
fn grope(game: &mut Game, pos: Pos, work: fn(&mut Game, Pos) -> Outcome) -> Outcome {
    let is_dizzy = game.has(HERO, Property::Confused) || game.has(HERO, Property::Stunned);
    let before = game.level.remembered(pos);
    if game.is_blind(HERO) {
        game.feel(pos);
    }
    let has_learnt = game.level.remembered(pos) != before;
    work(game, pos).or(if is_dizzy || has_learnt { Ok(Time::Spent) } else { Err(Cancelled) })
}

pub(crate) fn open_at(game: &mut Game, pos: Pos) -> Outcome {
    if !game.species(HERO).has_hands() {
        return game.refuse("You can't open anything -- you have no hands!");
    }
    if is_mimic(game, pos) {
        return Ok(Time::Spent);
    }
    refuse_drawbridge(game, pos, "open")?;
    if game.door_at(pos).is_none() && game.pile(pos).any(|item| game.def(item).is(ItemTrait::Container)) {
        return game.refuse(format!("{} like something lootable over there.", game.seen_or("Seems", "Feels")));
    }
    let Some(door) = game.door_at(pos) else { return no_door(game) };
    game.feel(pos);
    let rules = &game.world.content.switches.doors;
    match door.state {
        DoorState::Missing => return game.refuse("This doorway has no door."),
        DoorState::Broken => return game.refuse("This door is broken."),
        DoorState::Open => return game.refuse("This door is already open."),
        DoorState::Locked if rules.padlocks.is_some() => {
            return game.refuse("This door is locked with a giant padlock.");
        }
        DoorState::Locked => return game.refuse("This door is locked."),
        DoorState::Closed if game.species(HERO).size == Size::Tiny => {
            return game.refuse("You're too small to pull the door open.");
        }
        DoorState::Closed => {}
    }
    if !rules.swing_freely && game.lucky_roll(OPENING_ROLL) >= game.vigour() {
        return Ok(resist(game));
    }
    game.say_unless_trekking("The door opens.");
    if door.trapped {
        game.detonate_door(pos, HERO)
    } else {
        game.set_door(pos, DoorState::Open)
    }
    Ok(Time::Spent)
}

pub(super) fn close(game: &mut Game) -> Outcome {
    let pos = ask_for_door(game, None)?;
    if pos == game.hero_pos() {
        game.say("You are in the way!");
        return Ok(Time::Spent);
    }
    grope(game, pos, close_at)
}

fn close_at(game: &mut Game, pos: Pos) -> Outcome {
    if is_mimic(game, pos) {
        return Ok(Time::Spent);
    }
    refuse_drawbridge(game, pos, "close")?;
    let Some(door) = game.door_at(pos) else { return no_door(game) };
    if door.state == DoorState::Missing {
        return game.refuse("This doorway has no door.");
    }
    if game.is_doorway_blocked(pos) {
        return Err(Cancelled);
    }
    let needs_effort = !game.content.switches.doors.swing_freely && game.steed().is_none();
    match door.state {
        DoorState::Open if game.species(HERO).size == Size::Tiny => {
            game.refuse("You're too small to push the door closed.")
        }
        DoorState::Broken => game.refuse("This door is broken."),
        DoorState::Open if needs_effort && game.rng.below(CLOSING_ROLL) >= game.vigour() => Ok(resist(game)),
        DoorState::Open => {
            game.say("The door closes.");
            game.set_door(pos, DoorState::Closed);
            Ok(Time::Spent)
        }
        _ => game.refuse("This door is already closed."),
    }
}

fn resist(game: &mut Game) -> Time {
    game.exercise(Attribute::Strength);
    game.say_unless_trekking("The door resists!");
    Time::Spent
}

fn refuse_drawbridge(game: &mut Game, pos: Pos, verb: &str) -> Result<(), Cancelled> {
    match game.drawbridge_at(pos) {
        Some(bridge) if bridge.is_lowered() == (verb == "open") => {
            game.refuse(format!("The drawbridge is already {}.", if bridge.is_lowered() { "open" } else { "closed" }))
        }
        Some(_) => game.refuse(format!("There is no obvious way to {verb} the drawbridge.")),
        None => Ok(()),
    }
}
