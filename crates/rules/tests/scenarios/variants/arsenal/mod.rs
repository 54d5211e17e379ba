//! SLASH'EM and UnNetHack: forced doors, guns, grenades, barracks and black markets.

mod army;
mod forcing;
mod grenades;
mod guns;
mod markets;

use luckstone_world::{Actor, HERO, ItemId, World};

use crate::scenario::Scenario;

const STOUT: i32 = 5000;

fn toughen(game: &mut Scenario, actor: Actor) {
    (game.world_mut()[actor].hp, game.world_mut()[actor].max_hp) = (STOUT, STOUT);
}

/// A hero who can take a lot, in a drawing.
fn scene(seed: u64, drawing: &str) -> Scenario {
    let mut game = Scenario::dungeon_in("slashem", seed, "val-hum-fem-law").redrawn(drawing);
    toughen(&mut game, HERO);
    game
}

/// The same at the west end of a long hall.
fn range(seed: u64) -> Scenario {
    let (wall, floor) = ("-".repeat(32), format!("|{}|\n", ".".repeat(30)).repeat(4));
    scene(seed, &format!("{wall}\n{floor}|@{}|\n{floor}{wall}", ".".repeat(29)))
}

/// A monster that can take a lot and does nothing, that far from the hero.
fn with_dummy(game: Scenario, dx: i8, dy: i8) -> (Scenario, Actor) {
    let mut game = game.with_monster("hostile jackal", dx, dy);
    let dummy = game.world().monster_at(game.pos().offset(dx, dy)).unwrap();
    toughen(&mut game, dummy);
    game.world_mut()[dummy].mind.frozen = 120;
    (game, dummy)
}

fn count(world: &World, items: impl Iterator<Item = ItemId>, name: &str) -> u32 {
    items.filter(|&item| world.def(item).name == name).map(|item| world[item].quantity).sum()
}

/// How many there are on the level, wherever they are.
fn in_play(game: &Scenario, name: &str) -> u32 {
    count(game.world(), game.world().all_items(), name)
}

/// A command, the letter of what is carried with that text, and then more keys.
fn handle<'a>(game: &'a mut Scenario, command: &str, text: &str, rest: &str) -> &'a mut Scenario {
    let letter = game.letter(text);
    game.type_keys(&format!("{command}{letter}{rest}"))
}
