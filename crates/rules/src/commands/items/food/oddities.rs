//! Things that only some forms can eat: metal, and anything that once lived.

use super::{flesh, stomach, tastes};
use crate::effects::diet::{Diet, break_fast};
use crate::prelude::*;

const RING_CONVEYS: Chance = Chance::one_in(3);
const AMULET_CONVEYS: Chance = Chance::one_in(5);
const MOST_FROM_GOLD: i32 = 2000;
const STRANGLER_IS_COUGHED_UP: Chance = Chance::one_in(20);

/// A ghoul wants only eggs and the flesh of beasts.
pub(super) fn is_edible(world: &World, item: ItemId) -> bool {
    if world[HERO].species == SpeciesId::GHOUL {
        let is_meat = world[item].species.is_some_and(|species| !world.content.species[species].is(Trait::Vegan));
        return world[item].kind == ItemKind::EGG || world[item].kind == ItemKind::CORPSE && is_meat;
    }
    world.def(item).class == ItemClass::Food || world.can_digest(HERO, item)
}

/// Returns whether an eater of metal has made a meal of the trap underfoot.
pub(super) fn gnaws_bear_trap(game: &mut Game) -> Result<bool, Cancelled> {
    let here = game.hero_pos();
    let is_offered = game.species(HERO).is(Trait::Metallivore)
        && game.can_reach_floor()
        && game.item_in_mind.is_none()
        && game.trap_at(here).is_some_and(|trap| trap.seen && trap.kind == TrapKind::Bear);
    if !is_offered {
        return Ok(false);
    }
    let state = if game[HERO].trapped > 0 { "holding you" } else { "armed" };
    match game.choose(&format!("There is a bear trap here ({state}); eat it?"), "ynq", Some('n'))? {
        'y' => {}
        'q' => return Err(Cancelled),
        _ => return Ok(false),
    }
    game.clear_trap(here);
    let trap = game.plain_item(ItemKind::BEARTRAP);
    devour(game, trap);
    Ok(true)
}

pub(super) fn devour(game: &mut Game, stack: ItemId) {
    let def = game.def(stack);
    if game[stack].is(ItemState::Proofed) && game.species(HERO).does(Harm::Rust) {
        return spit_out(game, stack);
    } else if def.confers == Some(Property::SlowDigestion) && def.class == ItemClass::Ring {
        game.say("This ring is indigestible!");
        tastes::endure_rot(game, stack);
        return game.offer_to_call(stack);
    }
    let meal = game.take(stack, if def.class == ItemClass::Coin { u32::MAX } else { 1 });
    break_fast(
        game,
        match game.material(meal) {
            Material::Leather | Material::Bone | Material::DragonHide => Diet::Meat,
            Material::Wax => Diet::Vegetarian,
            _ => Diet::Vegan,
        },
    );
    taste(game, meal);
    let nutrition = match def.class {
        ItemClass::Coin => game.weight(meal).min(MOST_FROM_GOLD),
        ItemClass::Ball | ItemClass::Chain => game.weight(meal),
        _ => def.nutrition.into(),
    };
    let name = if def.class == ItemClass::Coin { "a very rich meal".to_owned() } else { game.an_item(meal).text };
    stomach::gulp(game, nutrition, &name);
    let conveys = if def.class == ItemClass::Ring { RING_CONVEYS } else { AMULET_CONVEYS };
    if matches!(def.class, ItemClass::Ring | ItemClass::Amulet) && game.is_alive(HERO) && game.rng.happens(conveys) {
        absorb(game, meal);
    }
    game.waste_gold(meal, "consume");
    game.use_up_in_place(meal);
}

fn spit_out(game: &mut Game, stack: ItemId) {
    game.say(format!("Ulch - that {} was rustproofed!", game.short_name_of_some(stack, 1)));
    game[stack].state -= ItemState::Proofed;
    let turns = game.rng.below(10);
    game.stun(HERO, turns);
    if game.is_welded(stack) || game[stack].is_worn() && game[stack].is_cursed() {
        game.learn(stack, Known::Sanctity);
        return game.say(format!("You spit out {}.", game.the_item(stack)));
    }
    game.say(format!("You spit {} out onto the {}.", game.the_item(stack), game.surface_name(game.hero_pos())));
    game.place(stack, game.hero_pos());
}

