//! What a monster does with an action.

mod arms;
mod conflict;
mod foraging;
mod pet;
mod roaming;
mod steps;

use crate::prelude::*;

/// Squared distances.
const EARSHOT: i32 = 100;
const IN_RANGE: i32 = 64;
const ARMING_RANGE: i32 = 8;

const SLEEPER_STIRS: Chance = Chance::one_in(7);
const DEEP_SLEEPER_STIRS: Chance = Chance::one_in(50);
const CONFUSION_CLEARS: Chance = Chance::one_in(50);
const COURAGE_RETURNS: Chance = Chance::one_in(25);
const COWARD_TELEPORTS: Chance = Chance::one_in(40);

#[inline]
pub(crate) fn act(game: &mut Game, monster: Actor) {
    if !is_awake(game, monster) {
        return;
    }
    let was_a_threat = game.hero.activity.is_some() && game.is_threat(monster);
    if !game.has(HERO, Property::Conflict) || conflict::brawl(game, monster) == Time::Free {
        think(game, monster);
    }
    if game.hero.activity.is_some_and(Activity::is_absorbing) && !was_a_threat && game.is_threat(monster) {
        game.interrupt();
    }
}

#[inline]
fn is_awake(game: &mut Game, monster: Actor) -> bool {
    let creature = &game[monster];
    if creature.mind.frozen > 0 || creature.disguise.is_some() {
        return false;
    }
    if creature.status.is_disjoint(Status::Asleep | Status::Waiting | Status::Meditating) {
        return true;
    }
    game.in_line_of_sight(creature.pos) && stirs(game, monster)
}

/// Whether a dormant monster that has the hero in view takes notice.
fn stirs(game: &mut Game, monster: Actor) -> bool {
    use MonsterClass::*;
    let (class, gap) = (game.species(monster).class, game[monster].pos.distance_squared(game.hero_pos()));
    let notices = if game[monster].is(Status::Asleep) {
        gap <= EARSHOT
            && !game.has(HERO, Property::Stealth)
            && (!matches!(class, Nymph | Jabberwock | Leprechaun) || game.rng.happens(DEEP_SLEEPER_STIRS))
            && (matches!(class, Dog | Human)
                || game.has(HERO, Property::AggravateMonsters)
                || game.rng.happens(SLEEPER_STIRS))
    } else {
        game.has_eyes_on_hero(monster) && (!game[monster].is(Status::Meditating) || gap <= 2)
    };
    if notices {
        game.rouse(monster);
    }
    notices
}

fn think(game: &mut Game, monster: Actor) {
    if collect_wits(game, monster) == Time::Spent {
        return;
    }
    locate_hero(game, monster);
    let Creature { pos, mind: Mind { quarry, .. }, .. } = game[monster];
    let is_near = steps::can_reach(game, monster, quarry);
    let is_scared = is_near && game.is_scary(quarry, monster);
    if is_scared {
        let longest = if game.rng.one_in(7) { 100 } else { 10 };
        let turns = game.rng.die(longest);
        game.frighten(monster, turns);
    }
    let wants_to_fight = game[monster].is_hostile() || conflict::is_gripped(game, monster);
    if wants_to_fight
        && pos.distance_squared(quarry) <= ARMING_RANGE
        && arms::ready_weapon(game, monster) == Time::Spent
    {
        return;
    }
    let is_busy = (!is_near || is_scared || !wants_to_fight || is_distracted(game, monster))
        && move_about(game, monster) == Time::Spent;
    if !wants_to_fight || is_scared || !game.is_alive(monster) || game[monster].is_inert() {
        return;
    }
    if !steps::can_reach(game, monster, quarry) {
        if game[monster].pos.distance_squared(quarry) <= IN_RANGE {
            arms::shoot(game, monster);
        }
    } else if !is_busy {
        attack_hero(game, monster);
    }
}

