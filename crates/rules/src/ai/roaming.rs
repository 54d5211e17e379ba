//! How a wild monster picks its next square: toward the hero, away, or wherever.

use std::cmp::Ordering;

use super::{foraging, steps};
use crate::prelude::*;

/// The squared distance within which a monster goes by sight rather than by footprints.
const SIGHTED_PURSUIT: i32 = 36;
const HIDER_STAYS: Chance = Chance::new(9, 10);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bent {
    Approach,
    Retreat,
    Wander,
}

pub(super) fn roam(game: &mut Game, monster: Actor) -> Time {
    let from = game[monster].pos;
    let is_holding = game.hero.held_by == Some(monster);
    if is_holding || game[monster].is(Status::Hidden) && game.rng.happens(HIDER_STAYS) {
        return Time::Free;
    }
    let (goal, bent) = choose_goal(game, monster);
    let choices = steps::open_steps(game, monster);
    let mut best: Option<Pos> = None;
    let mut seen = 0;
    for &pos in choices.iter() {
        let is_taken = game.occupant(pos).is_some_and(|other| other != HERO || !game[monster].is_hostile());
        if is_taken || steps::shuns_trap(game, monster, pos) {
            continue;
        }
        let comparison = best.map(|best| pos.distance_squared(goal).cmp(&best.distance_squared(goal)));
        seen += 1;
        let is_better = match (bent, comparison) {
            (_, None) => true,
            (Bent::Approach, Some(order)) => order == Ordering::Less,
            (Bent::Retreat, Some(order)) => order != Ordering::Less,
            (Bent::Wander, _) => game.rng.one_in(seen),
        };
        if is_better && (bent == Bent::Wander || !steps::avoids_own_trail(game, monster, pos, choices.len())) {
            best = Some(pos);
        }
    }
    match best {
        Some(pos) if pos == game.hero_pos() => {
            game[monster].mind.quarry = pos;
            return Time::Free;
        }
        Some(pos) if pos != game[monster].mind.quarry && !is_off_post(game, monster, pos) => {
            steps::step(game, monster, pos)
        }
        _ => return Time::Free,
    }
    if game[monster].pos != from && game.littered().contains(game[monster].pos) && game.is_alive(monster) {
        foraging::gather(game, monster);
    }
    Time::Spent
}

/// A shopkeeper or a priest at peace stays within a step of their post, and out of doorways.
fn is_off_post(game: &Game, monster: Actor, pos: Pos) -> bool {
    let creature = &game[monster];
    creature.mind.post.is_some_and(|post| {
        !creature.is_hostile()
            && creature.pos.distance(post) <= 1
            && (pos.distance(post) > 1 || !game.terrain(pos).is_room())
    })
}

fn choose_goal(game: &mut Game, monster: Actor) -> (Pos, Bent) {
    let Creature { pos, mind: Mind { quarry, post, .. }, .. } = game[monster];
    let (species, is_hostile) = (game.species(monster), game[monster].is_hostile());
    if let Some(post) = post.filter(|_| !is_hostile) {
        return (post, if pos.distance(post) > 1 { Bent::Approach } else { Bent::Wander });
    }
    let is_in_view = game.in_line_of_sight(pos)
        && pos.distance_squared(quarry) <= SIGHTED_PURSUIT
        && (game.level.is_lit(quarry) || !game.level.is_lit(pos));
    let is_aimless = !is_hostile
        || game.has(monster, Property::Confused)
        || game.is_blind(monster)
        || is_in_view && !game.has_eyes_on_hero(monster) && !game.rng.one_in(11)
        || species.is(Trait::Erratic) && game.rng.one_in(3);
    let bent = match game[monster].is(Status::Fleeing) {
        _ if is_aimless => Bent::Wander,
        true => Bent::Retreat,
        false => Bent::Approach,
    };
    if let Some(prize) = foraging::coveted_square(game, monster) {
        return (prize, if bent == Bent::Retreat { Bent::Approach } else { bent });
    }
    let tracks = !is_in_view && bent != Bent::Wander && !species.is(Trait::Eyeless);
    (tracks.then(|| steps::footprint_beside(game, pos)).flatten().unwrap_or(quarry), bent)
}
