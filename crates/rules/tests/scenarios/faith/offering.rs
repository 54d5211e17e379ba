//! Corpses and amulets on altars.

use luckstone_content::{Alignment, LevelTrait, Property, Trait};
use luckstone_rules::final_score;
use luckstone_world::*;

use super::*;

const OFFER: &str = "#offer\ny";

fn offering(game: Scenario, corpse: &str, record: i32) -> Scenario {
    typed(in_standing(game.on_floor(&format!("{corpse} corpse")), record), OFFER)
}

fn on_high(mut game: Scenario) -> Scenario {
    let here = game.pos();
    game.world_mut().mark(here, Mark::HighAltar);
    game
}

fn offer_from_pack(game: Scenario) -> Scenario {
    let letter = game.letter("Amulet of Yendor");
    typed(game, &format!("#offer\n{letter}"))
}

#[test]
fn a_sacrifice_goes_to_anger_first_and_then_to_sin() {
    let mut game = in_standing(at_altar(1, Alignment::Lawful).on_floor("3 troll corpses"), -4);
    (piety(&mut game).anger, game.world_mut().hero.luck) = (2, -3);
    assert!(game.type_keys(OFFER).said("Tyr seems slightly mollified.") && game.world().luck() == -2);
    assert!(game.type_keys(OFFER).said("Tyr seems mollified.") && game.world().luck() == 0);
    assert!(game.type_keys(OFFER).said("You feel partially absolved."));
    assert_eq!(piety(&mut game).record, 0);
}

#[test]
fn a_unicorn_insults_its_own_god_and_pleases_the_others() {
    let mut game = offering(at_altar(1, Alignment::Lawful), "white unicorn", 0);
    assert!(game.said("insult to law!") && piety(&mut game).anger == 1);
    let mut game = offering(at_altar(1, Alignment::Lawful), "black unicorn", 0);
    assert!(game.said("appropriately lawful") && piety(&mut game).record == 5);
}

#[test]
fn a_hero_who_has_strayed_is_converted_but_only_once() {
    let game = offering(at_altar(1, Alignment::Neutral), "white unicorn", 10);
    assert!(game.said("Odin accepts your allegiance."));
    assert_eq!((game.world().hero.alignment, game.world().luck()), (Alignment::Neutral, -3));
    let game = offering(standing_on(game, Terrain::Altar(Alignment::Chaotic)), "jackal", -1);
    assert!(game.said("Loki rejects your sacrifice!") && game.world().hero.alignment == Alignment::Neutral);
}

#[test]
fn a_pet_is_no_fit_offering() {
    let mut game = at_altar(1, Alignment::Lawful).on_floor("kitten corpse");
    let corpse = game.world().pile(game.pos()).next().unwrap();
    game.world_mut()[corpse].spirit = Some(Spirit {
        level: 2,
        max_hp: 8,
        is_peaceful: true,
        tameness: 5,
        grievances: 0,
        was_betrayed: false,
        is_cancelled: false,
        calling: None,
    });
    assert!(game.type_keys(OFFER).said("So this is how you repay loyalty?"));
    assert!(game.world().has(HERO, Property::AggravateMonsters) && piety(&mut game).anger == 1);
}

#[test]
fn kindred_blood_on_a_chaotic_altar_raises_a_lord_at_peace() {
    let altar = standing_on(sturdy(Scenario::room_as(1, "rog-hum-mal-cha")), Terrain::Altar(Alignment::Chaotic));
    let game = offering(altar, "human", 0);
    assert!(game.said("The blood covers the altar!") && game.said("You are terrified"));
    let (world, demon) = (game.world(), game.world().monsters().next().unwrap());
    assert!(world.species(demon).is(Trait::Lord) && !world[demon].is_hostile());
}

#[test]
fn molochs_altars_in_gehennom_cannot_be_won() {
    let game = offering(with_trait(at_altar(1, Alignment::Unaligned), LevelTrait::Hellish), "jackal", 10);
    assert!(game.said("Moloch rejects your sacrifice!") && game.world().luck() == -5);
}

#[test]
fn a_corpse_on_a_rivals_high_altar_draws_lightning() {
    let game = offering(on_high(at_altar(1, Alignment::Chaotic)), "jackal", 10);
    assert!(game.said("desecrate my High Temple") && game.said("You fry to a crisp!"));
}

#[test]
fn the_amulet_ends_the_game_by_whose_altar_it_is() {
    let endings = [
        (Alignment::Lawful, "", Fate::Ascended, "ascended"),
        (Alignment::Chaotic, "", Fate::Escaped, "escaped (in celestial disgrace)"),
        (Alignment::Unaligned, "y", Fate::Died, "killed by Moloch's indifference"),
        (Alignment::Unaligned, "nn", Fate::Escaped, "escaped"),
    ];
    for (god, answers, fate, epitaph) in endings {
        let game = typed(offer_from_pack(on_high(at_altar(1, god)).carrying("Amulet of Yendor")), answers);
        let ending = game.world().ending.as_ref().unwrap();
        assert_eq!((ending.fate, ending.epitaph.as_str()), (fate, epitaph));
    }
}

#[test]
fn only_the_loyal_double_their_score() {
    let score = |first_god| {
        let mut game = on_high(at_altar(1, Alignment::Lawful)).carrying("Amulet of Yendor");
        let record = &mut game.world_mut().hero.record;
        (record.points, record.born_as) = (1000, record.born_as.map(|(gender, _)| (gender, first_god)));
        let game = offer_from_pack(game);
        assert!(game.said(" the Demigoddess...") && game.said("went to your reward"), "{}", game.messages());
        final_score(game.world())
    };
    assert_eq!((score(Alignment::Lawful), score(Alignment::Neutral)), (2000, 1000));
}

#[test]
fn a_fake_is_forgiven_once() {
    let game = on_high(at_altar(1, Alignment::Lawful)).carrying("cheap plastic imitation of the Amulet of Yendor");
    let mut game = offer_from_pack(game);
    assert!(game.said("made a mistake") && game.carries("imitation") && piety(&mut game).anger == 0);
    let mut game = offer_from_pack(game);
    assert_eq!((piety(&mut game).anger, game.world().luck()), (4, -4));
}
