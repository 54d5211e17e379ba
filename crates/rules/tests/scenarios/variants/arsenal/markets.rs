use luckstone_content::{Attribute, Gender, ItemClass, ItemKind, ItemTrait, MonsterClass, SpeciesId};
use luckstone_world::*;

use super::{STOUT, handle, range, toughen, with_dummy};
use crate::scenario::Scenario;

fn portal(world: &World) -> Pos {
    world.level.traps().iter().find(|trap| trap.leads_to.is_some()).unwrap().pos
}

/// Walks on to the level's portal from beside it.
fn take_portal(game: &mut Scenario, before: impl FnOnce(&mut Scenario)) {
    let world = game.world_mut();
    let portal = portal(world);
    let ways = [(-1, 0, "l"), (1, 0, "h"), (0, -1, "j"), (0, 1, "k")];
    let (dx, dy, key) =
        ways.into_iter().find(|way| world.terrain(portal.offset(way.0, way.1)) == Terrain::Floor).unwrap();
    world.move_creature(HERO, portal.offset(dx, dy));
    before(game);
    game.type_keys(key);
    if game.tty().message().contains("Really") {
        game.type_keys("y");
    }
}

/// The hero is alone on the level that has the market's portal.
fn at_portal(pack: &str, seed: u64) -> Scenario {
    let mut game = Scenario::dungeon_in(pack, seed, "val");
    toughen(&mut game, HERO);
    let world = game.world();
    let branch = world.content.branches.iter().find(|(_, it)| it.name == "the Black Market").unwrap().0;
    let depth = world.dungeon.depth_of(LevelId { branch, number: 1 });
    assert!(if pack == "slashem" { 22..=23 } else { 20..=24 }.contains(&depth));
    let world = game.type_keys(&format!("\x16{depth}\n")).world_mut();
    world.monsters().collect::<Vec<_>>().into_iter().for_each(|monster| world.remove_creature(monster));
    world.sweep();
    game
}

/// The hero has gone to the market by its portal, and has left a pet behind.
fn market(pack: &str, seed: u64) -> Scenario {
    let mut game = at_portal(pack, seed);
    take_portal(&mut game, |game| _ = game.type_keys("\x07tame lichen\n"));
    let world = game.world();
    assert_eq!(world.branch().name, "the Black Market", "{}", game.messages());
    assert!(!world.monsters().any(|it| world[it].is_tame()));
    game
}

fn sams_shop(world: &World) -> ShopId {
    (0..world.level.shops.len() as ShopId).find(|&shop| world.trade_of(shop).name == "black market").unwrap()
}

fn staff(world: &World) -> Vec<Actor> {
    world.monsters().filter(|&it| world[it].name.is_some()).collect()
}

/// Takes something from the back of Sam's shop and slips out of the door with it.
fn steal(game: &mut Scenario) {
    let world = game.world_mut();
    let Business { floor, door, .. } = *world.shop(sams_shop(world));
    let is_cheap = |&pos: &Pos| world.pile(pos).any(|item| world.def(item).class == ItemClass::Potion);
    let shelf = floor
        .iter()
        .filter(is_cheap)
        .find(|&pos| {
            world.occupant(pos.offset(-1, 0)).or(world.occupant(pos)).is_none() && floor.contains(pos.offset(-1, 0))
        })
        .unwrap();
    world.move_creature(HERO, shelf.offset(-1, 0));
    assert!(game.type_keys("l,").carries("unpaid"), "{}", game.messages());
    let world = game.world_mut();
    world.move_creature(HERO, door);
    // The squads are counted before they have moved.
    world[HERO].movement = 120;
    assert!(game.type_keys("h").said("Soldiers are after you!"), "{}", game.messages());
}

