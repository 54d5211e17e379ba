//! A pet: it keeps near the hero, fights what it dares, eats and fetches.

mod fetching;
mod fights;
mod goals;

use super::roaming::Bent;
use super::{conflict, foraging, steps};
use crate::effects::leashes::LEASH_LENGTH;
use crate::effects::pets::Manners;
use crate::prelude::*;

const AVOIDS_SEEN_TRAP: Chance = Chance::new(39, 40);
/// It steps on a curse one time in this many for each clean square that it has.
const DREAD_OF_CURSES: i32 = 13;
/// From this far off it takes care not to retrace its steps.
const LOST_BEYOND: i32 = 5;
/// The squared distance that a guardian angel keeps within.
const GUARDIANS_RANGE: i32 = 16;

/// What a pet decides to do about a square.
enum Verdict {
    Attack(Actor),
    Eat(ItemId),
    Shun,
    Consider,
}

pub(super) fn follow(game: &mut Game, monster: Actor) -> Time {
    let Some(pet) = tend_itself(game, monster) else { return Time::Spent };
    let (goal, bent) = goals::choose(game, monster, pet);
    let (from, choices) = (game[monster].pos, steps::open_steps(game, monster));
    let is_leashed = game[monster].leash.is_some();
    let is_lost = !is_leashed && from.distance(game.hero_pos()) > LOST_BEYOND;
    let mut choice = Choice { best: from, ties: 0, dawdles: game.turn >= pet.called_until };
    for &pos in choices.iter() {
        match judge(game, monster, pos, &choices) {
            Verdict::Attack(foe) => return fights::fight(game, monster, foe),
            Verdict::Eat(food) => return step_and_eat(game, monster, pos, food),
            Verdict::Shun => {}
            Verdict::Consider if is_lost && steps::avoids_own_trail(game, monster, pos, choices.len()) => {}
            Verdict::Consider => choice.weigh(game, from, pos, goal, bent),
        }
    }
    fights::snipe(game, monster, pet);
    if !game.is_alive(monster) || game[monster].pos != from {
        return Time::Spent;
    }
    if choice.best != from && game.occupant(choice.best).is_none() {
        step(game, monster, choice.best);
    } else if is_leashed && from.distance_squared(game.hero_pos()) > LEASH_LENGTH {
        game.reel_in_pet(monster);
    }
    Time::Spent
}

/// A steed goes where it is ridden, but grows hungry, and eats what it is brought to.
pub(crate) fn bear_rider(game: &mut Game, steed: Actor) {
    if game[steed].mind.eating > 0 {
        chew(game, steed);
    } else if !game[steed].is_inert() {
        tend_itself(game, steed);
    }
}

/// A pet that is eating a mimic keeps up its own pretence until the meal is over.
pub(super) fn chew(game: &mut Game, monster: Actor) {
    let mind = &mut game[monster].mind;
    mind.eating = mind.eating.saturating_sub(1);
    if mind.eating == 0 {
        game.unmask(monster);
    }
}

/// Hunger, and what it carries or stands on. Returns the bond as it then is, if the pet still has its action.
fn tend_itself(game: &mut Game, monster: Actor) -> Option<Pet> {
    let pet = game.bond(monster).filter(|&pet| game.bears_hunger(monster, pet)).and_then(|_| game.bond(monster))?;
    // A god's servant has no eyes for food or toys.
    let is_free = (game[monster].vow.is_some() || fetching::handle_items(game, monster, pet) == Time::Free)
        && !game[monster].is_inert();
    game.bond(monster).filter(|_| is_free)
}

#[inline]
fn judge(game: &mut Game, monster: Actor, pos: Pos, choices: &[Pos]) -> Verdict {
    let is_leashed = game[monster].leash.is_some();
    let gap = |pos: Pos| pos.distance_squared(game.hero_pos());
    let deserts = game[monster].vow.is_some() && gap(pos) > GUARDIANS_RANGE && gap(pos) >= gap(game[monster].pos);
    if deserts || is_leashed && gap(pos) > LEASH_LENGTH {
        return Verdict::Shun;
    }
    match game.occupant(pos) {
        Some(foe) if foe != HERO && fights::dares_attack(game, monster, foe) => return Verdict::Attack(foe),
        // One that picks the hero's square stays where it is, and so attacks.
        Some(HERO) if conflict::is_against_hero(game, monster) => return Verdict::Consider,
        Some(_) => return Verdict::Shun,
        None => {}
    }
    match game.trap_at(pos).filter(|trap| game.is_harmful(trap.kind, monster)) {
        Some(_) if is_leashed => game.whimper(monster),
        Some(trap) if trap.seen && game.rng.happens(AVOIDS_SEEN_TRAP) => return Verdict::Shun,
        _ => {}
    }
    if !game.littered().contains(pos) {
        return Verdict::Consider;
    }
    // Food that it wants outweighs any curse that lies with it.
    let food = game.pile(pos).find(|&item| !game[item].is_cursed() && game.would_eat(monster, item));
    if let Some(food) = food.filter(|_| foraging::can_get_at(game, monster, pos)) {
        return Verdict::Eat(food);
    }
    if is_leashed || !is_cursed(game, pos) {
        return Verdict::Consider;
    }
    let clean = choices.iter().filter(|&&other| other != game.hero_pos() && !is_cursed(game, other)).count();
    if game.rng.one_in(DREAD_OF_CURSES * clean as i32) { Verdict::Consider } else { Verdict::Shun }
}

/// The best square so far. Unless it has just been called, a pet is never quite direct.
struct Choice {
    best: Pos,
    ties: i32,
    dawdles: bool,
}

impl Choice {
    #[inline]
    fn weigh(&mut self, game: &mut Game, from: Pos, pos: Pos, goal: Pos, bent: Bent) {
        let farther = pos.distance_squared(goal) - self.best.distance_squared(goal);
        let worse = match bent {
            Bent::Approach => farther,
            Bent::Retreat => -farther,
            Bent::Wander => 0,
        };
        let is_taken = match worse {
            ..0 => {
                self.ties = 0;
                true
            }
            0 => {
                self.ties += 1;
                game.rng.one_in(self.ties)
            }
            _ => self.dawdles && (self.best == from && game.rng.one_in(3) || game.rng.one_in(12)),
        };
        if is_taken {
            self.best = pos;
        }
    }
}

fn is_cursed(world: &World, pos: Pos) -> bool {
    world.pile(pos).any(|item| world[item].is_cursed())
}

fn step(game: &mut Game, monster: Actor, to: Pos) {
    let top = game.pile(to).next().filter(|_| is_cursed(game, to)).map(|top| game.full_name(top));
    steps::step(game, monster, to);
    if let Some(top) = top.filter(|_| game.is_alive(monster) && game[monster].pos == to) {
        let gait = game.gait_of(monster, "step");
        game.report(monster, |pet| format!("{} reluctantly over {top}.", pet.does(gait)));
    }
}

fn step_and_eat(game: &mut Game, monster: Actor, to: Pos, food: ItemId) -> Time {
    steps::step(game, monster, to);
    if game.is_alive(monster) && game[food].holder() == Holder::Floor(game[monster].pos) {
        game.feed(monster, food, Manners::Eats);
    }
    Time::Spent
}
