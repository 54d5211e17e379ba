//! Things that are dropped from a height or down stairs, and heroes in mid-air.

use luckstone_content::TrapKind;
use luckstone_world::*;

use crate::scenario::Scenario;

#[test]
fn a_potion_breaks_if_it_is_dropped_from_the_air() {
    let mut game = Scenario::room(0).carrying("2 potions of water");
    assert!(!game.act("d1{potion}").said("shatters"));
    let mut game = game.wearing("uncursed ring of levitation");
    game.act("d{potion}").expect("hits the floor.").expect("shatters!");
}

#[test]
fn a_thing_dropped_on_stairs_knocks_others_down() {
    let mut game = Scenario::map(1, "-----\n|@>.|\n-----").with_item("apple", 1, 0).carrying("30 rocks");
    game.type_keys("l");
    let stairs = game.pos();
    let has_apple = |game: &Scenario| game.world().pile(stairs).any(|item| game.world().short_name(item) == "apple");
    assert!(game.act("d1{rock}").said("The rock hits another object"));
    while has_apple(&game) {
        game.act("d1{rock}");
    }
    game.expect("From the impact,");
}

#[test]
fn a_hero_who_hurtles_passes_over_lava_and_is_burnt_by_a_fire_trap() {
    let aloft = || Scenario::room(1).wearing("uncursed ring of levitation").carrying("iron chain");
    let mut game = aloft();
    let behind = game.pos().offset(-1, 0);
    game.world_mut().put_terrain(behind, Terrain::Lava);
    game.act("t{chain}l").expect("You move over some lava.");
    let mut game = aloft();
    game.world_mut().put_trap(Trap::new(TrapKind::Fire, behind));
    game.act("t{chain}l").expect("A tower of flame");
}

#[test]
fn a_knights_move_clears_an_open_door_only_lengthwise() {
    let drawing = "-------\n|..|..|\n|.@'..|\n|..|..|\n|..|..|\n-------";
    let mut game = Scenario::dungeon(0, "kni-hum-mal-law", "").redrawn(drawing);
    let door = game.pos().offset(1, 0);
    game.type_keys("l#jump\nljj.").expect("You can't jump diagonally out of a doorway.");
    assert_eq!(game.type_keys("#jump\nllj.").pos(), door.offset(2, 1), "{}", game.messages());
}

#[test]
fn a_helmet_does_not_keep_a_cockatrice_egg_off() {
    let is_stoned = |seed| {
        let mut game = Scenario::room(seed).wearing("uncursed orcish helm").carrying("cockatrice egg");
        game.act("t{egg}<").said("fails to protect you.") && game.said("Die?")
    };
    assert!((0..30).any(is_stoned));
}

#[test]
fn a_skipping_rock_clears_a_swimmer_only_in_the_middle_of_a_hop() {
    let clears = |gap: i8| {
        let mut game =
            Scenario::map(1, "@}}}}}}}}}}}}").carrying("60 rocks").with_monster("hostile baby crocodile", gap, 0);
        let swimmer = game.monster();
        (0..60).any(|_| {
            let world = game.world_mut();
            (world[swimmer].hp, world[swimmer].max_hp, world[swimmer].mind.frozen) = (500, 500, 100);
            world.hero.attributes.base[luckstone_content::Attribute::Strength] = 18;
            game.act("t{rock}l").said("passes over")
        })
    };
    assert!(clears(3) && !clears(9));
}
