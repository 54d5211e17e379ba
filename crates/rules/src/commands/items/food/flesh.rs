//! Eating monsters: how far gone a corpse is, whom it offends, and what it conveys.

use super::gifts::{self, Source};
use super::meals::spoil;
use super::tastes::{FOUND_ROTTEN, endure_rot};
use crate::effects::diet::{Diet, break_fast, is_kin, offend_kin, punish_cannibal};
use crate::effects::digestion::effects_of;
use crate::prelude::*;

/// A corpse's decay is its age over this roll.
const TURNS_PER_DECAY: Dice = Dice::new(1, 20).plus(9);
pub(super) const SICKENING_ABOVE: i32 = 3;
pub(super) const TAINTED_ABOVE: i32 = 5;
const FOOD_POISONING_TURNS: Dice = Dice::new(1, 10).plus(9);
const TAKES_EFFECT: Chance = Chance::new(4, 5);
const BURN: Dice = Dice::new(1, 15);
const POISON_WEAKNESS: Dice = Dice::new(1, 4);
const SICKNESS: Dice = Dice::new(1, 8);
/// An intrinsic is conveyed if the monster's level beats a roll below this.
const USUAL_DIFFICULTY: i32 = 15;
const STINGER_CONVEYS: Chance = Chance::one_in(4);
const GIANT_STRENGTHENS: Chance = Chance::one_in(2);

/// Whose corpse or glob it is.
pub(super) fn flesh_of(world: &World, food: ItemId) -> Option<SpeciesId> {
    world[food].species.filter(|_| world[food].kind == ItemKind::CORPSE || world.def(food).is(ItemTrait::Glob))
}

/// Returns whether the meal can go ahead.
pub(super) fn sample(game: &mut Game, food: ItemId, id: SpeciesId) -> bool {
    let species = &game.content.species[id];
    break_fast(game, Diet::of_flesh(species));
    let keeps = species.is(Trait::NeverRots);
    let decay = if keeps { 0 } else { decay_of(game, food) };
    let is_worse_than_tainted = effects_of(game.content, id).any(|effect| gifts::is_deadly(game, effect));
    if decay > TAINTED_ABOVE && id != SpeciesId::ACID_BLOB && !is_worse_than_tainted {
        eat_tainted(game, food, species);
        return false;
    }
    let disagreed = disagrees(game, food, species, decay);
    if disagreed || keeps || !game[food].is(ItemState::Rotten) && !game.rng.happens(FOUND_ROTTEN) {
        remark_on_taste(game, food, species, decay);
        return true;
    }
    let is_conscious = endure_rot(game, food);
    if species.nutrition == 0 {
        game.say("The corpse rots away completely.");
        game.destroy(food);
    } else if is_conscious {
        spoil(game, food, 4);
    }
    is_conscious
}

fn decay_of(game: &mut Game, food: ItemId) -> i32 {
    let age = game.turn.saturating_sub(game[food].made);
    (age / game.rng.roll(TURNS_PER_DECAY) as Turn) as i32 - 2 * game[food].sanctity.sign()
}

fn eat_tainted(game: &mut Game, food: ItemId, species: &Species) {
    let stuff = match species.class {
        MonsterClass::Fungus => "fungoid vegetation",
        _ if game.def(food).is(ItemTrait::Glob) => "glob",
        _ if Diet::of_flesh(species) < Diet::Meat => "protoplasm",
        _ => "meat",
    };
    let is_cannibal = is_kin(game, species);
    game.say(format!("Ulch - that {stuff} was tainted{}!", if is_cannibal { ", you cannibal" } else { "" }));
    if is_cannibal {
        punish_cannibal(game);
    }
    if game.has(HERO, Property::SicknessResistance) {
        game.say("It doesn't seem at all sickening, though...");
    } else {
        let (turns, left) =
            (game.rng.roll(FOOD_POISONING_TURNS), game[HERO].properties.turns_left(Property::FoodPoisoned));
        game.make_sick(turns, Property::FoodPoisoned, format!("a rotted {}", game.short_name(food)));
        // A second helping costs as little as a turn, where another illness would take most of those left.
        if left > 0 {
            game.set_timeout(HERO, Property::FoodPoisoned, turns.min(left - 1).max(1));
        }
        game.say("(It must have died too long ago to be safe to eat.)");
    }
    game.destroy(food);
}

/// Acid, poison or mere age: returns whether any of them made itself felt.
fn disagrees(game: &mut Game, food: ItemId, species: &Species, decay: i32) -> bool {
    let body = if game.def(food).is(ItemTrait::Glob) { "glob" } else { "corpse" };
    let (damage, killer) = if species.is(Trait::Acidic) && !game.has(HERO, Property::AcidResistance) {
        game.say("You have a very bad case of stomach acid.");
        (BURN, format!("an acidic {body}"))
    } else if species.is(Trait::Poisonous) && game.rng.happens(TAKES_EFFECT) {
        endure_poison(game, &format!("a poisonous {body}"));
        return true;
    } else if (decay > TAINTED_ABOVE || decay > SICKENING_ABOVE && game.rng.happens(TAKES_EFFECT))
        && !game.has(HERO, Property::SicknessResistance)
    {
        let is_ill = game.has(HERO, Property::Sick) || game.has(HERO, Property::FoodPoisoned);
        game.say(if is_ill { "You feel very sick." } else { "You feel sick." });
        (SICKNESS, (if body == "glob" { "a rotted glob" } else { "a cadaver" }).to_owned())
    } else {
        return false;
    };
    let damage = game.rng.roll(damage);
    game.hurt(HERO, damage, &Blame::killed_by(killer));
    true
}

