//! Going up and down.

use crate::prelude::*;

pub(super) fn go_up(game: &mut Game) -> Outcome {
    if game.terrain(game.hero_pos()) != Terrain::StairsUp {
        return game.refuse("You can't go up here.");
    }
    require_freedom(game, "up")?;
    if game.hero.encumbrance > Encumbrance::Burdened {
        game.say("Your load is too heavy to climb the stairs.");
    } else if game.level.id != LevelId::FIRST {
        if game.fetters().is_some() {
            game.say("With great effort, you climb up the stairs.");
        }
        game.go_to_level(LevelId::main(game.level.id.number - 1), Arrival::Stairs);
    } else if game.confirm("Beware, there will be no return!  Still climb?") {
        game.end(Fate::Escaped, "escaped");
    } else {
        return Err(Cancelled);
    }
    Ok(Time::Spent)
}

pub(super) fn go_down(game: &mut Game) -> Outcome {
    let here = game.hero_pos();
    let has_stairs = game.terrain(here) == Terrain::StairsDown;
    let buoys = |&item: &ItemId| game.artifact_gifts(item).contains(Property::Levitation);
    if let Some(artifact) = game.pack(HERO).find(buoys) {
        game.end_invocation(artifact);
        return Ok(Time::Spent);
    }
    if game.hero.can_land_at_will && game[HERO].properties.timed().contains(Property::Levitation) {
        game.set_timeout(HERO, Property::Levitation, 0);
        return Ok(Time::Spent);
    }
    if game.has(HERO, Property::Levitation) {
        return game
            .refuse(format!("You are floating high above the {}.", if has_stairs { "stairs" } else { "floor" }));
    }
    let hole = game
        .trap_at(here)
        .filter(|trap| trap.seen && (trap.kind.is_hole() || trap.kind.is_pit() && game[HERO].trapped == 0));
    if !has_stairs && hole.is_none() {
        return game.refuse("You can't go down here.");
    }
    require_freedom(game, "down")?;
    if let Some(hole) = hole {
        game.spring_trap(HERO, hole);
        return Ok(Time::Spent);
    }
    game.go_to_level(LevelId::main(game.level.id.number + 1), Arrival::Stairs);
    if game.hero.encumbrance > Encumbrance::Unencumbered
        || game.has(HERO, Property::Fumbling)
        || game.fetters().is_some()
    {
        game.say("You fall down the stairs.");
        game.tumble_with_ball();
        let damage = game.rng.die(3);
        game.batter(HERO, damage, &Blame::killed_by("tumbling down a flight of stairs"));
    }
    Ok(Time::Spent)
}

fn require_freedom(game: &mut Game, way: &str) -> Result<(), Cancelled> {
    if let Some(steed) = game.steed().filter(|&steed| game[steed].is_inert() || game[steed].mind.eating > 0) {
        let state = if game[steed].is_inert() { "won't move!" } else { "is still eating." };
        return game.refuse(format!("{} {state}", game.your(steed)));
    }
    if game.hero.held_by.is_some() { game.refuse(format!("You are being held, and cannot go {way}.")) } else { Ok(()) }
}
