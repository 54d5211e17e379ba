//! A new game, and the words that open a session.

use crate::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Session {
    New,
    Resumed,
}

pub fn new_game(content: &'static Content, settings: Settings, seeds: Seeds, identity: Identity) -> World {
    let mut world = World::new(content, settings, seeds, identity);
    world.move_creature(HERO, Pos::new(12, 7));
    world
}

pub fn welcome(world: &mut World, player: &mut dyn Player, _session: Session) {
    Game::new(world, player).say("Welcome to NetHack!");
}
