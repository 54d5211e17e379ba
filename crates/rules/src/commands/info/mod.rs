//! Commands that only show something.

use super::Command;
use crate::prelude::*;

pub(super) const COMMANDS: &[Command] =
    &[Command::new("seegold", "count your gold", |game, _| count_gold(game)).key(b'$')];

fn count_gold(game: &mut Game) -> Outcome {
    match game.gold(HERO) {
        0 => game.say("Your wallet is empty."),
        1 => game.say("Your wallet contains 1 zorkmid."),
        gold => game.say(format!("Your wallet contains {gold} zorkmids.")),
    }
    Ok(Time::Free)
}
