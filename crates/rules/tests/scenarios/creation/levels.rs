//! Ordinary levels.

use luckstone_content::ItemKind;
use luckstone_world::*;

use super::{assert_odds, tour};
use crate::scenario::Scenario;

/// Where a hero who searches and kicks can walk from the stairs up, without diagonal steps.
fn reachable(world: &World) -> Region {
    let (mut reached, mut frontier) = (Region::default(), vec![world.level.stairs_up.unwrap()]);
    while let Some(pos) = frontier.pop() {
        if !reached.contains(pos) && !matches!(world.terrain(pos), Terrain::Stone | Terrain::Wall(_) | Terrain::Bars) {
            reached.insert(pos);
            frontier.extend(Direction::STRAIGHT.map(|way| pos + way));
        }
    }
    reached
}

#[test]
fn every_room_but_a_vault_can_be_reached_and_there_is_a_way_down() {
    tour(0..8, |world| {
        let reached = reachable(world);
        for room in &world.level.rooms {
            let is_reached = room.floor.squares().all(|pos| reached.contains(pos));
            assert_eq!(is_reached, room.kind != RoomKind::Vault, "{room:?} at depth {}", world.depth());
        }
        assert!((25..=29).contains(&world.extent().levels));
        let way_down = world.level.stairs_down.map(|pos| world.terrain(pos));
        assert_eq!(way_down, Some(Terrain::StairsDown));
    });
}

#[test]
fn the_worse_traps_keep_to_the_depths_and_come_with_what_they_need() {
    let mut kinds = Vec::new();
    tour(10..16, |world| {
        for trap in world.level.traps() {
            let least_depth = match trap.kind {
                TrapKind::RollingBoulder | TrapKind::SleepingGas => 2,
                TrapKind::SpikedPit | TrapKind::LevelTeleport => 5,
                TrapKind::LandMine => 6,
                TrapKind::Web => 7,
                TrapKind::Statue | TrapKind::Polymorph => 8,
                TrapKind::MagicPortal => 11,
                TrapKind::Fire | TrapKind::VibratingSquare => Depth::MAX,
                _ => 1,
            };
            assert!(world.depth() >= least_depth, "{trap:?} at depth {}", world.depth());
            assert!(trap.launch.is_none_or(|site| world.has_boulder(site) && site.in_line_with(trap.pos)));
            assert!(!trap.kind.is_hole() || world.level.stairs_down.is_some());
            let statue = world.find_held(Holder::Floor(trap.pos), ItemKind::STATUE);
            assert!(trap.kind != TrapKind::Statue || statue.is_some());
            kinds.push(trap.kind.name());
        }
    });
    kinds.sort_unstable();
    kinds.dedup();
    assert!(kinds.len() >= 19, "{kinds:?}");
}

#[test]
fn rooms_are_furnished_and_doors_hung_by_the_odds() {
    let (mut rooms, mut fountains, mut lit, mut doors, mut hung) = (0, 0, 0, 0, 0);
    for seed in 0..300 {
        let game = Scenario::dungeon(seed, "val", "");
        let world = game.world();
        for room in world.level.rooms.iter().filter(|room| room.kind == RoomKind::Ordinary) {
            rooms += 1;
            fountains += room.floor.squares().filter(|&pos| world.terrain(pos) == Terrain::Fountain).count();
            lit += usize::from(room.floor.squares().all(|pos| world.level.is_lit(pos)));
            doors += room.doors.iter().filter(|&&pos| matches!(world.terrain(pos), Terrain::Door(_))).count();
            hung += room.doors.iter().filter(|&&pos| world.terrain(pos).is_hung_door()).count();
        }
    }
    assert_odds("fountains", fountains, rooms, 1.0 / 10.0);
    assert_odds("lit rooms", lit, rooms, 76.0 / 77.0);
    assert_odds("hung doors", hung, doors, 1.0 / 3.0);
}

#[test]
fn a_level_is_laid_out_the_same_whatever_was_played_before() {
    let layout_after = |keys: &str| {
        let mut game = Scenario::dungeon(5, "val", "");
        game.type_keys(keys).type_keys("\x164\n");
        Rect::MAP.squares().map(|pos| game.world().terrain(pos)).collect::<Vec<_>>()
    };
    assert!(layout_after("") == layout_after("sss\x17wand\n\x169\n"));
}
