//! What the hero's eating counts as: breaches of conduct, and cannibalism.

use crate::prelude::*;

const CANNIBAL_BAD_LUCK: Dice = Dice::new(1, 4).plus(1);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Diet {
    Vegan,
    Vegetarian,
    Meat,
}

impl Diet {
    pub(crate) fn of_flesh(species: &Species) -> Self {
        match species {
            _ if species.is(Trait::Vegan) => Self::Vegan,
            _ if species.is(Trait::Vegetarian) => Self::Vegetarian,
            _ => Self::Meat,
        }
    }

    pub(crate) fn of_food(def: &ItemDef) -> Self {
        match def {
            _ if def.food.dairy => Self::Vegetarian,
            _ if def.material == Material::Flesh => Self::Meat,
            _ => Self::Vegan,
        }
    }
}

pub(crate) fn break_fast(game: &mut Game, diet: Diet) {
    let breaches = &mut game.hero.record.breaches;
    breaches[Conduct::Foodless] += 1;
    breaches[Conduct::Vegan] += u32::from(diet > Diet::Vegan);
    breaches[Conduct::Vegetarian] += u32::from(diet == Diet::Meat);
    if diet == Diet::Meat && game.role().is(RoleTrait::Ascetic) {
        game.say("You feel guilty.");
        game.adjust_record(-1);
    }
}

/// Cavemen and orcs will eat anything, and no one thinks the worse of them.
pub(crate) fn eats_anything(world: &World) -> bool {
    world.role().is(RoleTrait::Primitive) || world.race().kin == Trait::Orc
}

pub(crate) fn is_kin(world: &World, species: &Species) -> bool {
    species.is(world.race().kin) && !eats_anything(world)
}

pub(crate) fn punish_cannibal(game: &mut Game) {
    game.grant(HERO, Property::AggravateMonsters);
    let loss = game.rng.roll(CANNIBAL_BAD_LUCK);
    game.change_luck(-loss);
}

pub(crate) fn offend_kin(game: &mut Game, species: &Species) {
    if is_kin(game, species) {
        game.say("You cannibal!  You will regret this!");
        punish_cannibal(game);
    }
}
