//! The question before a meal that the hero knows may kill.

use super::flesh::{TAINTED_ABOVE, flesh_of};
use super::smell::FASTEST_DECAY;
use crate::effects::digestion::effects_of;
use crate::prelude::*;

/// `Cancelled` if the player thinks better of it.
pub(super) fn confirm_meal(game: &mut Game, food: ItemId) -> Result<(), Cancelled> {
    let Some(danger) = game.settings.assistance.safeguards.then(|| danger_of(game, food)).flatten() else {
        return Ok(());
    };
    if game.confirm_in_full(&format!("{danger}  Really eat it?")) { Ok(()) } else { Err(Cancelled) }
}

fn danger_of(world: &World, food: ItemId) -> Option<&'static str> {
    let effects = known_species(world, food).into_iter().flat_map(|species| effects_of(world.content, species));
    let mut dangers = effects.filter_map(|effect| match effect {
        MealEffect::Petrify if !world.has(HERO, Property::StoningResistance) => Some("That will turn you to stone."),
        MealEffect::Slime => Some("That will turn you to slime."),
        MealEffect::Kill => Some("That will kill you."),
        _ => None,
    });
    let taint = || may_be_tainted(world, food).then_some("That is old enough to be tainted, which kills.");
    let surfeit = || (world.hero.hunger == Hunger::Satiated).then_some("You are satiated, and may choke to death.");
    dangers.next().or_else(taint).or_else(surfeit)
}

/// The species that the food's name gives.
fn known_species(world: &World, food: ItemId) -> Option<SpeciesId> {
    let is_told = |&species: &SpeciesId| match world[food].kind {
        _ if world[food].known.contains(Known::Enchantment) => world.def(food).class == ItemClass::Food,
        ItemKind::EGG => world.hero.record.census[species].egg_is_known,
        _ => false,
    };
    flesh_of(world, food).or(world[food].species.filter(is_told))
}

fn may_be_tainted(world: &World, food: ItemId) -> bool {
    let rots = |species| species != SpeciesId::ACID_BLOB && !world.content.species[species].is(Trait::NeverRots);
    let blessing = if world.knowledge_of(food).contains(Known::Sanctity) { world[food].sanctity.sign() } else { 0 };
    flesh_of(world, food).is_some_and(rots)
        && !world.has(HERO, Property::SicknessResistance)
        && world.known_age(food).is_some_and(|age| (age / FASTEST_DECAY) as i32 - 2 * blessing > TAINTED_ABOVE)
}
