//! Keys, lock picks and credit cards.

use super::{begin, chests_underfoot, is_mimic, no_door, resume};
use crate::prelude::*;

pub(crate) fn use_lock_tool(game: &mut Game, tool: ItemId) -> Outcome {
    let picking = game.def(tool).picks_locks.as_ref().ok_or(Cancelled)?;
    if !game.species(HERO).has_hands() {
        return game.refuse(format!("You can't hold {} -- you have no hands!", game.an_item(tool)));
    } else if let Some(engulfer) = game.engulfer() {
        let lock = if picking.can_lock { "lock or " } else { "" };
        return game.refuse(format!("You can't {lock}unlock {}.", game.the(engulfer)));
    }
    if resume(game, tool) {
        return Ok(Time::Spent);
    }
    match game.ask_heading() {
        Ok(Heading::Compass(direction)) => try_door(game, tool, picking, game.hero_pos() + direction),
        Ok(Heading::Up) => game.refuse("There isn't any sort of lock up there."),
        Ok(Heading::Down | Heading::Oneself) => try_chests(game, tool, picking),
        Err(Cancelled) => game.refuse("Never mind."),
    }
}

/// In percent, each action.
fn chance(world: &World, odds: LockOdds) -> i32 {
    let knack = if world.role().is(RoleTrait::KnackForLocks) { odds.knack } else { 0 };
    i32::from(odds.base) + i32::from(knack) + i32::from(odds.per_dexterity) * world.attribute(Attribute::Dexterity)
}

fn method(picking: &LockPicking, is_locked: bool) -> LockMethod {
    match (is_locked, picking.picks) {
        (false, _) => LockMethod::Locking,
        (true, true) => LockMethod::Picking,
        (true, false) => LockMethod::Unlocking,
    }
}

/// Fumbling at the wrong thing takes a turn.
fn learn(game: &mut Game, lesson: impl AsRef<str>) -> Outcome {
    game.say(lesson);
    Ok(Time::Spent)
}

fn try_chests(game: &mut Game, tool: ItemId, picking: &LockPicking) -> Outcome {
    match game.terrain(game.hero_pos()) {
        Terrain::Lava => return learn(game, format!("Doing that would probably melt {}.", game.owned_item(tool))),
        terrain if terrain.is_water() && !game.hero.is_underwater => return learn(game, "The water has no lock."),
        _ => {}
    }
    let chests = chests_underfoot(game);
    if chests.is_empty() {
        return learn(game, "There doesn't seem to be any sort of lock here.");
    }
    if !game.can_reach_floor() {
        return learn(game, format!("You can't reach {} from up here.", game.the_item(chests[0])));
    }
    for chest in chests {
        let (is_broken, method) =
            (game[chest].is(ItemState::BrokenLock), method(picking, game[chest].is(ItemState::Locked)));
        let deed = match method {
            _ if is_broken => "fix its lock",
            LockMethod::Locking => "lock it",
            LockMethod::Picking => "pick its lock",
            _ => "unlock it",
        };
        let question = format!("There is {} here; {deed}?", game.full_name(chest));
        game[chest].known |= Known::Lock;
        if !game.confirm_or_quit(question)? {
            continue;
        }
        if is_broken {
            return learn(game, format!("You can't fix its broken lock with {}.", game.an_item(tool)));
        }
        if method == LockMethod::Locking && !picking.can_lock {
            return learn(game, format!("You can't do that with {}.", game.an_item(tool)));
        }
        let chance = chance(game, picking.chest) / if game[chest].is_cursed() { 2 } else { 1 };
        return begin(game, Lock::Chest(chest), tool, method, chance);
    }
    Ok(Time::Spent)
}

