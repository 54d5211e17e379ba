//! Commands that only show something.

mod attributes;
mod conduct;
mod discoveries;
mod far_look;
mod insight;
mod overview;
mod skills;
mod spells;
mod tense;

pub(crate) use attributes::attribute_lines;
pub(crate) use conduct::conduct_lines;
pub(crate) use insight::piety_adverb;
pub(super) use overview::annotate;
pub(crate) use overview::overview_lines;

use super::Command;
use crate::prelude::*;

pub(super) const COMMANDS: &[Command] = &[
    Command::new("annotate", "name current level", |game, _| annotate(game)).meta(b'A'),
    Command::new("attributes", "show your attributes", |game, _| attributes::show(game)).control(b'x'),
    Command::new("conduct", "list voluntary challenges you have maintained", |game, _| show(game, conduct_lines))
        .meta(b'C'),
    Command::new("enhance", "advance or check weapon and spell skills", |game, _| skills::enhance(game)).meta(b'e'),
    Command::new("glance", "show what a map symbol stands for", |game, _| far_look::glance(game)).key(b';'),
    Command::new("known", "show what object types have been discovered", |game, _| discoveries::all(game)).key(b'\\'),
    Command::new("knownclass", "show discoveries of one class", |game, _| discoveries::of_one_class(game)).key(b'`'),
    Command::new("overview", "show a summary of the explored dungeon", |game, _| show(game, overview_lines))
        .control(b'o')
        .completing(),
    Command::new("quit", "exit without saving current game", |game, _| quit(game)).meta(b'q'),
    Command::new("seespells", "list and reorder known spells", |game, _| spells::list(game)).key(b'+'),
    Command::new("seetrap", "show the type of adjacent trap", |game, _| far_look::identify_trap(game)).key(b'^'),
    Command::new("whatis", "show what type of thing a symbol is", |game, _| far_look::what_is(game)).key(b'/'),
];

fn show(game: &mut Game, lines: fn(&World) -> Vec<String>) -> Outcome {
    game.show_lines(lines(game));
    Ok(Time::Free)
}

fn quit(game: &mut Game) -> Outcome {
    if game.confirm("Really quit?") {
        game.end(Fate::Quit, "quit");
    }
    Ok(Time::Free)
}
