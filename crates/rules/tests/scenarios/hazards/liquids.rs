use luckstone_content::{LevelTrait, Property};
use luckstone_world::{Fate, Glyph, HERO, Terrain};

use crate::sampling::assert_odds;
use crate::scenario::Scenario;

#[test]
fn under_water_only_the_nearest_water_is_seen() {
    let mut game = Scenario::map(1, ".@}}}.\n..}}}.").wearing("amulet of magical breathing").with_item("ruby", 1, 1);
    let (shore, gem) = (game.pos(), game.spot(1, 1));
    assert!(!game.world().shown(gem).is_item());
    game.type_keys("l").expect("But you aren't drowning.");
    assert!(game.world().shown(gem).is_item() && game.world().shown(shore) == Glyph::default());
    assert!((0..20).any(|_| game.type_keys("h").said("You are on solid land again.")));
    assert!(!game.world().hero.is_underwater && game.world().sees(gem.offset(3, 0)));
}

#[test]
fn a_laden_hero_dumps_gear_to_crawl_out() {
    let mut game = Scenario::map(2, "@}.").carrying("rock");
    let (rocks, stressful) = (game.carried("rock").unwrap(), game.world().capacity() * 8 / 5);
    game.world_mut()[rocks].quantity = stressful as u32 / 10;
    game.type_keys("l").expect("You dump some of your gear").expect("Pheew!");
}

#[test]
fn with_no_bank_to_reach_the_hero_drowns() {
    let game = Scenario::map(3, "@....").wearing("uncursed ring of levitation");
    let mut game = game.with_ground(Terrain::Moat, 0, 0).with_ground(Terrain::Moat, 1, 0);
    game.act("R").expect("You drown.").type_keys("y");
    assert_eq!(game.world().ending.as_ref().unwrap().epitaph, "drowned in a moat");
}

#[test]
fn lava_burns_the_boots_that_would_have_walked_on_it() {
    let mut game = Scenario::room(4).tough().wearing("water walking boots").with_ground(Terrain::Lava, 1, 0);
    game.type_keys("l").expect("boots bursts into flame!").expect("You burn to a crisp...").type_keys("y");
    assert_eq!(game.world().ending.as_ref().unwrap().fate, Fate::Burned);
    let mut game = Scenario::room(4).tough().wearing("fireproof water walking boots").with_ground(Terrain::Lava, 1, 0);
    game.type_keys("l").expect("The lava here burns you!");
    assert!((464..=495).contains(&game.world()[HERO].hp));
}

#[test]
fn the_fire_resistant_must_wade_out_of_lava_before_they_sink() {
    let mired = || Scenario::room(5).gifted_with(Property::FireResistance).with_ground(Terrain::Lava, 1, 0);
    let mut game = mired();
    game.type_keys("l").expect("only burns slightly");
    assert!((0..7).any(|_| game.type_keys("h").said("You pull yourself to the edge of the lava.")));
    let mut game = mired();
    game.type_keys("l");
    assert!((0..15).any(|_| game.type_keys("s").said("You sink below the surface and die.")));
}

#[test]
fn lava_burns_wood_and_spares_iron() {
    let mut game = Scenario::map(6, "@.").carrying("club").with_ground(Terrain::Lava, 1, 0);
    game.act("t{club}l").expect("hit lava and burn up!").act("t{dagger}l");
    assert_eq!(game.world().pile(game.spot(1, 0)).count(), 1);
}

#[test]
fn a_boulder_fills_water_nine_times_in_ten_and_lava_once() {
    for (liquid, odds) in [(Terrain::Moat, 0.9), (Terrain::Water, 0.9), (Terrain::Lava, 0.1)] {
        let game = Scenario::map(7, "@0..").tough().with_ground(liquid, 2, 0);
        assert_odds("fills", game.tally(100, |game| game.type_keys("l").said("Now you can cross it!")), 100, odds);
    }
}

