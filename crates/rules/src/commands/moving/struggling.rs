//! The hero's tries at getting out of a trap, a monster's grip, or lava.

use crate::effects::traps::Descent;
use crate::prelude::*;

const STRAIGHT_PULL_TELLS: Chance = Chance::one_in(5);
const LEG_STICKS: Chance = Chance::one_in(2);
const SLIPS_GRIP: Chance = Chance::new(3, 40);
const SLIPS_LIMP_GRIP: Chance = Chance::new(3, 8);
const STRUGGLE_ROUSES: Chance = Chance::one_in(5);

pub(super) fn is_stuck(world: &World) -> bool {
    world[HERO].trapped > 0 || world.hero.mire.is_some()
}

/// Says so, if the hero's form cannot move at all.
#[inline]
pub(super) fn is_rooted(game: &mut Game) -> bool {
    let is_rooted = game.species(HERO).speed == 0;
    if is_rooted {
        let is_adrift = game.has(HERO, Property::Levitation)
            || !game.level.traits.is_disjoint(LevelTrait::Airborne | LevelTrait::Submerged);
        game.say(if is_adrift { "You are rooted in place." } else { "You are rooted to the ground." });
    }
    is_rooted
}

pub(super) fn let_go(game: &mut Game) {
    if let Some(held) = game.hero.holding.take().filter(|&held| game.is_within_reach(HERO, held)) {
        game.say(format!("You release {}.", game.the(held)));
    }
}

/// Returns whether the hero is free to step away from whatever held them.
pub(super) fn break_free(game: &mut Game) -> bool {
    let Some(holder) = game.hero.held_by else { return true };
    let (name, is_limp) = (game.the(holder), game[holder].mind.frozen > 0);
    let lets_go =
        game[holder].is_tame() && !game.has(HERO, Property::Conflict) && !game.has(holder, Property::Confused);
    if lets_go || game.rng.happens(if is_limp { SLIPS_LIMP_GRIP } else { SLIPS_GRIP }) {
        game.say(format!("You pull free from {name}."));
    } else {
        if is_limp && game.rng.happens(STRUGGLE_ROUSES) {
            game[holder].mind.frozen = 1;
        }
        game.say(format!("You cannot escape from {name}!"));
        return false;
    }
    game.hero.held_by = None;
    true
}

/// It takes the action, even when it ends in freedom.
pub(super) fn struggle(game: &mut Game, direction: Direction) {
    if let Some(mire) = game.hero.mire {
        return wade(game, mire, direction);
    }
    match game.trap_at(game.hero_pos()).map(|trap| trap.kind) {
        Some(TrapKind::Bear) => pull_at_jaws(game, direction),
        Some(TrapKind::Web) => tug_at_web(game),
        _ if crosses_to_pit(game, direction) => {}
        _ => climb_pit(game),
    }
}

/// "You are", or the same of the steed.
fn who_is(world: &World) -> String {
    world.the(world.steed().unwrap_or(HERO)).does("are")
}

fn pull_at_jaws(game: &mut Game, direction: Direction) {
    game.say_once(format!("{} caught in a bear trap.", who_is(game)));
    if direction.is_diagonal() || game.rng.happens(STRAIGHT_PULL_TELLS) {
        game[HERO].trapped -= 1;
    }
    if game[HERO].trapped == 0 {
        let who = game.the(game.steed().unwrap_or(HERO));
        game.say(format!("{who} finally {} free.", who.verb("wriggle")));
    }
}

fn tug_at_web(game: &mut Game) {
    if let Some(blade) = game.wielded_artifact(HERO, ArtifactTrait::CutsWebs).and_then(|blade| game.artifact(blade)) {
        game[HERO].trapped = 0;
        return game.say(format!("{} cuts through the web!", blade.name));
    }
    game[HERO].trapped -= 1;
    game.say_once(match (game[HERO].trapped, game.steed()) {
        (0, None) => "You disentangle yourself.".to_owned(),
        (0, Some(steed)) => format!("{} breaks out of the web.", game.the(steed)),
        _ => format!("{} stuck to the web.", who_is(game)),
    });
}

/// From one pit into a known one beside it, there is no climbing.
fn crosses_to_pit(game: &mut Game, direction: Direction) -> bool {
    let (from, to) = (game.hero_pos(), game.hero_pos() + direction);
    let is_clear = game.occupant(to).is_none() && !game.has_boulder(to) && game.can_squeeze(HERO, from, to);
    let Some(pit) = game.trap_at(to).filter(|trap| trap.seen && trap.kind.is_pit() && is_clear) else { return false };
    let descent = if game.is_joined(from, direction) { Descent::Step } else { Descent::Scramble };
    game.move_creature(HERO, to);
    game.settle_fetters();
    game.fall_into_pit(HERO, pit, descent);
    game.notice_floor(Pickup::Auto);
    true
}

pub(super) fn climb_pit(game: &mut Game) {
    let here = game.hero_pos();
    let is_drawn = game.trap_at(here).is_some_and(|pit| game.draws_down(pit));
    let escape = if game.has(HERO, Property::Phasing) {
        "You ascend from the pit."
    } else if game.has_boulder(here) && game.rng.happens(LEG_STICKS) {
        game.say("Your leg gets stuck in a crevice.");
        return game.say("You free your leg.");
    } else if game.is_airborne(HERO) && !is_drawn {
        if game.has(HERO, Property::Flying) { "You fly from the pit." } else { "You climb from the pit." }
    } else if game[HERO].trapped > 1 {
        game[HERO].trapped -= 1;
        return game.say_once(format!("{} still in a pit.", who_is(game)));
    } else if game.has(HERO, Property::Levitation) {
        "You struggle against the air currents and float to the edge of the pit."
    } else if game.steed().is_some() {
        "You ride to the edge of the pit."
    } else {
        "You crawl to the edge of the pit."
    };
    game[HERO].trapped = 0;
    game.say(escape);
    game.settle_boulder(here);
}

/// Only pulling toward the shore is any use in lava. Rock that has set round the hero gives way in any direction.
fn wade(game: &mut Game, mire: Mire, direction: Direction) {
    let here = game.hero_pos();
    let is_molten = game.terrain(here) == Terrain::Lava;
    let pulls_left =
        mire.pulls_left.saturating_sub((!is_molten || game.terrain(here + direction) != Terrain::Lava).into());
    game.hero.mire = (pulls_left > 0).then_some(Mire { pulls_left, ..mire });
    game.say_once(match (is_molten, pulls_left) {
        (true, 0) => "You pull yourself to the edge of the lava.",
        (true, _) => "You are stuck in the lava.",
        (false, 0) => "You finally wriggle free.",
        (false, _) => "You are stuck in the floor.",
    });
}
