//! dNetHack's weapons and ways of fighting.

mod army;
mod artifacts;
mod expertise;
mod finding;
mod materials;
mod sword;

use luckstone_content::{Attribute, Skill, SkillLevel};
use luckstone_world::*;

use crate::scenario::Scenario;

const PACK: &str = "dnethack";
const PLENTY: i32 = 10_000;
const ROOM: &str = "
    -----------
    |.........|
    |.........|
    |....@....|
    |.........|
    |.........|
    -----------";

/// A hero with no shield who never misses and is hard to kill, and whose Strength and skill add no damage.
fn fighter_in(packs: &str, hero: &str, seed: u64) -> Scenario {
    let mut game = Scenario::dungeon_in(packs, seed, hero).redrawn(ROOM);
    let world = game.world_mut();
    world.equipped(HERO, luckstone_content::Slot::Shield).into_iter().for_each(|shield| world.take_from_slot(shield));
    (world[HERO].level, world[HERO].hp, world[HERO].max_hp) = (30, PLENTY, PLENTY);
    world.hero.attributes.base = world.hero.attributes.base.map(|_, _| 14);
    world.hero.attributes.base[Attribute::Constitution] = 25;
    world.hero.attributes.next_review = Turn::MAX;
    world.artifacts.made.clear();
    trained(game, SkillLevel::Basic)
}

fn fighter(seed: u64) -> Scenario {
    fighter_in(PACK, "val-hum-fem-law", seed)
}

fn trained(mut game: Scenario, level: SkillLevel) -> Scenario {
    game.world_mut().hero.skills.of[Skill::LongSword].level = level;
    game
}

/// A monster just east of the hero, with nothing on.
fn facing(game: Scenario, name: &str) -> Scenario {
    let mut game = game.with_monster(&format!("hostile {name}"), 1, 0);
    let foe = newest(&game);
    strip(&mut game, foe);
    game
}

fn strip(game: &mut Scenario, monster: Actor) {
    let world = game.world_mut();
    world.pack(monster).collect::<Vec<_>>().into_iter().for_each(|item| world.discard_item(item));
    world.sweep();
}

/// Moves a thing that is wished for into a monster's use.
fn equip(game: &mut Scenario, monster: Actor, wish: &str) {
    let item = game.wish(wish);
    let world = game.world_mut();
    world.link(item, Holder::Pack(monster));
    world.put_in_slot(monster, world.def(item).worn_in().unwrap_or(luckstone_content::Slot::Weapon), item);
}

fn newest(game: &Scenario) -> Actor {
    game.world().monsters().next_back().expect("there is a monster")
}

/// What one blow takes from the monster to the east, which stands still for it.
fn wound(game: &mut Scenario) -> i32 {
    let (foe, world) = (newest(game), game.world_mut());
    (world[foe].hp, world[foe].max_hp, world[foe].mind.frozen) = (PLENTY, PLENTY, 100);
    // Every twentieth turn would heal it.
    (world.turn, world.hero.nutrition) = (world.turn.next_multiple_of(20) + 1, 900);
    PLENTY - game.type_keys("Fl").world()[foe].hp
}

fn wounds(game: &mut Scenario, blows: usize) -> Vec<i32> {
    (0..blows).map(|_| wound(game)).collect()
}

fn span(wounds: &[i32]) -> (i32, i32) {
    (*wounds.iter().min().unwrap(), *wounds.iter().max().unwrap())
}

fn mean(wounds: &[i32]) -> f64 {
    f64::from(wounds.iter().sum::<i32>()) / wounds.len() as f64
}

/// The mean of 200 blows is within a twelfth of that.
#[track_caller]
fn assert_mean(weapon: &str, victim: &str, expected: f64) {
    let found = mean(&wounds(&mut facing(fighter(1).wielding(weapon), victim), 200));
    assert!((found - expected).abs() < expected / 12.0, "{weapon} on {victim}: {found}, not about {expected}");
}

fn on(mut game: Scenario, terrain: Terrain) -> Scenario {
    let here = game.pos();
    game.world_mut().put_terrain(here, terrain);
    game
}

#[track_caller]
fn assert_figures(packs: &str, name: &str, rows: &[&str]) {
    let content = Scenario::room_in(packs, 1).world().content;
    let lines = luckstone_rules::look_up(content, name).unwrap();
    let lines: Vec<_> = lines.iter().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
    rows.iter().for_each(|row| assert!(lines.iter().any(|line| line == row), "{row:?} is not in {lines:#?}"));
}
