//! Prayers that are heard: troubles, favours and crowning.

use luckstone_content::{Alignment, Attribute, Property};
use luckstone_world::*;

use super::*;

/// A prayer at the hero's own altar, with the best of luck and nothing wrong.
fn saintly_prayer(game: Scenario) -> Scenario {
    let own = game.world().hero.alignment;
    let mut game = in_standing(standing_on(game, Terrain::Altar(own)), 20);
    game.world_mut().hero.luck = 10;
    typed(game, PRAY)
}

#[test]
fn a_poor_record_mends_only_the_worst_trouble() {
    let mut game = in_standing(Scenario::room(1), 1);
    game.world_mut().hero.lycanthropy = Some(luckstone_content::SpeciesId::WEREWOLF);
    game.world_mut()[HERO].hp = 2;
    game.type_keys(PRAY);
    assert!(game.said("Tyr is satisfied") && game.said("You feel much better."), "{}", game.messages());
    assert!(game.world().hero.lycanthropy.is_some());
}

#[test]
fn a_minor_trouble_is_heard_at_a_timeout_of_100_and_no_later() {
    for (timeout, is_heard) in [(100, true), (101, false)] {
        let mut game = Scenario::room(1).wearing("cursed leather gloves");
        piety(&mut game).prayer_timeout = timeout;
        assert_eq!(game.type_keys(PRAY).said("shimmering light"), is_heard);
    }
}

#[test]
fn cursed_levitation_is_mended_from_the_gloves_inward() {
    let game = Scenario::room(1).wearing("cursed ring of levitation").wearing("cursed leather gloves");
    let game = typed(in_standing(game, 1), PRAY);
    let is_cursed = |name| game.world()[game.carried(name).unwrap()].is_cursed();
    assert!(!is_cursed("gloves") && is_cursed("ring"), "{}", game.messages());
}

#[test]
fn a_hero_walled_in_is_taken_out() {
    let game = Scenario::map(1, "---   -----\n|@|   |...|\n---   -----");
    let cell = game.pos();
    let game = typed(in_standing(game, 1), PRAY);
    assert!(game.said("Your surroundings change.") && game.pos() != cell);
}

#[test]
fn luck_and_an_altar_mend_everything() {
    let game = first_to_say("good health again", |seed| {
        let mut game = Scenario::room(seed).wearing("cursed leather cloak");
        game.world_mut().hero.attributes.base[Attribute::Dexterity] -= 1;
        saintly_prayer(game)
    });
    assert!(game.said("softly glows amber"));
    assert_eq!(game.world().worst_trouble(), None);
}

#[test]
fn no_god_loosens_the_helm_that_won_him_a_follower() {
    let game = Scenario::room(1).wearing("helm of opposite alignment");
    assert_eq!(game.world().hero.alignment, Alignment::Chaotic);
    assert_eq!(game.world().worst_trouble(), None);
}

#[test]
fn the_tune_takes_two_favours() {
    let hinted = first_to_say("play the right tune", |seed| saintly_prayer(Scenario::room(seed)));
    assert_eq!(hinted.world().hero.knows_tune, TuneLore::HeardOf);
    let told = first_to_say("It sounds like", |seed| {
        let mut game = Scenario::room(seed);
        game.world_mut().hero.knows_tune = TuneLore::HeardOf;
        saintly_prayer(game)
    });
    assert!(told.said(std::str::from_utf8(&told.world().dungeon.tune).unwrap()));
}

#[test]
fn a_spellbook_comes_blessed_and_a_talent_for_good() {
    let game = first_to_say("A spellbook appears at your feet!", |seed| saintly_prayer(Scenario::room(seed)));
    assert!(game.world().pile(game.pos()).any(|book| game.world()[book].is_blessed()));
    let game = first_to_say("gift of Telepathy", |seed| saintly_prayer(Scenario::room(seed)));
    assert!(game.world().has(HERO, Property::Telepathy));
}

#[test]
fn a_lawful_crowning_makes_excalibur_of_the_sword_in_hand() {
    let mut game = first_to_say("The Hand of Elbereth", |seed| saintly_prayer(Scenario::room(seed)));
    assert!(game.carries("blessed rustproof +1 Excalibur") || game.carries("named Excalibur"), "{}", game.messages());
    assert!(game.world().has(HERO, Property::FireResistance) && game.world().has(HERO, Property::SeeInvisible));
    assert!(game.type_keys("\x18   ").said("You are the Hand of Elbereth"));
}

#[test]
fn a_crowned_rogue_is_given_stormbringer_and_a_wizard_a_book() {
    for (hero, gift) in [("rog-hum-mal-cha", "Stormbringer"), ("wiz-hum-mal-cha", "finger of death")] {
        let game = first_to_say("for My Glory", |seed| saintly_prayer(Scenario::room_as(seed, hero)));
        let world = game.world();
        assert!(world.pile(game.pos()).any(|item| world.identified_name(item).contains(gift)), "{hero}");
    }
}

#[test]
fn another_gods_altar_mends_nothing() {
    let mut game = in_standing(at_altar(1, Alignment::Neutral), 10);
    game.world_mut()[HERO].hp = 1;
    game.type_keys(PRAY);
    assert!(game.said("You begin praying to Odin.") && !game.said("much better"));
    assert_eq!(piety(&mut game).record, 9);
}

#[test]
fn the_undead_are_unmade_and_demons_will_not_kneel() {
    let game = typed(sturdy(in_standing(Scenario::room(1), 10)), "#polyself\nhuman mummy\n");
    let game = typed(game, "#pray\ny");
    assert!(game.said("Vile creature") && !game.world().is_polymorphed(), "{}", game.messages());
    let game = typed(typed(Scenario::room(1), "#polyself\nvrock\n"), "#pray\ny");
    assert!(game.said("praying to a lawful god is repugnant"));
}

#[test]
fn the_overview_names_the_god_of_ones_own_altars() {
    for (god, line) in [(Alignment::Lawful, "An altar to Tyr."), (Alignment::Chaotic, "An altar.")] {
        let game = typed(typed(at_altar(1, god), "l"), "#overview\n");
        assert!(game.said(line), "{}", game.messages());
    }
}

#[test]
fn a_new_date_trades_the_old_ones_luck_for_its_own() {
    let mut game = Scenario::room(1);
    let world = game.world_mut();
    world.hero.luck = 2;
    world.set_calendar(Calendar { moon: Moon::Full, ..Calendar::default() });
    assert_eq!(world.luck(), 3);
    world.set_calendar(Calendar { friday_the_13th: true, ..Calendar::default() });
    assert_eq!(world.luck(), 1);
}

#[test]
fn the_amulet_makes_luck_fade_twice_as_fast() {
    for (wish, left) in [("Amulet of Yendor", 4), ("amulet of ESP", 5)] {
        let mut game = Scenario::room(1).carrying(wish);
        (game.world_mut().turn, game.world_mut().hero.luck) = (299, 5);
        assert_eq!(game.type_keys("ss").world().luck(), left);
    }
}