/// Confusion and fear pass; a coward that can teleport may do so.
fn collect_wits(game: &mut Game, monster: Actor) -> Time {
    let pos = game[monster].pos;
    if !game.level.engravings.is_empty() {
        game.scuff_engraving(pos, 1);
    }
    if game[monster].properties.intrinsic.contains(Property::Confused) && game.rng.happens(CONFUSION_CLEARS) {
        game.revoke(monster, Property::Confused);
    }
    if game[monster].is(Status::Fleeing) {
        if game.has(monster, Property::Teleportitis) && game.rng.happens(COWARD_TELEPORTS) {
            game.teleport(monster);
            return Time::Spent;
        }
        let creature = &game[monster];
        if creature.mind.fleeing == 0 && creature.hp == creature.max_hp && game.rng.happens(COURAGE_RETURNS) {
            game[monster].status -= Status::Fleeing;
        }
    }
    Time::Free
}

/// A monster that cannot see the hero, or sees them displaced, guesses at a square nearby.
#[inline]
fn locate_hero(game: &mut Game, monster: Actor) {
    let (truth, last_guess) = (game.hero_pos(), game[monster].mind.quarry);
    let is_unseen = !game.has_eyes_on_hero(monster);
    let is_elusive = is_unseen || game.has(HERO, Property::Displacement);
    game[monster].mind.quarry = truth;
    let is_sure = !is_elusive || last_guess == truth || game[monster].is_tame() || game.hero.held_by == Some(monster);
    if is_sure || game.rng.one_in(if is_unseen { 3 } else { 4 }) {
        return;
    }
    let spread = if !is_unseen && game.in_line_of_sight(last_guess) { 2 } else { 1 };
    let is_plausible =
        |&pos: &Pos| pos != game[monster].pos && game.terrain(pos).is_walkable() && game.in_line_of_sight(pos);
    let guesses: Vec<Pos> = Rect::around(truth, spread).squares().filter(is_plausible).collect();
    game[monster].mind.quarry = game.rng.pick(&guesses).unwrap_or(truth);
}

/// Whether a monster within reach of the hero moves instead of attacking.
fn is_distracted(game: &mut Game, monster: Actor) -> bool {
    game[monster].is(Status::Fleeing)
        || !game[monster].properties.active().is_disjoint(Property::Confused | Property::Stunned)
        || game.has(monster, Property::Invisible) && game.rng.one_in(3)
        || (game.species(monster).is(Trait::Wanders) || game.is_blind(monster)) && game.rng.one_in(4)
}

/// `Time::Free` if it found nothing to do, and so may still attack.
fn move_about(game: &mut Game, monster: Actor) -> Time {
    if game[monster].trapped > 0 && !steps::struggle_free(game, monster) {
        return Time::Free;
    }
    if game[monster].mind.eating > 0 {
        game[monster].mind.eating -= 1;
        return Time::Spent;
    }
    match game[monster].attitude {
        Attitude::Tame(pet) => pet::follow(game, monster, pet),
        Attitude::Hostile | Attitude::Peaceful => roaming::roam(game, monster),
    }
}

fn attack_hero(game: &mut Game, monster: Actor) {
    if game.has(HERO, Property::Invulnerable) || !game.can_attack(monster) {
        return;
    }
    if game[monster].mind.quarry == game.hero_pos() {
        // Orcs like horse meat.
        let odds = if game.species(monster).is(Trait::Orc) { 2 } else { 4 };
        match game.steed().filter(|_| game.rng.one_in(odds)) {
            Some(steed) => _ = game.melee(monster, steed) | game.melee(steed, monster),
            None => _ = game.melee(monster, HERO),
        }
    } else if game.settings.verbose {
        let blunder = if game.has_eyes_on_hero(monster) {
            "strikes at your displaced image and misses you"
        } else {
            "attacks a spot beside you"
        };
        game.report(monster, |monster| format!("{monster} {blunder}!"));
    }
}
