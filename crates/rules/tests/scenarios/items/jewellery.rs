//! What rings, amulets and magical armour do in play.

use luckstone_content::{Attribute, Gender, ItemKind, Property};
use luckstone_world::*;

use crate::scenario::Scenario;

#[test]
fn conflict_sets_monsters_on_each_other() {
    for (ring, brawls) in [("conflict", true), ("stealth", false)] {
        let mut game = Scenario::room(1).wearing(&format!("uncursed ring of {ring}"));
        game = game.with_monster("sleeping hostile lichen", 6, 0).with_monster("peaceful jackal", 6, 1);
        assert_eq!(game.act("sss").said("the lichen"), brawls, "{}", game.messages());
    }
}

#[test]
fn stealth_lets_sleepers_lie_and_aggravation_wakes_them() {
    for (ring, sleeps) in [("stealth", true), ("aggravate monster", false)] {
        let mut game = Scenario::room_as(1, "cav-hum-mal-neu").wearing(&format!("uncursed ring of {ring}"));
        game = game.with_monster("sleeping hostile gnome lord", 6, 0);
        game.act("ssss");
        assert_eq!(game.world()[game.monster()].is(Status::Asleep), sleeps);
    }
}

#[test]
fn rings_give_themselves_away_in_a_sink() {
    let mut game = Scenario::room(1).carrying("-2 ring of gain strength").standing_on(Terrain::Sink);
    game.act("d{ring}").expect("The water flow seems weaker now.").expect("Call a");
    let mut game = Scenario::room(1).carrying("ring of slow digestion").standing_on(Terrain::Sink);
    game.act("d{ring}\x1b");
    assert!(game.world().find_held(Holder::Floor(game.pos()), ItemKind::RING_OF_SLOW_DIGESTION).is_some());
    let mut game = Scenario::room(1).on_floor("apple").carrying("ring of hunger").standing_on(Terrain::Sink);
    game.act("d{ring}").expect("vanishes from the sink!");
    let mut game = Scenario::room(1).carrying("ring of polymorph").standing_on(Terrain::Sink);
    game.act("d{ring}\x1b");
    assert_ne!(game.world().terrain(game.pos()), Terrain::Sink);
}

#[test]
fn a_sink_knocks_off_even_a_cursed_ring_of_levitation() {
    let mut game = Scenario::room(1).wearing("cursed ring of levitation").standing_on(Terrain::Sink);
    game.world_mut()[HERO].max_hp = 99;
    game.world_mut()[HERO].hp = 99;
    game.act("lh").expect("You crash to the floor!");
    assert!(!game.world().has(HERO, Property::Levitation) && !game.carries("on right hand"));
}

#[test]
fn taking_off_water_walking_boots_over_water_is_a_mistake() {
    let mut game = Scenario::map(1, "|@}.|").wearing("uncursed water walking boots");
    assert!(!game.act("l").said("You fall"));
    game.act("T{boots}").expect("You fall into the water!");
}

#[test]
fn fumble_boots_trip_their_wearer() {
    let mut game = Scenario::room(1).wearing("uncursed fumble boots");
    assert!(game.time(&"hl".repeat(30)) > 62);
}

#[test]
fn a_dunce_cap_and_sustain_ability_hold_attributes_still() {
    let mut game = Scenario::room(1).wearing("uncursed dunce cap");
    assert_eq!(game.world().attribute(Attribute::Intelligence), 6);
    assert!(game.act("T{hat}").said("cursed"));
    let mut game = Scenario::room(1).wearing("uncursed ring of sustain ability").carrying("uncursed royal jelly");
    let strength = game.world().attribute(Attribute::Strength);
    assert_eq!(game.act("e{jelly}").world().attribute(Attribute::Strength), strength);
}

#[test]
fn amulets_of_change_and_of_restful_sleep_do_as_they_say() {
    let mut game = Scenario::room(1).carrying("amulet of change");
    assert_eq!(game.act("P{amulet}").world()[HERO].gender, Gender::Male);
    assert!(!game.carries("amulet"));
    Scenario::room(1).wearing("amulet of restful sleep").act("101s").expect("You fall asleep.");
}

