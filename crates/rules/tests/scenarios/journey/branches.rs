//! The plan of the dungeon, and getting from branch to branch.

use luckstone_content::{BranchId, LandmarkId, LevelTrait};
use luckstone_world::*;

use super::pilot::Pilot;
use crate::scenario::Scenario;

const VALKYRIE: &str = "val-hum-fem-law";

#[test]
fn every_special_level_finds_a_place_and_the_big_room_two_times_in_five() {
    let mut big_rooms = 0;
    for seed in 0..300 {
        let game = Scenario::dungeon(seed, VALKYRIE, "playmode:normal");
        let (dungeon, landmarks) = (&game.world().dungeon, &game.world().content.landmarks);
        assert!(landmarks.iter().all(|(id, _)| id == LandmarkId::BIGRM || dungeon.level_of(id).is_some()));
        assert!(dungeon.landmarks.iter().all(|&(id, level)| dungeon.landmark_at(level) == Some(id)));
        big_rooms += usize::from(dungeon.level_of(LandmarkId::BIGRM).is_some());
    }
    crate::sampling::assert_odds("a big room", big_rooms, 300, 0.4);
}

#[test]
fn the_stairs_of_a_branch_lead_there_and_back() {
    for (branch, status) in
        [(BranchId::MINES, "You descend the stairs."), (BranchId::SOKOBAN, "You climb up the stairs.")]
    {
        let mut pilot = Pilot::champion(3, VALKYRIE);
        let Extent { entry, entrance, .. } = pilot.world().dungeon.extent(branch);
        pilot.go_to(entrance.unwrap());
        pilot.pass_to(entry);
        assert!(pilot.world().level.id == entry && pilot.said(status), "{}", pilot.messages());
        pilot.pass_to(entrance.unwrap());
        assert_eq!(Some(pilot.pos()), pilot.world().level.branch_stairs);
        let name = capitalized(&pilot.world().content.branches[branch].name);
        assert!(pilot.command("#overview\n").contains(&format!("to {name}")));
    }
}

#[test]
fn a_level_teleport_past_the_castle_ends_in_the_valley_and_one_from_the_mines_climbs_out_of_them() {
    let mut pilot = Pilot::champion(1, VALKYRIE);
    assert!(pilot.command("\x1699\n").contains("You arrive at the Valley of the Dead..."));
    pilot.go_to_depth(1);
    let mines = pilot.world().dungeon.extent(BranchId::MINES);
    pilot.go_to(mines.entrance.unwrap());
    pilot.pass_to(mines.entry);
    pilot.command("\x1699\n");
    assert!(pilot.world().is_on(LandmarkId::MINEND));
    pilot.command("\x162\n");
    assert_eq!(pilot.world().level.id, LevelId::main(2));
}

#[test]
fn a_level_is_found_again_by_its_annotation() {
    let mut pilot = Pilot::champion(1, VALKYRIE);
    pilot.go_to_depth(3);
    pilot.command("#annotate\nmy stash\n");
    pilot.go_to_depth(7);
    pilot.command("\x16My Stash\n");
    assert_eq!(pilot.world().depth(), 3);
}

#[test]
fn a_level_that_forbids_teleporting_stops_a_scroll() {
    let mut game = Scenario::room(1).carrying("uncursed scroll of teleportation");
    game.world_mut().level.traits |= LevelTrait::NoTeleport;
    game.world_mut().settings.mode = Mode::Normal;
    let (before, scroll) = (game.pos(), game.letter("scroll"));
    assert!(game.type_keys(&format!("r{scroll}")).said("A mysterious force prevents you from teleporting!"));
    assert_eq!(game.pos(), before);
}

#[test]
fn the_rogue_level_has_capital_monsters_bare_doorways_and_a_ghost() {
    for seed in 0..20 {
        let mut game = Scenario::dungeon(seed, VALKYRIE, "");
        assert!(game.type_keys("\x16rogue\n").said("an older, more primitive world"));
        let world = game.world();
        let symbols: Vec<_> =
            world.monsters().map(|monster| world.content.species[world[monster].nature()].class.symbol()).collect();
        assert!(
            symbols.contains(&' ') && symbols.iter().all(|symbol| !symbol.is_lowercase() || *symbol == 's'),
            "{symbols:?}"
        );
        assert!(Rect::MAP.squares().all(|pos| !world.terrain(pos).is_hung_door()));
        assert!(luckstone_rules::survey(world).iter().all(|goal| goal.access == luckstone_rules::Access::OnFoot));
    }
}

#[test]
fn gehennom_has_mazes_that_can_be_walked_and_nothing_lawful() {
    for seed in 0..6 {
        let mut pilot = Pilot(Scenario::dungeon(seed, VALKYRIE, ""));
        pilot.command("\x1699\n");
        let gehennom = pilot.world().extent();
        for depth in gehennom.top..gehennom.bottom() {
            if pilot.world().landmark_of(gehennom.level_at(depth)).is_none() {
                pilot.go_to_depth(depth);
                let world = pilot.world();
                let goals = luckstone_rules::survey(world);
                assert!(
                    goals.len() >= 2 && goals.iter().all(|goal| goal.access == luckstone_rules::Access::OnFoot),
                    "{goals:?}"
                );
                assert_eq!(world.level.stairs_down.is_none(), depth == gehennom.bottom() - 1);
                assert!(world.monsters().all(|it| world.content.species[world[it].nature()].alignment <= 0));
            }
        }
    }
}
