//! `#untrap`: finding and disarming the traps in floors, boxes and doors.

mod floors;
mod locks;
mod rescue;

use super::Command;
use crate::effects::traps::the_trap;
use crate::prelude::*;

pub(super) const COMMANDS: &[Command] = &[Command::new("untrap", "disarm a trap", |game, _| untrap(game)).meta(b'u')];

/// Whether the hero must find and disarm the trap on a lock unaided.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Touch {
    Fallible,
    Sure,
}

fn untrap(game: &mut Game) -> Outcome {
    let body = game.species(HERO);
    let is_two_fisted = game.wielded(HERO).is_some_and(|weapon| game.is_welded(weapon) && game.is_two_handed(weapon));
    if game.hero.encumbrance >= Encumbrance::Strained {
        return game.refuse("You're too strained to do that.");
    } else if !body.has_hands() && !body.is(Trait::SpinsWebs) || body.speed == 0 {
        return game.refuse("And just how do you expect to do that?");
    } else if game.hero.held_by.is_some() || is_two_fisted {
        return game.refuse("Your hands seem to be too busy for that.");
    }
    let has_key = game.pack(HERO).any(|item| super::locks::senses_traps(game, item));
    disarm(game, if has_key { Touch::Sure } else { Touch::Fallible })
}

pub(crate) fn disarm(game: &mut Game, touch: Touch) -> Outcome {
    let here = game.hero_pos();
    let pos = if let Heading::Compass(direction) = game.ask_heading()? { here + direction } else { here };
    if !pos.on_map() {
        return game.refuse("The perils lurking there are beyond your grasp.");
    }
    let boxes: Vec<_> = game.pile(pos).filter(|&item| pos == here && game.def(item).is(ItemTrait::Lockable)).collect();
    let trap = game.trap_at(pos).filter(|trap| trap.seen);
    if (trap.is_some() || !boxes.is_empty()) && !game.can_reach_floor() {
        let what = trap.map_or_else(|| "a container".to_owned(), |trap| an(trap.kind.name()));
        return game
            .refuse(format!("There is {what} {} but you can't reach it.", if pos == here { "here" } else { "there" }));
    }
    if let Some(trap) = trap
        && (boxes.is_empty() || prefers_floor(game, trap)?)
    {
        return floors::disarm(game, trap);
    }
    for &chest in &boxes {
        if game.confirm_or_quit(format!("There is {} here.  Check it for traps?", game.full_name(chest)))? {
            return locks::check(game, Lock::Chest(chest), touch);
        }
    }
    if !boxes.is_empty() {
        return game.refuse(if trap.is_some() {
            "You find no other traps here."
        } else {
            "You know of no traps here."
        });
    }
    if super::locks::is_mimic(game, pos) {
        return Ok(Time::Spent);
    }
    match game.door_at(pos).map(|door| door.state) {
        Some(DoorState::Closed | DoorState::Locked) => locks::check(game, Lock::Door(pos), touch),
        Some(DoorState::Open) => game.refuse("This door is safely open."),
        Some(DoorState::Broken) => game.refuse("This door is broken."),
        Some(DoorState::Missing) => super::locks::no_door(game),

        None => game.refuse("You know of no traps there."),
    }
}

fn prefers_floor(game: &mut Game, trap: Trap) -> Result<bool, Cancelled> {
    if trap.kind.is_pit() {
        return Ok(false);
    }
    let verb = if trap.kind == TrapKind::Web { "Remove" } else { "Disarm" };
    game.confirm_or_quit(format!("There is a container and {} here.  {verb} {}?", an(trap.kind.name()), the_trap(trap)))
}

/// One try in three succeeds, before the hero's state and calling; a web is ten times as hard, but for a spider.
fn is_deft(game: &mut Game, trap: Trap) -> bool {
    let has = |property| i32::from(game.has(HERO, property));
    let mut odds = if trap.kind == TrapKind::Web && !game.species(HERO).is(Trait::SpinsWebs) { 30 } else { 3 };
    odds += (has(Property::Confused) | has(Property::Hallucinating)) + i32::from(game.is_blind(HERO));
    odds = (odds + 2 * has(Property::Stunned)) * (1 + has(Property::Fumbling)) - i32::from(trap.is_heros);
    if game.role().is(RoleTrait::KnackForLocks) {
        let has_own_key =
            game.pack(HERO).filter_map(|item| game.artifact(item)).any(|it| it.is(ArtifactTrait::SensesTraps));
        odds -= i32::from(game.rng.below(60) < game.hero_level()) + i32::from(has_own_key);
    } else if game.hero.role == RoleId::RANGER {
        odds -= 1;
    }
    game.rng.one_in(odds)
}
