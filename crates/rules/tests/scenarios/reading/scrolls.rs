use luckstone_content::{ItemKind, Property, SpeciesId};
use luckstone_world::{Conduct, Feature, Glyph, HERO, Terrain};

use crate::scenario::Scenario;

#[test]
fn only_words_break_illiteracy() {
    let mut game = Scenario::room(1);
    assert!(game.type_keys("r").said("You don't have anything to read."));
    assert!(game.read_new("scroll of blank paper", "").said("This scroll seems to be blank."));
    assert_eq!(game.world().hero.record.breaches[Conduct::Illiterate], 0);
    for (count, thing) in (1..).zip(["T-shirt", "apron", "credit card", "candy bar", "fortune cookie", "magic marker"])
    {
        assert!(game.read_new(thing, "").said("reads:"), "{thing}: {}", game.messages());
        assert_eq!(game.world().hero.record.breaches[Conduct::Illiterate], count);
    }
    assert!(!game.carries("cookie") && game.carries("candy bar"));
}

#[test]
fn a_wand_of_wishing_takes_one_charging_and_no_more() {
    let mut game = Scenario::room(2);
    let wand = game.wish("wand of wishing (0:0)");
    let letter = game.world()[wand].letter.unwrap().to_string();
    game.read_new("blessed scroll of charging", &letter);
    assert_eq!((game.world()[wand].recharges, game.world()[wand].enchantment), (1, 3));
    (game.world_mut()[HERO].hp, game.world_mut()[HERO].max_hp) = (200, 200);
    assert!(game.read_new("blessed scroll of charging", &letter).said("vibrates violently and explodes!"));
    assert!(!game.world().exists(wand));
}

#[test]
fn a_marker_is_refilled_once_and_a_strong_ring_bursts() {
    let mut game = Scenario::room(3);
    let marker = game.wish("magic marker (0:0)");
    let letter = game.world()[marker].letter.unwrap().to_string();
    game.read_new("uncursed scroll of charging", &letter);
    assert_eq!(game.world()[marker].enchantment, 50);
    assert!(game.read_new("blessed scroll of charging", &letter).said("Nothing happens."));

    (game.world_mut()[HERO].hp, game.world_mut()[HERO].max_hp) = (200, 200);
    let ring = game.wish("+7 ring of protection");
    let letter = game.world()[ring].letter.unwrap().to_string();
    assert!(game.read_new("uncursed scroll of charging", &letter).said("pulsates momentarily, then explodes!"));
}

#[test]
fn enchanting_makes_a_crysknife_and_a_curse_unmakes_it() {
    let mut game = Scenario::room(4).wielding("uncursed worm tooth");
    assert!(game.read_new("uncursed scroll of enchant weapon", "").carries("crysknife"));
    assert!(game.read_new("cursed scroll of enchant weapon", "").carries("worm tooth"));
}

#[test]
fn genocide_refuses_the_protected_and_is_for_good() {
    let mut game = Scenario::room(5).with_monster("hostile newt", 3, 0);
    game.read_new("uncursed scroll of genocide", "Medusa\nsnark\nnewts\n");
    for line in ["That will not be done.", "Such creatures do not exist", "Wiped out all newts."] {
        assert!(game.said(line), "{}", game.messages());
    }
    assert!(game.world().hero.record.census[SpeciesId::NEWT].genocided);
    assert_eq!(game.type_keys("\x07newt\n").world().monsters().count(), 0);
}

#[test]
fn wiping_out_ones_own_kind_is_death_despite_an_amulet() {
    let mut game = Scenario::room_as(6, "val-dwa-fem-law").wearing("uncursed amulet of life saving");
    game.read_new("blessed scroll of genocide", "h\n");
    assert!(game.said("Wiped out all dwarves.") && game.said("still genocided") && game.said("Die?"));
}

#[test]
fn amnesia_wipes_the_map_that_a_blessed_mapping_gave() {
    let mut game = Scenario::map(7, "|@.S..|");
    let (door, beyond) = (game.pos().offset(2, 0), game.pos().offset(4, 0));
    game.read_new("blessed scroll of magic mapping", "");
    assert!(matches!(game.world().terrain(door), Terrain::Door(_)));
    assert_ne!(game.world().shown(beyond), Glyph::default());
    game.read_new("uncursed scroll of amnesia", "");
    assert_eq!(game.world().shown(beyond), Glyph::default());
}

#[test]
fn glowing_hands_confuse_with_one_blow() {
    let mut game = Scenario::room(8);
    game.read_new("uncursed scroll of confuse monster", "\x1b");
    let mut game = game.with_monster("hostile brown mold", 1, 0);
    let mold = game.only_monster();
    (game.world_mut()[mold].hp, game.world_mut()[mold].max_hp) = (200, 200);
    assert!((0..10).any(|_| game.type_keys("Fl").said("Your hands stop glowing red.")));
    assert!(game.world().has(mold, Property::Confused));
}

#[test]
fn a_stinking_cloud_shows_chokes_and_clears() {
    let mut game = Scenario::room(9).with_monster("sleeping hostile jackal", 4, 0);
    game.read_new("uncursed scroll of stinking cloud", "llll.");
    let edge = game.pos().offset(2, 0);
    assert_eq!(game.world().shown(edge), Glyph::Terrain(Feature::PoisonCloud));
    assert!(game.world().monsters().next().is_none() && game.world().hero.experience > 0);
    game.type_keys("10s");
    assert_eq!(game.world().shown(edge), Glyph::Terrain(Feature::Floor));
}

#[test]
fn a_tower_of_flame_burns_the_door_beside_it() {
    let mut game = Scenario::map(10, "@+.");
    assert!(game.read_new("uncursed scroll of fire", "").said("The door is consumed in flames!"));
    assert!(game.world().knows_kind(ItemKind::SCROLL_OF_FIRE));
}

#[test]
fn a_cursed_scroll_of_light_brings_darkness() {
    let mut game = Scenario::room(11);
    game.read_new("cursed scroll of light", "");
    assert!(!game.world().sees(game.pos().offset(4, 0)) && game.world().sees(game.pos().offset(7, 0)));
}
