//! How a wild monster picks its next square: toward the hero, away, or wherever.

use super::steps::{self, Steps};
use super::{Progress, conflict, coveting, foraging, grazing, senses, tactics};
use crate::prelude::*;

/// The squared distance within which a monster goes by sight rather than by footprints.
const SIGHTED_PURSUIT: i32 = 36;
const HIDER_STAYS: Chance = Chance::new(9, 10);
const BLINKS: Chance = Chance::one_in(5);
/// With fewer hit points than this, one that blinks never does so toward the hero.
const TOO_HURT_TO_POUNCE: i32 = 7;
const CORNERED_UNICORN_TELEPORTS: Chance = Chance::one_in(2);
const HEADS_FOR_THE_UNSEEN: Chance = Chance::one_in(11);
const FLITS: Chance = Chance::one_in(3);
const SHOVE_FAILS: Chance = Chance::one_in(7);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bent {
    Approach,
    Retreat,
    Wander,
}

pub(super) fn roam(game: &mut Game, monster: Actor) -> Progress {
    let (from, species) = (game[monster].pos, game.species(monster));
    let has_cover = species.is(Trait::HidesUnder) && game.littered().contains(from);
    // One that holds the hero stays put unless it is confused, and the rest wait for an engulfer to be done.
    let is_waiting = game.hero.held_by.is_some_and(|holder| match holder == monster {
        true => !game.has(monster, Property::Confused),
        false => game.engulfer().is_some() && !game[monster].is(Status::Fleeing),
    });
    if is_waiting || has_cover && game.rng.happens(HIDER_STAYS) {
        return Progress::Stayed;
    }
    if let Some(progress) = game[monster].vow.and_then(|_| super::tending::tend_temple(game, monster)) {
        return progress;
    }
    if species.has_habit(Habit::Covetous) || game.is_nemesis(monster) {
        return coveting::wrest(game, monster);
    }
    if species.is(Trait::Blinks) && !game[monster].is(Status::Cancelled) && game.rng.happens(BLINKS) {
        return blink(game, monster);
    }
    let (goal, bent) = choose_goal(game, monster);
    if goal == from && game.littered().contains(from) && foraging::gather(game, monster, from) {
        return Progress::Busy;
    }
    let choices = willing_steps(game, monster);
    match choose_step(game, monster, &choices, goal, bent) {
        Some(pos) => go_to(game, monster, pos),
        None if species.is(Trait::KeepsOutOfLine)
            && !game.is_here(LevelTrait::NoTeleport)
            && game.rng.happens(CORNERED_UNICORN_TELEPORTS) =>
        {
            game.teleport(monster);
            Progress::Moved
        }
        None => Progress::Stayed,
    }
}

fn blink(game: &mut Game, monster: Actor) -> Progress {
    if game.is_here(LevelTrait::NoTeleport)
        || game[monster].hp < TOO_HURT_TO_POUNCE
        || !game[monster].is_hostile()
        || game.rng.one_in(2)
    {
        game.teleport(monster);
    } else {
        game.warp_beside(monster, game.hero_pos());
    }
    Progress::Moved
}

