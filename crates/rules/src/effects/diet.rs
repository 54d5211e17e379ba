//! What the hero's eating counts as: breaches of conduct, and cannibalism.

use crate::prelude::*;

/// A pack could make species grow up in a circle.
const LONGEST_LINEAGE: usize = 8;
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

/// Of the hero's race, of the kind whose shape the hero has, or of the pack that a lycanthrope runs with.
pub(crate) fn is_kin(world: &World, species: &Species) -> bool {
    let is_packmate = |beast: SpeciesId| {
        let pack = &world.content.species[beast].pack;
        pack.keys().any(|&mate| std::ptr::eq(&world.content.species[mate], species))
    };
    !eats_anything(world)
        && (species.is(world.race().kin)
            || world.is_polymorphed() && is_same_kind(world.content, world.species(HERO), species)
            || world.hero.lycanthropy.is_some_and(is_packmate))
}

/// One people, or the young and the grown of one beast.
fn is_same_kind(content: &Content, one: &Species, other: &Species) -> bool {
    let peoples = Trait::Human | Trait::Elf | Trait::Dwarf | Trait::Gnome | Trait::Orc | Trait::Giant | Trait::Demon;
    let eldest = |species: &Species| {
        let elders = std::iter::successors(species.grows_into, |&elder| content.species[elder].grows_into);
        elders
            .take(LONGEST_LINEAGE)
            .last()
            .map_or(std::ptr::from_ref(species), |id| std::ptr::from_ref(&content.species[id]))
    };
    !(one.traits & other.traits & peoples).is_empty() || eldest(one) == eldest(other)
}

/// The people whose tastes the hero has, in whatever shape.
pub(crate) fn eats_like(world: &World, people: Trait) -> bool {
    if world.is_polymorphed() { world.species(HERO).is(people) } else { world.race().kin == people }
}

pub(crate) fn punish_cannibal(game: &mut Game) {
    game.grant(HERO, Property::AggravateMonsters);
    let loss = game.rng.roll(CANNIBAL_BAD_LUCK);
    game.change_luck(-loss);
}

pub(crate) fn offend_kin(game: &mut Game, species: &Species) {
    if is_kin(game, species) {
        if game.is_polymorphed() && species.is(game.race().kin) {
            game.say("You have a bad feeling deep inside.");
        }
        game.say("You cannibal!  You will regret this!");
        punish_cannibal(game);
    }
}
