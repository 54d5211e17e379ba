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
