//! Pushing boulders.

use crate::prelude::*;

/// The hero can squeeze in beside a boulder with this much to spare of what they could carry.
const SPARE_CAPACITY_TO_SQUEEZE: i32 = 850;

/// Clears the boulders from a square, or finds that the hero can share it with them.
pub(super) fn push(game: &mut Game, pos: Pos, direction: Direction) -> Result<(), Cancelled> {
    let is_careful = match game.hero.activity {
        Some(Activity::Running(run)) => run.pace != Pace::Headlong,
        activity => matches!(activity, Some(Activity::Travelling { .. })),
    };
    if is_careful && !game.is_blind(HERO) {
        return Err(Cancelled);
    }
    if game.steed().is_some() && !game.can_reach_floor() {
        return game.refuse("You aren't skilled enough to push the boulder from your steed.");
    } else if !game.can_reach_floor() {
        return game.refuse("You don't have enough leverage to push the boulder.");
    }
    if game.species(HERO).size == Size::Tiny {
        game.say("You're too small to push that boulder.");
        return squeeze(game);
    }
    let (beyond, is_giant) = (pos + direction, game.species(HERO).is(Trait::ThrowsRocks));
    while let Some(boulder) = game.find_held(Holder::Floor(pos), ItemKind::BOULDER) {
        let terrain = game.terrain(beyond);
        if let Some(monster) = game.monster_at(beyond) {
            if game.can_spot(monster) {
                game.say(format!("There's {} on the other side.", game.a(monster)));
            } else {
                game.hear("a monster behind the boulder.");
                game.mark_if_unseen(monster);
            }
            game.say("Perhaps that's why you cannot move it.");
            return squeeze(game);
        }
        let is_askew = direction.is_diagonal() && terrain.is_hung_door();
        if terrain.blocks_way() || terrain == Terrain::Bars || is_askew || game.has_boulder(beyond) {
            game.say("You try to move the boulder, but in vain.");
            return squeeze(game);
        }
        if game.turn > game.hero.last_pushed_boulder + 2 || game.hero.last_pushed_boulder == 0 {
            game.say(format!("With {} effort you move the boulder.", if is_giant { "little" } else { "great" }));
        }
        game.hero.last_pushed_boulder = game.turn;
        if !is_giant {
            game.exercise(Attribute::Strength);
        }
        game.forget_unseen(beyond);
        game.place(boulder, beyond);
        game.feel(beyond);
    }
    Ok(())
}

fn squeeze(game: &mut Game) -> Result<(), Cancelled> {
    let form = game.species(HERO);
    if form.is(Trait::ThrowsRocks) {
        game.say("However, you can easily push it aside.");
        return Ok(());
    }
    let is_laden = game.pack(HERO).next().is_some() && game.capacity() - game.load(HERO) < SPARE_CAPACITY_TO_SQUEEZE;
    if is_laden && form.size > Size::Tiny {
        return Err(Cancelled);
    }
    game.say("However, you can squeeze yourself into a small opening.");
    Ok(())
}
