//! Which special room a level has, if any; and the two without a crowd, temples and swamps.

use super::{RoomIndex, doors, holds, is_bare, is_spare, lairs, shops};
use crate::create::Spawn;
use crate::prelude::*;

/// A level has a shop with odds of this many in its depth.
const SHOP_ODDS: i32 = 3;
const ROOMS_FOR_A_SHOP: usize = 3;
const SWAMP_TRIES: usize = 5;

pub(super) fn add_special_room(game: &mut Game) {
    let depth = game.depth();
    let ordinary = game.level.rooms.iter().filter(|room| room.kind == RoomKind::Ordinary).count();
    let has_trade = depth > 1 && !game.is_past_medusa();
    if has_trade
        && ordinary >= ROOMS_FOR_A_SHOP + usize::from(game.link_at(game.level.id).is_some())
        && game.rng.below(depth) < SHOP_ODDS
    {
        return shops::add_shop(game);
    }
    let rules = &game.world.content.switches.special_rooms;
    let chosen = rules.order.iter().find(|room| rules.odds.get(room).is_some_and(|odds| comes_up(game, odds)));
    match chosen.copied().map(kind_of) {
        Some(RoomKind::Swamp) => _ = (0..SWAMP_TRIES).fold(0, |eels, _| eels + flood_some_room(game, eels)),
        Some(kind) => convert_room(game, kind),
        None => {}
    }
}

fn comes_up(game: &mut Game, odds: &RoomOdds) -> bool {
    game.depth() >= odds.least_depth.into()
        && game.rng.happens(odds.chance)
        && odds.needs.is_none_or(|species| !game.is_extinct(species))
        && odds.needs_genocide_of.is_none_or(|species| game.hero.record.census[species].genocided)
}

fn kind_of(room: SpecialRoom) -> RoomKind {
    match room {
        SpecialRoom::Court => RoomKind::Court,
        SpecialRoom::LeprechaunHall => RoomKind::LeprechaunHall,
        SpecialRoom::Zoo => RoomKind::Zoo,
        SpecialRoom::Temple => RoomKind::Temple,
        SpecialRoom::Beehive => RoomKind::Beehive,
        SpecialRoom::Morgue => RoomKind::Morgue,
        SpecialRoom::Anthole => RoomKind::Anthole,
        SpecialRoom::Barracks => RoomKind::Barracks,
        SpecialRoom::Swamp => RoomKind::Swamp,
        SpecialRoom::CockatriceNest => RoomKind::CockatriceNest,
    }
}

fn convert_room(game: &mut Game, kind: RoomKind) {
    let (first, rooms) = (game.random_room(), game.level.rooms.len());
    let Some(room) = (first..rooms).chain(0..first).find(|&room| will_do(game, room, kind)) else { return };
    game.level.rooms[room].kind = kind;
    if kind == RoomKind::Temple {
        super::temples::add_shrine(game, game.level.rooms[room].floor)
    } else {
        lairs::fill(game, room)
    }
}

/// Rooms with one door are preferred, except in wizard mode.
fn will_do(game: &mut Game, index: RoomIndex, kind: RoomKind) -> bool {
    let room = &game.level.rooms[index];
    let is_snug = room.doors.len() == 1 || game.is_wizard();
    let has_way_down = holds(room, game.level.stairs_down);
    room.kind == RoomKind::Ordinary
        && !holds(room, game.level.stairs_up)
        && (!has_way_down || kind != RoomKind::Temple && game.rng.one_in(3))
        && (is_snug || game.rng.one_in(5))
}

/// Makes a chequerboard of pools; the level's first always has a sea monster. Returns how many it made.
fn flood_some_room(game: &mut Game, eels_so_far: usize) -> usize {
    let index = game.random_room();
    if !is_spare(&game.level, &game.level.rooms[index]) {
        return 0;
    }
    game.level.rooms[index].kind = RoomKind::Swamp;
    let mut eels = 0;
    for pos in game.level.rooms[index].floor.squares() {
        let is_near_door = pos.neighbours().any(|near| doors::is_door(game.terrain(near)));
        if is_near_door || !is_bare(game, pos) || game.occupant(pos).is_some() || game.pile(pos).next().is_some() {
            continue;
        }
        let dweller = if (pos.x + pos.y) % 2 == 1 {
            game.put_terrain(pos, Terrain::Pool);
            let odds = [(SpeciesId::GIANT_EEL, 8), (SpeciesId::PIRANHA, 1), (SpeciesId::ELECTRIC_EEL, 1)];
            let has_eel = eels_so_far + eels == 0 || game.rng.one_in(4);
            eels += usize::from(has_eel);
            game.rng.weighted(odds.into_iter()).filter(|_| has_eel)
        } else {
            game.rng.one_in(4).then(|| game.random_of_class(MonsterClass::Fungus)).flatten()
        };
        if let Some(species) = dweller {
            game.settle(Spawn::of(species), pos);
        }
    }
    eels
}
