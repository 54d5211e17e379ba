//! Where crystal swords and forges are found.

use luckstone_content::{Content, ItemClass, ItemKind, LevelTrait, ShopKind, Trait};

use super::*;
use crate::levels::{in_hall, try_build_in};
use crate::sampling::{assert_gear_in, assert_odds};

fn is_crystal(world: &World, item: ItemId) -> bool {
    world.def(item).name == "crystal sword"
}

/// The kind that each roll for a random weapon stands for.
fn every_roll(content: &Content) -> Vec<ItemKind> {
    let mut rolls = 0;
    content.tables.roll_item(ItemClass::Weapon, |below| std::mem::replace(&mut rolls, below));
    (0..rolls).filter_map(|roll| content.tables.roll_item(ItemClass::Weapon, |_| roll)).collect()
}

#[test]
fn one_random_weapon_in_five_hundred_is_a_crystal_sword() {
    let content = fighter(1).world().content;
    let rolls = every_roll(content);
    assert_eq!(500 * rolls.iter().filter(|&&kind| content.items[kind].name == "crystal sword").count(), rolls.len());
}

#[test]
fn general_armour_and_weapon_shops_stock_crystal_swords_and_warswords() {
    let content = fighter(1).world().content;
    for shop in [ShopKind::GENERAL_STORE, ShopKind::USED_ARMOR_DEALERSHIP, ShopKind::ANTIQUE_WEAPONS_OUTLET] {
        for name in ["crystal sword", "high-elven warsword"] {
            let kind = content.find(name).unwrap();
            assert!(every_roll(content).contains(&kind));
            assert!(content.shops[shop].stock.iter().any(|line| line.covers(kind, ItemClass::Weapon, false)));
        }
    }
}

#[test]
fn crystal_swords_lie_about_and_some_are_brands() {
    let (content, level) = (fighter(1).world().content, in_hall("LOOP [300] { OBJECT: ')' }"));
    let found: Vec<Option<&str>> = (0..200)
        .flat_map(|seed| {
            let world = try_build_in(content, seed, &level).unwrap();
            let swords = world.all_items().filter(|&item| is_crystal(&world, item));
            swords.map(|item| world[item].artifact.map(|it| content.key(it))).collect::<Vec<_>>()
        })
        .collect();
    assert_odds("crystal swords", found.len(), 300 * 200, 1.0 / 500.0);
    assert!(found.iter().flatten().any(|name| name.ends_with("Brand")), "{found:?}");
}

#[test]
fn shops_that_are_stocked_have_them_now_and_then() {
    let content = fighter(1).world().content;
    for kind in ["armor shop", "weapon shop"] {
        let walls = "TERRAIN: rect (0,0,20,8), '-'\nDOOR: open, (5,0)";
        let level = in_hall(&format!("{walls}\nREGION: (1,1,19,7), lit, \"{kind}\""));
        let has_one = |world: World| world.all_items().any(|it| is_crystal(&world, it) && world.item_pos(it).is_some());
        assert!((0..300).any(|seed| has_one(try_build_in(content, seed, &level).unwrap())), "{kind}");
    }
}

#[test]
fn a_glass_golem_has_one_a_twelfth_of_the_time_and_wields_it() {
    assert_gear_in(PACK, "glass golem", &[("crystal sword", 1.0 / 12.0)]);
    let mut game = fighter(1).with_monster("hostile glass golem", 1, 0);
    game.type_keys("ssssss");
    assert!(game.world().wielded(newest(&game)).is_some());
}

/// Shows `inspect` the ordinary levels of some dungeons, from the twelfth down.
fn descend(seeds: std::ops::Range<u64>, mut inspect: impl FnMut(&World)) {
    for seed in seeds {
        let mut game = Scenario::dungeon_in(PACK, seed, "val");
        (game.world_mut()[HERO].hp, game.world_mut()[HERO].max_hp) = (PLENTY, PLENTY);
        for depth in 12..=20 {
            let world = game.type_keys(&format!("\x16{depth}\n")).world();
            if world.landmark_of(world.level.id).is_none() && !world.is_here(LevelTrait::Maze) {
                inspect(world);
            }
        }
    }
}

#[test]
fn deep_levels_have_forges_and_courts_of_greatly_equipped_elves() {
    let (mut rooms, mut forges, mut nobles, mut swords) = (0, 0, 0, Vec::new());
    descend(0..90, |world| {
        rooms += world.level.rooms.iter().filter(|room| room.kind == RoomKind::Ordinary).count();
        forges += world.squares_of(Terrain::Forge).count();
        let is_in_court = |pos| world.level.rooms.iter().any(|room| room.kind == RoomKind::Court && room.contains(pos));
        for elf in world.monsters().filter(|&it| world.species(it).is(Trait::Elf) && is_in_court(world[it].pos)) {
            if world.worn(elf).any(|armor| world[armor].enchantment >= 4) {
                nobles += 1;
                swords.extend(
                    world.pack(elf).filter(|&it| is_crystal(world, it)).map(|it| i32::from(world[it].enchantment)),
                );
            }
        }
    });
    assert_odds("forges", forges, rooms, 1.0 / 40.0);
    assert_odds("swords", swords.len(), nobles, 0.25);
    assert_eq!(span(&swords), (4, 7));
}

#[test]
fn one_astral_rival_in_twenty_has_one_for_a_weapon() {
    let (mut rivals, mut armed) = (0, 0);
    for seed in 0..60 {
        let mut game = Scenario::dungeon_in(PACK, seed, "val");
        game.type_keys("\x16?\n");
        let entry = (0..9).find_map(|_| {
            let found =
                game.screen().lines().find(|line| line.contains(" astral: -")).map(|line| line.trim()[..1].to_owned());
            found.or_else(|| game.type_keys(">").is_between_commands().then(String::new))
        });
        game.type_keys(&entry.expect("the menu has the plane"));
        let world = game.world();
        for rival in world.monsters().filter(|&it| world.species(it).is(Trait::Adventurer)) {
            rivals += 1;
            if world.pack(rival).any(|it| is_crystal(world, it) && world[it].enchantment >= 4) {
                armed += 1;
                assert_eq!(world.equipped(rival, luckstone_content::Slot::Shield), None);
            }
        }
    }
    assert!(armed > 3);
    assert_odds("swords", armed, rivals, 0.05);
}
