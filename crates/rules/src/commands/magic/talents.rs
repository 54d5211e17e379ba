//! Magic that some heroes have by nature, and others by a spell: teleporting at will, and turning the undead.

use super::casting::{ENERGY_PER_LEVEL, FAMISHED, LEAST_STRENGTH, cast};
use crate::prelude::*;

/// The experience level from which teleportitis can be used at will, and that for the arcane.
const MASTERY: i32 = 12;
const ARCANE_MASTERY: i32 = 8;
/// That of the spell.
const TELEPORT_ENERGY: i32 = 6 * ENERGY_PER_LEVEL;
const TELEPORT_NUTRITION: i32 = 100;

pub(super) fn teleport(game: &mut Game) -> Outcome {
    let trap = game.trap_at(game.hero_pos()).filter(|trap| trap.seen && trap.kind == TrapKind::Teleport);
    if let Some(trap) = trap.filter(|_| !game.is_wizard()) {
        game.say("You jump onto the teleportation trap...");
        game.spring_trap(HERO, trap);
        return Ok(Time::Spent);
    }
    if game.is_wizard() {
        game.teleport(HERO);
        return Ok(Time::Spent);
    }
    let mastery = if game.role().is(RoleTrait::Arcane) { ARCANE_MASTERY } else { MASTERY };
    let has_itch = game.has(HERO, Property::Teleportitis);
    let has_talent = has_itch && (game.hero_level() >= mastery || game.species(HERO).is(Trait::Teleports));
    let known = game.place_of_spell(ItemKind::SPELLBOOK_OF_TELEPORT_AWAY);
    let spell = known.filter(|_| !has_talent && !game.has(HERO, Property::Confused));
    if !has_talent && spell.is_none() {
        return game.refuse(match (has_itch, known) {
            (true, _) => "You are not able to teleport at will.",
            (false, Some(_)) => "You can't cast that spell.",
            (false, None) => "You don't know that spell.",
        });
    }
    let purpose = if has_talent { "to teleport" } else { "for a teleport spell" };
    if game.hero.nutrition <= FAMISHED {
        return game.refuse(format!("You are too weak from hunger {purpose}."));
    } else if game.attribute(Attribute::Strength) < LEAST_STRENGTH {
        return game.refuse(format!("You lack the strength {purpose}."));
    } else if game.hero.energy < TELEPORT_ENERGY {
        return game.refuse(format!("You lack the energy {purpose}."));
    } else if game.hero.encumbrance >= Encumbrance::Overtaxed {
        game.say("Your concentration falters from carrying so much.");
    } else if let Some(place) = spell {
        return cast(game, place, Some(Heading::Oneself));
    } else {
        game.hero.energy -= TELEPORT_ENERGY;
        game.teleport(HERO);
        game.change_nutrition(-TELEPORT_NUTRITION);
    }
    Ok(Time::Spent)
}

pub(super) fn turn_undead(game: &mut Game) -> Outcome {
    if ![RoleId::PRIEST, RoleId::KNIGHT].contains(&game.hero.role) {
        return match game.place_of_spell(ItemKind::SPELLBOOK_OF_TURN_UNDEAD) {
            Some(place) => cast(game, place, None),
            None => game.refuse("You don't know how to turn undead!"),
        };
    }
    game.hero.record.breaches[Conduct::Atheist] += 1;
    let god = game.god_as_heard(game.hero.alignment);
    if !game.can_chant() {
        return game.refuse(format!("You are unable to call upon {god} to turn aside evilness."));
    }
    let is_unholy = !game.species(HERO).traits.is_disjoint(Trait::Undead | Trait::Demon);
    if game.hero.piety.anger > 6 || is_unholy && game.hero.alignment != Alignment::Chaotic {
        game.say(format!("For some reason, {god} seems to ignore you."));
        game.aggravate_monsters();
        game.abuse(Attribute::Wisdom);
        return Ok(Time::Spent);
    }
    if game.is_here(LevelTrait::Hellish) {
        game.say(format!("Since you are in Gehennom, {god} can't help you."));
        game.aggravate_monsters();
        return Ok(Time::Spent);
    }
    game.say(format!("Calling upon {god}, you chant an arcane formula."));
    game.exercise(Attribute::Wisdom);
    game.turn_undead_by_faith();
    game.make_helpless(5 - (game.hero_level() - 1) / 6, Helplessness::Paralysed);
    Ok(Time::Spent)
}
