//! Wizard mode: commands that set a scene.

use super::Command;
use crate::prelude::*;

pub(super) const COMMANDS: &[Command] =
    &[Command::new("wizmap", "map the level", |game, _| map(game)).control(b'f').for_wizards()];

fn map(game: &mut Game) -> Outcome {
    Rect::MAP.squares().for_each(|pos| game.map_square(pos));
    Ok(Time::Free)
}
