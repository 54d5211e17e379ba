//! Mazes: those that fill a level, and those that wind through the rock round a map.

use super::traps::{Spider, add_trap};
use super::{walls, ways};
use crate::create::Spawn;
use crate::prelude::*;

/// The outer walls. Passages lie on odd rows and columns.
pub(super) const FRAME: Rect = Rect { left: 2, top: 2, right: WIDTH - 2, bottom: HEIGHT - 1 };
const OF_CORRIDORS: Chance = Chance::one_in(3);
const SCALED: Chance = Chance::one_in(2);
/// Where the vibrating square may be, with room for its moat.
const INVOCATION_GROUND: Rect = Rect { left: 7, top: 6, right: 73, bottom: 16 };
const LEAST_STEPS_TO_SQUARE: i32 = 12;

/// How many of each thing a maze holds.
struct Stock {
    items: i32,
    boulders: i32,
    minotaurs: i32,
    monsters: i32,
    gold: i32,
    traps: i32,
}

pub(super) fn fill_level(game: &mut Game) {
    game.level.traits |= LevelTrait::Maze;
    let is_last = game.dungeon.is_above_the_sanctum(game.level.id);
    let floor = if game.rng.happens(OF_CORRIDORS) { Terrain::Corridor } else { Terrain::Floor };
    let width = if !is_last && game.rng.happens(SCALED) { game.rng.die(4) } else { 0 };
    let thickness = if width == 0 { 1 } else { (game.rng.die(4) - width).max(1) };
    let passages = scaled_passages(game, width.max(1) as i8, thickness as i8);
    game.fill_terrain(&passages, floor);
    if floor == Terrain::Floor {
        walls::raise(game, &Rect::MAP.into());
        walls::shape(game);
    }
    ways::add_stairs_among(game, Terrain::StairsUp, &passages);
    if is_last {
        add_vibrating_square(game, &passages);
    }
    ways::add_stairs_among(game, Terrain::StairsDown, &passages);
    ways::add_link_among(game, &passages);
    let rng = &mut game.rng;
    let (items, boulders, minotaurs) = (rng.between(11..=18), rng.between(2..=11), rng.below(3));
    let (monsters, gold, traps) = (rng.between(7..=11), rng.between(7..=12), rng.between(7..=12));
    scatter(game, &Stock { items, boulders, minotaurs, monsters, gold, traps }, &passages);
}

/// A small maze, blown up to passages of that width between walls of that thickness.
fn scaled_passages(game: &mut Game, width: i8, thickness: i8) -> Region {
    let scale = width + thickness;
    let cells = Rect { left: 3, top: 3, right: FRAME.right / scale * 2 - 1, bottom: FRAME.bottom / scale * 2 - 1 };
    let Pos { x, y } = game.spot_in(cells);
    let small = walk(&mut game.rng, Pos::new(x | 1, y | 1), &cells.into());
    if scale == 2 {
        return small;
    }
    let span = |at: i8| {
        let start = 3 + (at - 3) / 2 * scale;
        if at % 2 == 1 { (start, start + width - 1) } else { (start + width, start + scale - 1) }
    };
    let blocks = small.iter().map(|pos| (span(pos.x), span(pos.y)));
    blocks.flat_map(|((left, right), (top, bottom))| Rect { left, top, right, bottom }.squares()).collect()
}

/// The squares of a maze that reaches every other square of some rock, from `start`.
pub(super) fn walk(rng: &mut Rng, start: Pos, rock: &Region) -> Region {
    let (mut dug, mut path) = (Region::from_iter([start]), vec![start]);
    let mut rock = &(rock & &FRAME.grown(-1).into()) & &!&dug;
    while let Some(&pos) = path.last() {
        let (mut fresh, mut count) = ([pos; 4], 0);
        for next in [pos.offset(-2, 0), pos.offset(2, 0), pos.offset(0, -2), pos.offset(0, 2)] {
            fresh[count] = next;
            count += usize::from(rock.contains(next));
        }
        match rng.pick(&fresh[..count]) {
            Some(next) => {
                dug.insert(Pos::new(pos.x + (next.x - pos.x) / 2, pos.y + (next.y - pos.y) / 2));
                dug.insert(next);
                rock.remove(next);
                path.push(next);
            }
            None => _ = path.pop(),
        }
    }
    dug
}

/// Well away from the stairs, and out of line with them.
pub(super) fn add_vibrating_square(game: &mut Game, ground: &Region) {
    let stairs = game.level.stairs_up.unwrap_or_default();
    let ground = ground & &INVOCATION_GROUND.into();
    let far = ground.iter().filter(|&pos| !pos.in_line_with(stairs) && pos.distance(stairs) >= LEAST_STEPS_TO_SQUARE);
    if let Some(pos) = game.free_spot_among(&far.collect()).or_else(|| game.free_spot_among(&ground)) {
        game.put_trap(Trap::new(TrapKind::VibratingSquare, pos));
    }
}

/// The less of the level that maps have taken, the more there is; the share can be up to twice the whole.
pub(super) fn stock_remainder(game: &mut Game, mapped: &Region) {
    let area = (FRAME.width() - 1) * (FRAME.height() - 1);
    let share = (area - mapped.len() as i32) * 200 / area;
    if share <= 10 {
        return;
    }
    let rng = &mut game.rng;
    let (items, boulders, minotaurs) = (rng.die(20 * share / 100), rng.die(12 * share / 100), rng.below(2));
    let (monsters, gold, traps) = (rng.die(12 * share / 100), rng.below(15 * share / 100), rng.below(15 * share / 100));
    let passages = &game.squares_where(|terrain| matches!(terrain, Terrain::Floor | Terrain::Corridor)) & &!mapped;
    let cells = passages.iter().filter(|pos| pos.x % 2 == 1 && pos.y % 2 == 1).collect();
    scatter(game, &Stock { items, boulders, minotaurs, monsters, gold, traps }, &cells);
}

fn scatter(game: &mut Game, stock: &Stock, ground: &Region) {
    type Add = fn(&mut Game, Pos);
    let kinds: [(i32, Add); 6] = [
        (stock.items, |game, pos| {
            let class = game.rng.one_in(2).then_some(ItemClass::Gem);
            game.place_random(class, pos);
        }),
        (stock.boulders, |game, pos| _ = game.place_new(ItemKind::BOULDER, pos)),
        (stock.minotaurs, |game, pos| _ = game.settle(Spawn::of(SpeciesId::MINOTAUR), pos)),
        (stock.monsters, |game, pos| _ = game.settle(Spawn::random(), pos)),
        (stock.gold, |game, pos| game.place_some_gold(pos)),
        (stock.traps, |game, pos| {
            let kind = game.random_trap_kind();
            if !((kind.is_pit() || kind.is_hole()) && game.has_boulder(pos)) {
                add_trap(game, kind, pos, Spider::Present);
            }
        }),
    ];
    for (count, add) in kinds {
        for _ in 0..count {
            if let Some(pos) = game.free_spot_among(ground) {
                add(game, pos);
            }
        }
    }
}
