//! Applying tools.

use luckstone_content::{Attribute, Content, ItemKind, Property, Slot, SpeciesId};
use luckstone_world::*;

use crate::scenario::Scenario;

#[test]
fn only_the_first_use_of_a_stethoscope_in_a_turn_is_free() {
    let mut game = Scenario::room(1).carrying("uncursed stethoscope").with_monster("sleeping hostile newt", 1, 0);
    assert_eq!(game.time("a{stethoscope}l"), 0);
    game.expect("Status of the newt (neutral):").expect("AC 8, asleep.");
    assert_eq!(game.time("a{stethoscope}."), 1);
}

#[test]
fn a_candle_burns_only_while_lit_and_is_then_gone() {
    let mut game = Scenario::room(1).carrying("uncursed tallow candle");
    game.act("a{candle}").act("99s").act("a{candle}");
    assert_eq!(game.world()[game.carried("partly used candle").unwrap()].fuel, 100);
    game.act("200s").act("a{candle}").act("120s").expect("is getting short.").expect("Your candle is consumed!");
    assert!(!game.carries("candle"));
}

#[test]
fn a_magic_whistle_brings_pets() {
    let mut game = Scenario::room(1).carrying("uncursed magic whistle").with_monster("tame lichen", 6, 2);
    assert!(game.act("a{whistle}").carries("magic whistle"));
    assert!(game.world().monsters().all(|pet| game.world()[pet].pos.distance(game.pos()) <= 2));
}

#[test]
fn a_towel_wipes_off_a_pie() {
    let mut game = Scenario::room(1).carrying("uncursed cream pie").carrying("uncursed towel");
    assert!(game.act("a{pie}").world().is_blind(HERO));
    game.act("a{towel}").expect("You've got the glop off.");
    assert!(!game.world().is_blind(HERO));
}

#[test]
fn a_tinning_kit_tins_a_corpse() {
    let mut game = Scenario::room(1).carrying("uncursed tinning kit (0:5)").on_floor("jackal corpse");
    assert!(game.act("a{kit}y").carries("tin of jackal meat"));
}

#[test]
fn a_unicorn_horn_cures() {
    let mut game = Scenario::room(1).carrying("blessed unicorn horn");
    game.world_mut()[HERO].properties.set_turns_left(Property::Confused, 500);
    game.world_mut().recount_properties(HERO);
    assert!(!game.act(&"a{horn}".repeat(5)).world().has(HERO, Property::Confused));
}

#[test]
fn grease_coats_an_item_and_a_horn_of_plenty_gives_until_it_is_empty() {
    assert!(Scenario::room(1).carrying("uncursed can of grease (0:2)").act("a{grease}c").carries("greased +3"));
    let mut game = Scenario::room(1).carrying("uncursed horn of plenty (0:1)");
    game.act("a{horn}").expect("spills out.").act("a{horn}").expect("Nothing happens.");
}

#[test]
fn a_bare_hand_wipes_off_a_pie_four_turns_at_a_time() {
    let mut game = Scenario::room(1).carrying("uncursed cream pie");
    let turns = game.act("a{pie}").world()[HERO].properties.turns_left(Property::Blinded) as u32;
    assert!(game.time("#wipe\n") <= turns / 5 + 2);
    assert!(!game.world().is_blind(HERO));
}

#[test]
fn each_light_has_its_radius_in_the_pack_or_on_the_floor() {
    let cases = [
        ("potion of oil", "potion", 1),
        ("1 wax candle", "candle", 2),
        ("7 wax candles", "candle", 3),
        ("oil lamp", "lamp", 3),
    ];
    for (wish, name, radius) in cases {
        let mut game = Scenario::map(1, "|,,,,,,@,,,,,,|").carrying(&format!("uncursed {wish}"));
        let start = game.act(&format!("a{{{name}}}")).pos();
        let reach = |game: &Scenario| (1..=6).filter(|&steps| game.world().sees(start.offset(steps, 0))).count();
        assert_eq!(reach(&game), radius, "{wish}");
        assert_eq!(reach(game.act(&format!("d{{{name}}}hhhh"))), radius, "{wish}");
    }
}