#[inline]
fn choose_goal(game: &mut Game, monster: Actor) -> (Pos, Bent) {
    let Creature { pos, mind: Mind { quarry, .. }, .. } = game[monster];
    let (species, is_hostile) = (game.species(monster), game[monster].is_hostile());
    if let Some(enemy) = tactics::old_enemy(game, monster).map(|enemy| game[enemy].pos)
        && (!is_hostile || pos.distance(enemy) < pos.distance(quarry))
    {
        return (enemy, Bent::Approach);
    }
    let is_in_view = game.in_line_of_sight(pos)
        && pos.distance_squared(quarry) <= SIGHTED_PURSUIT
        && (game.level.is_lit(quarry) || !game.level.is_lit(pos));
    let is_aimless = !is_hostile
        || game.has(monster, Property::Confused)
        || game.is_blind(monster)
        || is_in_view && !game.has_eyes_on_hero(monster) && !game.rng.happens(HEADS_FOR_THE_UNSEEN)
        || overlooks_hero(game, species)
        || game.is_here(LevelTrait::ShortSighted) && is_out_of_notice(game, pos, quarry)
        || species.is(Trait::Erratic) && game.rng.happens(FLITS);
    let bent = match game[monster].is(Status::Fleeing) {
        _ if is_aimless => Bent::Wander,
        false if species.class != MonsterClass::Leprechaun || game.gold(monster) <= game.gold(HERO) => Bent::Approach,
        _ => Bent::Retreat,
    };
    // One in flight stops for nothing while the hero is close.
    if !(bent == Bent::Retreat && pos.distance(quarry) <= 3)
        && let Some(prize) = foraging::coveted_square(game, monster)
    {
        return (prize, if bent == Bent::Retreat { Bent::Approach } else { bent });
    }
    let tracks = !is_in_view && bent != Bent::Wander && (!species.is(Trait::Eyeless) || is_conspicuous(game));
    (tracks.then(|| senses::footprint_beside(game, pos)).flatten().unwrap_or(quarry), bent)
}

fn is_out_of_notice(world: &World, pos: Pos, quarry: Pos) -> bool {
    let reach = if world.in_line_of_sight(pos) { 12 } else { 6 };
    pos.distance_squared(quarry) > reach * reach
}

/// Even the eyeless can follow the trail of the sword from the fountain.
fn is_conspicuous(world: &World) -> bool {
    world.wielded_artifact(HERO, ArtifactTrait::FromFountain).is_some()
}

/// A hero who passes for gold still draws those that like it.
#[inline]
fn overlooks_hero(world: &World, species: &Species) -> bool {
    match world[HERO].disguise {
        Some(Glyph::Object(ItemKind::GOLD_PIECE)) => !species.is(Trait::LikesGold),
        Some(_) => true,
        None => world[HERO].is(Status::Hidden),
    }
}

/// The open steps, less those that the monster shuns or that are taken by someone whom it leaves alone.
#[inline]
fn willing_steps(game: &mut Game, monster: Actor) -> Steps {
    let mut steps = steps::open_steps(game, monster);
    let (hero, is_against_hero) = (game.hero_pos(), conflict::is_against_hero(game, monster));
    // Whatever it believed, it finds a hero whom it is about to walk into.
    if game[monster].mind.quarry != hero && steps.contains(&hero) {
        game[monster].mind.quarry = hero;
    }
    let (creature, quarry) = (&game[monster], game[monster].mind.quarry);
    let is_choosy = game.species(monster).has_habit(Habit::Choosy)
        || game.has(monster, Property::Confused)
        || creature.true_species.is_some()
        || game.is_hero_in_temple()
        || !game.level.clouds.is_empty();
    steps.retain(|pos| {
        let is_plain = !is_choosy && pos != quarry && !game.littered().contains(pos) && game.trap_at(pos).is_none();
        match game.occupant(pos) {
            None if is_plain => true,
            _ if pos == quarry => is_against_hero && !shuns(game, monster, pos),
            Some(other) => is_choosy && (attacks(game, monster, other) || can_shove(game, monster, other)),
            None => !shuns(game, monster, pos),
        }
    });
    steps
}

