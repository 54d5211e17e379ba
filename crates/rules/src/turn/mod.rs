//! The passing of time: who moves when, and what happens once a turn.

mod body;
mod noting;
mod slipping;
mod sounds;
mod symptoms;
mod timeouts;

use crate::commands::{self, Order};
use crate::create::Spawn;
use crate::effects::trade::Selling;
use crate::prelude::*;
use crate::{ai, ending};

/// Carries out an order, and lets time pass until the player must give the next or the game is over.
pub fn play(world: &mut World, player: &mut dyn Player, order: Order) {
    let game = &mut Game::new(world, player);
    if game.is_over() {
        return;
    }
    game.hero.moved = false;
    let mut outcome = as_hero(game, |game| commands::obey(game, order));
    if !matches!(outcome, Ok(Time::Spent)) {
        // Coming back from the dead costs a turn only if dying took one.
        game.hero.helpless.take_if(|helpless| helpless.cause == Helplessness::Reviving);
    }
    while !game.is_over() {
        if matches!(outcome, Ok(Time::Spent)) {
            spend_action(game);
        }
        outcome = match (game.hero.helpless, game.hero.activity) {
            (Some(_), _) => Ok(Time::Spent),
            (None, Some(activity)) => as_hero(game, |game| commands::carry_on(game, activity)),
            (None, None) => break,
        };
    }
    body::weigh_load(game);
    game.sweep();
    game.refresh_view();
    if game.is_over() {
        return ending::conclude(game);
    }
    if !game.settings.fixed_letters {
        game.close_up_letters();
    }
    if game.settings.assistance.safeguards || game.settings.assistance.price_notes {
        noting::take_notes(game);
    }
}

#[inline]
fn as_hero(game: &mut Game, action: impl FnOnce(&mut Game) -> Outcome) -> Outcome {
    game.hero_acts = true;
    let outcome = action(game);
    (game.hero_acts, game.selling) = (false, Selling::Unasked);
    game.review_grounding();
    game.answer_for_damage();
    outcome
}

/// The monsters use what movement they have, and turns pass, until the hero has enough for another action.
fn spend_action(game: &mut Game) {
    game[HERO].movement -= ACTION;
    game.count_action();
    body::weigh_load(game);
    game.refresh_view();
    while !game.is_over() {
        let monsters_can_move = move_monsters(game);
        if game[HERO].movement < ACTION && !monsters_can_move {
            begin_turn(game);
        }
        if game[HERO].movement >= ACTION {
            break;
        }
    }
    game.sweep();
    game.refresh_view();
}

/// Gives one action to each monster that can afford it; returns whether any can afford another.
fn move_monsters(game: &mut Game) -> bool {
    let mut any_left = false;
    for index in (0..game.roster().len()).rev() {
        // The list is another if the hero has just fallen off the level.
        let Some(&monster) = game.roster().get(index) else { continue };
        if game[monster].movement >= ACTION && game.is_alive(monster) {
            game[monster].movement -= ACTION;
            any_left |= game[monster].movement >= ACTION;
            if game.steed() == Some(monster) { ai::bear_rider(game, monster) } else { ai::act(game, monster) }
        }
    }
    any_left
}

fn begin_turn(game: &mut Game) {
    for index in 0..game.roster().len() {
        let monster = game.roster()[index];
        timeouts::age_monster(game, monster);
        let movement = monster_movement(game, monster);
        game[monster].movement += movement;
    }
    let odds = odds_of_newcomer(game);
    if game.settings.spawn_monsters && game.rng.happens(odds) {
        game.spawn(Spawn::random());
    }
    let movement = hero_movement(game);
    game[HERO].movement = (game[HERO].movement + movement).max(0);
    let pos = game.hero_pos();
    game.hero.leave_footprint(pos);
    game.turn += 1;

    timeouts::age_hero(game);
    game.age_magic();
    while let Some((item, timer)) = game.pop_due_timer() {
        game.item_timer_due(item, timer.event);
    }
    game.thaw();
    game.stir_dens();
    game.stir_the_elements();
    game.endure_the_wizard();
    body::live(game);
    sounds::overhear(game);
    game.patrol_vaults();
    timeouts::recover(game);
}

/// Monsters come faster below the Castle, and fastest once the Wizard is crossed.
#[inline]
fn odds_of_newcomer(world: &World) -> Chance {
    Chance::one_in(match world.hero.record.harassed_in {
        Some(_) => 25,
        None if world.dungeon.branches.first().is_some_and(|main| world.depth() > main.bottom()) => 50,
        None => 70,
    })
}

/// Speed is rounded at random to whole actions, so that no one can count a monster's free moves.
#[inline]
fn monster_movement(game: &mut Game, monster: Actor) -> i16 {
    let (natural, properties) = (i16::from(game.species(monster).speed), game[monster].properties.active());
    let speed = if !properties.is_disjoint(Property::Fast | Property::VeryFast) {
        (4 * natural + 2) / 3
    } else if properties.contains(Property::Slow) {
        (2 * natural + 1) / 3
    } else {
        natural
    };
    let odd = speed % ACTION;
    speed - odd + if odd > 0 && game.rng.below(ACTION.into()) < odd.into() { ACTION } else { 0 }
}

fn hero_movement(game: &mut Game) -> i16 {
    let thirds = if game.has(HERO, Property::VeryFast) { 2 } else { game.has(HERO, Property::Fast).into() };
    // Even a mold gets a turn in the end.
    let natural = i16::from(game.species(HERO).speed.max(1));
    let speed = if thirds > 0 && game.rng.below(3) < thirds { natural + ACTION } else { natural };
    let speed = match game.hero.ride.filter(|_| game.hero.moved) {
        Some(ride) => monster_movement(game, ride.steed) * if ride.gallop > 0 { 3 } else { 2 } / 2,
        None => speed,
    };
    let eighths_lost = match game.hero.encumbrance {
        Encumbrance::Unencumbered | Encumbrance::Overloaded => 0,
        Encumbrance::Burdened => 2,
        Encumbrance::Stressed => 4,
        Encumbrance::Strained => 6,
        Encumbrance::Overtaxed => 7,
    };
    speed - speed * eighths_lost / 8
}
