//! Doors and locks: opening, closing, picking and forcing.

mod doors;
mod forcing;
mod padlocks;
mod picking;

pub(super) use doors::open_at;
pub(super) use padlocks::{padlock_for, try_on_padlock};
pub(super) use picking::senses_traps;
pub(crate) use picking::use_lock_tool;

use super::{Command, Need};
use crate::prelude::*;

pub(super) const COMMANDS: &[Command] = &[
    Command::new("open", "open a door", |game, _| doors::open(game))
        .key(b'o')
        .needing(Need::Hands, "You can't open anything -- you have no hands!"),
    Command::new("close", "close a door", |game, _| doors::close(game))
        .key(b'c')
        .needing(Need::Hands, "You can't close anything -- you have no hands!"),
    Command::new("force", "force a lock with your weapon", |game, _| forcing::force(game)).meta(b'f'),
];

/// One action at a lock.
pub(super) fn work(game: &mut Game, work: LockWork) -> Outcome {
    if !is_still_possible(game, &work) {
        return Err(Cancelled);
    }
    let is_at_door = matches!(work.lock, Lock::Door(_));
    if work.actions_spent >= game.content.switches.force.patience {
        match work.method {
            LockMethod::Prying | LockMethod::Bashing => game.say("You give up your attempt to force the lock."),
            _ => game.say(format!("You give up your attempt at {}.", game.lock_action(&work))),
        }
    } else if work.method == LockMethod::Prying && !is_at_door && forcing::blade_snaps(game, work.tool) {
        game.say("You give up your attempt to force the lock.");
    } else if !succeeds(game, &work) {
        game.hero.activity = Some(Activity::Lock(LockWork { actions_spent: work.actions_spent + 1, ..work }));
        return Ok(Time::Spent);
    }
    let takes_strength = work.method == LockMethod::Bashing || work.method == LockMethod::Prying && is_at_door;
    game.exercise(if takes_strength { Attribute::Strength } else { Attribute::Dexterity });
    Ok(Time::Spent)
}

fn succeeds(game: &mut Game, work: &LockWork) -> bool {
    if work.method == LockMethod::Bashing {
        game.make_noise();
    }
    if !game.rng.percent(work.chance) {
        return false;
    }
    if picking::disarms_with_key(game, work) {
        return true;
    }
    game.say(format!("You succeed in {}.", game.lock_action(work)));
    padlocks::learn_from_opening(game, work);
    match (work.lock, work.method) {
        (Lock::Chest(chest), LockMethod::Prying | LockMethod::Bashing) => forcing::break_lock(game, chest, work.method),
        (Lock::Chest(chest), _) => picking::turn_chest_lock(game, chest),
        (Lock::Door(pos), LockMethod::Prying | LockMethod::Bashing) => forcing::break_door(game, pos, work.method),
        (Lock::Door(pos), _) => picking::turn_door_lock(game, pos),
    }
    true
}

/// The lock is still at hand and in working order, and so is the tool.
fn is_still_possible(game: &Game, work: &LockWork) -> bool {
    let is_forcing = matches!(work.method, LockMethod::Prying | LockMethod::Bashing);
    let has_tool = game.species(HERO).has_hands()
        && game.exists(work.tool)
        && game.is_carried(work.tool)
        && (!is_forcing || game.wielded(HERO) == Some(work.tool));
    has_tool
        && match work.lock {
            Lock::Door(pos) => pos.is_beside(game.hero_pos()) && game.terrain(pos).is_shut_door(),
            Lock::Chest(chest) => {
                game.exists(chest)
                    && game[chest].holder() == Holder::Floor(game.hero_pos())
                    && game.can_reach_floor()
                    && !game[chest].is(ItemState::BrokenLock)
            }
        }
}

/// Takes up work with this tool that was interrupted, if it can be. Returns whether it was.
fn resume(game: &mut Game, tool: ItemId) -> bool {
    let Some(work) = game.hero.unfinished_lock.take().filter(|work| work.tool == tool && is_still_possible(game, work))
    else {
        return false;
    };
    match work.method {
        LockMethod::Prying | LockMethod::Bashing => game.say("You resume your attempt to force the lock."),
        _ => game.say(format!("You resume your attempt at {}.", game.lock_action(&work))),
    }
    game.hero.activity = Some(Activity::Lock(work));
    true
}

fn begin(game: &mut Game, lock: Lock, tool: ItemId, method: LockMethod, chance: i32) -> Outcome {
    game.hero.activity = Some(Activity::Lock(LockWork { lock, tool, method, chance, actions_spent: 0 }));
    // Getting a weapon into position takes an action; a key is tried at once.
    Ok(if matches!(method, LockMethod::Prying | LockMethod::Bashing) { Time::Spent } else { Time::Free })
}

fn chests_underfoot(world: &World) -> Vec<ItemId> {
    world.pile(world.hero_pos()).filter(|&item| world.def(item).is(ItemTrait::Lockable)).collect()
}

/// A door that turns out to be a mimic takes the hero's action.
pub(super) fn is_mimic(game: &mut Game, pos: Pos) -> bool {
    let poses_as_door =
        |&monster: &Actor| matches!(game[monster].disguise, Some(Glyph::Terrain(Feature::ClosedDoor { .. })));
    let mimic = game.monster_at(pos).filter(poses_as_door);
    mimic.is_some_and(|mimic| super::fighting::run_into(game, mimic, Pickup::Auto).is_ok())
}

pub(super) fn no_door<T>(game: &mut Game) -> Result<T, Cancelled> {
    game.refuse(game.seen_or("You see no door there.", "You feel no door there."))
}
