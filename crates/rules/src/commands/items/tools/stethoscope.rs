//! Listening to monsters, to oneself and to walls.

use crate::commands::items::{require_floor_in_reach, require_hands, time_if};
use crate::prelude::*;

const CURSED_MISHEARS: Chance = Chance::one_in(2);

/// The first use in an action is free.
pub(super) fn listen(game: &mut Game, stethoscope: ItemId) -> Outcome {
    if game.has(HERO, Property::Deaf) {
        return game.refuse("You can't hear anything!");
    }
    require_hands(game)?;
    let heading = game.ask_heading()?;
    let now = game.actions;
    let is_repeat = game.hero.last_listened.replace(now) == Some(now);
    match heading {
        Heading::Down if let Some(steed) = game.steed() => game.report_status(steed),
        Heading::Up | Heading::Down | Heading::Compass(_) if let Some(engulfer) = game.engulfer() => {
            game.report_status(engulfer)
        }
        Heading::Up | Heading::Down if game.hero.is_underwater => _ = game.hear("faint splashing."),
        Heading::Up => game.say("You can't reach the ceiling."),
        Heading::Down => listen_to_floor(game)?,
        _ if game[stethoscope].is_cursed() && game.rng.happens(CURSED_MISHEARS) => _ = game.hear("your heart beat."),
        Heading::Oneself => game.report_status(HERO),
        Heading::Compass(direction) => listen_to_square(game, game.hero_pos() + direction),
    }
    time_if(is_repeat)
}

fn listen_to_floor(game: &mut Game) -> Result<(), Cancelled> {
    require_floor_in_reach(game)?;
    let here = game.hero_pos();
    if game.is_here(LevelTrait::Stronghold) && post_mortem(game, here).is_none() {
        game.hear("the crackling of hellfire.");
        return Ok(());
    }
    game.say(
        post_mortem(game, here).unwrap_or_else(|| format!("The {} seems healthy enough.", game.surface_name(here))),
    );
    Ok(())
}

fn post_mortem(world: &World, pos: Pos) -> Option<String> {
    world.pile(pos).find_map(|item| match world[item].kind {
        ItemKind::CORPSE
            if world[item].timer().is_some_and(|timer| timer.event == ItemEvent::Revive)
                && world.hero.role == RoleId::HEALER =>
        {
            Some("You determine that that unfortunate being is mostly dead.".to_owned())
        }
        ItemKind::CORPSE => Some("You determine that that unfortunate being is dead.".to_owned()),
        ItemKind::STATUE => Some(format!("{} is in fine health for a statue.", world.the_item(item))),
        _ => None,
    })
}

fn listen_to_square(game: &mut Game, pos: Pos) {
    if let Some(monster) = game.monster_at(pos) {
        return examine(game, monster);
    }
    if !pos.on_map() {
        return game.say("You hear a faint typing noise.");
    }
    if game.forget_unseen(pos) {
        game.say("The invisible monster must have moved.");
    }
    let secret = if game.terrain(pos) == Terrain::SecretCorridor { "passage" } else { "door" };
    if game.reveal_secret(pos) {
        game.say(format!("You hear a hollow sound.  This must be a secret {secret}!"));
    } else {
        game.say(post_mortem(game, pos).as_deref().unwrap_or("You hear nothing special."));
    }
}

fn examine(game: &mut Game, monster: Actor) {
    let name = an(&game.bare_name(monster));
    if game[monster].disguise.is_some() {
        game.say(format!("That thing is really {name}."));
    } else if !game.can_spot(monster) {
        game.say(format!("There is {name} {}there.", if game[monster].is(Status::Hidden) { "hidden " } else { "" }));
    }
    game.unmask(monster);
    game.report_status(monster);
    game.mark_if_unseen(monster);
}