fn assert_squads(world: &World, strengths: std::ops::RangeInclusive<usize>) {
    let called = |species| world.monsters().filter(|&it| world[it].species == species).count();
    let ranks = [SpeciesId::SOLDIER, SpeciesId::SERGEANT, SpeciesId::LIEUTENANT, SpeciesId::CAPTAIN].map(called);
    let two = |a: usize, b: usize| [a + b, a / 3 + b / 3 + 2, a / 6 + b / 6, a / 9 + b / 9];
    assert!(strengths.clone().any(|a| strengths.clone().any(|b| two(a, b) == ranks)), "{ranks:?}");
    assert!(!world.monsters().any(|it| world.species(it).class == MonsterClass::Kop));
    for post in [portal(world), world[world.keeper_of(sams_shop(world)).unwrap()].pos] {
        assert!(world.monsters().any(|it| world[it].is(Status::CalledOut) && world[it].pos.distance(post) <= 3));
    }
    assert!(staff(world).into_iter().all(|it| world[it].is_hostile() && !world[it].is(Status::Asleep)));
}

fn bars(world: &World) -> usize {
    portal(world).neighbours().filter(|&pos| world.terrain(pos) == Terrain::Bars).count()
}

#[test]
fn the_hall_is_stocked_in_columns_and_kept_by_sam_and_nine_assistants() {
    let game = market("slashem", 1);
    let world = game.world();
    let (sam, floor) = (world.keeper_of(0).unwrap(), world.shop(0).floor);
    assert!(floor.iter().count() > 1000 && staff(world).len() == 10);
    assert!(staff(world).into_iter().all(|it| !world[it].is_hostile()));
    for pos in floor.iter() {
        let class = |pos| world.pile(pos).next().map(|item| world.def(item).class);
        assert!(class(pos).zip(class(pos.offset(0, 1))).is_none_or(|(one, other)| one == other));
    }
    assert!(world.pack(sam).any(|item| world.artifact(item).is_some_and(|it| it.name == "Thiefbane")));
    use ItemKind as Kind;
    let worn =
        [Kind::SHIELD_OF_REFLECTION, Kind::GRAY_DRAGON_SCALE_MAIL, Kind::SPEED_BOOTS, Kind::AMULET_OF_LIFE_SAVING];
    assert!(worn.into_iter().all(|kind| world.wears(sam, kind)) && world.species(sam).is_deathless());
}

#[test]
fn magical_goods_are_marked_up_more_than_the_rest() {
    for (pack, plain, magical) in [("slashem", 25, 50), ("unnethack", 15, 25)] {
        let mut game = market(pack, 1);
        game.world_mut().hero.attributes.base[Attribute::Charisma] = 12;
        for (wish, markup) in [("food ration", plain), ("wand of striking", magical)] {
            let item = game.wish(wish);
            let kind = game.world()[item].kind;
            game.world_mut().learn_kind(kind);
            let (world, def) = (game.world(), game.world().def(item));
            assert_eq!(def.is(ItemTrait::Magic), markup == magical);
            assert_eq!(world.list_price(sams_shop(world), item), markup * u32::from(def.cost));
        }
    }
}

#[test]
fn theft_calls_two_squads_of_the_army_and_sam_takes_up_thiefbane() {
    let mut game = market("slashem", 2);
    steal(&mut game);
    assert_squads(game.world(), 8..=17);
    assert_eq!(bars(game.world()), 0);
    let world = game.world_mut();
    let sam = world.keeper_of(0).unwrap();
    world.monsters().filter(|&it| it != sam).collect::<Vec<_>>().into_iter().for_each(|it| world.remove_creature(it));
    world.sweep();
    world[HERO].movement = 12;
    assert!((0..10).any(|_| game.type_keys("s").said("Thiefbane")));
}

