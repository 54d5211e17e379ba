use luckstone_content::{BranchId, LandmarkId};

use super::*;

#[test]
fn the_castles_bridge_comes_down_to_its_tune() {
    let mut game = visit(1, "castle").carrying("wooden flute");
    let (bridge, tune) = (game.world().level.drawbridges[0], game.world().dungeon.tune);
    assert!(!bridge.is_lowered() && game.pos().x < bridge.span.x);
    stand_alone_at(&mut game, bridge.span + Direction::West);
    game.act(&format!("a{{flute}}n{}\n", String::from_utf8_lossy(&tune))).expect("You see a drawbridge coming down!");
    assert_eq!(game.type_keys("lll").pos(), bridge.gate + Direction::East);
}

#[test]
fn the_castles_wand_is_locked_up_and_warded_in_one_of_four_towers() {
    let mut towers = Vec::new();
    for seed in 0..16 {
        let game = visit(seed, "castle");
        let world = game.world();
        let is_ward = |&pos: &Pos| world.level.engraving_at(pos).is_some_and(|it| it.text == "Elbereth");
        let tower = Rect::MAP.squares().find(is_ward).unwrap();
        let chest = world.pile(tower).find(|&item| world[item].kind == ItemKind::CHEST).unwrap();
        assert_eq!(world.level.engraving_at(tower).unwrap().medium, Medium::Burned);
        assert!(world.pile(tower).any(|item| world[item].kind == ItemKind::SCROLL_OF_SCARE_MONSTER));
        assert!(world[chest].is(ItemState::Locked) && !world[chest].is(ItemState::Trapped));
        assert!(world.contents(chest).map(|item| world[item].kind).eq([ItemKind::WAND_OF_WISHING]));
        if !towers.contains(&tower) {
            towers.push(tower);
        }
    }
    assert_eq!(towers.len(), 4);
}

#[test]
fn the_castle_is_garrisoned_and_only_its_trap_doors_lead_to_the_valley() {
    let mut game = visit(2, "castle");
    assert_eq!((rooms(&game, RoomKind::Barracks).len(), rooms(&game, RoomKind::Court).len()), (2, 1));
    assert!(residents(&game, "soldier").len() > 30 && !residents(&game, "lieutenant").is_empty());
    assert_eq!(game.world().squares_of(Terrain::StairsDown).count(), 0);
    let falls = traps(&game, TrapKind::TrapDoor);
    assert_eq!(falls.len(), 5);
    step_onto(&mut game, falls[0]);
    assert!(game.expect("You arrive at the Valley of the Dead...").world().is_on(LandmarkId::VALLEY));
}

/// Looks for the vault with the portal, and goes through.
fn in_ludios() -> Scenario {
    let has_portal = |game: &Scenario| game.world().dungeon.extent(BranchId::LUDIOS).entrance.is_some();
    let search = |mut game: Scenario| {
        (11..=20).any(|depth| has_portal(game.type_keys(&format!("\x16{depth}\n")))).then_some(game)
    };
    let mut game = (0..10).map(traveller).find_map(search).expect("some vault has the portal");
    let portal = traps(&game, TrapKind::MagicPortal)[0];
    assert!(rooms(&game, RoomKind::Vault)[0].contains(portal));
    step_onto(&mut game, portal);
    game
}

#[test]
fn a_vaults_portal_leads_to_ludios_where_an_alarm_wakes_the_garrison() {
    let mut game = in_ludios();
    game.expect("You have penetrated a high security area!").expect("An alarm sounds!");
    let world = game.world();
    assert!(world.is_on(LandmarkId::KNOX) && residents(&game, "soldier").len() > 30);
    assert!(world.monsters().all(|monster| !world[monster].status.contains(Status::Asleep)));
    let (home, portal) = (world.extent().entrance, traps(&game, TrapKind::MagicPortal)[0]);
    step_onto(&mut game, portal);
    assert_eq!(Some(game.world().level.id), home);
}

#[test]
fn croesus_sits_before_a_mined_treasury() {
    let game = in_ludios();
    assert!(rooms(&game, RoomKind::Court)[0].contains(residents(&game, "Croesus")[0]));
    let mines = [traps(&game, TrapKind::LandMine), traps(&game, TrapKind::SpikedPit)].concat();
    let world = game.world();
    let is_heap = |item: ItemId| world[item].kind == ItemKind::GOLD_PIECE && (600..900).contains(&world[item].quantity);
    let has_heap = |&pos: &Pos| world.pile(pos).any(is_heap);
    assert!(Rect::MAP.squares().filter(has_heap).count() >= 60);
    assert!(mines.len() >= 8 && mines.iter().all(has_heap));
}

#[test]
fn nothing_in_the_castle_is_seen_through_its_walls() {
    let game = visit(1, "castle");
    let world = game.world();
    let hall = world.level.drawbridges[0].gate + Direction::East;
    let inside = Rect { left: hall.x, right: hall.x + 7, top: hall.y - 6, bottom: hall.y + 6 };
    let is_floor = |&pos: &Pos| world.terrain(pos) == Terrain::Floor;
    for viewer in Rect::MAP.squares().filter(|&pos| !inside.contains(pos) && world.terrain(pos) == Terrain::Moat) {
        let view = world.field_of_view(viewer);
        assert_eq!(inside.squares().filter(is_floor).find(|&pos| view.contains(pos)), None, "from {viewer:?}");
    }
}
