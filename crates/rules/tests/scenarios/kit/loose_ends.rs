//! Leashes, tails, gazes, doors and loot: small rules about monsters that reach into other subjects.

use luckstone_content::{Alignment, Gender, ItemKind};
use luckstone_world::*;

use super::{comes_to_say, facing, has, sturdy};
use crate::items::morphed;
use crate::scenario::Scenario;

#[test]
fn a_cancelled_gazer_looks_put_out() {
    let (mut game, hulk) = facing(1, "hostile umber hulk", 1, 0, &[]);
    game.world_mut()[hulk].status |= Status::Cancelled;
    assert!(comes_to_say(&mut game, "The umber hulk looks", 10) && game.said("confused."));
}

#[test]
fn chatting_to_an_incubus_is_an_invitation() {
    let (mut game, demon) = facing(1, "peaceful incubus", 1, 0, &[]);
    game.world_mut()[demon].gender = Gender::Male;
    game.type_keys("#chat\nl").must_say("You feel very attracted to the incubus.");
}

#[test]
fn a_thrown_blade_cuts_a_worm() {
    let (game, worm) = facing(1, "hostile long worm", 2, 1, &[]);
    let mut game = game.carrying("20 +7 daggers");
    let (here, world) = (game.pos(), game.world_mut());
    world.lay_tail(worm, [here.offset(2, 0), here.offset(2, -1)]);
    (world[worm].hp, world[worm].max_hp, world[worm].movement, world.hero.luck) = (900, 900, -1000, 10);
    assert!((0..10).any(|_| game.act("t{daggers}l").said("You cut")));
    assert_eq!(game.world().tail_of(worm).count(), 0);
}

#[test]
fn the_leash_of_a_pet_that_stays_behind_comes_loose() {
    let (game, dog) = facing(1, "tame dog", 1, 0, &[]);
    let mut game = game.carrying("uncursed leash");
    game.act("a{leash}l").world_mut()[dog].mind.eating = 20;
    game.type_keys("\x162\n").must_say("is still eating.").must_say("Its leash suddenly comes loose.");
}

#[test]
fn a_towel_goes_under_a_door_and_an_apple_does_not() {
    for (thing, fits) in [("towel", true), ("apple", false)] {
        let mut game = morphed(Scenario::map(1, "..-\n.@L.\n..-"), "black pudding").carrying(thing);
        let start = game.pos();
        assert_eq!(game.type_keys("l").pos() != start, fits, "{thing}: {}", game.messages());
    }
}

#[test]
fn a_blob_has_no_head_to_ache() {
    let game = sturdy(morphed(Scenario::room(1), "gelatinous cube"));
    let mut game = game.with_monster("hostile kobold shaman", 1, 0);
    let (shaman, world) = (game.world().monster_at(game.pos().offset(1, 0)).unwrap(), game.world_mut());
    (world[shaman].level, world[shaman].hp, world[shaman].max_hp) = (3, 900, 900);
    assert!(comes_to_say(&mut game, "cerebral area", 200));
}

#[test]
fn a_priests_corpse_says_nothing_of_alignment() {
    assert!(Scenario::room(1).on_floor("aligned priest corpse").said("a priest corpse"));
}

#[test]
fn a_guardian_is_of_the_heros_alignment() {
    let mut game =
        Scenario::room_as(1, "val-hum-fem-neu").with_monster("peaceful warrior", 1, 0).carrying("stethoscope");
    game.act("a{stethoscope}l").must_say(Alignment::Neutral.name());
}

#[test]
fn an_orc_that_is_made_after_a_raid_has_some_of_the_loot() {
    let mut game = Scenario::room(1);
    let world = game.world_mut();
    let candle = world.add_item(Item::new(ItemKind::WAX_CANDLE));
    let loot = vec![world.store_item(candle)];
    world.hero.record.plunder = world.intern("Zog").map(|gang| Plunder { gang, loot });
    let game = game.with_monster("jackal", 2, 0).with_monster("hill orc", 3, 0).with_monster("hill orc", 4, 0);
    assert_eq!(game.world().monsters().map(|it| has(&game, it, "candle")).collect::<Vec<_>>(), [false, true, false]);
}
