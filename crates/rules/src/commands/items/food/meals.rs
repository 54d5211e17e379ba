//! A meal from the first bite to the last.

use super::flesh::{self, flesh_of};
use super::stomach::{self, Fullness, SATIATED_ABOVE};
use super::{Diet, break_fast, gifts, is_at_hand, tastes};
use crate::commands::items::keep_at;
use crate::prelude::*;

/// A corpse takes this many bites, and one more for each so much of its weight.
const LEAST_BITES_OF_FLESH: i32 = 3;
const WEIGHT_PER_BITE: i32 = 64;

pub(super) fn begin(game: &mut Game, stack: ItemId) {
    let food = game.set_apart(stack, 1);
    let is_resumed = game[food].is(ItemState::Tasted);
    let can_choke = game.hero.nutrition > SATIATED_ABOVE && (!is_resumed || game[food].is(ItemState::Surfeit));
    if can_choke {
        game[food].state |= ItemState::Surfeit
    } else {
        game[food].state -= ItemState::Surfeit
    }
    let was_whole = !is_resumed && game[food].eaten == 0;
    if !is_resumed && !sample(game, food) {
        return;
    }
    let (whole, left) = (game.nutrition_of(food), nutrition_left(game, food));
    let bites = if whole > 0 { (2 * bites_in_whole(game, food) * left + whole) / (2 * whole) } else { 0 };
    if is_resumed {
        game.say(if bites <= 1 { "You resume the last bite of your meal." } else { "You resume your meal." });
    }
    if let Some(species) = flesh_of(game, food)
        && !flesh::survive_first_bite(game, species)
    {
        if !game.is_over() && game.exists(food) && game.is_riders_corpse(food) {
            game.revive(food);
        }
        return;
    }
    match bite(game, Meal { food, nutrition: left, bites, bitten: 0, can_choke, warned: false, is_declined: false }) {
        Some(meal) if bites > 1 => keep_at(game, Chore::Eating(meal)),
        Some(meal) if was_whole => {
            game.feel_relief(meal.nutrition);
            swallow(game, meal.food);
        }
        Some(meal) => finish(game, meal),
        None => {}
    }
}

pub(crate) fn go_on_eating(game: &mut Game, meal: Meal) {
    if !is_at_hand(game, meal.food) {
        return;
    }
    if meal.bitten >= meal.bites {
        finish(game, meal);
    } else if meal.is_declined {
        game.say(format!("You stop eating {}.", game.the_item(meal.food)));
    } else if let Some(meal) = bite(game, meal) {
        keep_at(game, Chore::Eating(meal));
    }
}

/// Finds out what state the food is in. Returns whether the meal can go ahead.
fn sample(game: &mut Game, food: ItemId) -> bool {
    for other in game.all_items().filter(|&item| game[item].is(ItemState::Tasted)).collect::<Vec<_>>() {
        game[other].state -= ItemState::Tasted | ItemState::Surfeit;
        game[other].eaten = game[other].eaten.max(1);
    }
    game.spoil_goods(food, "bite");
    game[food].state |= ItemState::Tasted;
    let can_go_on = match flesh_of(game, food) {
        Some(species) => flesh::sample(game, food, species),
        None => {
            break_fast(game, Diet::of_food(game.def(food)));
            tastes::sample(game, food)
        }
    };
    can_go_on && game.is_alive(HERO) && game.exists(food)
}

fn nutrition_left(world: &World, food: ItemId) -> i32 {
    (world.nutrition_of(food) - i32::from(world[food].eaten)).max(0)
}

/// Throws away all but one part in so many of what is left.
pub(super) fn spoil(game: &mut Game, food: ItemId, parts: i32) {
    let left = nutrition_left(game, food);
    game[food].eaten += (left - (left / parts).max(1)).max(0) as u16;
}

fn bites_in_whole(world: &World, food: ItemId) -> i32 {
    let weight = match flesh_of(world, food) {
        None => return world.def(food).delay.into(),
        Some(_) if world.def(food).is(ItemTrait::Glob) => world[food].extra_weight,
        Some(species) => world.content.species[species].weight,
    };
    LEAST_BITES_OF_FLESH + i32::from(weight) / WEIGHT_PER_BITE
}

/// `None` if the meal goes no further.
fn bite(game: &mut Game, mut meal: Meal) -> Option<Meal> {
    let mouthful = mouthful(&meal);
    meal.bitten += 1;
    game[meal.food].eaten = game[meal.food].eaten.saturating_add(mouthful as u16);
    let nutrition = tastes::nourishment(game, meal.food, mouthful);
    match stomach::fill(game, nutrition) {
        Fullness::Bursting if meal.can_choke => {
            stomach::choke(game, &game.an_item(meal.food).text);
            if meal.bitten >= meal.bites {
                game.destroy(meal.food);
            }
            return None;
        }
        Fullness::Stuffed if !meal.warned => {
            game.say(stomach::WARNING);
            meal.warned = true;
            meal.is_declined = meal.can_choke && meal.bites > 1 && !game.confirm("Continue eating?");
        }
        Fullness::Comfortable | Fullness::Stuffed | Fullness::Bursting => {}
    }
    Some(meal)
}

/// An even share, rounded down; food with less nutrition than bites gives a point on most of them.
fn mouthful(meal: &Meal) -> i32 {
    match *meal {
        Meal { bites: ..=0, .. } | Meal { nutrition: ..=0, .. } => 0,
        Meal { nutrition, bites, .. } if nutrition >= bites => nutrition / bites,
        Meal { nutrition, bites, bitten, .. } => {
            let gap = bites % nutrition;
            i32::from(gap > 0 && bitten > 0 && (bitten + 1) % gap != 0)
        }
    }
}

fn finish(game: &mut Game, Meal { food, warned, is_declined, nutrition, .. }: Meal) {
    game.feel_relief(nutrition);
    if warned && !is_declined {
        game.say("You're finally finished.");
    } else {
        game.say(format!("You finish eating {}.", game.the_item(food)));
    }
    swallow(game, food);
}

fn swallow(game: &mut Game, food: ItemId) {
    game.destroy(food);
    match flesh_of(game, food) {
        Some(species) => flesh::digest(game, species),
        None => gifts::digest_food(game, food),
    }
}
