//! Casting a spell: what it takes, what it costs, and which effect it calls on.

use super::{jumping, release, repertoire};
use crate::effects::scrolls::Reading;
use crate::effects::zaps::Source;
use crate::prelude::*;

pub(super) const ENERGY_PER_LEVEL: i32 = 5;
/// With no more nutrition than this, the hero can only look for food.
pub(super) const FAMISHED: i32 = 10;
pub(super) const LEAST_STRENGTH: i32 = 4;
/// Casting leaves the hero this much nutrition, so as not to faint.
const LAST_NUTRITION: i32 = 3;
const CHANNELLING_TAINTS: Chance = Chance::new(19, 20);
/// What the hero notices with no more than so many turns of memory left.
const FADING_MEMORY: [(Turn, &str); 4] = [
    (100, "You strain to recall the spell."),
    (500, "You have difficulty remembering the spell."),
    (1000, "Your knowledge of this spell is growing faint."),
    (2000, "Your recall of this spell is gradually fading."),
];

pub(super) fn choose_and_cast(game: &mut Game) -> Outcome {
    if game.hero.spells.is_empty() {
        return game.refuse("You don't know any spells right now.");
    }
    require_poise(game)?;
    let place = repertoire::choose_spell(game)?;
    cast(game, place, None)
}

fn require_poise(game: &mut Game) -> Result<(), Cancelled> {
    if game.has(HERO, Property::Stunned) {
        game.refuse("You are too impaired to cast a spell.")
    } else if !game.can_chant() {
        game.refuse("You are unable to chant the incantation.")
    } else if !game.has_free_hand() {
        game.refuse("Your arms are not free to cast!")
    } else {
        Ok(())
    }
}

/// The spell at that place in the hero's list. Without a heading, one that needs it asks.
pub(super) fn cast(game: &mut Game, place: usize, heading: Option<Heading>) -> Outcome {
    require_poise(game)?;
    let KnownSpell { book, forgotten_at } = game.hero.spells[place];
    let Some(stats @ SpellStats { effect: Some(spell), .. }) = &game.content.items[book].spell else {
        return game.refuse("You don't know that spell.");
    };
    if forgotten_at <= game.turn {
        backfire(game, stats.level);
        return Ok(Time::Spent);
    }
    if let Some((_, warning)) = FADING_MEMORY.iter().find(|&&(turns, _)| forgotten_at - game.turn <= turns) {
        game.say(warning);
    }
    let (energy, finds_food) = (ENERGY_PER_LEVEL * i32::from(stats.level), *spell == Spell::Script(Script::DetectFood));
    if game.hero.nutrition <= FAMISHED && !finds_food {
        return game.refuse("You are too hungry to cast that spell.");
    }
    if game.attribute(Attribute::Strength) < LEAST_STRENGTH && book != ItemKind::SPELLBOOK_OF_RESTORE_ABILITY {
        return game.refuse("You lack the strength to cast spells.");
    }
    if game.hero.encumbrance >= Encumbrance::Overtaxed {
        game.say("Your concentration falters while carrying so much stuff.");
        return Ok(Time::Spent);
    }
    let time = feed_the_amulet(game, energy);
    if energy > game.hero.energy {
        game.say("You don't have enough energy to cast that spell.");
        return Ok(time);
    }
    if !finds_food {
        game.change_nutrition(-appetite(game, energy));
    }
    let chance = repertoire::casting_chance(game, book, stats);
    if game.has(HERO, Property::Confused) || !game.rng.percent(chance) {
        game.say("You fail to cast the spell correctly.");
        game.hero.energy -= energy / 2;
        return Ok(Time::Spent);
    }
    game.hero.energy -= energy;
    game.exercise(Attribute::Wisdom);
    let is_channelled = game.channels_spells();
    work(game, book, stats, *spell, heading);
    if is_channelled && game.is_alive(HERO) && game.rng.happens(CHANNELLING_TAINTS) {
        taint_mind(game, stats.level);
    }
    stats.school.into_iter().for_each(|school| game.practise(school, stats.level.into()));
    Ok(Time::Spent)
}

