//! The warning that a hero who can smell danger in food gets before one meal.

use super::flesh::{SICKENING_ABOVE, TAINTED_ABOVE, flesh_of};
use super::{Diet, gifts};
use crate::effects::digestion::effects_of;
use crate::prelude::*;

/// The fewest turns that a step of decay can take.
pub(super) const FASTEST_DECAY: Turn = 10;

/// `Cancelled` if the player heeds the warning. Either way the gift is then spent.
pub(super) fn sniff(game: &mut Game, food: ItemId) -> Result<(), Cancelled> {
    let Some(warning) = game.has(HERO, Property::FoodDetection).then(|| warning_of(game, food)).flatten() else {
        return Ok(());
    };
    let name = game.the_item(food);
    let (it, which) = if game[food].quantity == 1 { ("it", "it") } else { ("they", "one") };
    let question = format!("{} like {it} {warning}  Eat {which} anyway?", capitalized(&name.does("smell")));
    let goes_ahead = game.confirm(question);
    game.say("Your nose stops tingling and your sense of smell returns to normal.");
    game.revoke(HERO, Property::FoodDetection);
    if goes_ahead { Ok(()) } else { Err(Cancelled) }
}

fn warning_of(world: &World, food: ItemId) -> Option<&'static str> {
    let (item, flesh) = (&world[food], flesh_of(world, food).map(|species| &world.content.species[species]));
    let is_deadly = |species| effects_of(world.content, species).any(|effect| gifts::is_deadly(world, effect));
    let decay = match flesh {
        Some(species) if !species.is(Trait::NeverRots) => {
            (world.turn.saturating_sub(item.made) / FASTEST_DECAY) as i32 - 2 * item.sanctity.sign()
        }
        _ => 0,
    };
    let has = |danger, defence| flesh.is_some_and(|species| species.is(danger)) && !world.has(HERO, defence);
    let diet = flesh.map_or(Diet::of_food(world.def(food)), Diet::of_flesh);
    let keeps = |conduct| world.hero.record.breaches[conduct] == 0 && item.kind != ItemKind::TIN;
    Some(match () {
        _ if decay > TAINTED_ABOVE => "could be tainted!",
        _ if item.species.is_some_and(is_deadly) => "could be something very dangerous!",
        _ if item.is(ItemState::Rotten) || decay > SICKENING_ABOVE => "could be rotten!",
        _ if has(Trait::Poisonous, Property::PoisonResistance) => "might be poisonous!",
        _ if item.kind == ItemKind::APPLE && item.is_cursed() => "might have been poisoned.",
        _ if diet == Diet::Meat && world.role().is(RoleTrait::Ascetic) => "could be unhealthy.",
        _ if has(Trait::Acidic, Property::AcidResistance) => "could be rather acidic.",
        _ if diet > Diet::Vegan && keeps(Conduct::Vegan) => "could be foul and unfamiliar.",
        _ if diet == Diet::Meat && keeps(Conduct::Vegetarian) => "could be unfamiliar.",
        _ => return None,
    })
}
