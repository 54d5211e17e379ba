//! A pet: it keeps near the hero, fights what it dares, eats and fetches.

use super::roaming::Bent;
use super::{arms, foraging, steps};
use crate::effects::leashes::LEASH_LENGTH;
use crate::effects::pets::Appeal;
use crate::prelude::*;

/// Turns past hunger at which a pet weakens, and at which it dies.
const WEAKENS_AFTER: Turn = 500;
const STARVES_AFTER: Turn = 750;
const HEEDS_WHISTLE_FOR: Turn = 5;
const AVOIDS_SEEN_TRAP: Chance = Chance::new(39, 40);
const VICTIM_STRIKES_BACK: Chance = Chance::new(3, 4);
/// Of attacking something that would paralyse it.
const RASHNESS: Chance = Chance::one_in(10);

pub(super) fn follow(game: &mut Game, monster: Actor, pet: Pet) -> Time {
    if game.turn > pet.hungry_at + WEAKENS_AFTER && go_hungry(game, monster, pet) == Time::Spent {
        return Time::Spent;
    }
    if handle_items(game, monster, pet) == Time::Spent {
        return Time::Spent;
    }
    let (goal, bent) = choose_goal(game, monster, pet);
    let (from, choices) = (game[monster].pos, steps::open_steps(game, monster));
    let is_far = from.distance(game.hero_pos()) > 5;
    let (mut best, mut ties) = (from, 0);
    let is_leashed = game[monster].leash.is_some();
    for &pos in choices.iter() {
        if is_leashed && pos.distance_squared(game.hero_pos()) > LEASH_LENGTH {
            continue;
        }
        match game.occupant(pos) {
            Some(foe) if foe != HERO && dares_attack(game, monster, foe) => return fight(game, monster, foe),
            Some(_) => continue,
            None => {}
        }
        if game.trap_at(pos).is_some_and(|trap| trap.seen) {
            if is_leashed {
                game.whimper(monster);
            } else if game.rng.happens(AVOIDS_SEEN_TRAP) {
                continue;
            }
        }
        if game.littered().contains(pos) {
            if let Some(food) = game.pile(pos).find(|&item| !game[item].is_cursed() && game.would_eat(monster, item)) {
                steps::step(game, monster, pos);
                if game.is_alive(monster) && game[food].holder() == Holder::Floor(game[monster].pos) {
                    game.feed(monster, food);
                }
                return Time::Spent;
            }
            if is_cursed(game, pos) && choices.len() > 1 && !game.rng.one_in(13 * (choices.len() as i32 - 1)) {
                continue;
            }
        }
        if is_far && steps::avoids_own_trail(game, monster, pos, choices.len()) {
            continue;
        }
        if prefers(game, bent, pos.distance_squared(goal) - best.distance_squared(goal), best == from, &mut ties) {
            best = pos;
        }
    }
    if best != from {
        let is_reluctant = is_cursed(game, best);
        steps::step(game, monster, best);
        if is_reluctant && game.is_alive(monster) {
            game.report(monster, |pet| format!("{pet} moves only reluctantly."));
        }
    } else if is_leashed && from.distance_squared(game.hero_pos()) > LEASH_LENGTH {
        game.reel_in_pet(monster);
    }
    Time::Spent
}

/// Whether a square that is `farther` from the goal than the best so far takes its place. A pet is never quite direct.
fn prefers(game: &mut Game, bent: Bent, farther: i32, has_no_choice_yet: bool, ties: &mut i32) -> bool {
    let worse = match bent {
        Bent::Approach => farther,
        Bent::Retreat => -farther,
        Bent::Wander => 0,
    };
    match worse {
        ..0 => {
            *ties = 0;
            true
        }
        0 => {
            *ties += 1;
            game.rng.one_in(*ties)
        }
        _ => has_no_choice_yet && game.rng.one_in(3) || game.rng.one_in(12),
    }
}

fn is_cursed(world: &World, pos: Pos) -> bool {
    world.pile(pos).any(|item| world[item].is_cursed())
}

fn go_hungry(game: &mut Game, monster: Actor, pet: Pet) -> Time {
    if game.species(monster).traits.is_disjoint(Trait::Carnivore | Trait::Herbivore) {
        game[monster].attitude = Attitude::Tame(Pet { hungry_at: game.turn + WEAKENS_AFTER, ..pet });
    } else if pet.wasted == 0 {
        let creature = &mut game[monster];
        let left = (creature.max_hp / 3).max(1);
        creature.attitude = Attitude::Tame(Pet { wasted: (creature.max_hp - left).max(1), ..pet });
        (creature.max_hp, creature.hp) = (left, creature.hp.min(left));
        game.grant(monster, Property::Confused);
        if !game.report(monster, |pet| format!("{pet} is confused from hunger.")) {
            game.say("You feel worried about your pet.");
        }
        game.interrupt();
        return Time::Spent;
    } else if game.turn > pet.hungry_at + STARVES_AFTER {
        game.slay(monster, &Blame::of(Fate::Starved, "starved"));
        return Time::Spent;
    }
    Time::Free
}

fn fetched_item(world: &World, monster: Actor) -> Option<ItemId> {
    world.pack(monster).find(|&item| world[item].slot().is_none())
}

