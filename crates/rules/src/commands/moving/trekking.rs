//! Exploring, and going to a far place: ordinary steps, doors and stairs, until there is danger.

use super::routes::{Avoiding, first_step, is_footing, is_known_locked, levels_in_reach, stranger_at};
use super::stairs::{go_down, go_up};
use super::stepping::step;
use crate::commands::locks;
use crate::prelude::*;

/// No key can break off a trek, so it must end by itself even if a monster leads it round in circles.
const LONGEST_TREK: u16 = 1500;
/// With these the hero does not set out, or go on.
const BARS_TO_TREKKING: [(Property, &str); 9] = [
    (Property::Stoning, "turning to stone"),
    (Property::Sliming, "turning to slime"),
    (Property::Strangled, "being strangled"),
    (Property::Sick, "deathly ill"),
    (Property::FoodPoisoned, "deathly ill"),
    (Property::Stunned, "stunned"),
    (Property::Confused, "confused"),
    (Property::Blinded, "blind"),
    (Property::Blindfolded, "blind"),
];
/// The rest of what the status line shows.
const STATUSES: EnumSet<Property> =
    enumset::enum_set!(Property::Hallucinating | Property::Deaf | Property::Levitation | Property::Flying);

pub(super) fn set_out(game: &mut Game, destination: Option<(LevelId, Pos)>) -> Outcome {
    go_on_trekking(game, Trek { destination, fitness: fitness(game), actions: 0 })
}

pub(crate) fn go_on_trekking(game: &mut Game, trek: Trek) -> Outcome {
    require_safety(game, trek)?;
    let next = Trek { fitness: fitness(game), actions: trek.actions + 1, ..trek };
    let here = game.hero_pos();
    game.level.scouting.get_or_insert_default().trodden.insert(here);
    match trek.destination {
        None => explore(game, next),
        Some((level, pos)) if level == game.level.id && pos == here => game.refuse("You are already here."),
        Some((level, pos)) if level == game.level.id => head_for(game, next, pos),
        Some((level, _)) => {
            let route = levels_in_reach(game).into_iter().find(|(other, _)| other.id == level);
            match route.and_then(|(_, stairs)| stairs) {
                Some(stairs) if stairs == here => take_stairs(game, next),
                Some(stairs) => head_for(game, next, stairs),
                None => game.refuse("You know of no stairs that lead there."),
            }
        }
    }
}

fn fitness(world: &World) -> Fitness {
    Fitness {
        hp: world[HERO].hp,
        hunger: world.hero.hunger.max(Hunger::NotHungry),
        encumbrance: world.hero.encumbrance,
        statuses: world[HERO].properties.active() & STATUSES,
    }
}

fn require_safety(game: &mut Game, trek: Trek) -> Result<(), Cancelled> {
    let (before, now) = (trek.fitness, fitness(game));
    let bar = BARS_TO_TREKKING.iter().find(|(ailment, _)| game.has(HERO, *ailment));
    let reason = match (bar, danger_in_view(game)) {
        (Some((_, state)), _) => format!("you are {state}"),
        _ if game.engulfer().is_some() || game.hero.held_by.is_some() => "you are being held".to_owned(),
        (_, Some(monster)) => format!("{} is in view", game.a(monster)),
        _ if now.hp < before.hp => "you are hurt".to_owned(),
        _ if now.hunger > before.hunger => "you need food".to_owned(),
        _ if now.encumbrance > before.encumbrance => "your load has grown".to_owned(),
        _ if !before.statuses.is_superset(now.statuses) => "something has come over you".to_owned(),
        _ if trek.actions >= LONGEST_TREK => "you have come a long way".to_owned(),
        _ => return Ok(()),
    };
    game.refuse(format!("{}: {reason}.", if trek.actions == 0 { "Not now" } else { "You stop" }))
}

/// What never moves or never attacks is only walked round.
fn danger_in_view(world: &World) -> Option<Actor> {
    let is_deluded = world.has(HERO, Property::Hallucinating);
    let is_dangerous = |monster: Actor| match world.species(monster) {
        _ if is_deluded => !world[monster].is_tame(),
        species => world[monster].is_hostile() && species.speed > 0 && species.has_habit(Habit::Fights),
    };
    let in_view = world.monsters().filter(|&it| world.can_spot(it) && world.in_line_of_sight(world[it].pos));
    in_view.filter(|&monster| is_dangerous(monster)).min_by_key(|&it| world[it].pos.distance(world.hero_pos()))
}

/// Goes round monsters if it can, and at worst avoids only `at_least`.
fn plan(game: &Game, at_least: Avoiding, is_goal: impl Fn(Pos) -> bool) -> Option<Direction> {
    [Avoiding::LocksAndStrangers, at_least].into_iter().find_map(|avoiding| first_step(game, avoiding, &is_goal))
}

