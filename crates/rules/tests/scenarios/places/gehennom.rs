use luckstone_content::{Alignment, LandmarkId};

use super::*;

#[test]
fn the_valley_has_three_graveyards_and_a_temple_of_moloch() {
    let game = visit(1, "valley");
    let (world, temple) = (game.world(), &rooms(&game, RoomKind::Temple)[0]);
    let altar = world.squares_of(Terrain::Altar(Alignment::Unaligned)).next().unwrap();
    assert!(world.is_shrine(altar) && temple.contains(altar) && temple.contains(residents(&game, "aligned priest")[0]));
    let graveyards = rooms(&game, RoomKind::Morgue);
    assert_eq!(graveyards.len(), 3);
    assert!(graveyards.iter().all(|yard| yard.floor.height() <= 4), "one has spilled out of its bounds");
}

#[test]
fn each_demon_is_at_home() {
    for (lair, lord) in [("juiblex", "Juiblex"), ("baalz", "Baalzebub"), ("asmodeus", "Asmodeus"), ("orcus", "Orcus")] {
        assert_eq!(residents(&visit(1, lair), lord).len(), 1, "{lair}");
    }
}

#[test]
fn the_shops_of_orcus_town_have_goods_and_no_keepers() {
    let game = visit(2, "orcus");
    let world = game.world();
    let is_mimic = |monster| world.species(monster).class == luckstone_content::MonsterClass::Mimic;
    let has_goods = |&pos: &Pos| world.pile(pos).next().is_some() || world.monster_at(pos).is_some_and(is_mimic);
    let is_stocked = |room: &&Room| room.floor.squares().filter(has_goods).count() >= 12;
    let houses = world.level.rooms.iter().filter(|room| room.kind != RoomKind::Morgue);
    assert_eq!(houses.filter(is_stocked).count(), 2);
    assert!(residents(&game, "shopkeeper").is_empty());
}

#[test]
fn vlad_has_the_candelabrum_and_his_chests_the_candles() {
    let game = visit(1, "tower1");
    let [candelabrum] = items(&game, ItemKind::CANDELABRUM_OF_INVOCATION)[..] else { panic!("there is not one") };
    assert_eq!(whereabouts(&game, candelabrum), Some(residents(&game, "Vlad the Impaler")[0]));
    assert!(candles(&game) >= 7);
}

#[test]
fn a_false_tower_leads_into_the_true_one_whose_ladders_lead_to_the_book() {
    let mut game = visit(1, "fakewiz1");
    let portal = traps(&game, TrapKind::MagicPortal)[0];
    step_onto(&mut game, portal);
    for floor in [LandmarkId::WIZARD3, LandmarkId::WIZARD2] {
        let (world, ladder) = (game.world(), game.world().level.ladder_up.unwrap());
        assert!(world.is_on(floor) && world.is_warded(game.pos()) && world.is_warded(ladder));
        assert!(!world.is_warded(world.level.stairs_up.unwrap()) && !world.is_warded(world.level.stairs_down.unwrap()));
        stand_alone_at(&mut game, ladder);
        game.type_keys("<");
    }
    let [book] = items(&game, ItemKind::BOOK_OF_THE_DEAD)[..] else { panic!("there is not one") };
    assert_eq!(whereabouts(&game, book), Some(residents(&game, "Wizard of Yendor")[0]));
    assert!(game.world().is_warded(game.pos()));
}

#[test]
fn the_high_priest_has_the_amulet_in_a_temple_ringed_with_fire() {
    let game = visit(1, "sanctum");
    let [amulet] = items(&game, ItemKind::AMULET_OF_YENDOR)[..] else { panic!("there is not one") };
    let (temple, priest) = (&rooms(&game, RoomKind::Temple)[0], residents(&game, "high priest")[0]);
    assert!(temple.contains(priest) && whereabouts(&game, amulet) == Some(priest) && temple.doors.len() == 1);
    let (fires, walls) = (traps(&game, TrapKind::Fire), temple.floor.grown(1));
    assert!(walls.grown(1).squares().all(|pos| walls.contains(pos) || fires.contains(&pos)));
}
