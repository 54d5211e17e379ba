use luckstone_content::Slot;

use super::{equipped, has, sturdy};
use crate::scenario::Scenario;

/// Whether a monster takes something that lies a little off its way to the hero.
fn takes(monster: &str, wish: &str, name: &str) -> bool {
    let game = sturdy(Scenario::room(1)).with_item(wish, 7, -3);
    let (mut game, monster) = equipped(game, monster, 6, -2, &[]);
    (0..6).any(|_| has(game.type_keys("."), monster, name))
}

#[test]
fn each_takes_what_its_kind_cares_for() {
    assert!(takes("hostile soldier", "food ration", "food ration"));
    assert!(takes("hostile gnome", "wand of fire (0:3)", "wand"));
    assert!(takes("hostile gnome", "lizard corpse", "lizard"));
    assert!(!takes("hostile gnome", "wand of fire (0:0)", "wand"));
    assert!(!takes("hostile gnome", "wand of light (0:3)", "wand"));
    assert!(!takes("hostile gnome", "newt corpse", "newt"));
    assert!(!takes("hostile wolf", "potion of healing", "potion"));
    assert!(!takes("peaceful gnome", "dagger", "dagger"));
    assert!(!takes("hostile bone devil", "silver dagger", "dagger"));
}

#[test]
fn a_mercenary_does_not_leave_its_way_for_loot() {
    let game = sturdy(Scenario::room(2)).with_item("plate mail", 7, 1);
    let (mut game, soldier) = equipped(game, "hostile soldier", 5, -2, &[]);
    assert!(!has(game.type_keys("........"), soldier, "plate mail"));
}

#[test]
fn a_monster_puts_on_what_it_finds() {
    let game = sturdy(Scenario::room(3)).with_item("amulet of life saving", 7, -3);
    let (mut game, orc) = equipped(game, "hostile hill orc", 6, -2, &[]);
    assert!(game.type_keys("......").world().equipped(orc, Slot::Amulet).is_some());
}

#[test]
fn the_first_lord_of_the_angels_bears_an_artifact() {
    let game = Scenario::room(4).with_monster("peaceful Archon", 2, 0);
    let (world, archon) = (game.world(), game.world().monsters().next().unwrap());
    assert!(world.pack(archon).any(|item| world[item].artifact.is_some()));
}

#[test]
fn the_cat_in_a_quantum_mechanics_box_is_alive_or_dead_once_it_is_opened() {
    let fates = (0..12).map(|seed| {
        let mut game = Scenario::room(seed).on_floor("unlocked large box");
        let chest = game.world().pile(game.pos()).next().unwrap();
        game.world_mut()[chest].state = luckstone_world::ItemState::Unobserved.into();
        let is_alive = game.type_keys("#loot\ny").said("is still alive!");
        assert_eq!((game.said("is dead!"), game.world().monsters().count()), (!is_alive, is_alive.into()));
        is_alive
    });
    assert!((1..12).contains(&fates.filter(|&is_alive| is_alive).count()));
}
