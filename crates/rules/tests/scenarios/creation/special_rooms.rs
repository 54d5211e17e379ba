//! Shops, vaults, temples and lairs.

use luckstone_content::{ItemKind, SpeciesId, Trait};
use luckstone_world::*;

use super::tour;

fn dwellers(world: &World, room: &Room) -> Vec<Actor> {
    room.floor.squares().filter_map(|pos| world.monster_at(pos)).collect()
}

fn gold_on(world: &World, pos: Pos) -> u32 {
    world.find_held(Holder::Floor(pos), ItemKind::GOLD_PIECE).map_or(0, |gold| world[gold].quantity)
}

fn check_shop(world: &World, room: &Room) {
    let keeper = dwellers(world, room).into_iter().find(|&it| world[it].species == SpeciesId::SHOPKEEPER).unwrap();
    let post = world[keeper].mind.post.unwrap();
    assert!(world[keeper].name.is_some() && world[keeper].attitude == Attitude::Peaceful);
    assert!((1030..=4000).contains(&world.gold(keeper)));
    let [door] = room.doors[..] else { panic!("a shop has the doors {:?}", room.doors) };
    assert!(post.is_beside(door) && matches!(world.terrain(door), Terrain::Door(Door { trapped: false, .. })));
    let is_locked = matches!(world.terrain(door), Terrain::Door(Door { state: DoorState::Locked, .. }));
    assert_eq!(is_locked, world.level.engravings.iter().any(|sign| sign.text == "Closed for inventory"));
    for pos in room.floor.squares() {
        let is_aisle = if door.x == post.x { pos.y == post.y } else { pos.x == post.x };
        let is_mimic = world.monster_at(pos).is_some_and(|monster| world.species(monster).name.ends_with("mimic"));
        assert!(is_aisle || is_mimic || world.pile(pos).next().is_some(), "{pos:?} is bare in {room:?}");
    }
}

fn check_temple(world: &World, room: &Room) {
    let [priest] = dwellers(world, room)[..] else { panic!("a temple has one priest") };
    assert!(matches!(world.terrain(world[priest].mind.post.unwrap()), Terrain::Altar(_)));
    assert!((2..=4).contains(&world.pack(priest).filter(|&item| world.def(item).spell.is_some()).count()));
}

fn check_lair(world: &World, room: &Room, belongs: impl Fn(&luckstone_content::Species) -> bool) {
    // A hero who lands by one wakes some of its dwellers, and may bring others.
    if room.floor.grown(2).contains(world.hero_pos()) {
        return;
    }
    let dwellers = dwellers(world, room);
    assert!(dwellers.len() as i32 >= room.floor.width() * room.floor.height() / 2 - 1, "{room:?} is half empty");
    for monster in dwellers {
        assert!(
            world[monster].is(Status::Asleep) && belongs(&world.content.species[world[monster].nature()]),
            "{} at {:?} in {room:?}",
            world.species(monster).name,
            world[monster].pos
        );
    }
}

#[test]
fn each_kind_of_special_room_turns_up_with_its_own_contents() {
    let mut seen = Vec::new();
    tour(20..50, |world| {
        for room in &world.level.rooms {
            let has = |terrain| room.floor.squares().any(|pos| world.terrain(pos) == terrain);
            match room.kind {
                RoomKind::Ordinary => continue,
                RoomKind::Vault => {
                    assert!(room.floor.squares().all(|pos| gold_on(world, pos) > 50) && room.doors.is_empty())
                }
                RoomKind::Shop(_) => check_shop(world, room),
                RoomKind::Temple => check_temple(world, room),
                RoomKind::Court => {
                    assert!(has(Terrain::Throne) && dwellers(world, room).iter().all(|&it| world[it].is_hostile()))
                }
                RoomKind::Zoo => assert!(room.floor.squares().any(|pos| gold_on(world, pos) >= 10)),
                RoomKind::Swamp => assert!(!has(Terrain::StairsUp) && !has(Terrain::StairsDown)),
                RoomKind::Beehive => check_lair(world, room, |species| species.name.ends_with(" bee")),
                RoomKind::Morgue => check_lair(world, room, |it| it.is(Trait::Undead) || it.is(Trait::Demon)),
                RoomKind::Barracks => check_lair(world, room, |species| species.is(Trait::Mercenary)),
                RoomKind::LeprechaunHall => check_lair(world, room, |species| species.name == "leprechaun"),
                RoomKind::CockatriceNest => check_lair(world, room, |species| species.name == "cockatrice"),
                RoomKind::Anthole => check_lair(world, room, |species| species.name.ends_with(" ant")),
            }
            let kind = std::mem::discriminant(&room.kind);
            if !seen.contains(&kind) {
                seen.push(kind);
            }
        }
    });
    assert_eq!(seen.len(), 12);
}
