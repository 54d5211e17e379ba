//! Applying tools.

use luckstone_content::Property;
use luckstone_world::HERO;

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