fn explore(game: &mut Game, trek: Trek) -> Outcome {
    let is_goal = |game: &Game, pos| is_frontier(game, pos) || has_new_item(game, pos);
    let mut found = plan(game, Avoiding::Locks, |pos| is_goal(game, pos));
    if found.is_none() && trek.actions == 1 {
        // Asked again with nothing else left, the hero goes back to try the locked doors.
        game.level.scouting.get_or_insert_default().locked_doors.clear();
        found = plan(game, Avoiding::Locks, |pos| is_goal(game, pos));
    }
    let Some(direction) = found else { return game.refuse(verdict(game)) };
    if !has_new_item(game, game.hero_pos() + direction) {
        return advance(game, trek, direction, Pickup::None);
    }
    let to = game.hero_pos() + direction;
    let outcome = advance(game, trek, direction, Pickup::Auto);
    // Items stop the hero, but there is no need if autopickup took them all.
    if game.hero_pos() == to && !game.has_items_underfoot() && game.trap_at(to).is_none_or(|trap| !trap.seen) {
        keep_on(game, trek);
    }
    outcome
}

fn is_trodden(world: &World, pos: Pos) -> bool {
    world.level.scouting.as_ref().is_some_and(|scouting| scouting.trodden.contains(pos))
}

fn is_frontier(world: &World, pos: Pos) -> bool {
    !is_trodden(world, pos) && pos.neighbours().any(|near| near.on_map() && !world.level.explored().contains(near))
}

/// Corpses, statues, rubble and a known shop's stock are not worth the walk.
fn has_new_item(world: &World, pos: Pos) -> bool {
    matches!(world.level.remembered(pos), Glyph::Object(looks) if !matches!(looks, ItemKind::BOULDER | ItemKind::ROCK))
        && !is_trodden(world, pos)
        && !world.pile(pos).next().is_some_and(|top| world[top].known.contains(Known::Appearance))
        && !world.shop_at(pos).is_some_and(|shop| world.shop(shop).has_been_visited)
}

fn verdict(world: &World) -> &'static str {
    let ground = || world.level.explored().iter().map(|pos| (pos, world.level.known_ground(pos)));
    let left: Vec<_> = ground().filter(|&(pos, ground)| is_footing(ground) && is_frontier(world, pos)).collect();
    if left.iter().any(|&(pos, _)| is_known_locked(world, pos)) {
        "Partly explored: a locked door is in the way."
    } else if left.iter().any(|&(pos, _)| world.level.remembered(pos) == Glyph::Object(ItemKind::BOULDER)) {
        "Partly explored: a boulder is in the way."
    } else if !left.is_empty() {
        "Partly explored: you know of no safe way to the rest."
    } else if ground().any(|(_, ground)| matches!(ground, Feature::StairsDown | Feature::LadderDown)) {
        "Done exploring."
    } else {
        "Done exploring, with no way down found.  Try searching walls and dead ends."
    }
}

fn head_for(game: &mut Game, trek: Trek, goal: Pos) -> Outcome {
    let Some(direction) = plan(game, Avoiding::Nothing, |pos| pos == goal) else {
        return game.refuse("You know of no safe way there.");
    };
    let is_last = trek.destination == Some((game.level.id, game.hero_pos() + direction));
    let outcome = advance(game, trek, direction, if is_last { Pickup::Auto } else { Pickup::None });
    if trek.destination == Some((game.level.id, game.hero_pos())) {
        game.hero.activity.take_if(|activity| activity.is_travel());
    }
    outcome
}

fn advance(game: &mut Game, trek: Trek, direction: Direction, pickup: Pickup) -> Outcome {
    let to = game.hero_pos() + direction;
    if let Some(stranger) = stranger_at(game, to) {
        return game.refuse(format!("{} is in the way.", game.the(stranger)));
    }
    keep_on(game, trek);
    if game.terrain(to).is_shut_door() { open_door(game, to) } else { step(game, direction, pickup) }
}

/// A door that will not open is noted, and gone round. It ends the trek only if it was the last resort.
fn open_door(game: &mut Game, door: Pos) -> Outcome {
    let outcome = locks::open_at(game, door);
    if outcome.is_err() && is_known_locked(game, door) {
        game.interrupt();
    } else if outcome.is_err() {
        game.level.scouting.get_or_insert_default().locked_doors.push(door);
    }
    outcome
}

fn take_stairs(game: &mut Game, trek: Trek) -> Outcome {
    let from = game.level.id;
    let outcome = if game.terrain(game.hero_pos()).leads_up() { go_up(game) } else { go_down(game) };
    if game.level.id != from && trek.destination != Some((game.level.id, game.hero_pos())) {
        keep_on(game, trek);
    }
    outcome
}

fn keep_on(game: &mut Game, trek: Trek) {
    if !game.is_over() {
        game.hero.activity = Some(Activity::Trekking(trek));
    }
}
