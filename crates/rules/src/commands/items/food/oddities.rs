//! Things that only some forms can eat: metal, and anything that once lived.

use super::{Diet, break_fast};
use crate::prelude::*;

const RING_CONVEYS: Chance = Chance::one_in(3);
const AMULET_CONVEYS: Chance = Chance::one_in(5);

pub(super) fn is_edible(world: &World, item: ItemId) -> bool {
    world.def(item).class == ItemClass::Food || world.can_digest(HERO, item)
}

pub(super) fn devour(game: &mut Game, stack: ItemId) {
    if game[stack].is(ItemState::Proofed) && game.species(HERO).does(Harm::Rust) {
        game.say(format!("Ulch - that {} was rustproofed!", game.short_name_of_some(stack, 1)));
        game[stack].state -= ItemState::Proofed;
        let turns = game.rng.below(10);
        game.stun(HERO, turns);
        game.say(format!("You spit {} out onto the floor.", game.the_item(stack)));
        game.place(stack, game.hero_pos());
        return;
    }
    let def = game.def(stack);
    let meal = game.take(stack, if def.class == ItemClass::Coin { u32::MAX } else { 1 });
    let is_meat = matches!(game.material(meal), Material::Leather | Material::Bone | Material::DragonHide);
    break_fast(game, if is_meat { Diet::Meat } else { Diet::Vegan });
    game.say(format!("This {} is delicious!", game.short_name_of_some(meal, 1)));
    let nutrition = if def.class == ItemClass::Coin { game.weight(meal).min(2000) } else { def.nutrition.into() };
    game.change_nutrition(nutrition);
    let conveys = if def.class == ItemClass::Ring { RING_CONVEYS } else { AMULET_CONVEYS };
    if matches!(def.class, ItemClass::Ring | ItemClass::Amulet) && game.rng.happens(conveys) {
        absorb(game, meal);
    }
    game.waste_gold(meal, "consume");
    game.use_up_in_place(meal);
}

/// The magic of a ring or an amulet becomes the eater's own, where a body can hold it.
fn absorb(game: &mut Game, jewel: ItemId) {
    use Property::*;
    let bonus = i32::from(game[jewel].enchantment);
    game.say("Magic spreads through your body as you digest it.");
    match (game[jewel].kind, game.def(jewel).confers) {
        (ItemKind::RING_OF_GAIN_STRENGTH, _) => _ = game.adjust_attribute(Attribute::Strength, bonus),
        (ItemKind::RING_OF_GAIN_CONSTITUTION, _) => _ = game.adjust_attribute(Attribute::Constitution, bonus),
        (_, Some(Adornment)) => _ = game.adjust_attribute(Attribute::Charisma, bonus),
        (_, Some(Protection)) => {
            game.hero.piety.protection += bonus;
            game.grant(HERO, Protection);
        }
        (_, Some(FreeAction)) => game.grant(HERO, SleepResistance),
        (_, Some(Levitation)) => game.suffer(Levitation, Dice::new(10, 20)),
        (_, Some(Strangled)) => game.slay(HERO, &Blame::of(Fate::Choked, "choked on an amulet")),
        (_, Some(Unchanging)) => game.return_to_own_form(),
        (_, Some(LifeSaving | Reflection | SustainAbility | SlowDigestion) | None) => {}
        (_, Some(property)) => game.grant(HERO, property),
    }
}
