//! Going up and down.

use super::struggling::{climb_pit, is_rooted};
use crate::commands::items::dig_down_unasked;
use crate::prelude::*;

pub(super) fn go_up(game: &mut Game) -> Outcome {
    if is_rooted(game) {
        return Ok(Time::Spent);
    }
    if game.is_in_pit(HERO) {
        climb_pit(game);
        return Ok(Time::Spent);
    }
    let (here, terrain) = (game.hero_pos(), game.terrain(game.hero_pos()));
    let Some(above) = game.stairs_lead_to(here).filter(|_| terrain.leads_up()) else {
        return game.refuse("You can't go up here.");
    };
    if is_held(game, "up") {
        return Ok(Time::Spent);
    }
    require_willing_pets(game)?;
    if game.hero.encumbrance > Encumbrance::Burdened {
        game.say(format!("Your load is too heavy to climb the {}.", terrain.stairs_name()));
    } else if game.level.id == LevelId::FIRST && !game.confirm("Beware, there will be no return!  Still climb?") {
        return Err(Cancelled);
    } else if game.level.id == LevelId::FIRST && !game.bears_the_amulet() {
        game.escape();
    } else {
        game.go_to_level(above, Arrival::Stairs);
    }
    Ok(Time::Spent)
}

pub(super) fn go_down(game: &mut Game) -> Outcome {
    if is_rooted(game) {
        return Ok(Time::Spent);
    }
    let here = game.hero_pos();
    let has_stairs = game.terrain(here).leads_down();
    let buoys = |&item: &ItemId| game.artifact_gifts(item).contains(Property::Levitation);
    if let Some(artifact) = game.pack(HERO).find(buoys) {
        game.end_invocation(artifact);
        return Ok(Time::Spent);
    }
    if game.hero.can_land_at_will && game[HERO].properties.timed().contains(Property::Levitation) {
        let was_aloft = game.has(HERO, Property::Levitation);
        game.set_timeout(HERO, Property::Levitation, 0);
        if !was_aloft {
            game.say("Your latent levitation ceases.");
        }
        return Ok(Time::Spent);
    }
    if game.has(HERO, Property::Levitation) {
        let ground = if has_stairs { game.terrain(here).stairs_name() } else { game.surface_name(here) };
        return game.refuse(match game.terrain(here) {
            _ if game.is_here(LevelTrait::Airborne) => "You are floating in the air.".to_owned(),
            Terrain::Air => "You are floating in a bubble of air.".to_owned(),
            Terrain::Water => "You are floating in the water.".to_owned(),
            _ => format!("You are floating high above the {ground}."),
        });
    }
    if game.hangs_from_ceiling() {
        let flies = game.has(HERO, Property::Flying);
        game.say(if flies {
            "You fly out of hiding.".to_owned()
        } else {
            format!("You drop to the {}.", game.surface_name(here))
        });
        game.land(HERO);
        return Ok(Time::Spent);
    }
    let hole = game
        .trap_at(here)
        .filter(|trap| trap.seen && (trap.kind.is_hole() || trap.kind.is_pit() && game[HERO].trapped == 0));
    if !has_stairs && hole.is_none() {
        let digs = game.settings.autodig && game.hero.held_by.is_none() && dig_down_unasked(game);
        return if digs { Ok(Time::Spent) } else { game.refuse("You can't go down here.") };
    }
    if is_held(game, "down") {
        return Ok(Time::Spent);
    }
    require_willing_pets(game)?;
    if let Some(hole) = hole {
        game.plunge_into(hole);
        return Ok(Time::Spent);
    }
    let below = game.stairs_lead_to(here).ok_or(Cancelled)?;
    if game.is_on(LandmarkId::VALLEY) && !game.other_levels.contains_key(&below) {
        game.say("You are standing at the gate to Gehennom.");
        game.say("Unspeakable cruelty and harm lurk down there.");
        if !game.confirm("Are you sure you want to enter?") {
            return Err(Cancelled);
        }
        game.say("So be it.");
    }
    game.go_to_level(below, Arrival::Stairs);
    Ok(Time::Spent)
}

fn is_held(game: &mut Game, way: &str) -> bool {
    let state = match game.engulfer() {
        Some(engulfer) if game.species(engulfer).is(Trait::Animal) => "swallowed",
        Some(_) => "engulfed",
        None if game.hero.held_by.is_some() => "being held",
        None => return false,
    };
    game.say(format!("You are {state}, and cannot go {way}."));
    true
}

fn require_willing_pets(game: &mut Game) -> Result<(), Cancelled> {
    if let Some(steed) = game.steed().filter(|&steed| game[steed].is_inert() || game[steed].mind.eating > 0) {
        let state = if game[steed].is_inert() { "won't move!" } else { "is still eating." };
        return game.refuse(format!("{} {state}", game.your(steed)));
    }
    if game.is_held_by_pet() { game.refuse("You are held back by your pet!") } else { Ok(()) }
}
