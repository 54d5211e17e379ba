//! How prepared food and fruit go down, fresh or stale.

use super::eats_anything;
use super::meals::spoil;
use crate::effects::diet::eats_like;
use crate::prelude::*;

pub(super) const FOUND_ROTTEN: Chance = Chance::one_in(7);
/// The age from which food may be stale.
const FRESH_FOR: Turn = 30;
const BLESSED_FRESH_FOR: Turn = 50;
const EGG_FRESH_FOR: Turn = 400;
const BAD_EGG_NAUSEA: Dice = Dice::new(10, 4);
const GARLIC_NAUSEA: i32 = 5;
const DOG_FOOD_SICKENS: Chance = Chance::one_in(2);
const DOG_FOOD_NAUSEA: Dice = Dice::new(1, 2).plus(13);
/// Rotten food has one of these effects at most, tried in this order.
const CONFUSES: (Chance, Dice) = (Chance::one_in(4), Dice::new(2, 4));
const BLINDS: (Chance, Dice) = (Chance::one_in(4), Dice::new(2, 10));
const KNOCKS_OUT: (Chance, Dice) = (Chance::one_in(3), Dice::new(1, 10));

/// Returns whether the hero is still in a state to eat.
pub(super) fn sample(game: &mut Game, food: ItemId) -> bool {
    if is_rotten(game, food) {
        spoil(game, food, 2);
        return endure_rot(game, food);
    }
    if game[food].eaten == 0 {
        savour(game, food);
    } else {
        let eat = if game.def(food).delay == 1 { "eat" } else { "begin eating" };
        game.say(format!("You {eat} {}.", game.full_name(food)));
    }
    true
}

fn is_rotten(game: &mut Game, food: ItemId) -> bool {
    let (item, def) = (game[food], game.def(food));
    let fresh_for = if item.is_blessed() { BLESSED_FRESH_FOR } else { FRESH_FOR };
    let is_old = !def.food.keeps && game.turn.saturating_sub(item.made) > fresh_for;
    !def.food.effects.contains(&MealEffect::Fortune)
        && (item.is_cursed() || is_old && (item.is(ItemState::Rotten) || game.rng.happens(FOUND_ROTTEN)))
}

/// Returns whether the hero stayed conscious.
pub(super) fn endure_rot(game: &mut Game, food: ItemId) -> bool {
    game.say(format!("Blecch!  Rotten {}!", fare_name(game, food)));
    if game.rng.happens(CONFUSES.0) {
        game.say(format!("You feel rather {}.", game.sober_or(game.giddiness(), "trippy")));
        game.suffer(Property::Confused, CONFUSES.1);
    } else if game.rng.happens(BLINDS.0) && !game.is_blind(HERO) {
        game.say("Everything suddenly goes dark.");
        game.suffer(Property::Blinded, BLINDS.1);
    } else if game.rng.happens(KNOCKS_OUT.0) {
        let fall = match game.steed() {
            _ if game.has(HERO, Property::Levitation) => "you lose control of yourself".to_owned(),
            Some(_) => "you slap against the saddle".to_owned(),
            None => format!("you slap against the {}", game.surface_name(game.hero_pos())),
        };
        game.say(format!("The world spins and {}.", game.seen_or("goes dark", &fall)));
        game[food].state |= ItemState::Rotten;
        let turns = game.rng.roll(KNOCKS_OUT.1);
        game.add_timeout(HERO, Property::Deaf, turns);
        game.make_helpless(turns, Helplessness::Unconscious);
        return false;
    }
    true
}

fn savour(game: &mut Game, food: ItemId) {
    let (name, body) = (game.short_name(food), game.species(HERO));
    if game[food].kind == ItemKind::CLOVE_OF_GARLIC && body.is(Trait::Undead) {
        return game.add_timeout(HERO, Property::Vomiting, GARLIC_NAUSEA);
    }
    let verdict = match game.def(food).food.taste {
        Taste::Filling if game.hero.nutrition <= 200 => {
            return game.say(game.sober_or("This food really hits the spot!", "Oh wow, like, superior, man!"));
        }
        Taste::Filling if game.hero.nutrition < 700 => return game.say("This satiates your stomach!"),
        Taste::Filling => return,
        Taste::DogFood if body.is(Trait::Carnivore) && !body.is(Trait::Humanoid) => {
            return game.say(format!("This {name} is surprisingly good!"));
        }
        Taste::DogFood if eats_like(game, Trait::Orc) => {
            return game.say(game.sober_or("Mmm, tripe... not bad!", "Tastes great!  Less filling!"));
        }
        Taste::DogFood => return eat_dog_food(game),
        Taste::Favourite => return game.say(format!("My, this is a {} {name}!", game.sober_or("yummy", "primo"))),
        Taste::Cored => return game.say(game.sober_or("Core dumped.", "Segmentation fault -- core dumped.")),
        Taste::Elven if eats_like(game, Trait::Orc) => return game.say("!#?&* elf kibble!"),
        Taste::Elven if eats_like(game, Trait::Elf) => return game.say("A little goes a long way."),
        Taste::Egg if game.turn.saturating_sub(game[food].made) > EGG_FRESH_FOR => {
            game.say("Ugh.  Rotten egg.");
            return game.suffer(Property::Vomiting, BAD_EGG_NAUSEA);
        }
        _ if game[food].is_cursed() => game.sober_or("terrible!", "grody!"),
        Taste::Bland | Taste::Dwarvish => "bland.",
        Taste::Delicious | Taste::Elven | Taste::Egg => game.sober_or("delicious!", "gnarly!"),
    };
    game.say(format!("This {name} is {verdict}"));
}

fn eat_dog_food(game: &mut Game) {
    game.say("Yak - dog food!");
    game.gain_experience(1, 0);
    if game.rng.happens(DOG_FOOD_SICKENS) && !eats_anything(game) {
        game.suffer(Property::Vomiting, DOG_FOOD_NAUSEA);
    }
}

/// What a mouthful is worth to one of the hero's race.
pub(super) fn nourishment(world: &World, food: ItemId, mouthful: i32) -> i32 {
    match world.def(food).food.taste {
        Taste::Elven if eats_like(world, Trait::Elf) => mouthful + (mouthful + 2) / 4,
        Taste::Elven if eats_like(world, Trait::Orc) => mouthful - (mouthful + 2) / 4,
        Taste::Dwarvish if eats_like(world, Trait::Dwarf) => mouthful + (mouthful + 3) / 6,
        _ => mouthful,
    }
}

/// What a thing is, as something to eat.
fn fare_name(world: &World, item: ItemId) -> String {
    match world.material(item) {
        _ if world.def(item).class == ItemClass::Food => "food".to_owned(),
        Material::Iron | Material::Copper => "metal".to_owned(),
        Material::DragonHide => "scale".to_owned(),
        material => format!("{material:?}").to_lowercase(),
    }
}
