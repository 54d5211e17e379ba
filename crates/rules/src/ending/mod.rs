//! The end of a game.

mod bones;
mod creditors;
mod disclosure;
mod farewell;
mod score;

pub use score::final_score;

use crate::prelude::*;

/// The list of scores adds this to the cause of an end, and a tombstone does not.
const WITH_THE_AMULET: &str = " (with the Amulet)";

/// Shows the player all that is due once the game has ended.
pub(crate) fn conclude(game: &mut Game) {
    let Some(ending) = game.ending.clone() else { return };
    game.refresh_view();
    let depot = creditors::settle_estate(game, ending.fate);
    game.player.pause(game.world);
    let has_quit_reading = disclosure::disclose(game, depot.is_some()).is_err();
    if let Some(form) = bones::risen_form(game, ending.fate).filter(|_| !has_quit_reading) {
        let deed = if ending.fate == Fate::Slimed { "revenant persists" } else { "body rises from the dead" };
        let news = format!("Your {deed} as {}...", an(&game.content.species[form].name));
        game.player.message(game.world, &news);
        game.player.pause(game.world);
    }
    bones::leave(game, &ending, depot);
    game.player.leave_map(game.world);
    let lines = farewell::last_page(game, &ending);
    credit_the_amulet(game);
    game.show_page(Page { lines, full_screen: true });
}

fn credit_the_amulet(world: &mut World) {
    let is_borne = world.find_held(Holder::Pack(HERO), ItemKind::AMULET_OF_YENDOR).is_some();
    if let Some(ending) = &mut world.ending
        && is_borne
        && ending.fate != Fate::Ascended
        && !ending.epitaph.ends_with(WITH_THE_AMULET)
    {
        ending.epitaph.push_str(WITH_THE_AMULET);
    }
}

/// Ends a game whose files have been tampered with, unless it is a wizard's and none is gone.
pub fn declare_trickery(world: &mut World, player: &mut dyn Player, is_file_gone: bool) {
    let game = &mut Game::new(world, player);
    game.accuse_of_trickery(is_file_gone);
    conclude(game);
}

/// Every list that a finished game offers, and its last page.
pub fn full_disclosure(world: &World) -> Vec<String> {
    let (mut world, mut transcript) = (world.clone(), Transcript::default());
    disclosure::disclose_all(&mut Game::new(&mut world, &mut transcript));
    transcript.lines.extend(world.ending.iter().flat_map(|ending| farewell::last_page(&world, ending)));
    transcript.lines
}
