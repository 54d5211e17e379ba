//! Getting about with nothing underfoot: in thin air, and under water.

use crate::prelude::*;

const KEEPS_CONTROL_IN_AIR: Chance = Chance::one_in(4);
const SWIMMER_HOLDS_COURSE: Chance = Chance::new(3, 4);
const TURBULENCE: Chance = Chance::one_in(3);

/// Whether a hero who cannot fly gets nowhere this time.
#[inline]
pub(super) fn flails(game: &mut Game) -> bool {
    if !game.is_here(LevelTrait::Airborne) || game.is_airborne(HERO) || game.rng.happens(KEEPS_CONTROL_IN_AIR) {
        return false;
    }
    match game.rng.below(3) {
        0 => {
            game.say("You tumble in place.");
            game.abuse(Attribute::Dexterity);
        }
        1 => game.say("You can't control your movements very well."),
        _ => {
            game.say("It's hard to walk in thin air.");
            game.exercise(Attribute::Dexterity);
        }
    }
    true
}

/// The way that the hero really goes: the water may push them sideways, or hold them where they are.
#[inline]
pub(super) fn buffet(game: &mut Game, direction: Direction) -> Option<Direction> {
    let is_steady = !game.hero.is_underwater
        || game.has(HERO, Property::Swimming) && game.rng.happens(SWIMMER_HOLDS_COURSE)
        || !game.rng.happens(TURBULENCE);
    if is_steady {
        return Some(direction);
    }
    game.say("Water turbulence affects your movements.");
    let axis = if direction.is_diagonal() { direction.turned(game.rng.pick(&[-1, 1])?) } else { direction.turned(2) };
    let is_water = |way: &Direction| game.terrain(game.hero_pos() + *way).is_water();
    let ways: Vec<_> = [axis, axis.opposite()].into_iter().filter(is_water).map(Some).chain([None]).collect();
    game.rng.pick(&ways)?
}

/// Whether the load keeps a hero who is under water from climbing out onto that square.
pub(super) fn is_weighed_down(game: &mut Game, to: Pos) -> bool {
    let bearable = if game.has(HERO, Property::Swimming) { Encumbrance::Stressed } else { Encumbrance::Burdened };
    let is_too_heavy =
        game.hero.encumbrance > bearable && !game.terrain(to).is_water() && !game.is_here(LevelTrait::Submerged);
    if is_too_heavy {
        game.say("You are carrying too much to climb out of the water.");
    }
    is_too_heavy
}