/// Drops what it has fetched, or eats or picks up what it stands on.
fn handle_items(game: &mut Game, monster: Actor, pet: Pet) -> Time {
    let (pos, keenness) = (game[monster].pos, i32::from(pet.fetching));
    let gap = pos.distance_squared(game.hero_pos());
    if let Some(item) = fetched_item(game, monster) {
        if (game.rng.one_in(gap + 1) || game.rng.one_in(keenness)) && game.rng.below(10) < keenness {
            if game.sees(pos) && game.settings.verbose {
                game.say(format!("{} drops {}.", game.the(monster), game.full_name(item)));
            }
            game[monster].attitude = Attitude::Tame(Pet { fetching: (pet.fetching - 1).max(1), ..pet });
            game.place(item, pos);
        }
        return Time::Free;
    }
    let Some(item) = game.pile(pos).next() else { return Time::Free };
    if game.would_eat(monster, item) {
        game.feed(monster, item);
        return Time::Spent;
    }
    let is_tempted = is_fetchable(game, monster, item) && game.rng.below(20) < keenness + 3;
    if is_tempted && (!game.rng.one_in(gap) || game.rng.one_in(keenness)) {
        foraging::pick_up(game, monster, item);
    }
    Time::Free
}

fn is_fetchable(world: &World, monster: Actor, item: ItemId) -> bool {
    !world[item].is_cursed() && world.def(item).class < ItemClass::Rock && foraging::can_carry(world, monster, item)
}

fn choose_goal(game: &mut Game, monster: Actor, pet: Pet) -> (Pos, Bent) {
    let (pos, hero) = (game[monster].pos, game.hero_pos());
    if game.has(monster, Property::Confused) {
        return (hero, Bent::Wander);
    }
    if let Some(prize) = tempting_square(game, monster, pet) {
        return (prize, Bent::Approach);
    }
    let gap = pos.distance_squared(hero);
    let is_laden = fetched_item(game, monster).is_some();
    let is_called = game.hero.last_whistled.is_some_and(|turn| game.turn < turn + HEEDS_WHISTLE_FOR);
    let is_drawn = gap >= 9
        || gap > 1 && is_called
        || gap > 1
            && (!game.terrain(hero).is_room()
                || game.rng.one_in(4)
                || is_laden && !game.rng.one_in(pet.fetching.into()));
    let bent = match game[monster].is(Status::Fleeing) {
        _ if is_drawn => Bent::Approach,
        true => Bent::Retreat,
        false if game.pack(HERO).any(|item| game.appeal(monster, item) == Appeal::Treat) => Bent::Approach,
        false => Bent::Wander,
    };
    (if game.in_line_of_sight(pos) { hero } else { way_to_hero(game, monster) }, bent)
}

/// Out of the hero's sight it follows footprints, or makes for the spot in its view that is nearest to them.
fn way_to_hero(game: &mut Game, monster: Actor) -> Pos {
    let (pos, hero) = (game[monster].pos, game.hero_pos());
    if let Some(print) = steps::footprint_beside(game, pos) {
        game[monster].mind.waypoint = None;
        return print;
    }
    if let Some(waypoint) = game[monster].mind.waypoint.take().filter(|&waypoint| waypoint != pos) {
        return waypoint;
    }
    let view = &game.field_of_view(pos) & &Rect::around(pos, 9).into();
    let nearest = view.iter().min_by_key(|spot| spot.distance_squared(hero)).filter(|&spot| spot != pos);
    game[monster].mind.waypoint = nearest;
    nearest.unwrap_or(hero)
}

/// The best food nearby that it is in the mood for, or else something to fetch.
fn tempting_square(game: &mut Game, monster: Actor, pet: Pet) -> Option<Pos> {
    let pos = game[monster].pos;
    let nearby = game.littered() & &Rect::around(pos, foraging::SEARCH_RADIUS).into();
    let wants_to_fetch = game.in_line_of_sight(pos) && fetched_item(game, monster).is_none();
    let least = if game.turn >= pet.hungry_at { Appeal::Edible } else { Appeal::Treat };
    let (mut food, mut toy) = (None::<(Appeal, i32, Pos)>, None);
    for spot in nearby.iter() {
        let appeal = game.pile(spot).map(|item| game.appeal(monster, item)).min().unwrap_or(Appeal::None);
        let is_food = appeal <= Appeal::Edible;
        let is_toy = wants_to_fetch && toy.is_none() && game.pile(spot).any(|item| is_fetchable(game, monster, item));
        if !(is_food || is_toy) || is_cursed(game, spot) || !game.has_clear_line(pos, spot) {
            continue;
        }
        if is_food {
            food = food.into_iter().chain([(appeal, spot.distance_squared(pos), spot)]).min();
        } else if i32::from(pet.fetching) > game.rng.below(8) {
            toy = Some(spot);
        }
    }
    food.map_or(toy, |(appeal, _, spot)| (appeal <= least).then_some(spot))
}

fn dares_attack(game: &mut Game, monster: Actor, foe: Actor) -> bool {
    let (pet, other) = (&game[monster], &game[foe]);
    let paralyses = game.species(foe).attack_by(Means::Passive).is_some_and(|attack| attack.harm == Harm::Paralyse);
    !other.is_tame()
        && other.level < pet.level + 2
        && game.worst_retaliation(monster, foe) < pet.hp
        && (other.is_hostile() || 4 * pet.hp >= pet.max_hp)
        && (!paralyses || game.rng.happens(RASHNESS))
}

pub(super) fn fight(game: &mut Game, monster: Actor, foe: Actor) -> Time {
    if arms::ready_weapon(game, monster) == Time::Free && game.melee(monster, foe) {
        let can_answer = game.is_alive(foe) && game.is_alive(monster) && !game[foe].is_inert();
        if can_answer && steps::can_reach(game, foe, game[monster].pos) && game.rng.happens(VICTIM_STRIKES_BACK) {
            game.melee(foe, monster);
        }
    }
    Time::Spent
}