#[test]
fn a_candelabrum_takes_seven_candles_and_burns_them_twice_as_fast() {
    let mut game =
        Scenario::room(1).carrying("uncursed Candelabrum of Invocation").carrying("9 uncursed tallow candles");
    game.act("a{9 candles}y").expect("You attach 7 candles to");
    assert!(game.carries("2 candles"));
    assert!(game.act("a{candelabrum}").act("97s").carries("(7 candles, lit)"));
    assert!(game.act("5s").expect("flames die.").carries("(no candles attached)"));
}

#[test]
fn a_rubbed_magic_lamp_becomes_an_oil_lamp() {
    let mut game = Scenario::room(1).carrying("cursed magic lamp");
    assert!((0..40).any(|_| game.act("#rub\n{lamp}").said("In a cloud of smoke")));
    let lamp = game.world()[game.carried("lamp").unwrap()];
    assert!(lamp.kind == ItemKind::OIL_LAMP && lamp.fuel >= 1000);
}

#[test]
fn a_flash_blinds_for_good_only_up_close() {
    for (gap, is_lasting) in [(1, true), (4, false)] {
        let mut game = Scenario::room(1).carrying("uncursed expensive camera").with_monster("hostile newt", gap, 0);
        game.act("a{camera}l").expect("The newt is blinded by the flash!");
        assert_eq!(game.world()[game.monster()].properties.intrinsic.contains(Property::Blinded), is_lasting);
    }
}

#[test]
fn a_mirror_stones_medusa_and_is_taken_by_a_nymph() {
    let facing = |species| {
        let mut game = Scenario::room(1).carrying("uncursed mirror").with_monster("hostile newt", 3, 0);
        let monster = game.monster();
        game.world_mut()[monster].species = species;
        game.world_mut().reattach(Content::classic());
        game.act("a{looking glass}l");
        game
    };
    facing(SpeciesId::MEDUSA).expect("is turned to stone!");
    assert!(!facing(SpeciesId::WOOD_NYMPH).carries("looking glass"));
}

#[test]
fn a_crystal_ball_shows_the_class_asked_for() {
    let mut game = Scenario::room(1).carrying("uncursed crystal ball (0:5)").with_monster("sleeping lichen", 6, 0);
    game.world_mut().hero.attributes.base[Attribute::Intelligence] = 20;
    game.act("a{orb}F").expect("You sense the presence of monsters.").act("\x1b");
    game.act("a{ball}D").expect("The vision is unclear.");
}

#[test]
fn a_bear_trap_is_set_where_the_hero_stands() {
    let mut game = Scenario::room(1).carrying("uncursed beartrap");
    game.act("a{beartrap}").expect("You finish arming the bear trap.");
    assert!(game.world().trap_at(game.pos()).is_some_and(|trap| trap.kind == TrapKind::Bear && trap.seen));
    assert!(!game.carries("beartrap"));
}

#[test]
fn a_deft_whip_disarms() {
    for (dexterity, disarms) in [(18, true), (10, false)] {
        let mut game = Scenario::room(1).carrying("uncursed bullwhip").with_monster("hostile kobold", 1, 0);
        let (kobold, world) = (game.monster(), game.world_mut());
        let club = world.add_item(Item::new(ItemKind::CLUB));
        world.link(club, Holder::Pack(kobold));
        world.put_in_slot(kobold, Slot::Weapon, club);
        world[kobold].mind.frozen = 9;
        world.hero.attributes.base[Attribute::Dexterity] = dexterity;
        assert_eq!(game.act("a{bullwhip}l").world().wielded(kobold).is_none(), disarms);
    }
}

#[test]
fn an_unskilled_polearm_reaches_exactly_two_squares_straight() {
    let mut game =
        Scenario::room_as(1, "cav-hum-mal-neu").wielding("uncursed +7 spetum").with_monster("hostile red mold", 2, 0);
    game.act("a{polearm}h.").expect("Too close!").act("a{polearm}j.").expect("Too far!");
    assert!((0..20).any(|_| game.act("a{polearm}.").said("You kill the red mold!")));
}

#[test]
fn a_grappling_hook_can_fetch_a_thing() {
    let fetches = |&seed: &u64| {
        let mut game = Scenario::room(seed).carrying("uncursed grappling hook").with_item("ruby", 2, 0);
        game.act("a{hook}ll.").carries("gem")
    };
    assert!((3..=18).contains(&(0..50).filter(fetches).count()));
}
