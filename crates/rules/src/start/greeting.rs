//! The words that open a session.

use crate::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Session {
    New,
    Resumed,
}

/// The introduction to a new game, the greeting, the omens of the day, and what lies underfoot.
pub fn welcome(world: &mut World, player: &mut dyn Player, session: Session) {
    let game = &mut Game::new(world, player);
    if session == Session::New && game.settings.legacy {
        introduce(game);
    }
    game.say(greeting(game, session));
    match game.settings.calendar.moon {
        Moon::Full => game.say("You are lucky!  Full moon tonight."),
        Moon::New => game.say("Be careful!  New moon tonight."),
        Moon::Partial => {}
    }
    if game.settings.calendar.friday_the_13th {
        game.say("Watch out!  Bad things can happen on Friday the 13th.");
    }
    // The first level's messages are part of the introduction.
    if !game.settings.legacy {
        game.level.greeting.clear();
    }
    game.greet_newcomer();
    match session {
        Session::New => game.notice_floor(Pickup::Auto),
        Session::Resumed => game.read_engraving(game.hero_pos()),
    }
    game.refresh_view();
}

fn introduce(game: &mut Game) {
    let (god, rank) = (game.god_of(game.hero.alignment), game.rank());
    let lines = game.content.prose.introduction.lines.iter();
    game.show_lines(lines.map(|line| line.replace("{god}", god).replace("{rank}", rank)).collect());
}

fn greeting(world: &World, session: Session) -> String {
    let (role, gender) = (world.role(), world[HERO].gender);
    let (hello, name) = (&role.greeting, &world.hero.name);
    let calling = format!("{} {}", world.race().adjective, role.title(gender));
    if session == Session::Resumed {
        return format!("{hello} {name}, the {calling}, welcome back to NetHack!");
    }
    let goes_without_saying = role.female_name.is_some() || role.genders.len() == 1;
    let gender = if goes_without_saying { String::new() } else { format!("{} ", gender.name()) };
    format!("{hello} {name}, welcome to NetHack!  You are a {} {gender}{calling}.", world.hero.alignment.name())
}
