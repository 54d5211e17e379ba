//! Spheres and lights that blow up.

use luckstone_content::Attribute::Dexterity;
use luckstone_content::Property::*;
use luckstone_world::Helplessness;

use super::clash::Clash;
use super::clash::Side::*;

const FLAMING: &str = "explode 9d1 fire";
const YELLOW: &str = "explode 8d1 blind";
const BLACK: &str = "explode 8d1 hallucinate";
const UNAFFECTED: &str = "You seem unaffected by it.";
const BLINDED: &str = "You are blinded by a blast of light!";

#[test]
fn a_blast_spares_a_hero_who_resists_it_and_only_fire_burns_away_slime() {
    for (sphere, resistance) in [
        (FLAMING, FireResistance),
        ("explode 9d1 cold", ColdResistance),
        ("explode 9d1 shock", ShockResistance),
        ("explode 9d1 acid", AcidResistance),
    ] {
        let mut blasted = Clash::on_hero(sphere).timed(Hero, Sliming, 9);
        blasted.wounds_saying("You get blasted!", 9..=9);
        assert!(blasted.is_gone(Attacker) && blasted.has(Hero, Sliming) == (sphere != FLAMING), "{sphere}");
        Clash::on_hero(sphere).granting(Hero, resistance).says(UNAFFECTED).wounds(0..=0);
    }
}

#[test]
fn dexterity_that_beats_a_d20_ducks_half_of_a_blast() {
    let (blasted, text) = (|score| Clash::on_hero(FLAMING).scoring(Dexterity, score), "You duck some of the blast.");
    blasted(16).says_at_odds(text, 0.75).wounds_saying(text, 5..=5);
    blasted(20).may_say("You get blasted!");
}

#[test]
fn the_heros_blast_has_words_of_its_own_and_a_monsters_is_like_a_blow() {
    Clash::by_hero("ogre").in_form(FLAMING).says("The ogre gets blasted!").wounds(9..=9);
    Clash::by_hero("fire ant").in_form(FLAMING).says("The blast doesn't seem to affect the fire ant.").wounds(0..=0);
    Clash::between(FLAMING, "ogre").says("The ogre is on fire!").wounds(9..=9);
    Clash::between(YELLOW, "ogre").says("The brute blinds the ogre!");
}

#[test]
fn the_heros_flash_needs_eyes_that_see() {
    let flashing = |victim| Clash::by_hero(victim).in_form(YELLOW);
    flashing("ogre").afflicts("The ogre is blinded by your flash of light!", Blinded, 8..=8);
    flashing("ogre").granting(Defender, Blinded).never_says("flash");
    flashing("lichen").never_says("flash");
}

#[test]
fn a_sphere_is_spent_on_an_image_unless_it_is_cancelled() {
    let fooled = || {
        Clash::on_hero(FLAMING).granting(Hero, Displacement).edit(Attacker, |it| it.mind.quarry = it.pos.offset(0, 1))
    };
    fooled().sometimes(|it| it.said("The brute explodes at a spot in thin air!") && it.is_gone(Attacker));
    fooled().cancelled(Attacker).may_say("displaced image").never(|it| it.is_gone(Attacker));
}

#[test]
fn a_yellow_flash_blinds_a_hero_who_is_awake_and_sees_and_does_not_resist() {
    let flashed = || Clash::on_hero(YELLOW);
    flashed().afflicts(BLINDED, Blinded, 8..=8);
    flashed().in_form("claw 8d1 stun").says(BLINDED);
    flashed().granting(Hero, BlindingResistance).says(UNAFFECTED);
    flashed().granting(Hero, Blinded).says(UNAFFECTED);
    flashed().helpless(Helplessness::Asleep).says(UNAFFECTED);
}

#[test]
fn a_black_flash_brings_visions_except_to_one_who_deals_in_such_things() {
    Clash::on_hero(BLACK).afflicts("kaleidoscopic light!", Hallucinating, 8..=8);
    Clash::on_hero(BLACK).in_form(BLACK).says(UNAFFECTED);
    Clash::on_hero(BLACK).in_form("claw 8d1 stun").says(UNAFFECTED);
}

#[test]
fn an_unseen_light_is_half_as_bright_and_must_beat_the_heros_level() {
    let flashed = |level| Clash::on_hero(YELLOW).granting(Attacker, Invisible).level(Hero, level);
    flashed(3).afflicts(BLINDED, Blinded, 4..=4);
    flashed(4).may_say("it was not terribly bright.").holds_for(50, |it| !it.said(BLINDED));
    flashed(30).granting(Hero, SeeInvisible).afflicts(BLINDED, Blinded, 8..=8);
}