#[test]
fn warning_and_esp_show_what_is_behind_a_wall() {
    let behind_a_wall = |worn| {
        let game = Scenario::map(1, "|@.|.|").wearing(worn).with_monster("hostile troll", 3, 0);
        game.world().shown(game.pos().offset(3, 0))
    };
    assert!(matches!(behind_a_wall("ring of warning"), Glyph::Warning(1)));
    assert!(matches!(behind_a_wall("amulet of ESP"), Glyph::Monster(_)));
    assert!(matches!(behind_a_wall("ring of stealth"), Glyph::Terrain(_)));
}

#[test]
fn a_ring_of_searching_finds_doors_unasked() {
    Scenario::map(1, "|.@S|").wearing("uncursed ring of searching").act("60.").expect("You find a hidden door.");
}

#[test]
fn a_cloak_of_displacement_draws_blows_wide() {
    let is_fooled = |&seed: &u64| {
        let mut game = Scenario::room(seed).wearing("cloak of displacement").with_monster("hostile jackal", 3, 0);
        game.act(&"hk".repeat(3)).said("displaced image") || game.act(&"jk".repeat(10)).said("displaced image")
    };
    assert!((0..10).any(|seed| is_fooled(&seed)));
}

#[test]
fn a_mummy_wrapping_shows_the_invisible() {
    let game = Scenario::room(1).wearing("uncursed ring of invisibility");
    assert!(game.world().has(HERO, Property::Invisible));
    assert!(!game.wearing("uncursed mummy wrapping").world().has(HERO, Property::Invisible));
}

#[test]
fn magic_cancellation_is_that_of_the_best_piece_and_one_more_for_protection() {
    let cancellation = |worn: &[&str]| {
        worn.iter().fold(Scenario::room(1), |game, item| game.wearing(item)).world().magic_cancellation(HERO)
    };
    assert_eq!(cancellation(&[]), 0);
    assert_eq!(cancellation(&["plate mail", "leather cloak"]), 2);
    assert_eq!(cancellation(&["plate mail", "ring of protection"]), 3);
    assert_eq!(cancellation(&["cloak of protection"]), 3);
}

#[test]
fn a_cornuthaum_makes_only_a_wizard_clairvoyant_and_charming() {
    for (hero, charm) in [("wiz-hum-mal-neu", 1), ("cav-hum-mal-neu", -1)] {
        let game = Scenario::room_as(1, hero).redrawn("|@|{|");
        let before = game.world().attribute(Attribute::Charisma);
        let mut game = game.wearing("uncursed cornuthaum");
        assert_eq!(game.world().attribute(Attribute::Charisma), before + charm);
        for _ in 0..8 {
            game.act("20s\x1b\x1b");
        }
        assert_eq!(game.world().shown(game.pos().offset(2, 0)) == Glyph::Terrain(Feature::Fountain), charm > 0);
    }
}

#[test]
fn free_action_defies_a_floating_eye() {
    let mut game = Scenario::room(1).wearing("uncursed ring of free action").with_monster("hostile floating eye", 1, 0);
    let eye = game.monster();
    (game.world_mut()[eye].max_hp, game.world_mut()[eye].hp) = (500, 500);
    assert!(game.time(&"Fl".repeat(15)) <= 15);
    game.expect("You momentarily stiffen");
}

#[test]
fn protection_from_shape_changers_shows_up_a_mimic() {
    let game = Scenario::room(1).with_monster("hostile small mimic", 5, 0);
    let mimic = game.monster();
    let mut game = game.carrying("ring of protection from shape changers");
    game.world_mut()[mimic].disguise = Some(Glyph::Object(ItemKind::CHEST));
    game.world_mut().touch_creature(mimic);
    assert!(game.act("P{ring}r").world()[mimic].disguise.is_none());
}

#[test]
fn an_amulet_of_unchanging_stops_slime() {
    let mut game = Scenario::room(1).carrying("glob of green slime").carrying("amulet of unchanging");
    (game.world_mut()[HERO].max_hp, game.world_mut()[HERO].hp) = (50, 50);
    assert!(game.act("e{glob}").world().has(HERO, Property::Sliming));
    assert!(!game.act("P{amulet}").world().has(HERO, Property::Sliming));
}
