//! Caves, grown from noise.

use luckstone_des::Caves;

use super::walls;
use crate::prelude::*;

const FIELD: Rect = Rect { left: 2, top: 1, right: WIDTH - 2, bottom: HEIGHT - 2 };
const OPEN_AT_FIRST: usize = 624;
/// A pocket this small is filled in.
const POCKET: usize = 3;

pub(super) fn hollow_out(game: &mut Game, caves: Caves, is_lit: bool) {
    let mut open = grow(game, caves.is_smoothed);
    if caves.is_joined {
        open = join(game, &open);
    }
    game.fill_terrain(&!&open, caves.rock);
    game.fill_terrain(&open, caves.floor);
    if caves.is_walled.unwrap_or_else(|| game.rng.one_in(2)) {
        walls::raise(game, &Rect::MAP.into());
        if caves.is_joined {
            game.level.traits = (game.level.traits - LevelTrait::Maze) | LevelTrait::Cavern;
        }
    }
    let shines =
        game.squares_where(|terrain| matches!(terrain, Terrain::Lava) || is_lit && !matches!(terrain, Terrain::Stone));
    game.fill_light(&shines, true);
}

/// Lonely squares close and hemmed-in ones open; then some of the crowded close, which leaves pillars.
fn grow(game: &mut Game, is_smoothed: bool) -> Region {
    let (mut open, mut count) = (Region::default(), 0);
    while count < OPEN_AT_FIRST {
        let pos = game.spot_in(FIELD);
        count += usize::from(!open.contains(pos));
        open.insert(pos);
    }
    for pos in (FIELD.left..=FIELD.right).flat_map(|x| (FIELD.top..=FIELD.bottom).map(move |y| Pos::new(x, y))) {
        match open.neighbours_in(pos) {
            ..=2 => open.remove(pos),
            5.. => open.insert(pos),
            _ => {}
        }
    }
    open = open.iter().filter(|&pos| open.neighbours_in(pos) != 5).collect();
    for _ in 0..if is_smoothed { 2 } else { 0 } {
        open = open.iter().filter(|&pos| open.neighbours_in(pos) >= 3).collect();
    }
    open
}

/// Tunnels from each cave to the next, from left to right.
fn join(game: &mut Game, open: &Region) -> Region {
    let mut caves: Vec<_> = open.parts().filter(|cave| cave.len() > POCKET).collect();
    caves.sort_by_key(|cave| cave.bounds().map(|bounds| bounds.left));
    let mut joined = Region::default();
    caves.iter().for_each(|cave| joined |= cave);
    for pair in caves.windows(2) {
        let (Some(mut pos), Some(goal)) = (game.spot_among(&pair[0]), game.spot_among(&pair[1])) else { continue };
        while pos != goal {
            let (dx, dy) = (goal.x - pos.x, goal.y - pos.y);
            let goes_across = game.rng.below(i32::from(dx.abs()) + i32::from(dy.abs())) < dx.abs().into();
            pos = if goes_across { pos.offset(dx.signum(), 0) } else { pos.offset(0, dy.signum()) };
            joined.insert(pos);
        }
    }
    joined
}
