//! Each special level has what it promises.

mod gehennom;
mod mines;
mod strongholds;
mod upper;

use std::sync::Arc;

use luckstone_content::ItemKind;
use luckstone_world::*;

use crate::scenario::Scenario;

/// A hero who can stand about in a bad place.
fn traveller(seed: u64) -> Scenario {
    let mut game = Scenario::dungeon(seed, "val-hum-fem-law", "");
    let hero = &mut game.world_mut()[HERO];
    (hero.hp, hero.max_hp) = (5000, 5000);
    game
}

/// Goes there by the level teleporter's menu.
pub(crate) fn travel(mut game: Scenario, landmark: &str) -> Scenario {
    game.type_keys("\x16?\n");
    loop {
        let screen = game.screen();
        let entry = screen.lines().find(|line| line.contains(&format!(" {landmark}: ")));
        if let Some(letter) = entry.and_then(|line| line.split(" - ").next()?.chars().last()) {
            game.type_keys(&letter.to_string());
            return game;
        }
        assert_ne!(game.type_keys(">").screen(), screen, "{landmark} is not on the menu");
    }
}

pub(crate) fn visit(seed: u64, landmark: &str) -> Scenario {
    travel(traveller(seed), landmark)
}

/// A visit to each of a landmark's maps, which is made to stand in for all the others.
pub(crate) fn variants(landmark: &'static str, count: u64) -> impl Iterator<Item = (u64, Scenario)> {
    (1..=count).map(move |wanted| {
        let has_it = |game: &Scenario| {
            game.world().dungeon.landmarks.iter().any(|&(id, _)| game.world().content.key(id) == landmark)
        };
        let mut game = (wanted..).map(traveller).find(has_it).unwrap();
        let (world, own_name) = (game.world_mut(), format!("{landmark}-{wanted}"));
        let text = &world.content.levels[&own_name];
        for name in (1..=count).map(|other| format!("{landmark}-{other}")) {
            let file = OwnFile::new(vec![name.clone()], text.text.replace(&own_name, &name));
            Arc::make_mut(&mut world.settings.own_levels).files.push(file);
        }
        (wanted, travel(game, landmark))
    })
}

/// Where those are whose true species has that name.
fn residents(game: &Scenario, name: &str) -> Vec<Pos> {
    let world = game.world();
    let creatures = world.monsters().map(|monster| &world[monster]);
    let named = creatures.filter(|it| world.content.species[it.true_species.unwrap_or(it.species)].name == name);
    named.map(|it| it.pos).collect()
}

fn items(game: &Scenario, kind: ItemKind) -> Vec<ItemId> {
    game.world().all_items().filter(|&item| game.world()[item].kind == kind).collect()
}

/// Where an item is, however it is held.
fn whereabouts(game: &Scenario, item: ItemId) -> Option<Pos> {
    match game.world()[item].holder() {
        Holder::Floor(pos) => Some(pos),
        Holder::Pack(owner) => Some(game.world()[owner].pos),
        Holder::Container(container) => whereabouts(game, container),
        _ => None,
    }
}

fn traps(game: &Scenario, kind: TrapKind) -> Vec<Pos> {
    game.world().level.traps().iter().filter(|trap| trap.kind == kind).map(|trap| trap.pos).collect()
}

fn rooms(game: &Scenario, kind: RoomKind) -> Vec<Room> {
    game.world().level.rooms.iter().filter(|room| room.kind == kind).cloned().collect()
}

fn candles(game: &Scenario) -> u32 {
    let stacks = [ItemKind::WAX_CANDLE, ItemKind::TALLOW_CANDLE].into_iter().flat_map(|kind| items(game, kind));
    stacks.map(|stack| game.world()[stack].quantity).sum()
}

fn stand_at(game: &mut Scenario, pos: Pos) {
    game.world_mut().move_creature(HERO, pos);
    game.world_mut().refresh_view();
}

/// Sends everyone else away, so that a walk is not interrupted.
fn stand_alone_at(game: &mut Scenario, pos: Pos) {
    let world = game.world_mut();
    world.monsters().collect::<Vec<_>>().into_iter().for_each(|monster| world.remove_creature(monster));
    world.sweep();
    stand_at(game, pos);
}

/// Steps onto a square from bare floor beside it.
fn step_onto(game: &mut Scenario, pos: Pos) {
    let ways = [(Direction::West, "l"), (Direction::East, "h"), (Direction::North, "j"), (Direction::South, "k")];
    let is_floor = |&(way, _): &(Direction, &str)| game.world().terrain(pos + way) == Terrain::Floor;
    let (way, key) = ways.into_iter().find(is_floor).expect("there is floor beside it");
    stand_alone_at(game, pos + way);
    game.type_keys(key);
}
