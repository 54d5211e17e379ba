//! Rooms with their walls and light, the stairs, and the vault.

use super::plots::{Plots, Purpose, trim_to_fit};
use super::{RoomIndex, closets, ways};
use crate::prelude::*;

const MOST_ROOMS: usize = 40;
/// With this many rooms, each further one may be the vault instead.
const ROOMS_BEFORE_VAULT: usize = 6;
const VAULT_TELEPORTER: Chance = Chance::one_in(3);

/// What the laying out of rooms leaves for later.
pub(super) struct Site {
    plots: Plots,
    vault: Option<Rect>,
}

/// Builds the rooms, and lists them from left to right.
pub(super) fn lay_out(game: &mut Game) -> Site {
    let mut site = Site { plots: Plots::whole_map(), vault: None };
    let mut has_tried_vault = false;
    while game.level.rooms.len() < MOST_ROOMS && !site.plots.is_used_up() {
        if game.level.rooms.len() >= ROOMS_BEFORE_VAULT && !has_tried_vault && game.rng.one_in(2) {
            has_tried_vault = true;
            site.vault = site.plots.claim(game, Purpose::Vault);
        } else if let Some(floor) = site.plots.claim(game, Purpose::Room) {
            build(game, floor, RoomKind::Ordinary);
            if game.rolls_lit() {
                light(game, floor);
            }
        } else {
            break;
        }
    }
    game.level.rooms.sort_by_key(|room| room.floor.left);
    site
}

pub(super) fn build(game: &mut Game, floor: Rect, kind: RoomKind) -> RoomIndex {
    use WallShape::*;
    let walls @ Rect { left, top, right, bottom } = floor.grown(1);
    game.fill_rect(walls, Terrain::Wall(Horizontal));
    game.fill_rect(Rect { left, right, ..floor }, Terrain::Wall(Vertical));
    game.fill_rect(floor, Terrain::Floor);
    for (y, corners) in [(top, [TopLeft, TopRight]), (bottom, [BottomLeft, BottomRight])] {
        [left, right]
            .into_iter()
            .zip(corners)
            .for_each(|(x, corner)| game.put_terrain(Pos::new(x, y), Terrain::Wall(corner)));
    }
    game.level.rooms.push(Room::new(floor, kind));
    game.level.rooms.len() - 1
}

pub(super) fn light(game: &mut Game, floor: Rect) {
    game.fill_light(&floor.grown(1).into(), true);
}

/// In different rooms, if there are two.
pub(super) fn add_stairs(game: &mut Game) {
    let (down, others) = (game.random_room(), game.level.rooms.len() - 1);
    let other = game.rng.below(others as i32) as usize;
    // Below the first level, the way up is seldom in the rightmost room.
    let skips = if game.level.id == LevelId::FIRST { other >= down } else { other == down };
    let up = (other + usize::from(skips)).min(others);
    let [down, up] = [down, up].map(|room| Region::from(game.level.rooms[room].floor));
    ways::add_stairs_among(game, Terrain::StairsDown, &down);
    ways::add_stairs_among(game, Terrain::StairsUp, &up);
    if game.level.id.number == 1 {
        ways::add_link_among(game, &up);
    }
}

/// A corridor may have run through the space set aside, and then another is sought.
pub(super) fn add_vault(game: &mut Game, site: &mut Site) {
    let Some(reserved) = site.vault else { return };
    let Some(floor) = trim_to_fit(game, reserved, Purpose::Vault).or_else(|| site.plots.claim(game, Purpose::Vault))
    else {
        return;
    };
    build(game, floor, RoomKind::Vault);
    light(game, floor);
    fill_vault(game, floor);
    ways::offer_vault(game, floor);
    if game.rng.happens(VAULT_TELEPORTER) {
        closets::add_closet(game, Some(TrapKind::Teleport));
    }
}

pub(super) fn fill_vault(game: &mut Game, floor: Rect) {
    let depth = game.depth().abs();
    for pos in floor.squares() {
        let amount = 50 + game.rng.die(100 * depth);
        game.place_gold(amount, pos);
    }
}