pub(super) fn endure_poison(game: &mut Game, killer: &str) {
    game.say("Ecch - that must have been poisonous!");
    if game.has(HERO, Property::PoisonResistance) {
        return game.say("You seem unaffected by the poison.");
    }
    let (weakness, damage) = (game.rng.roll(POISON_WEAKNESS), game.rng.roll(BURN));
    game.lose_strength(weakness);
    game.hurt(HERO, damage, &Blame::killed_by(killer));
}

fn remark_on_taste(game: &mut Game, food: ItemId, species: &Species, decay: i32) {
    if species.is(Trait::PetrifiesOnTouch)
        && (game.has(HERO, Property::StoningResistance) || game.has(HERO, Property::Hallucinating))
    {
        return game.say("This tastes just like chicken!");
    }
    let appetite = if Diet::of_flesh(species) == Diet::Meat { Trait::Carnivore } else { Trait::Herbivore };
    let eater = game.species(HERO);
    let is_favourite = eater.is(appetite) && !eater.traits.is_superset(Trait::Carnivore | Trait::Herbivore);
    let is_palatable = eater.is(appetite) && !game.rng.one_in(10) && game.rng.one_in(decay.max(0) + 1);
    let verdict = match (is_favourite, is_palatable) {
        (true, _) => game.sober_or("tastes delicious!", "is gnarly!"),
        (_, true) => game.sober_or("tastes okay.", "is copacetic."),
        _ => game.sober_or("tastes terrible!", "is grody!"),
    };
    let name = if species.is_unique() { game.the_item(food).text } else { format!("This {}", game.short_name(food)) };
    game.say(format!("{name} {verdict}"));
}

/// Returns whether the hero came through with an appetite.
pub(super) fn survive_first_bite(game: &mut Game, id: SpeciesId) -> bool {
    offend_kin(game, &game.content.species[id]);
    let deaths = game.hero.record.deaths;
    for effect in effects_of(game.content, id).filter(|&effect| gifts::is_immediate(effect)) {
        gifts::take_effect(game, effect, Source::Flesh(id));
    }
    if game.content.species[id].is(Trait::Acidic) {
        game.cure(Property::Stoning);
    }
    game.is_alive(HERO) && game.hero.record.deaths == deaths
}

pub(super) fn digest(game: &mut Game, id: SpeciesId) {
    let mut effects = effects_of(game.content, id).filter(|&effect| !gifts::is_immediate(effect));
    if effects.all(|effect| gifts::take_effect(game, effect, Source::Flesh(id))) {
        convey(game, id);
    }
}

/// One of all that the species can give is drawn, a giant's strength among them, and may then be granted.
fn convey(game: &mut Game, id: SpeciesId) {
    let species = &game.content.species[id];
    let talents = species.innate & (Property::Teleportitis | Property::TeleportControl | Property::Telepathy);
    let mut candidates: Vec<_> = (species.conveys | talents).iter().map(Some).collect();
    if species.is(Trait::Giant) && (!candidates.is_empty() || game.rng.happens(GIANT_STRENGTHENS)) {
        candidates.push(None);
    }
    let property = match game.rng.pick(&candidates) {
        None => return,
        Some(None) => return gifts::gain_strength(game, 1),
        Some(Some(property)) => property,
    };
    let has_sting = matches!(id, SpeciesId::KILLER_BEE | SpeciesId::SCORPION);
    let difficulty = match property {
        Property::PoisonResistance if has_sting && game.rng.happens(STINGER_CONVEYS) => 1,
        Property::Telepathy => 1,
        Property::Teleportitis => 10,
        Property::TeleportControl => 12,
        _ => USUAL_DIFFICULTY,
    };
    if i32::from(species.level) > game.rng.below(difficulty)
        && !game[HERO].properties.intrinsic.contains(property)
        && let Some(feeling) = feeling_of(game, property)
    {
        game.say(feeling);
        game.grant(HERO, property);
    }
}

/// `None` for what no meal can give.
fn feeling_of(game: &Game, property: Property) -> Option<&'static str> {
    Some(match property {
        Property::FireResistance => game.sober_or("You feel a momentary chill.", "You be chillin'."),
        Property::ColdResistance => "You feel full of hot air.",
        Property::SleepResistance => "You feel wide awake.",
        Property::DisintegrationResistance => game.sober_or("You feel very firm.", "You feel totally together, man."),
        Property::ShockResistance => {
            game.sober_or("Your health currently feels amplified!", "You feel grounded in reality.")
        }
        Property::PoisonResistance if game.has(HERO, property) => "You feel especially healthy.",
        Property::PoisonResistance => "You feel healthy.",
        Property::Teleportitis => game.sober_or("You feel very jumpy.", "You feel diffuse."),
        Property::TeleportControl => {
            game.sober_or("You feel in control of yourself.", "You feel centered in your personal space.")
        }
        Property::Telepathy => game.sober_or("You feel a strange mental acuity.", "You feel in touch with the cosmos."),
        _ => return None,
    })
}