#[test]
fn cold_sets_lava_for_good_and_a_frozen_moat_melts_back_to_a_moat() {
    let game = Scenario::map(8, "@..........................").tough().carrying("wand of cold (0:5)");
    let mut game =
        game.carrying("wand of fire (0:5)").with_ground(Terrain::Moat, 1, 0).with_ground(Terrain::Lava, 2, 0);
    game.act("z{wand}l").expect("The moat is bridged with ice!").expect("The lava cools and solidifies.");
    let fire = game.world().pack(HERO).last().and_then(|wand| game.world()[wand].letter).unwrap();
    game.type_keys(&format!("z{fire}l"));
    assert_eq!([1, 2].map(|dx| game.world().terrain(game.spot(dx, 0))), [Terrain::Moat, Terrain::Floor]);
}

#[test]
fn only_those_at_home_in_lava_come_through_it() {
    for (name, arrives) in [("salamander", true), ("raven", true), ("jackal", false), ("floating eye", false)] {
        let game = Scenario::map(9, "@....").tough().with_monster(&format!("hostile {name}"), 3, 0);
        let mut game = game.with_ground(Terrain::Lava, 2, 0);
        let monster = game.world().monsters().next().unwrap();
        let has_crossed = (0..40).any(|_| game.type_keys("s").world()[monster].pos.x <= 12);
        assert_eq!(has_crossed, arrives, "{name}");
    }
}

#[test]
fn in_thin_air_three_steps_in_four_go_nowhere_and_clouds_hide_what_is_behind() {
    let game = Scenario::map(10, "@....").on_a_level_that_is(LevelTrait::Airborne).with_ground(Terrain::Cloud, 2, 0);
    assert!(game.world().sees(game.spot(2, 0)) && !game.world().sees(game.spot(3, 0)));
    let start = game.pos();
    assert_odds("steps", game.tally(100, |game| game.type_keys("l").pos() != start), 100, 0.25);
}

#[test]
fn only_swimmers_can_strike_a_hero_under_water() {
    for (name, strikes) in [("hostile jackal", false), ("hostile crocodile", true)] {
        let mut game = Scenario::map(1, "@}.").tough().wearing("amulet of magical breathing");
        game.type_keys("l");
        let mut game = game.with_monster(name, 1, 0);
        let mut turns = (0..20).map(|_| game.type_keys("s").said("bites") || game.said("misses"));
        assert_eq!(turns.any(|is_attacked| is_attacked), strikes, "{name}");
    }
}

#[test]
fn a_gremlin_that_breeds_in_water_gets_its_pack_wet() {
    let game =
        Scenario::map(1, "@|}}}}\n.|}}}}").with_monster("hostile gremlin", 3, 0).with_item("30 scrolls of light", 0, 0);
    let (gremlin, scrolls) = (game.world().monsters().next().unwrap(), game.world().pile(game.pos()).next().unwrap());
    let mut game = game.arranged(|world| {
        world.link(scrolls, luckstone_world::Holder::Pack(gremlin));
        world[gremlin].properties.intrinsic |= Property::Confused;
        world.recount_properties(gremlin);
    });
    let is_blank = |game: &Scenario| game.world()[scrolls].kind == luckstone_content::ItemKind::SCROLL_OF_BLANK_PAPER;
    assert!((0..100).any(|_| is_blank(game.type_keys("s"))));
    assert!(game.world().monsters().count() > 1);
}

#[test]
fn water_underfoot_swallows_what_is_dropped_and_takes_all_of_a_cold_ray() {
    let game = Scenario::room(1).gifted_with(Property::Levitation).with_ground(Terrain::Pool, 0, 0);
    let mut game = game.carrying("wand of cold");
    game.act("d{dagger}").expect("Splash!").type_keys(",").expect("You can't even see the bottom");
    assert!(!game.act("z{wand}>").expect("The water freezes.").said("hits you"));
}

#[test]
fn there_is_no_talking_under_water() {
    let mut game = Scenario::map(1, "@}.").wearing("amulet of magical breathing");
    game.type_keys("l#chat\n").expect("Your speech is unintelligible underwater.");
    game.type_keys("Fl").expect("You attack nothing.");
}

#[test]
fn a_hero_is_no_longer_under_water_once_it_has_turned_to_lava() {
    let mut game = Scenario::map(1, "@}.").wearing("uncursed amulet of magical breathing");
    assert!(game.type_keys("l").world().hero.is_underwater);
    assert!(!game.type_keys("\x17lava\n").world().hero.is_underwater);
}