fn shuns(game: &Game, monster: Actor, pos: Pos) -> bool {
    let (creature, species) = (&game[monster], game.species(monster));
    let (is_confused, has_eyes_on_hero) = (game.has(monster, Property::Confused), game.has_eyes_on_hero(monster));
    let heeds_wards = creature.is_hostile() && !species.has_habit(Habit::TreadsOnScrolls) && !game.is_blind(monster);
    let warded = if pos == creature.mind.quarry && has_eyes_on_hero { game.hero_pos() } else { pos };
    let hates_garlic = species.has_habit(Habit::ShunsGarlic) || game.is_vampire_in_guise(monster);
    let is_known = |trap: Trap| creature.mind.known_traps.contains(trap.kind) && game.is_harmful(trap.kind, monster);
    heeds_wards && game.is_scary(warded, monster)
        || game.is_sanctuary_from(monster, pos) && game.temple_at(creature.pos).is_none()
        || hates_garlic && game.find_held(Holder::Floor(pos), ItemKind::CLOVE_OF_GARLIC).is_some()
        || game.is_in_cloud(pos) && !game.is_in_cloud(creature.pos) && game.is_troubled_by_gas(monster)
        || !is_confused && game.trap_at(pos).is_some_and(is_known)
        || !is_confused && species.is(Trait::KeepsOutOfLine) && has_eyes_on_hero && is_in_line(pos, game.hero_pos())
}

fn is_in_line(pos: Pos, hero: Pos) -> bool {
    pos == hero || pos.in_line_with(hero)
}

/// Its prey, or anyone at all if it is confused.
fn attacks(world: &World, monster: Actor, other: Actor) -> bool {
    other != monster
        && (world.has(monster, Property::Confused) || world.species(monster).preys_on == Some(world[other].species))
}

fn can_shove(world: &World, monster: Actor, other: Actor) -> bool {
    let (species, obstacle) = (world.species(monster), world.species(other));
    species.is(Trait::Displaces)
        && (!obstacle.is(Trait::Displaces) || world[monster].level > world[other].level)
        && (species.voice == Voice::Rider || species.size >= obstacle.size)
        && world[other].trapped == 0
        && world[other].segments == 0
}

#[inline]
fn choose_step(game: &mut Game, monster: Actor, choices: &[Pos], goal: Pos, bent: Bent) -> Option<Pos> {
    if bent == Bent::Wander {
        return game.rng.pick(choices);
    }
    let shoves = game.species(monster).is(Trait::Displaces);
    let mut best: Option<(Pos, i32)> = None;
    for &pos in choices {
        // Of two squares as near, it takes the one that is free.
        let gap = 2 * pos.distance_squared(goal) + i32::from(shoves && game.monster_at(pos).is_some());
        let is_better = best.is_none_or(|(_, least)| (gap < least) == (bent == Bent::Approach));
        if is_better && !steps::avoids_own_trail(game, monster, pos, choices.len()) {
            best = Some((pos, gap));
        }
    }
    best.map(|(pos, _)| pos)
}

#[inline]
fn go_to(game: &mut Game, monster: Actor, pos: Pos) -> Progress {
    let is_quarry = pos == game[monster].mind.quarry;
    match game.occupant(pos) {
        Some(HERO) => return Progress::Stayed,
        Some(other) if is_quarry || attacks(game, monster, other) => {
            if other != monster {
                conflict::set_upon(game, monster, other);
            }
            return Progress::Busy;
        }
        Some(other) => return shove(game, monster, other),
        None if is_quarry => return Progress::Busy,
        None => steps::step(game, monster, pos),
    }
    if game[monster].pos != pos {
        return Progress::Busy;
    }
    if game.littered().contains(pos) && game.is_alive(monster) && !game[monster].is_inert() {
        if game.species(monster).has_habit(Habit::EatsLitter) {
            grazing::graze(game, monster);
        }
        if game.is_alive(monster) && foraging::gather(game, monster, game[monster].mind.trail[0]) {
            return Progress::Busy;
        }
    }
    Progress::Moved
}

fn shove(game: &mut Game, monster: Actor, other: Actor) -> Progress {
    if game.rng.happens(SHOVE_FAILS) {
        return Progress::Busy;
    }
    game.rouse(other);
    if game.can_spot(monster) && game.can_spot(other) {
        game.say(format!("{} moves {} out of {} way!", game.the(monster), game.the(other), game.their(monster)));
    }
    game.trade_places(monster, other);
    Progress::Moved
}
