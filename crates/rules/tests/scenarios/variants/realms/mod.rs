//! dNetHack's Law quest, Chaos quests and Abyss, and those who live there.

mod abyss;
mod chaos;
mod ground;
mod law;
mod natives;
mod plan;

use luckstone_content::Content;
use luckstone_world::*;

use crate::places::travel;
use crate::scenario::Scenario;

const PACK: &str = "dnethack";
const HERO_NAME: &str = "val-hum-fem-law";

fn toughened(mut game: Scenario) -> Scenario {
    let hero = &mut game.world_mut()[HERO];
    (hero.hp, hero.max_hp) = (20_000, 20_000);
    game
}

fn visit(seed: u64, landmark: &str) -> Scenario {
    travel(toughened(Scenario::dungeon_in(PACK, seed, HERO_NAME)), landmark)
}

/// A level as it is made, once for each seed.
fn builds(level: &str, seeds: u64) -> impl Iterator<Item = World> {
    let content: &'static Content = Scenario::room_in(PACK, 0).world().content;
    (0..seeds).map(move |seed| luckstone_rules::preview(content, &Settings::default(), level, seed).unwrap())
}

fn all_of(world: &World, species: &str) -> Vec<Actor> {
    world.monsters().filter(|&it| world.content.key(world[it].species) == species).collect()
}

fn key_of(world: &World, item: ItemId) -> &'static str {
    world.content.key(world[item].kind)
}

fn lying(world: &World, kind: &str) -> Vec<(Pos, ItemId)> {
    let items = world.littered().iter().flat_map(|pos| world.pile(pos).map(move |item| (pos, item)));
    items.filter(|&(_, item)| key_of(world, item) == kind).collect()
}

fn send_away(game: &mut Scenario, but: Option<Actor>) {
    let world = game.world_mut();
    let others: Vec<_> = world.monsters().filter(|&it| Some(it) != but).collect();
    others.into_iter().for_each(|monster| world.remove_creature(monster));
    world.sweep();
}

fn stand_at(game: &mut Scenario, pos: Pos) {
    game.world_mut().move_creature(HERO, pos);
    game.world_mut().refresh_view();
}

fn has_property(world: &World, item: ItemId, property: &str) -> bool {
    world[item].make.properties.into_iter().flatten().any(|it| world.content.key(it) == property)
}
