//! The passing of time.

use crate::commands::{self, Order};
use crate::prelude::*;

/// Carries out an order, and lets time pass until the player must give the next or the game is over.
pub fn play(world: &mut World, player: &mut dyn Player, order: Order) {
    let mut game = Game::new(world, player);
    if let Ok(Time::Spent) = commands::obey(&mut game, order) {
        game.turn += 1;
    }
    game.sweep();
    game.refresh_view();
}
