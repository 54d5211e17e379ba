use luckstone_content::{LevelTrait, MonsterClass, SpeciesId};

use super::*;
use crate::sampling::assert_odds;

/// Those that are not in a barracks.
fn posted(world: &World, rank: &str) -> Vec<Pos> {
    let is_out = |&pos: &Pos| world.level.room_at(pos).is_none_or(|room| room.kind != RoomKind::Barracks);
    all_of(world, rank).into_iter().map(|it| world[it].pos).filter(is_out).collect()
}

fn rooms(world: &World, kind: RoomKind) -> usize {
    world.level.rooms.iter().filter(|room| room.kind == kind).count()
}

fn has_a_squad(world: &World, sergeant: Pos) -> bool {
    posted(world, "soldier").iter().filter(|soldier| soldier.distance(sergeant) <= 3).count() == 3
}

fn random_monsters(game: &mut Scenario, batches: usize) -> Vec<SpeciesId> {
    let census = game.world().hero.record.census.clone();
    let batch = |_| {
        send_away(game, None);
        game.world_mut().hero.record.census = census.clone();
        let world = game.type_keys("\x0740 hostile *\n").world();
        world.monsters().map(|it| world[it].nature()).collect::<Vec<_>>()
    };
    (0..batches).flat_map(batch).collect()
}

#[test]
fn one_sergeant_is_somewhere_on_the_road() {
    let places: Vec<_> = builds("law-road", 6).map(|world| posted(&world, "sergeant")).collect();
    assert!(places.iter().all(|sergeants| sergeants.len() == 1) && places.iter().any(|it| *it != places[0]));
}

#[test]
fn four_sergeants_stand_by_the_drawbridge_and_twenty_soldiers_hold_the_outskirts() {
    let game = visit(1, "law-outskirts");
    let (world, sergeants) = (game.world(), posted(game.world(), "sergeant"));
    assert_eq!((sergeants.len(), posted(world, "soldier").len()), (4, 20));
    assert!(sergeants.iter().all(|it| it.distance(world.level.drawbridges[0].span) <= 5));
}

#[test]
fn the_inner_fortress_has_eight_sergeants_with_three_soldiers_each_and_two_barracks() {
    for world in builds("law-fortress", 3) {
        let sergeants = posted(&world, "sergeant");
        assert_eq!((sergeants.len(), rooms(&world, RoomKind::Barracks)), (8, 2));
        assert!(sergeants.iter().all(|&it| has_a_squad(&world, it)));
    }
}

#[test]
fn the_arsenal_shares_its_floor_with_barracks_hives_and_antholes() {
    let world = builds("law-arsenal", 1).next().unwrap();
    assert_eq!([RoomKind::Barracks, RoomKind::Beehive, RoomKind::Anthole].map(|kind| rooms(&world, kind)), [3, 2, 2]);
    assert_eq!(world[all_of(&world, "the Arsenal")[0]].max_hp, 88);
}

#[test]
fn a_sergeant_and_three_soldiers_keep_the_towers_fourth_floor() {
    let game = visit(1, "law-tower4");
    let sergeants = posted(game.world(), "sergeant");
    assert!(sergeants.len() == 1 && has_a_squad(game.world(), sergeants[0]));
}

#[test]
fn there_is_no_teleporting_from_the_outskirts_up() {
    let mut game = visit(1, "law-road");
    for number in (1..=8).rev() {
        assert_eq!(game.type_keys(&format!("\x16{number}\n")).world().is_here(LevelTrait::NoTeleport), number < 8);
    }
}

#[test]
fn a_sixth_of_the_random_soldiers_are_sergeants() {
    for (level, share) in [("law-road", 0.08), ("law-outskirts", 0.2), ("law-fortress", 0.3), ("law-arsenal", 0.3)] {
        let drawn = random_monsters(&mut visit(3, level), 25);
        let count = |species| drawn.iter().filter(|&&it| it == species).count();
        let troops = count(SpeciesId::SOLDIER) + count(SpeciesId::SERGEANT);
        assert_odds(level, troops, drawn.len(), share);
        assert_odds(level, count(SpeciesId::SERGEANT), troops, 1.0 / 6.0);
        let insects = [SpeciesId::KILLER_BEE, SpeciesId::SOLDIER_ANT, SpeciesId::GIANT_ANT].map(count);
        assert_odds(level, insects.iter().sum(), drawn.len(), 0.9 - share);
    }
}

#[test]
fn a_human_or_elf_comes_for_a_soldier_that_is_genocided_or_a_sergeant_that_is_extinct() {
    let mut game = visit(3, "law-fortress");
    let census = &mut game.world_mut().hero.record.census;
    (census[SpeciesId::SOLDIER].genocided, census[SpeciesId::SERGEANT].born) = (true, 120);
    let drawn = random_monsters(&mut game, 15);
    let people = drawn.iter().filter(|&&it| game.world().content.species[it].class == MonsterClass::Human);
    assert_odds("humans and elves", people.count(), drawn.len(), 0.3);
    assert!(!drawn.contains(&SpeciesId::SOLDIER) && !drawn.contains(&SpeciesId::SERGEANT));
}

#[test]
fn each_historic_statue_before_oona_holds_a_blessed_crystal_sword() {
    let game = visit(1, "law-top");
    let (world, statues) = (game.world(), lying(game.world(), "statue"));
    assert_eq!((statues.len(), all_of(world, "Oona").len()), (4, 1));
    for (_, statue) in statues {
        assert!(world[statue].is(ItemState::Historic));
        assert_eq!(world[statue].species, world.content.find("Shiere Eladrin"));
        let sword = world.contents(statue).find(|&item| key_of(world, item) == "crystal sword").unwrap();
        assert!(world[sword].is_blessed() && world[sword].enchantment == 0);
        assert_eq!(world.contents(statue).count(), 5);
    }
}
