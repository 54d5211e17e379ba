//! The army's creed, training, command and grudges.

use super::*;
use crate::sampling::assert_odds;

#[test]
fn the_army_is_lawful_and_trained() {
    assert_figures(PACK, "sergeant", &["Alignment 3 (lawful)", "Prowess skilled", "Attack bonus full"]);
    assert_figures(PACK, "soldier", &["Alignment 2 (lawful)", "Prowess skilled"]);
    assert_figures(PACK, "captain", &["Alignment 5 (lawful)", "Prowess expert"]);
}

/// How many of its blows hit a hero of armour class 0, how many it struck, and the most damage of one.
fn blows(name: &str, level: u8, morale: u8) -> (usize, usize, i32) {
    let mut game = facing(fighter(1).wearing("uncursed +10 Hawaiian shirt"), name);
    let (foe, (mut hits, mut struck, mut most)) = (newest(&game), (0, 0, 0));
    for _ in 0..1500 {
        let world = game.world_mut();
        (world[HERO].hp, world[HERO].level, world.hero.nutrition) = (PLENTY, 1, 900);
        (world[foe].level, world[foe].mind.morale, world[foe].movement) = (level, morale, 12);
        game.type_keys("s");
        if game.messages().matches("The ").count() == 1 {
            (hits, struck) = (hits + usize::from(!game.said("misses")), struck + 1);
            most = most.max(PLENTY - game.world()[HERO].hp);
        }
    }
    assert!(struck > 300, "{struck}");
    (hits, struck, most)
}

#[test]
fn a_sergeant_has_a_point_to_hit_for_each_level_and_two_for_prowess() {
    for (name, level, accuracy) in [("sergeant", 1, 10 + 1 + 2), ("sergeant", 8, 10 + 8 + 2), ("jackal", 8, 10 + 6)] {
        let (hits, struck, _) = blows(name, level, 0);
        assert_odds(name, hits, struck, f64::from(accuracy - 1) / 20.0);
    }
}

#[test]
fn morale_adds_to_accuracy_and_damage() {
    let (hits, struck, most) = blows("soldier", 1, 4);
    assert_odds("hits", hits, struck, f64::from(10 + 1 + 2 + 4 - 1) / 20.0);
    assert_eq!(most, 8 + 4);
}

/// The morale that one order gives, for each of many orders.
fn morale_from(commander: &str, subordinate: &str) -> Vec<i32> {
    let game = fighter(1).with_monster(subordinate, -3, 0);
    let (follower, mut game) = (newest(&game), facing(game, commander));
    let leader = newest(&game);
    let mut order = || {
        let world = game.world_mut();
        (world[follower].mind.frozen, world[follower].mind.morale, world.hero.nutrition) = (100, 0, 900);
        (world[leader].level, world[leader].movement) = (12, 12);
        i32::from(game.type_keys("s").world()[follower].mind.morale)
    };
    (0..120).map(|_| order()).collect()
}

#[test]
fn each_rank_commands_those_below_it_on_its_own_side() {
    for (commander, subordinate, most) in [
        ("sergeant", "hostile soldier", 3),
        ("lieutenant", "hostile sergeant", 7),
        ("captain", "hostile sergeant", 7),
        ("captain", "hostile lieutenant", 7),
        ("sergeant", "hostile sergeant", 0),
        ("lieutenant", "hostile captain", 0),
        ("sergeant", "peaceful soldier", 0),
    ] {
        assert_eq!(span(&morale_from(commander, subordinate)).1, most, "{commander} over {subordinate}");
    }
}

#[test]
fn orders_end_flight_and_morale_fades_without_them() {
    let mut game = fighter(1).with_monster("hostile soldier", -3, 0);
    let soldier = newest(&game);
    game.world_mut()[soldier].status |= Status::Fleeing;
    game.world_mut()[soldier].mind.fleeing = 200;
    let mut game = facing(game, "sergeant");
    assert!((0..5).any(|_| game.type_keys("s").said("The sergeant barks orders.")));
    assert!(!game.world()[soldier].is(Status::Fleeing));
    let sergeant = newest(&game);
    let world = game.world_mut();
    (world[sergeant].mind.frozen, world[soldier].mind.frozen, world[soldier].mind.morale) = (255, 255, 100);
    let start = world.turn;
    let world = game.type_keys(&"s".repeat(200)).world();
    assert_odds("faded", 100 - usize::from(world[soldier].mind.morale), (world.turn - start) as usize, 0.125);
}

#[test]
fn sergeants_and_undead_pirates_seek_each_other_out() {
    for (pirate, fights) in [("skeletal pirate", true), ("damned pirate", true), ("kobold zombie", false)] {
        let game = fighter(1).with_monster("peaceful sergeant", -3, -2);
        let mut game = game.with_monster(&format!("peaceful {pirate}"), 3, -2);
        for monster in game.world().monsters().collect::<Vec<_>>() {
            (game.world_mut()[monster].hp, game.world_mut()[monster].max_hp) = (PLENTY, PLENTY);
        }
        let heard = game.type_keys(&"s".repeat(20)).messages();
        for (one, other) in [("sergeant", pirate), (pirate, "sergeant")] {
            let attacks =
                ["hits", "misses"].iter().any(|verb| heard.contains(&format!("The {one} {verb} the {other}")));
            assert_eq!(attacks, fights, "{heard}");
        }
    }
}