fn taste(game: &mut Game, meal: ItemId) {
    let (item, name) = (game[meal], game.short_name_of_some(meal, 1));
    if item.is_cursed() {
        tastes::endure_rot(game, meal);
    }
    if item.is(ItemState::Poisoned) {
        flesh::endure_poison(game, &an(&name));
    } else if game.material(meal) == Material::Paper {
        game.say(if item.kind == ItemKind::SCROLL_OF_SCARE_MONSTER { "Yuck." } else { "Needs salt..." });
    } else if !item.is_cursed() {
        game.say(format!("This {name} is delicious!"));
    }
    if item.kind == ItemKind::TRIDENT && !item.is_cursed() {
        game.exercise(Attribute::Wisdom);
    }
}

/// The magic of a ring or an amulet becomes the eater's own, where a body can hold it.
fn absorb(game: &mut Game, jewel: ItemId) {
    use Property::*;
    let bonus = i32::from(game[jewel].enchantment);
    match (game[jewel].kind, game.def(jewel).confers) {
        (_, Some(Strangled)) if game.has(HERO, MagicalBreathing) || game.rng.happens(STRANGLER_IS_COUGHED_UP) => {
            return game.say("You choke, but recover your composure.");
        }
        (_, Some(Strangled)) => return game.slay(HERO, &Blame::of(Fate::Choked, "choked on an amulet")),
        (_, Some(LifeSaving | Reflection | SustainAbility | SlowDigestion)) => return,
        _ => game.say(format!(
            "Magic spreads through your body as you digest the {}.",
            game.def(jewel).class.noun().unwrap_or_default()
        )),
    }
    match (game[jewel].kind, game.def(jewel).confers) {
        (ItemKind::RING_OF_GAIN_STRENGTH, _) => _ = game.adjust_attribute(Attribute::Strength, bonus),
        (ItemKind::RING_OF_GAIN_CONSTITUTION, _) => _ = game.adjust_attribute(Attribute::Constitution, bonus),
        (ItemKind::RING_OF_INCREASE_ACCURACY, _) => {
            game.hero.magic.eaten_accuracy +=
                diminished(&mut game.world.rng, game.world.hero.magic.eaten_accuracy, bonus);
        }
        (ItemKind::RING_OF_INCREASE_DAMAGE, _) => {
            game.hero.magic.eaten_damage += diminished(&mut game.world.rng, game.world.hero.magic.eaten_damage, bonus);
        }
        (ItemKind::AMULET_OF_CHANGE, _) => {
            game.recognise(jewel);
            game.change_sex();
        }
        (_, Some(Adornment)) => _ = game.adjust_attribute(Attribute::Charisma, bonus),
        (_, Some(Protection)) => {
            game.hero.piety.protection += diminished(&mut game.world.rng, game.world.hero.piety.protection, bonus);
            game.grant(HERO, Protection);
        }
        (_, Some(FreeAction)) => game.grant(HERO, SleepResistance),
        (_, Some(Levitation)) => game.suffer(Levitation, Dice::new(10, 20)),
        (_, Some(Unchanging)) => game.return_to_own_form(),
        (_, Some(property)) => game.grant(HERO, property),
        (_, None) => {}
    }
}

/// How much of a ring's bonus takes: all of it up to a total of 10, then less and less, and nothing from 40.
fn diminished(rng: &mut Rng, had: i32, bonus: i32) -> i32 {
    let (total, size) = (had.abs(), bonus.abs());
    bonus.signum()
        * match total + size {
            _ if had.signum() != bonus.signum() => size,
            ..10 => size,
            10..20 => rng.die(size).max(10 - total),
            20..40 => match i32::from(rng.below(size) > 0) {
                gain if total + gain < 20 => rng.die(20 - total),
                gain => gain,
            },
            _ => 0,
        }
}
