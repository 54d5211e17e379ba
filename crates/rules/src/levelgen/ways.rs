//! Stairs and portals, put where the dungeon's plan has somewhere for them to lead.

use super::is_spare;
use crate::prelude::*;

const VAULT_PORTALS_FROM: Depth = 11;
const VAULT_HAS_PORTAL: Chance = Chance::one_in(3);

/// Whether the branch goes on that way.
fn leads_on(world: &World, stairs: Terrain) -> bool {
    let id = world.level.id;
    if stairs.leads_up() { id.number > 1 } else { !world.dungeon.is_bottom(id) && world.level_below().is_some() }
}

/// They take the place of any trap, and of any earlier stairs that led the same way.
pub(super) fn add_stairs(game: &mut Game, stairs: Terrain, pos: Pos) {
    if leads_on(game, stairs) && !game.terrain(pos).is_stairs() {
        put_stairs(game, stairs, pos);
    }
}

fn put_stairs(game: &mut Game, stairs: Terrain, pos: Pos) {
    game.remove_trap(pos);
    game.put_terrain(pos, stairs);
    let slot = match stairs {
        Terrain::LadderUp => &mut game.level.ladder_up,
        Terrain::LadderDown => &mut game.level.ladder_down,
        Terrain::StairsUp => &mut game.level.stairs_up,
        _ => &mut game.level.stairs_down,
    };
    if let Some(earlier) = slot.replace(pos) {
        game.put_terrain(earlier, Terrain::Floor);
    }
}

pub(super) fn add_stairs_among(game: &mut Game, stairs: Terrain, ground: &Region) {
    if let Some(pos) = game.free_spot_among(ground) {
        add_stairs(game, stairs, pos);
    }
}

/// The level's way to another branch, if it has one and that is not in place.
fn missing_link(world: &World) -> Option<Link> {
    let link = world.link_at(world.level.id)?;
    (world.way_to(link.to).is_none() && (link.is_portal() || link.stairs().is_some())).then_some(link)
}

pub(super) fn add_link_among(game: &mut Game, ground: &Region) {
    let Some(link) = missing_link(game) else { return };
    let Some(pos) = game.free_spot_among(ground).or_else(|| ground.iter().next().filter(|_| ground.len() == 1)) else {
        return;
    };
    match link.stairs() {
        _ if game.terrain(pos).is_stairs() => {}
        None => add_portal(game, pos, link.to),
        Some(stairs) if !leads_on(game, stairs) => put_stairs(game, stairs, pos),
        Some(stairs) => {
            game.remove_trap(pos);
            game.put_terrain(pos, stairs);
            game.level.branch_stairs = Some(pos);
        }
    }
}

pub(super) fn add_portal(game: &mut Game, pos: Pos, to: LevelId) {
    game.put_trap(Trap { leads_to: Some(to), ..Trap::new(TrapKind::MagicPortal, pos) });
}

/// In a room, outside any that it holds; where there are more than two, in one without other stairs.
pub(super) fn add_link(game: &mut Game) {
    if missing_link(game).is_none() {
        return;
    }
    let level = &game.level;
    let is_inner = |index: usize| {
        level.rooms[..index].iter().any(|outer| outer.has_rooms && outer.contains(level.rooms[index].floor.corner()))
    };
    let (inner, mut rooms): (Vec<_>, Vec<_>) = (0..level.rooms.len()).partition(|&index| is_inner(index));
    let is_few = rooms.len() <= 2;
    rooms.retain(|&index| {
        let room = &level.rooms[index];
        is_few && room.kind == RoomKind::Ordinary || is_spare(level, room)
    });
    if let Some(index) = game.rng.pick(&rooms) {
        let rooms = &game.level.rooms;
        let without = |ground: Region, &index: &usize| &ground & &!&Region::from(rooms[index].floor.grown(1));
        let ground = inner.iter().fold(rooms[index].floor.into(), without);
        add_link_among(game, &ground);
    }
    if missing_link(game).is_some() {
        add_link_among(game, &open_ground(game));
    }
}

/// What is not inside a special room.
fn open_ground(world: &World) -> Region {
    let is_common = |&pos: &Pos| world.level.room_at(pos).is_none_or(|room| room.kind == RoomKind::Ordinary);
    world.squares_where(Terrain::is_walkable).iter().filter(is_common).collect()
}

/// Adds what the plan needs and a level's file has left out, so that no file strands the hero.
pub(super) fn complete(game: &mut Game) {
    if game.free_spot_among(&Rect::MAP.into()).is_none() && !game.is_here(LevelTrait::Submerged) {
        let cell = Rect::around(Pos::new(WIDTH / 2, HEIGHT / 2), 1).squares();
        cell.filter(|&pos| !game.terrain(pos).is_stairs())
            .collect::<Vec<_>>()
            .into_iter()
            .for_each(|pos| game.put_terrain(pos, Terrain::Floor));
    }
    add_link(game);
    // A first level of the player's own may be all that there is to a game.
    if !game.is_here(LevelTrait::Endgame) && game.level.id != LevelId::FIRST {
        for (stairs, placed) in [(Terrain::StairsUp, game.level.way_up()), (Terrain::StairsDown, game.level.way_down())]
        {
            if placed.is_none() && leads_on(game, stairs) {
                add_stairs_among(game, stairs, &open_ground(game));
            }
        }
    }
}

/// A branch that is reached through a vault gets its portal in one of those that the hero comes upon.
pub(super) fn offer_vault(game: &mut Game, vault: Rect) {
    let here = game.level.id;
    let is_waiting = |extent: &Extent| {
        let entrance = game.content.branches[extent.branch].entrance.as_ref();
        extent.entrance.is_none()
            && entrance.is_some_and(|way| way.by == Passage::VaultPortal && way.from == here.branch)
    };
    let Some(branch) = game.dungeon.branches.iter().position(is_waiting) else { return };
    let is_fit = game.depth() >= VAULT_PORTALS_FROM && !game.is_past_medusa() && game.link_at(here).is_none();
    if is_fit && (game.rng.happens(VAULT_HAS_PORTAL) || game.is_wizard()) {
        game.dungeon.branches[branch].entrance = Some(here);
        add_link_among(game, &vault.into());
    }
}
