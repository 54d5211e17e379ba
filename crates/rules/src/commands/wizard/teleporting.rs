//! Teleporting at will, about the level and between levels.

use crate::prelude::*;

/// The experience level from which teleportitis can be used at will, and that for the arcane.
const MASTERY: i32 = 12;
const ARCANE_MASTERY: i32 = 8;
const ENERGY_COST: i32 = 30;
const NUTRITION_COST: i32 = 100;
const LEAST_NUTRITION: i32 = 11;
const TRIES: usize = 10;
const QUESTION: &str = "To what level do you want to teleport?";

pub(super) fn teleport(game: &mut Game) -> Outcome {
    if !game.is_wizard() {
        return teleport_by_talent(game);
    }
    if let Ok(pos) = game.ask_position("Where do you want to be teleported?", "the desired position", game.hero_pos()) {
        game.teleport_hero_to(pos);
    }
    Ok(Time::Spent)
}

fn teleport_by_talent(game: &mut Game) -> Outcome {
    let mastery = if game.role().is(RoleTrait::Arcane) { ARCANE_MASTERY } else { MASTERY };
    if !game.has(HERO, Property::Teleportitis) {
        return game.refuse("You don't know that spell.");
    } else if game.hero_level() < mastery {
        return game.refuse("You are not able to teleport at will.");
    } else if game.hero.nutrition < LEAST_NUTRITION {
        game.say("You are too weak from hunger to teleport.");
    } else if game.hero.energy < ENERGY_COST {
        game.say("You lack the energy to teleport.");
    } else {
        game.hero.energy -= ENERGY_COST;
        game.teleport(HERO);
        game.change_nutrition(-NUTRITION_COST);
    }
    Ok(Time::Spent)
}

pub(super) fn change_depth(game: &mut Game) -> Outcome {
    match ask_depth(game)? {
        ..0 => rise_into_the_sky(game),
        0 => go_nowhere(game)?,
        depth => {
            let level = LevelId::main(depth.min(game.bottom.into()) as u8);
            if level != game.level.id {
                game.go_to_level(level, Arrival::Teleport);
            }
        }
    }
    Ok(Time::Free)
}

fn ask_depth(game: &mut Game) -> Result<Depth, Cancelled> {
    for attempt in 0..TRIES {
        let hint = if attempt == 0 { "" } else { " [type a number, name, or ? for a menu]" };
        let answer = game.ask_line(format!("{QUESTION}{hint}"))?;
        if answer == "?" {
            return pick_from_plan(game);
        } else if let Ok(depth) = answer.parse() {
            return Ok(depth);
        }
    }
    game.refuse("That's enough tries!")
}

fn extent(world: &World) -> String {
    format!("{}: levels 1 to {}", capitalized(Branch::Main.name()), world.bottom)
}

fn landmarks(world: &World) -> impl Iterator<Item = (Depth, String)> + use<> {
    let places = [(1, "Stair to the surface"), (world.bottom.into(), "bottom")];
    places.into_iter().map(|(depth, name)| (depth, format!("{name}: {depth}")))
}

fn pick_from_plan(game: &mut Game) -> Result<Depth, Cancelled> {
    let mut offer = Offer::titled("Level teleport to where:");
    offer.heading(extent(game));
    for (depth, name) in landmarks(game) {
        offer.entry(None, format!("{} {name}", if depth == game.depth() { '*' } else { ' ' }), depth);
    }
    Ok(offer.pick_one(game)?.0)
}

pub(super) fn show_plan(game: &mut Game) -> Outcome {
    let lines = [extent(game)].into_iter().chain(landmarks(game).map(|(_, name)| format!("  {name}")));
    game.show_lines(lines.collect());
    Ok(Time::Free)
}

fn go_nowhere(game: &mut Game) -> Result<(), Cancelled> {
    if game.confirm_or_quit("Go to Nowhere.  Are you sure?")? {
        game.say("You cease to exist.");
        game.slay(HERO, &Blame::of(Fate::Died, "committed suicide"));
    }
    Ok(())
}

fn rise_into_the_sky(game: &mut Game) {
    game.say("You are now high above the clouds...");
    if !game.is_airborne(HERO) {
        game.say("Unfortunately, you don't know how to fly.");
        game.say("You plummet a few thousand feet to your death.");
        game.slay(HERO, &Blame::of(Fate::Died, "teleported out of the dungeon and fell"));
    }
    if !game.is_over() {
        game.say("You find yourself back on the surface.");
        game.end(Fate::Escaped, "escaped");
    }
}
