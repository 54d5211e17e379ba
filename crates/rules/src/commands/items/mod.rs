//! Commands that handle items.

use super::Command;
use crate::prelude::*;

pub(super) const COMMANDS: &[Command] =
    &[Command::new("inventory", "show your inventory", |game, _| inventory(game)).key(b'i')];

fn inventory(game: &mut Game) -> Outcome {
    if game.pack(HERO).next().is_none() {
        return game.refuse("Not carrying anything.");
    }
    Offer::untitled().with_items(game, game.pack(HERO)).show(game);
    Ok(Time::Free)
}

/// Does one action's worth of a chore, and leaves what remains of it as the hero's activity.
pub(crate) fn continue_chore(game: &mut Game, chore: Chore) {
    match chore {
        Chore::Dressing { turns_left: ..=1, .. } => game.say("You finish your dressing maneuver."),
        Chore::Dressing { armor, turns_left } => {
            game.hero.activity = Some(Activity::Chore(Chore::Dressing { armor, turns_left: turns_left - 1 }));
        }
    }
}
