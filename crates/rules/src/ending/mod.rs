//! The end of a game.

mod disclosure;
mod farewell;
mod score;

pub use score::final_score;

use crate::prelude::*;

/// Shows the player all that is due once the game has ended.
pub(crate) fn conclude(game: &mut Game) {
    let Some(ending) = game.ending.clone() else { return };
    game.refresh_view();
    game.player.pause(game.world);
    _ = disclosure::disclose(game);
    game.player.leave_map(game.world);
    let lines = farewell::last_page(game, &ending);
    game.show_page(Page { lines, full_screen: true });
}
