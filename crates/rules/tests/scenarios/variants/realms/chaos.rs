use luckstone_content::{ItemClass, Material};

use super::*;
use crate::sampling::assert_odds;

#[test]
fn selkies_keep_elshavas_eight_shops_and_a_sand_walkers_weapons_are_silver_but_for_the_crystal_sword() {
    const TOWNS: usize = 40;
    let (mut kinds, mut goods, mut armor, mut weapons, mut swords) = (Vec::new(), 0, 0, 0, 0);
    for world in builds("elshava", TOWNS as u64) {
        assert_eq!(all_of(&world, "selkie").iter().filter(|&&it| world[it].keeper.is_some()).count(), 8);
        kinds.extend(world.level.shops.iter().map(|shop| world.content.key(shop.kind)));
        let walkers = world.level.shops.iter().filter(|shop| world.content.key(shop.kind) == "sand-walker's shop");
        for item in walkers.flat_map(|shop| shop.floor.iter()).flat_map(|pos| world.pile(pos)) {
            goods += 1;
            armor += usize::from(world.def(item).class == ItemClass::Armor);
            if world.def(item).class == ItemClass::Weapon && world[item].artifact.is_none() {
                let is_sword = key_of(&world, item) == "crystal sword";
                assert_eq!(world.material(item), if is_sword { Material::Glass } else { Material::Silver });
                (weapons, swords) = (weapons + 1, swords + usize::from(is_sword));
            }
        }
    }
    for kind in ["sea garden", "fishery", "sand-walker's shop", "spa"] {
        assert_odds(kind, kinds.iter().filter(|&&it| it == kind).count(), 8 * TOWNS, 0.25);
    }
    assert_odds("armour", armor, goods, 0.35);
    assert_odds("weapons", weapons, goods, 0.25);
    assert_odds("crystal swords", swords, weapons, 0.1);
}

#[test]
fn a_selkie_welcomes_a_customer_and_quotes_a_price() {
    let mut game = visit(1, "elshava");
    let Business { door, post, .. } = game.world().level.shops[0];
    let world = game.world_mut();
    let Terrain::Door(leaf) = world.terrain(door) else { panic!("a shop has a door") };
    world.put_terrain(door, Terrain::Door(leaf.with(DoorState::Open)));
    stand_at(&mut game, door + Direction::South);
    assert!(post.y < door.y && game.type_keys("k").said("elcome"), "{}", game.messages());
    let ware = game.world().level.shops[0].floor.iter().find(|&pos| game.world().pile(pos).next().is_some());
    stand_at(&mut game, ware.unwrap());
    assert!(game.type_keys(",").said("for this") || game.said(" per "), "{}", game.messages());
}

#[test]
fn a_chest_in_the_room_west_of_the_sleeping_ogre_emperors_throne_holds_an_unruly_crystal_sword() {
    for world in builds("mordor-court", 4) {
        let throne = world.squares_of(Terrain::Throne).next().unwrap();
        let emperor = &world[all_of(&world, "ogre emperor")[0]];
        assert!(emperor.pos == throne && emperor.is(Status::Asleep));
        let is_unruly = |item| key_of(&world, item) == "crystal sword" && has_property(&world, item, "unruly");
        let chests = lying(&world, "chest");
        let &(pos, _) = chests.iter().find(|&&(_, chest)| world.contents(chest).any(is_unruly)).unwrap();
        let west = (1..).map(|steps| throne.offset(-steps, 0));
        let door = west.take(6).find(|&pos| world.terrain(pos).is_shut_door()).unwrap();
        let floor = world.squares_where(|terrain| terrain == Terrain::Floor);
        assert!(floor.reached_from(&Region::from_iter([door + Direction::West])).contains(pos) && pos.x < door.x);
    }
}

#[test]
fn all_three_eladrin_are_alive_in_either_chaos_quest() {
    for world in builds("mithardir-spire", 1).chain(builds("mordor-siege", 1)) {
        assert!(["Shiere Eladrin", "Gae Eladrin", "Brighid Eladrin"].iter().all(|it| !all_of(&world, it).is_empty()));
    }
}