fn try_door(game: &mut Game, tool: ItemId, picking: &LockPicking, pos: Pos) -> Outcome {
    if game.is_in_pit(HERO) {
        return learn(game, "You can't reach over the edge of the pit.");
    }
    if is_mimic(game, pos) {
        if let Some(mimic) = game.monster_at(pos) {
            risk_absorption(game, tool, mimic);
        }
        return Ok(Time::Spent);
    }
    if let Some(monster) = game.monster_at(pos).filter(|&monster| game.can_spot(monster)) {
        let takes_payment = game[monster].keeper.is_some() || game[monster].species == SpeciesId::ORACLE;
        if takes_payment && game[tool].kind == ItemKind::CREDIT_CARD {
            return learn(game, "\"No checks, no credit, no problem.\"");
        }
        return learn(game, format!("I don't think {} would appreciate that.", game.the(monster)));
    }
    if game.drawbridge_at(pos).is_some_and(|bridge| bridge.gate == pos) {
        return learn(game, format!("You {} no lock on the drawbridge.", game.seen_or("see", "feel")));
    }
    let Some(door) = game.door_at(pos) else { return no_door(game).or(Ok(Time::Spent)) };
    match door.state {
        DoorState::Missing => learn(game, "This doorway has no door."),
        DoorState::Open => learn(game, "You cannot lock an open door."),
        DoorState::Broken => learn(game, "This door is broken."),
        DoorState::Closed if game.level.den_behind(pos).is_some() => learn(game, "This door has no lock."),
        DoorState::Closed if !picking.can_lock => {
            learn(game, format!("You can't lock a door with {}.", game.an_item(tool)))
        }
        DoorState::Closed | DoorState::Locked => {
            let is_locked = door.state == DoorState::Locked;
            if !game.confirm(if is_locked { "Unlock it?" } else { "Lock it?" }) {
                return Err(Cancelled);
            }
            begin(game, Lock::Door(pos), tool, method(picking, is_locked), chance(game, picking.door))
        }
    }
}

/// A mimic keeps half of the tools that are stuck into it, but few artifacts.
fn risk_absorption(game: &mut Game, tool: ItemId, mimic: Actor) {
    if game.is_carried(tool) && !game.withstands(tool, 50, 90) {
        game.say(format!("{} pulls {} away from you and absorbs it!", game.the(mimic), game.owned_item(tool)));
        game.give(mimic, tool);
    }
}

/// The key that can must be blessed or, in the hands of its own role, not cursed.
pub(crate) fn senses_traps(world: &World, key: ItemId) -> bool {
    let artifact = world.artifact(key).filter(|it| it.is(ArtifactTrait::SensesTraps));
    artifact.is_some_and(|it| world[key].is_blessed() || world.is_for_heros_role(it) && !world[key].is_cursed())
}

/// Such a key finds the trap on a lock just before it would go off. Returns whether it did, which leaves the lock as
/// it was.
pub(super) fn disarms_with_key(game: &mut Game, work: &LockWork) -> bool {
    let is_trapped = match work.lock {
        Lock::Door(pos) => game.door_at(pos).is_some_and(|door| door.trapped),
        Lock::Chest(chest) => game[chest].is(ItemState::Trapped),
    };
    if !is_trapped || !senses_traps(game, work.tool) {
        return false;
    }
    if game.confirm("You find a trap!  Do you want to try to disarm it?") {
        game.disarm_lock(work.lock);
        game.say("You succeed in disarming the trap.");
    } else {
        game.say(format!("You stop {}.", game.lock_action(work)));
    }
    game.exercise(Attribute::Wisdom);
    true
}

pub(super) fn turn_door_lock(game: &mut Game, pos: Pos) {
    match game.door_at(pos) {
        Some(door) if door.trapped => game.detonate_door(pos, HERO),
        Some(door) if door.state == DoorState::Locked => game.set_door(pos, DoorState::Closed),
        _ => game.set_door(pos, DoorState::Locked),
    }
}

pub(super) fn turn_chest_lock(game: &mut Game, chest: ItemId) {
    game[chest].state ^= ItemState::Locked;
    if game[chest].is(ItemState::Trapped) {
        game.spring_chest_trap(chest);
    }
}
