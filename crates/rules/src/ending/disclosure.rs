//! The lists that a player may look through once the game is over.

use super::score::belongings;
use crate::commands::info::overview_lines;
use crate::prelude::*;
use crate::reports::{character_lines, conduct_lines, count_gone, genocided, vanquished};

/// `Cancelled` if the player has seen enough.
pub(super) fn disclose(game: &mut Game, is_dispossessed: bool) -> Result<(), Cancelled> {
    let wishes = game.settings.disclose;
    let question = match game.ending.as_ref().map(|ending| ending.fate) {
        _ if !is_dispossessed => "Do you want your possessions identified?",
        Some(Fate::Quit) => "Do you want to see what you had when you quit?",
        _ => "Do you want to see what you had when you died?",
    };
    if game.pack(HERO).next().is_some() && wants(game, wishes.inventory, question)? {
        show_possessions(game);
    }
    if wants(game, wishes.attributes, "Do you want to see your attributes?")? {
        game.show_lines(character_lines(game));
    }
    let has_slain = game.hero.record.census.written().any(|(_, tally)| tally.died > 0);
    if has_slain && wants(game, wishes.vanquished, "Do you want an account of creatures vanquished?")? {
        game.show_lines(vanquished(game));
    }
    let gone = match count_gone(game) {
        [0, 0] => None,
        [_, 0] => Some("species genocided"),
        [0, _] => Some("extinct species"),
        _ => Some("species genocided and extinct"),
    };
    if let Some(gone) = gone
        && wants(game, wishes.genocided, &format!("Do you want a list of {gone}?"))?
    {
        game.show_lines(genocided(game));
    }
    if wants(game, wishes.conduct, "Do you want to see your conduct?")? {
        game.show_lines(conduct_lines(game));
    }
    if wants(game, wishes.overview, "Do you want to see the dungeon overview?")? {
        game.show_lines(overview_lines(game));
    }
    Ok(())
}

/// Without a question, and as pages only.
pub(super) fn disclose_all(game: &mut Game) {
    let items = identify_belongings(game);
    let line = |item: ItemId| format!("  {} - {}", game[item].letter.unwrap_or('$'), game.full_name(item));
    let inventory = ["Inventory:".to_owned()].into_iter().chain(game.pack(HERO).map(line)).collect();
    game.show_lines(inventory);
    show_contents(game, items);
    let lists = [character_lines(game), vanquished(game), genocided(game), conduct_lines(game), overview_lines(game)];
    lists.into_iter().for_each(|lines| game.show_lines(lines));
}

fn wants(game: &mut Game, wish: Disclose, prompt: &str) -> Result<bool, Cancelled> {
    let default = match wish {
        Disclose::Always => return Ok(true),
        Disclose::Never => return Ok(false),
        Disclose::AskDefaultYes => 'y',
        Disclose::AskDefaultNo => 'n',
    };
    // The usual ways of asking refuse once the game is over.
    match game.player.choose(game.world, &Choice { prompt, keys: "ynq", default: Some(default) }) {
        None | Some('q') => Err(Cancelled),
        Some(key) => Ok(key == 'y'),
    }
}

fn show_possessions(game: &mut Game) {
    let items = identify_belongings(game);
    Offer::untitled().with_items(game, game.pack(HERO)).show(game);
    show_contents(game, items);
}

fn identify_belongings(game: &mut Game) -> Vec<ItemId> {
    let items = belongings(game);
    for &item in &items {
        let kind = game[item].kind;
        game.learn_kind(kind);
        game[item].known = EnumSet::all();
    }
    items
}

fn show_contents(game: &mut Game, items: Vec<ItemId>) {
    for container in items {
        if game[container].has_contents() {
            game.show_lines(game.list_of_contents(container));
        }
    }
}
