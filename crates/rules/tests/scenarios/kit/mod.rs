//! What monsters do with items, and pets.

mod arms;
mod foraging;
mod loose_ends;
mod magic;
mod pets;
mod setbacks;
mod voices;

use luckstone_world::{Actor, Holder, ItemId};

use crate::scenario::Scenario;

/// A hero who can take a beating, and one monster that has exactly these things.
fn facing(seed: u64, monster: &str, dx: i8, dy: i8, belongings: &[&str]) -> (Scenario, Actor) {
    equipped(sturdy(Scenario::room(seed)), monster, dx, dy, belongings)
}

fn sturdy(mut game: Scenario) -> Scenario {
    let hero = &mut game.world_mut()[luckstone_world::HERO];
    (hero.hp, hero.max_hp) = (2000, 2000);
    game
}

fn equipped(mut game: Scenario, monster: &str, dx: i8, dy: i8, belongings: &[&str]) -> (Scenario, Actor) {
    let items: Vec<ItemId> = belongings.iter().map(|wish| game.wish(wish)).collect();
    // Out of the hero's pack first, so that no turn passes under the load.
    let here = game.pos();
    items.iter().for_each(|&item| game.world_mut().link(item, Holder::Floor(here)));
    let mut game = game.with_monster(monster, dx, dy);
    let world = game.world_mut();
    let actor = world.monster_at(here.offset(dx, dy)).unwrap();
    world.pack(actor).collect::<Vec<_>>().into_iter().for_each(|item| world.discard_item(item));
    items.into_iter().for_each(|item| world.link(item, Holder::Pack(actor)));
    (game, actor)
}

/// Waits for up to that many turns for something to be said.
fn comes_to_say(game: &mut Scenario, text: &str, turns: usize) -> bool {
    (0..turns).any(|_| game.type_keys(".").said(text))
}

fn has(game: &Scenario, monster: Actor, text: &str) -> bool {
    game.world().pack(monster).any(|item| game.world().identified_name(item).contains(text))
}

/// Leaves it with one hit point of many.
fn maim(game: &mut Scenario, monster: Actor) {
    let creature = &mut game.world_mut()[monster];
    (creature.hp, creature.max_hp) = (1, 60);
}
