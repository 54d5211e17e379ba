//! Pushing boulders.

use super::stepping::{balk, is_headlong};
use crate::prelude::*;

/// The hero can squeeze in beside a boulder with this much to spare of what they could carry.
const SPARE_CAPACITY_TO_SQUEEZE: i32 = 850;
const SETS_OFF_MINE: Chance = Chance::new(9, 10);

/// Clears the boulders from a square, or finds that the hero can share it with them.
pub(super) fn push(game: &mut Game, pos: Pos, direction: Direction) -> Result<(), Cancelled> {
    let is_careful = game.hero.activity.is_some_and(Activity::is_hurried) && !is_headlong(game);
    if is_careful && !game.is_blind(HERO) && !game.has(HERO, Property::Hallucinating) {
        return balk(game, "A boulder blocks your path.");
    }
    game.interrupt();
    if game.has(HERO, Property::Levitation) || game.is_here(LevelTrait::Airborne) {
        return game.refuse("You don't have enough leverage to push the boulder.");
    }
    while let Some(boulder) = game.find_held(Holder::Floor(pos), ItemKind::BOULDER) {
        if is_immovable(game, pos, direction) {
            return squeeze(game, direction);
        }
        disturb_the_deathless(game, pos + direction)?;
        shove(game, boulder, pos + direction);
        if game.is_over() || game.hero_pos() + direction != pos {
            return Err(Cancelled);
        }
    }
    Ok(())
}

/// A Rider, or the Wizard, gets up sooner than be buried.
fn disturb_the_deathless(game: &mut Game, pos: Pos) -> Result<(), Cancelled> {
    let is_wizard = |it: &Item| it.kind == ItemKind::CORPSE && it.species == Some(SpeciesId::WIZARD_OF_YENDOR);
    let Some(corpse) = game.pile(pos).find(|&item| game.is_riders_corpse(item) || is_wizard(&game[item])) else {
        return Ok(());
    };
    game.say("You sense movement on the other side.");
    if game.revive(corpse) { Err(Cancelled) } else { Ok(()) }
}

/// Says why, if it is.
fn is_immovable(game: &mut Game, pos: Pos, direction: Direction) -> bool {
    let (beyond, terrain) = (pos + direction, game.terrain(pos + direction));
    let is_askew = direction.is_diagonal() && game.is_strait(beyond);
    let is_in_the_way =
        |&monster: &Actor| game.species(monster).class != MonsterClass::Ghost && !game.is_in_pit(monster);
    if game.species(HERO).size == Size::Tiny && game.steed().is_none() {
        game.say("You're too small to push that boulder.");
    } else if terrain.blocks_way() || terrain == Terrain::Bars || is_askew || game.has_boulder(beyond) {
        game.say(match game.steed() {
            Some(steed) => format!("{} tries to move the boulder, but cannot.", game.your(steed)),
            None => "You try to move the boulder, but in vain.".to_owned(),
        });
    } else if direction.is_diagonal() && game.is_puzzling() {
        game.say(format!("The boulder won't roll diagonally on this {}.", game.surface_name(pos)));
    } else if let Some(monster) = game.monster_at(beyond).filter(is_in_the_way) {
        if game.can_spot(monster) {
            game.say(format!("There's {} on the other side.", game.a(monster)));
        } else {
            game.hear("a monster behind the boulder.");
            game.mark_if_unseen(monster);
        }
        game.say("Perhaps that's why you cannot move it.");
    } else {
        return false;
    }
    true
}

fn shove(game: &mut Game, boulder: ItemId, to: Pos) {
    let (trap, was_liquid) = (game.trap_at(to).map(|trap| trap.kind), game.terrain(to).is_liquid());
    game.forget_unseen(to);
    let is_dud = trap == Some(TrapKind::LandMine) && !game.rng.happens(SETS_OFF_MINE);
    if !is_dud && game.springs_under_boulder(boulder, to, Some(HERO)) {
        return;
    }
    if was_liquid {
        game.destroy(boulder);
        game.sink_boulder(to, Some(HERO));
    } else {
        if !trap.is_some_and(TrapKind::gapes) {
            strain(game);
        }
        game.place(boulder, to);
    }
    game.feel(to);
}

/// A run of pushes is remarked on once.
fn strain(game: &mut Game) {
    let is_giant = game.species(HERO).is(Trait::ThrowsRocks);
    if game.turn > game.hero.last_pushed_boulder + 2 || game.hero.last_pushed_boulder == 0 {
        game.say(match game.steed() {
            Some(steed) => format!("{} moves the boulder.", game.your(steed)),
            None => format!("With {} effort you move the boulder.", if is_giant { "little" } else { "great" }),
        });
    }
    game.hero.last_pushed_boulder = game.turn;
    if game.steed().is_none() {
        game.exercise(Attribute::Strength);
    }
}

fn squeeze(game: &mut Game, direction: Direction) -> Result<(), Cancelled> {
    let (form, here) = (game.species(HERO), game.hero_pos());
    let is_light = game.pack(HERO).next().is_none() || game.capacity() - game.load(HERO) >= SPARE_CAPACITY_TO_SQUEEZE;
    let is_braced = [-1, 1].into_iter().all(|side| game.terrain(here + direction.turned(side)).is_solid());
    let fits = is_light && (!direction.is_diagonal() || is_braced) || form.size == Size::Tiny;
    if form.is(Trait::ThrowsRocks) {
        game.say(if game.is_puzzling() {
            "However, you easily push it aside."
        } else {
            "However, you could easily pick it up."
        });
    } else if fits && game.steed().is_none() {
        game.say("However, you can squeeze yourself into a small opening.");
    } else {
        return Err(Cancelled);
    }
    game.cheat_at_puzzle();
    Ok(())
}
