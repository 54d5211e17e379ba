//! Listening to monsters, to oneself and to walls.

use crate::commands::items::{require_floor_in_reach, require_hands, time_if};
use crate::prelude::*;

const CURSED_MISHEARS: Chance = Chance::one_in(2);

/// The first use in an action is free.
pub(super) fn listen(game: &mut Game, stethoscope: ItemId) -> Outcome {
    require_hands(game)?;
    if game.has(HERO, Property::Deaf) {
        return game.refuse("You can't hear anything!");
    }
    let heading = game.ask_heading()?;
    let now = game.actions;
    let is_repeat = game.hero.last_listened.replace(now) == Some(now);
    match heading {
        Heading::Down if let Some(steed) = game.steed() => game.report_status(steed),
        Heading::Up | Heading::Down | Heading::Compass(_) if let Some(engulfer) = game.engulfer() => {
            game.report_status(engulfer)
        }
        Heading::Oneself
            if let Some(engulfer) = game.engulfer()
                && drowns_out(game, engulfer) =>
        {
            game.say(format!("{} interferes.", game.the(engulfer)));
            game.report_status(engulfer);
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

/// A whirlwind mostly lets a healer hear past it, and others less often.
fn drowns_out(game: &mut Game, engulfer: Actor) -> bool {
    let odds = if game.hero.role == RoleId::HEALER { 10 } else { 3 };
    game.species(engulfer).is(Trait::Whirly) && game.rng.one_in(odds)
}

/// Of the uppermost corpse or statue. A healer can tell more.
fn post_mortem(game: &Game, pos: Pos) -> Option<String> {
    let is_corpse = |&item: &ItemId| game[item].kind == ItemKind::CORPSE && game.can_reach_floor();
    let top = game.pile(pos).find(|item| is_corpse(item) || game[*item].kind == ItemKind::STATUE)?;
    let is_healer = game.hero.role == RoleId::HEALER;
    if game[top].kind == ItemKind::STATUE {
        let health = match game.trap_at(pos) {
            Some(trap) if is_healer && trap.kind == TrapKind::Statue => "extraordinary",
            _ if is_healer && game[top].has_contents() => "remarkable",
            _ => "fine",
        };
        let model = &game.content.species[game[top].species?];
        let article = if model.is(Trait::ProperName) { "" } else { "The " };
        return Some(format!("{article}{} is in {health} health for a statue.", model.name));
    }
    let count: u32 = game.pile(pos).filter(is_corpse).map(|corpse| game[corpse].quantity).sum();
    let subject = match (count, pos == game.hero_pos()) {
        (1, true) => "this unfortunate being is",
        (1, false) => "that unfortunate being is",
        (_, true) => "these unfortunate beings are",
        (_, false) => "those unfortunate beings are",
    };
    let will_rise = |corpse: ItemId| game[corpse].timer().is_some_and(|timer| timer.event == ItemEvent::Revive);
    let mostly = if is_healer && game.pile(pos).any(will_rise) { " mostly" } else { "" };
    Some(format!("You determine that {subject}{mostly} dead."))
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
    if let Some(disguise) = game[monster].disguise {
        let seeming = match disguise {
            Glyph::Object(looks) => game.apparent_kind_name(looks),
            Glyph::Terrain(_) if !game.can_spot(monster) && !game.is_blind(HERO) => {
                game.describe_square(game[monster].pos)
            }
            _ => "thing".to_owned(),
        };
        game.say(format!("That {seeming} is really {name}."));
    } else if !game.can_spot(monster) {
        game.say(format!("There is {name} {}there.", if game[monster].is(Status::Hidden) { "hidden " } else { "" }));
    }
    game.unmask(monster);
    game.report_status(monster);
    game.mark_if_unseen(monster);
}
