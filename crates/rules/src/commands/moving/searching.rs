//! Searching and resting.

use crate::effects::traps::Waking;
use crate::prelude::*;

/// Each search finds a thing beside the hero one time in this many, before luck, lenses and a weapon that searches.
const SECRET_DOOR_ODDS: i32 = 7;
const TRAP_ODDS: i32 = 8;
const HELP_FROM_LENSES: i32 = 2;
const MOST_HELP: i32 = 5;

pub(crate) fn wait(game: &mut Game, count: Option<u32>) -> Outcome {
    game.hero.activity = count.filter(|&count| count > 1).map(|count| Activity::Waiting { left: count - 1 });
    Ok(Time::Spent)
}

pub(crate) fn search(game: &mut Game, count: Option<u32>) -> Outcome {
    game.hero.activity = count.filter(|&count| count > 1).map(|count| Activity::Searching { left: count - 1 });
    if game.engulfer().is_some() {
        game.say("What are you looking for?  The exit?");
        return Ok(Time::Spent);
    }
    for pos in game.hero_pos().neighbours() {
        match game.monster_at(pos) {
            Some(monster) => find_monster(game, monster),
            None if game.is_blind(HERO) => game.feel(pos),
            None => _ = game.forget_unseen(pos),
        }
    }
    search_in_passing(game);
    game.inspect_dens();
    Ok(Time::Spent)
}

/// Looks for secret doors and traps, as a hero with the knack does every turn.
pub(crate) fn search_in_passing(game: &mut Game) {
    if game.engulfer().is_some() {
        return;
    }
    for pos in game.hero_pos().neighbours() {
        let found = match (game.terrain(pos), game.trap_at(pos)) {
            (Terrain::SecretDoor(_), _) if finds_secret(game) => "a hidden door".to_owned(),
            (Terrain::SecretCorridor, _) if finds_secret(game) => "a hidden passage".to_owned(),
            (_, Some(trap)) if !trap.seen && game.lucky_roll(TRAP_ODDS) == 0 => {
                if trap.kind == TrapKind::Statue {
                    game.animate_statue(pos, Waking::Noticed);
                    continue;
                }
                game.reveal_trap(pos);
                an(trap.kind.name())
            }
            _ => continue,
        };
        game.reveal_secret(pos);
        discover(game, &format!("You find {found}."));
    }
}

fn finds_secret(game: &mut Game) -> bool {
    let has_lenses = game.wears(HERO, ItemKind::LENSES) && !game.is_blind(HERO);
    let blade = game.wielded(HERO).filter(|&weapon| game.artifact_gifts(weapon).contains(Property::Searching));
    let help =
        blade.map_or(0, |blade| i32::from(game[blade].enchantment)) + if has_lenses { HELP_FROM_LENSES } else { 0 };
    game.lucky_roll(SECRET_DOOR_ODDS - help.min(MOST_HELP)) == 0
}

fn find_monster(game: &mut Game, monster: Actor) {
    let was_hiding = game.unmask(monster);
    if game.can_spot(monster) {
        if was_hiding {
            discover(
                game,
                &format!("You find {}.", if game[monster].is_tame() { game.your(monster) } else { game.a(monster) }),
            );
        }
    } else if game.level.remembered(game[monster].pos) != Glyph::Unseen {
        game.mark_if_unseen(monster);
        discover(game, "You feel an unseen monster!");
    }
}

fn discover(game: &mut Game, message: &str) {
    if !matches!(game.hero.activity, Some(Activity::Chore(_) | Activity::Lock(_))) {
        game.hero.activity = None;
    }
    game.exercise(Attribute::Wisdom);
    game.say(message);
}
