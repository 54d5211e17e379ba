//! Every puzzle can be solved by its rules: `solutions.txt` is replayed key by key.

use std::collections::VecDeque;

use luckstone_content::{Content, ItemKind};
use luckstone_world::{Actor, Direction, Glyph, HERO, Holder, ItemId, Pos, Rect, Region, Settings, Terrain, World};

use crate::places::variants;
use crate::scenario::Scenario;

const SOLUTIONS: &str = include_str!("solutions.txt");
/// In the order of `Direction::ALL`.
const STEP_KEYS: [&str; 8] = ["h", "y", "k", "u", "l", "n", "j", "b"];
/// Tries at a step, for a door may be locked or stuck.
const PATIENCE: usize = 30;

fn has_boulder(world: &World, pos: Pos) -> bool {
    world.find_held(Holder::Floor(pos), ItemKind::BOULDER).is_some()
}

/// In reading order.
fn boulders(world: &World) -> Vec<Pos> {
    Rect::MAP.squares().filter(|&pos| has_boulder(world, pos)).collect()
}

/// The hero alone on that puzzle, with a key for its doors and no need to eat.
fn arrive(name: &'static str) -> Scenario {
    let (floor, variant) = name.split_once('-').unwrap();
    let (_, mut game) = variants(floor, 2).find(|(number, _)| number.to_string() == variant).unwrap();
    let world = game.world_mut();
    world.monsters().collect::<Vec<_>>().into_iter().for_each(|monster| world.remove_creature(monster));
    let eggs: Vec<_> = world.all_items().filter(|&item| world[item].kind == ItemKind::EGG).collect();
    eggs.into_iter().for_each(|egg| world.discard_item(egg));
    world.sweep();
    // A level teleport may land beyond the holes; the stairs do not.
    let start = world.level.stairs_down.or(world.level.branch_stairs).expect("there is a way in");
    world.move_creature(HERO, start);
    game.carrying("skeleton key").wearing("ring of slow digestion")
}

fn step(game: &mut Scenario, way: Direction) {
    let (goal, key) = (game.pos() + way, STEP_KEYS[way as usize]);
    for _ in 0..PATIENCE {
        if game.type_keys(key).pos() == goal {
            return;
        }
        if game.said("This door is locked") {
            game.type_keys(&format!("a{}{key}y", game.letter("key")));
        }
    }
    panic!("no way {way:?}: {}\n{}", game.messages(), game.screen());
}

/// By straight steps, around the boulders and the holes.
fn walk_to(game: &mut Scenario, goal: Pos) {
    let world = game.world();
    let is_open = |pos| {
        let is_passable = world.terrain(pos).is_walkable() || matches!(world.terrain(pos), Terrain::Door(_));
        is_passable && !has_boulder(world, pos) && world.trap_at(pos).is_none()
    };
    let (mut seen, mut frontier) = (Region::default(), VecDeque::from([(game.pos(), Vec::new())]));
    while let Some((pos, route)) = frontier.pop_front() {
        if pos == goal {
            return route.into_iter().for_each(|way| step(game, way));
        }
        for way in Direction::STRAIGHT {
            if !seen.contains(pos + way) && is_open(pos + way) {
                seen.insert(pos + way);
                frontier.push_back((pos + way, [route.as_slice(), &[way]].concat()));
            }
        }
    }
    panic!("{goal:?} is out of reach\n{}", game.screen());
}

fn push(game: &mut Scenario, boulder: &mut Pos, way: Direction) {
    walk_to(game, *boulder + way.opposite());
    step(game, way);
    *boulder = *boulder + way;
}

fn solve(name: &'static str) -> Scenario {
    let mut game = arrive(name);
    let (mut boulders, level, luck) = (boulders(game.world()), game.world().level.id, game.world().hero.luck);
    assert!((9..boulders.len()).contains(&game.world().level.traps().len()), "there are holes, and boulders to spare");
    let solution = SOLUTIONS.split("\n\n").find_map(|block| block.strip_prefix(name)).expect("it has a solution");
    for (letter, pushes) in solution.split_whitespace().map(|entry| entry.split_once(':').unwrap()) {
        let boulder = &mut boulders[usize::from(letter.as_bytes()[0] - b'A')];
        let mut way = Direction::West;
        for letter in pushes.trim_end_matches('*').chars() {
            way = Direction::STRAIGHT["lurd".find(letter).unwrap()];
            push(&mut game, boulder, way);
        }
        while pushes.ends_with('*') && has_boulder(game.world(), *boulder) {
            push(&mut game, boulder, way);
        }
    }
    assert!(game.world().level.traps().is_empty(), "a hole is left\n{}", game.screen());
    assert_eq!((game.world().level.id, game.world().hero.luck), (level, luck));
    game
}

fn solve_and_climb(name: &'static str) {
    let mut game = solve(name);
    let (stairs, depth) = (game.world().level.stairs_up.unwrap(), game.world().depth());
    walk_to(&mut game, stairs);
    assert_eq!(game.type_keys("<").world().depth(), depth - 1);
    assert_eq!(Some(game.pos()), game.world().level.stairs_down);
}

fn solve_and_claim(name: &'static str) {
    let mut game = solve(name);
    let world = game.world();
    let is_prize =
        |&item: &ItemId| [ItemKind::BAG_OF_HOLDING, ItemKind::AMULET_OF_REFLECTION].contains(&world[item].kind);
    let is_closet = |&pos: &Pos| world.level.engraving_at(pos).is_some() && world.pile(pos).any(|item| is_prize(&item));
    let closet = Rect::MAP.squares().find(is_closet).expect("there is a prize");
    assert!(world.find_held(Holder::Floor(closet), ItemKind::SCROLL_OF_SCARE_MONSTER).is_some());
    walk_to(&mut game, closet);
    assert!(game.type_keys(":").said("Elbereth"), "{}", game.messages());
}

#[test]
fn no_false_boulder_sits_on_a_hole() {
    for seed in 0..30 {
        let world = luckstone_rules::preview(Content::classic(), &Settings::default(), "soko1-1", seed).unwrap();
        let is_false = |&monster: &Actor| world[monster].disguise == Some(Glyph::Object(ItemKind::BOULDER));
        let places: Vec<Pos> = world.monsters().filter(is_false).map(|mimic| world[mimic].pos).collect();
        assert!(places.len() >= 2 && places.iter().all(|&pos| world.trap_at(pos).is_none()), "seed {seed}");
    }
}

#[test]
fn the_key() {
    solve_and_climb("soko4-1");
}

#[test]
fn the_hourglass() {
    solve_and_climb("soko4-2");
}

#[test]
fn the_pinwheel() {
    solve_and_climb("soko3-1");
}

#[test]
fn the_landslide() {
    solve_and_climb("soko3-2");
}

#[test]
fn the_cloister() {
    solve_and_climb("soko2-1");
}

#[test]
fn the_stables() {
    solve_and_climb("soko2-2");
}

#[test]
fn the_diamond() {
    solve_and_claim("soko1-1");
}

#[test]
fn the_locks() {
    solve_and_claim("soko1-2");
}
