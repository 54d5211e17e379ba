//! Eating too much.

use crate::commands::items::keep_at;
use crate::prelude::*;

pub(super) const SATIATED_ABOVE: i32 = 1000;
const STUFFED_AT: i32 = 1500;
const BURSTING_AT: i32 = 2000;
const VOMITS_INSTEAD: Chance = Chance::one_in(20);
const LOST_BY_VOMITING: i32 = 1000;
const VOMITING_TURNS: i32 = 2;
pub(super) const WARNING: &str = "You're having a hard time getting all of it down.";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fullness {
    Comfortable,
    Stuffed,
    Bursting,
}

pub(super) fn fill(game: &mut Game, nutrition: i32) -> Fullness {
    game.nourish(nutrition);
    match game.hero.nutrition {
        ..STUFFED_AT => Fullness::Comfortable,
        STUFFED_AT..BURSTING_AT => Fullness::Stuffed,
        BURSTING_AT.. => Fullness::Bursting,
    }
}

/// All of a tin, or of something that is not food, goes down at once.
pub(super) fn gulp(game: &mut Game, nutrition: i32, food: &str) {
    let was_satiated = game.hero.nutrition > SATIATED_ABOVE;
    match fill(game, nutrition) {
        Fullness::Bursting if was_satiated => choke(game, food),
        Fullness::Stuffed => {
            game.say(WARNING);
            keep_at(game, Chore::Swallowing);
        }
        Fullness::Comfortable | Fullness::Bursting => game.feel_relief(nutrition),
    }
}

pub(super) fn choke(game: &mut Game, food: &str) {
    if game.role().is(RoleTrait::Chivalrous) && game.hero.alignment == Alignment::Lawful {
        game.adjust_record(-1);
        game.say("You feel like a glutton!");
    }
    game.abuse(Attribute::Constitution);
    if game.has(HERO, Property::MagicalBreathing)
        || game.species(HERO).is(Trait::Breathless)
        || game.rng.happens(VOMITS_INSTEAD)
    {
        game.say("You stuff yourself and then vomit voluminously.");
        game.change_nutrition(-LOST_BY_VOMITING);
        game.cure(Property::FoodPoisoned);
        game.make_helpless(VOMITING_TURNS, Helplessness::Vomiting);
    } else {
        game.say("You choke over your food.");
        game.slay(HERO, &Blame::of(Fate::Choked, format!("choked on {food}")));
    }
}
