//! Commands that only show something.

mod discoveries;
mod encyclopedia;
mod far_look;
mod overview;
mod skills;
mod symbols;
mod terrain;

pub(super) use overview::annotate;
pub(crate) use overview::overview_lines;

use super::Command;
use crate::prelude::*;
use crate::reports::{character_lines, conduct_lines, vanquished};

pub(super) const COMMANDS: &[Command] = &[
    Command::new("annotate", "name current level", |game, _| annotate(game)).meta(b'A'),
    Command::new("attributes", "show your attributes", |game, _| show_attributes(game)).control(b'x'),
    Command::new("conduct", "list voluntary challenges you have maintained", |game, _| show(game, conduct_lines))
        .meta(b'C'),
    Command::new("enhance", "advance or check weapon and spell skills", |game, _| skills::enhance(game)).meta(b'e'),
    Command::new("exploremode", "give up scoring, and never have to die", |game, _| enter_explore_mode(game))
        .for_people(),
    Command::new("glance", "show what a map symbol stands for", |game, _| far_look::glance(game)).key(b';'),
    Command::new("history", "tell where this game comes from", |game, _| tell_history(game)).key(b'V').for_people(),
    Command::new("known", "show what object types have been discovered", |game, _| discoveries::all(game)).key(b'\\'),
    Command::new("knownclass", "show discoveries of one class", |game, _| discoveries::of_one_class(game)).key(b'`'),
    Command::new("overview", "show a summary of the explored dungeon", |game, _| show(game, overview_lines))
        .control(b'o')
        .completing(),
    Command::new("quit", "exit without saving current game", |game, _| quit(game)).meta(b'q'),
    Command::new("seetrap", "show the type of adjacent trap", |game, _| far_look::identify_trap(game)).key(b'^'),
    Command::new("terrain", "show map without obstructions", |game, _| terrain::show(game)).completing(),
    Command::new("vanquished", "list the monsters that have died", |game, _| show(game, vanquished))
        .completing()
        .for_people()
        .for_wizards(),
    Command::new("whatis", "show what type of thing a symbol is", |game, _| far_look::what_is(game)).key(b'/'),
];

fn show(game: &mut Game, lines: fn(&World) -> Vec<String>) -> Outcome {
    game.show_lines(lines(game));
    Ok(Time::Free)
}

fn tell_history(game: &mut Game) -> Outcome {
    game.show_page(Page { lines: include_str!("history.txt").lines().map(str::to_owned).collect(), full_screen: true });
    Ok(Time::Free)
}

fn show_attributes(game: &mut Game) -> Outcome {
    let mut offer = Offer::<()>::untitled();
    character_lines(game).into_iter().for_each(|line| offer.text(line));
    offer.show(game);
    Ok(Time::Free)
}

fn enter_explore_mode(game: &mut Game) -> Outcome {
    if game.settings.mode == Mode::Explore {
        return game.refuse("You are already in explore mode.");
    }
    game.say("Beware!  From explore mode there will be no return to normal game.");
    if !game.confirm_warily(Paranoia::Quit, "Do you want to enter explore mode?") {
        return game.refuse("Resuming normal game.");
    }
    game.settings.mode = Mode::Explore;
    game.say("You are now in non-scoring explore mode.");
    Ok(Time::Free)
}

fn quit(game: &mut Game) -> Outcome {
    if game.confirm_warily(Paranoia::Quit, "Really quit?") {
        game.end(Fate::Quit, "quit");
    }
    Ok(Time::Free)
}
