//! Guards at peace: one showing the hero out of a vault, and the watch on its beat.

use super::Progress;
use crate::effects::Offence;
use crate::prelude::*;

/// Counted in the guard's moves.
const REPEATS_AFTER: u8 = 3;
const LAST_WARNING: u8 = 6;
const PATIENCE: u8 = 7;
const CHIVVIES: Chance = Chance::one_in(10);
const WATCHMAN_LOOKS: Chance = Chance::one_in(3);

/// The guard leads a step at a time, and only a hero who keeps up and has no gold.
pub(super) fn escort(game: &mut Game, guard: Actor) -> Progress {
    let Some(Escort { has_set_out, warnings, ref ahead, .. }) = game.level.vigil.escort else {
        return Progress::Stayed;
    };
    let (next, here) = (ahead.last().copied(), game.hero_pos());
    let has_gold = game.gold(HERO) > 0 || game.stashed_gold() > 0;
    let is_close = game[guard].pos.is_beside(here);
    let is_following = game.level.vigil.turns_in_vault.is_some() || game.is_in_passage(here) || is_close;
    if !is_following {
        lose_track(game, guard, has_gold, has_set_out);
    } else if let Some(gold) = game.gold_in_passage() {
        collect(game, guard, gold);
    } else if !has_set_out && (has_gold || !is_close) {
        wait_in_the_gap(game, guard, warnings, has_gold);
    } else if has_gold && warnings < LAST_WARNING {
        game.change_escort(|escort| escort.warnings = LAST_WARNING);
        game.say_or_sign(guard, "Drop all your gold, scoundrel!", "holds out {their} palm demandingly!");
    } else if has_gold {
        game.say_or_sign(guard, "So be it, rogue!", "rubs {their} hands with enraged delight!");
        game.set_attitude(guard, Attitude::Hostile);
    } else if is_close {
        lead_on(game, guard, next);
    } else if game.rng.happens(CHIVVIES) {
        game.keeper_says(guard, "Move along!");
    }
    Progress::Busy
}

/// It mollifies a guard who has given the last warning.
fn collect(game: &mut Game, guard: Actor, gold: ItemId) {
    let was_warned = game.level.vigil.escort.as_ref().is_some_and(|escort| escort.warnings >= LAST_WARNING);
    let calming = if was_warned { "calms down and " } else { "" };
    let whence = if game[gold].holder() == Holder::Floor(game.hero_pos()) { " from beneath you" } else { "" };
    game.say(format!("{} {calming}picks up the gold{whence}.", game.the(guard)));
    game.change_escort(|escort| escort.warnings = LAST_WARNING - 1);
    game.give(guard, gold);
}

fn wait_in_the_gap(game: &mut Game, guard: Actor, warnings: u8, has_gold: bool) {
    if warnings == REPEATS_AFTER {
        let demand = match game.gold(HERO) {
            _ if !has_gold => "",
            0 => "drop that hidden money and ",
            _ => "drop that money and ",
        };
        game.keeper_says(guard, format!("I repeat, {demand}follow me!"));
    }
    if warnings >= PATIENCE {
        game.keeper_says(guard, "You've been warned, knave!");
        game.set_attitude(guard, Attitude::Hostile);
        step_into_vault(game, guard);
    } else if game.hero.helpless.is_none() {
        game.change_escort(|escort| escort.warnings += 1);
    }
}

/// The wall closes behind the guard.
fn step_into_vault(game: &mut Game, guard: Actor) {
    let Some(floor) = game.level.vigil.escort.as_ref().map(|escort| game.level.rooms[escort.vault].floor) else {
        return;
    };
    if let Some(inside) = floor.squares().find(|&pos| game.occupant(pos).is_none()) {
        game.change_escort(|escort| escort.guard = None);
        game.relocate(guard, inside);
        game.close_passage();
    }
}

/// The hero has got out some other way.
fn lose_track(game: &mut Game, guard: Actor, has_gold: bool, has_set_out: bool) {
    if !has_gold {
        if has_set_out {
            game.report(guard, |guard| format!("{guard}, confused, disappears."));
        } else {
            game.keeper_says(guard, "Well, begone.");
        }
        return game.end_escort(guard);
    }
    game.report(guard, |guard| format!("{guard} becomes irate."));

    game.set_attitude(guard, Attitude::Hostile);
    game.change_escort(|escort| escort.guard = None);
    game.teleport_at_random(guard);
    if !game.can_see(guard) {
        let has_whistle = game.find_held(Holder::Pack(guard), ItemKind::TIN_WHISTLE).is_some();
        game.hear(if has_whistle { "the shrill sound of a guard's whistle." } else { "angry shouting." });
    } else if game[guard].pos.distance(game.hero_pos()) > 2 {
        game.say("You see an angry guard approaching.");
    } else {
        game.say("You are confronted by an angry guard.");
    }
}

/// The last square of the way is a real corridor, which the guard leaves to the hero.
fn lead_on(game: &mut Game, guard: Actor, next: Option<Pos>) {
    if let Some(blocker) = next.and_then(|next| game.monster_at(next)) {
        game.keeper_says(guard, "Out of my way, scum!");
        game.teleport_at_random(blocker);
    }
    let Some(next) = next.filter(|&next| game.terrain(next).is_solid()) else {
        game.report(guard, |guard| format!("Suddenly, {guard} disappears."));
        return game.end_escort(guard);
    };
    if game.occupant(next).is_none() {
        game.open_passage(next);
        game.change_escort(|escort| (_, escort.has_set_out) = (escort.ahead.pop(), true));
        game.relocate(guard, next);
        if let Some(gold) = game.find_held(Holder::Floor(next), ItemKind::GOLD_PIECE) {
            game.report(guard, |guard| format!("{guard} picks up some gold."));
            game.give(guard, gold);
        }
    }
}

/// Now and then a watchman looks at what the hero is busy with.
pub(super) fn keep_watch(game: &mut Game, watchman: Actor) {
    let (pos, offence) = match game.hero.activity {
        Some(Activity::Lock(LockWork { lock: Lock::Door(pos), method, .. })) if method != LockMethod::Locking => {
            (pos, Offence::PickingLock)
        }
        Some(Activity::Chore(Chore::Digging(dig))) => (dig.pos, Offence::Damaging),
        _ => return,
    };
    let is_looking = game.is_on_watch(watchman) && game.in_line_of_sight(game[watchman].pos);
    if is_looking && game.rng.happens(WATCHMAN_LOOKS) {
        game.offend_the_watch(pos, offence);
    }
}