/// The sanity that has been lost is both the percent chance of a fit and the most turns that it lasts.
fn taint_mind(game: &mut Game, spell_level: u8) {
    let points = game.rng.die(spell_level.max(1).into());
    game.lose_sanity(points as Turn);
    let lost = game.lost_sanity() as i32;
    if !game.rng.percent(lost) {
        return game.say("The power leaves a taint in your mind.");
    }
    game.say("Madness overtakes you!");
    let turns = game.rng.die(lost);
    game.add_timeout(HERO, Property::Hallucinating, turns);
    game.add_timeout(HERO, Property::Confused, turns);
}

/// A forgotten spell confuses, stuns, or shares its time between the two.
fn backfire(game: &mut Game, level: u8) {
    game.say("Your knowledge of this spell is twisted.");
    game.say("It invokes nightmarish images in your mind...");
    let third = i32::from(level) + 1;
    let thirds_stunned = game.rng.weighted([(0, 4), (1, 3), (2, 2), (3, 1)].into_iter()).unwrap_or(0);
    game.add_timeout(HERO, Property::Confused, third * (3 - thirds_stunned));
    game.add_timeout(HERO, Property::Stunned, third * thirds_stunned);
}

fn feed_the_amulet(game: &mut Game, cost: i32) -> Time {
    if !game.bears_the_amulet() || game.hero.energy < cost {
        return Time::Free;
    }
    game.say("You feel the amulet draining your energy away.");
    let drained = game.rng.die(2 * cost);
    game.hero.energy = (game.hero.energy - drained).max(0);
    Time::Spent
}

/// Twice the energy, but less for the clever among the arcane.
fn appetite(world: &World, energy: i32) -> i32 {
    let nutrition = match world.attribute(Attribute::Intelligence) {
        17.. if world.role().is(RoleTrait::Arcane) => 0,
        16 if world.role().is(RoleTrait::Arcane) => energy / 2,
        15 if world.role().is(RoleTrait::Arcane) => energy,
        _ => 2 * energy,
    };
    nutrition.min(world.hero.nutrition - LAST_NUTRITION)
}

fn work(game: &mut Game, book: ItemKind, stats: &SpellStats, spell: Spell, heading: Option<Heading>) {
    let skill = repertoire::skill_at(game, stats);
    let source = Source::spell(game, skill);
    let sanctity = if stats.blessed_by_skill && source.is_skilled { Sanctity::Blessed } else { Sanctity::Uncursed };
    let aim = |game: &mut Game| match heading {
        _ if game.content.items[book].aim == Some(Aim::None) => Ok(Heading::Oneself),
        Some(heading) => Ok(heading),
        None => game.ask_heading().or_else(|Cancelled| {
            game.say("The magical energy is released!");
            game.hero.last_aim.map(Heading::Compass).ok_or(Cancelled)
        }),
    };
    match spell {
        Spell::Zap(zap) => _ = aim(game).map(|heading| release(game, zap, source, heading)),
        Spell::Storm(ray) if source.is_skilled => game.raise_storm(ray, source),
        Spell::Storm(Ray::Fire) => _ = aim(game).map(|heading| game.shoot_fireball(source, heading)),
        Spell::Ray(ray) | Spell::Storm(ray) => {
            let dice = Dice::new(game[HERO].level / 2 + 1, 6);
            _ = aim(game).map(|heading| game.shoot_ray(ray, dice, source, heading));
        }
        Spell::Script(script) => _ = game.work_script(script, Reading::unwritten(sanctity)),
        Spell::Potion(ItemKind::POTION_OF_INVISIBILITY) if game.wrapping_itches() => {}
        Spell::Potion(potion) => {
            let mut dose = Item::new(potion);
            dose.sanctity = sanctity;
            game.content.items[potion].draught.into_iter().for_each(|draught| _ = game.take_draught(draught, dose));
        }
        Spell::CureBlindness => game.cure_blindness(HERO),
        Spell::CureSickness => game.cast_cure_sickness(),
        Spell::CreateFamiliar => game.create_familiar(),
        Spell::Clairvoyance => game.cast_clairvoyance(sanctity),
        Spell::Protection => game.thicken_haze(skill),
        Spell::Jump => jumping::jump_by_magic(game, skill),
    }
}
