//! Chatting, and the cries of pets.

use luckstone_content::Property;
use luckstone_world::*;

use super::{comes_to_say, facing, sturdy};
use crate::items::{mounted, summon_unique};
use crate::scenario::Scenario;

#[test]
fn each_voice_has_its_answer() {
    let answers = [
        ("peaceful Keystone Kop", "Just the facts, Ma'am."),
        ("peaceful water demon", "gurgles."),
        ("peaceful imp", "We're all doomed."),
        ("peaceful Aleax", "imitates you."),
        ("peaceful Archon", "It's not too late."),
        ("peaceful hill orc", "grunts."),
        ("peaceful dwarf", "talks about mining."),
        ("peaceful nurse", "Put that weapon away"),
        ("hostile raven", "Nevermore!"),
        ("hostile skeleton", "You freeze for a moment."),
        ("tame djinni", "I'm all out of wishes."),
        ("tame kitten", "mews."),
        ("hostile jackal", "growls."),
        ("hostile tiger", "growls!"),
        ("hostile killer bee", "buzzes angrily."),
        ("hostile cobra", "hisses!"),
        ("hostile sewer rat", "squeaks."),
        ("hostile shrieker", "shrieks."),
        ("peaceful djinni", "I'm free!"),
    ];
    for (monster, answer) in answers {
        facing(1, monster, 1, 0, &[]).0.type_keys("#chat\nl").must_say(answer);
    }
}

#[test]
fn a_giants_boast_wakes_the_neighbours() {
    let mut game = facing(1, "hostile hill giant", 1, 0, &[]).0.with_monster("hostile jackal", 4, 0);
    let jackal = game.world().monsters().last().unwrap();
    game.world_mut()[jackal].status |= Status::Asleep;
    assert!(!game.retry("#chat\nl", "Fee Fie Foe Foo!").world()[jackal].is(Status::Asleep));
}

#[test]
fn an_orc_talks_to_an_orc() {
    let mut game = Scenario::room_as(1, "bar-orc-mal-cha").with_monster("peaceful hill orc", 1, 0);
    game.type_keys("#chat\nl").must_say("discusses dungeon exploration.");
}

#[test]
fn a_rider_can_talk_to_the_steed() {
    mounted(1).type_keys("#chat\n>").must_say("whickers.");
}

#[test]
fn one_who_is_trapped_shows_the_hero_the_trap() {
    let (mut game, dwarf) = facing(1, "peaceful dwarf", 1, 0, &[]);
    let (pos, world) = (game.pos().offset(1, 0), game.world_mut());
    world.put_trap(Trap::new(TrapKind::Bear, pos));
    world[dwarf].trapped = 1;
    game.type_keys("#chat\nl").must_say("I'm trapped!");
    assert!(game.world().trap_at(pos).unwrap().seen);
}

#[test]
fn a_demon_prince_who_is_spoken_to_names_his_price() {
    let mut game = sturdy(Scenario::room(1)).carrying("1000 gold pieces");
    let prince = summon_unique(&mut game, "Asmodeus", 1);
    game.world_mut()[prince].movement = -1000;
    game.type_keys("#chat\nl").must_say("for safe passage.").type_keys("1000\n");
    assert!(!game.world().is_present(prince));
}

#[test]
fn a_deaf_hero_sees_a_hurt_pet_recoil() {
    let (mut game, dog) = facing(1, "tame dog", 1, 0, &[]);
    let world = game.world_mut();
    world[HERO].properties.intrinsic |= Property::Deaf;
    world.recount_properties(HERO);
    (world[dog].hp, world[dog].max_hp, world[dog].movement, world.hero.luck) = (500, 500, -1000, 10);
    assert!((0..4).any(|_| game.type_keys("Fl").said("The dog recoils!")));
}

#[test]
fn a_starving_pet_in_the_dark_begs() {
    let mut game = Scenario::map(1, "@,,,,,,").with_monster("tame kitten", 6, 0);
    let kitten = game.world().monsters().next().unwrap();
    let world = game.world_mut();
    world.turn = 1600;
    world[kitten].movement = 12;
    assert!(comes_to_say(&mut game, "yowls.", 2));
}

#[test]
fn a_ceiling_hider_comes_down_to_sit() {
    let mut game = crate::items::morphed(Scenario::room(1), "lurker above");
    game.type_keys("#monster\n");
    assert!(game.world()[HERO].is(Status::Hidden));
    game.type_keys("#sit\n");
    assert!(!game.world()[HERO].is(Status::Hidden));
}