#[test]
fn either_layout_bars_its_portal_against_a_thief_until_sam_is_paid() {
    let mut layouts = std::collections::BTreeSet::new();
    for seed in 0..4 {
        let mut game = market("unnethack", seed);
        let world = game.world();
        let (sam, depth) = (world.keeper_of(sams_shop(world)).unwrap(), world.depth() as usize);
        assert!(world[sam].gender == Gender::Female && world.species(sam).is_unique());
        layouts.insert((world.level.shops.len(), staff(world).len()));
        steal(&mut game);
        assert_squads(game.world(), depth + 1..=depth + 5);
        assert_eq!(bars(game.world()), 8);

        let beside = game.pos().offset(1, 0);
        let world = game.world_mut();
        world.monster_at(beside).filter(|&it| it != sam).into_iter().for_each(|it| world.remove_creature(it));
        world.move_creature(sam, beside);
        let gold = game.wish("5000 gold pieces");
        game.world_mut().hero.encumbrance = Encumbrance::Unencumbered;
        game.world_mut()[sam].keeper.as_mut().unwrap().robbed = 100;
        game.world_mut()[gold].quantity = 100;
        let world = game.type_keys("t$l").world();
        assert!(bars(world) == 0 && world.monsters().all(|it| !world[it].is_hostile()), "seed {seed}");
    }
    assert_eq!(Vec::from_iter(layouts), [(1, 11), (9, 12)]);
}

#[test]
fn striking_one_of_the_staff_angers_them_all() {
    let mut game = market("unnethack", 0);
    let (troll, beside) = (staff(game.world())[0], game.pos().offset(1, 0));
    game.world_mut().move_creature(troll, beside);
    let world = game.type_keys("Fl").world();
    assert!(staff(world).into_iter().all(|it| world[it].is_hostile()));
}

#[test]
fn thiefbane_drains_or_beheads_only_humans() {
    let mut game = range(1).with_monster("hostile captain", 1, 0).wielding("blessed +7 Thiefbane");
    let captain = game.world().monsters().next().unwrap();
    toughen(&mut game, captain);
    (game.world_mut()[captain].level, game.world_mut()[captain].mind.frozen) = (120, 250);
    assert!((0..20).any(|_| game.type_keys("Fl").said("Thiefbane draws the life")), "{}", game.messages());
    assert!((0..110).any(|_| game.type_keys("Fl").said("beheads") || game.said("decapitates")));
    let (mut game, dummy) = with_dummy(game, 0, 1);
    assert!(!(0..20).any(|_| game.type_keys("Fj").said("Thiefbane")) && game.world()[dummy].hp < STOUT);
}

#[test]
fn a_rhaumbusuns_gaze_paralyses() {
    let mut game = range(1).with_monster("hostile rhaumbusun", 3, 0);
    assert!((0..20).any(|_| game.type_keys("s").said("You are frozen by the rhaumbusun's gaze!")));
}

#[test]
fn forcing_a_shops_door_costs_four_hundred() {
    let mut game = market("slashem", 1).carrying("500 gold pieces").carrying("+7 mace");
    handle(&mut game, "w", "mace", "");
    let world = game.world_mut();
    let door = world.shop(0).door;
    world
        .put_terrain(door, Terrain::Door(Door { state: DoorState::Locked, trapped: false, in_horizontal_wall: false }));
    world.move_creature(HERO, door.offset(-1, 0));
    assert!(game.type_keys("#force\nl").said("400 zorkmids"), "{}", game.messages());
}

#[test]
fn every_game_has_its_portal_on_dry_land() {
    for (pack, seed) in ["slashem", "unnethack"].into_iter().flat_map(|pack| (0..12).map(move |seed| (pack, seed))) {
        let game = at_portal(pack, seed);
        assert!(game.world().terrain(portal(game.world())).is_walkable(), "{pack} {seed}");
    }
}

#[test]
fn a_rider_is_turned_back_at_the_portal() {
    let mut game = at_portal("slashem", 1);
    let level = game.world().level.id;
    take_portal(&mut game, |game| {
        game.type_keys("\x07tame saddled pony\n");
        let (pony, here) = (game.world().monsters().next().unwrap(), game.pos());
        let way = Direction::ALL.into_iter().position(|way| here + way == game.world()[pony].pos).unwrap();
        assert!(game.type_keys(&format!("#ride\n{}y", &"hykulnjb"[way..=way])).said("You mount"));
        game.world_mut().move_creature(HERO, here);
        game.world_mut()[pony].pos = here;
    });
    assert!(game.said("is not allowed through") && game.world().level.id == level, "{}", game.messages());
}
