//! Gazes, at the hero and at monsters.

use luckstone_content::Property::*;
use luckstone_world::{Helplessness, Status};

use super::clash::Clash;
use super::clash::Side::*;

const CONFUSING: &str = "gaze 8d1 confuse";
const STUNNING: &str = "gaze 8d1 stun";
const FIERY: &str = "gaze 8d1 fire";
const RADIANT: &str = "gaze 8d1 blind";
const STONY: &str = "gaze 0d0 petrify";

fn looks(clash: &Clash, look: &str) -> bool {
    ["", "a bit ", "somewhat "].iter().any(|degree| clash.said(&format!("The brute looks {degree}{look}.")))
}

#[test]
fn a_cancelled_gazer_seems_to_suffer_what_it_meant_to_do() {
    for (brute, seemings) in [
        (CONFUSING, &["confused"][..]),
        (STUNNING, &["stunned"]),
        (FIERY, &["irritated", "inflamed"]),
        (RADIANT, &["puzzled", "dazzled"]),
    ] {
        let mut vain = Clash::on_hero(brute).cancelled(Attacker);
        for look in seemings {
            vain.sometimes(|it| looks(it, look));
        }
        vain.always(|it| it.said("looks") == seemings.iter().any(|look| looks(it, look)));
        vain.always(|it| it.hp_lost(Hero) == 0 && it.now(Hero).properties.timed().is_empty());
    }
}

#[test]
fn a_vain_gaze_is_remarked_on_when_it_is_met_and_a_dimmed_radiance_one_time_in_five() {
    let vain = |brute| Clash::on_hero(brute).cancelled(Attacker);
    vain(CONFUSING)
        .says_at_odds("looks", 0.8)
        .may_say("looks a bit")
        .may_say("looks somewhat")
        .may_say("looks confused");
    vain(CONFUSING).granting(Hero, Blinded).never_says("looks");
    vain(RADIANT).says_at_odds("looks", 0.2);
    vain("gaze 8d1 paralyse").never_says("looks");
}

#[test]
fn a_gaze_is_lost_on_a_hero_who_is_blind_or_asleep() {
    for brute in [CONFUSING, RADIANT] {
        Clash::on_hero(brute).granting(Hero, Blinded).always(|it| it.now(Hero).properties.timed().is_empty());
        Clash::on_hero(brute).helpless(Helplessness::Asleep).always(|it| it.now(Hero).properties.timed().is_empty());
    }
}

#[test]
fn a_gazer_needs_a_little_longer_to_recover_than_its_victim() {
    for (brute, text, daze, turns) in
        [(CONFUSING, "gaze confuses you!", Confused, 3..=12), (STUNNING, "stares piercingly at you!", Stunned, 2..=12)]
    {
        let lag =
            |it: &Clash| it.said(text).then(|| i32::from(it.now(Attacker).mind.recharging) - it.turns_of(Hero, daze));
        Clash::on_hero(brute).afflicts(text, daze, turns).ranges(0..=5, lag);
    }
}

#[test]
fn radiance_blinds_and_stuns_for_up_to_three_turns_in_all() {
    let (dazzled, text) = (|| Clash::on_hero(RADIANT), "You are blinded by the brute's radiance!");
    dazzled().always(|it| it.said(text)).afflicts(text, Blinded, 8..=8).afflicts(text, Stunned, 1..=3);
    dazzled().timed(Hero, Stunned, 2).afflicts(text, Stunned, 2..=3);
    dazzled().granting(Hero, BlindingResistance).never_says(text);
}

#[test]
fn a_gaze_does_not_paralyse_one_who_is_already_helpless() {
    let gazed_at = || Clash::on_hero("gaze 8d1 paralyse");
    gazed_at().may_say("You are frozen by the brute's gaze!");
    gazed_at().helpless(Helplessness::Paralysed).never_says("frozen");
}

#[test]
fn a_gaze_at_a_monster_needs_both_to_see() {
    let gazing = || Clash::by_pet(FIERY, "ogre");
    gazing().says("The brute gazes at the ogre...").wounds(8..=8);
    gazing().granting(Attacker, Invisible).granting(Defender, SeeInvisible).wounds(8..=8);
    gazing().granting(Attacker, Invisible).wounds(0..=0);
    for mut clash in [
        gazing().cancelled(Attacker),
        gazing().granting(Attacker, Blinded),
        gazing().granting(Defender, Blinded),
        gazing().edit(Defender, |it| it.status |= Status::Asleep),
        Clash::by_pet(FIERY, "lichen"),
    ] {
        clash.says("But nothing happens.").wounds(0..=0);
    }
}

#[test]
fn a_gaze_that_is_met_leads_up_to_a_hug() {
    let brute = "claw 8d1 physical; gaze 8d1 confuse; hug 8d1 physical";
    Clash::on_hero(brute).may_say("grabs you!");
    Clash::on_hero(brute).granting(Hero, Blinded).never_says("grabs");
    Clash::between(brute, "ogre").says("squeezes the ogre.");
    Clash::between(brute, "ogre").granting(Defender, Blinded).never_says("squeezes");
}

#[test]
fn a_stony_gaze_petrifies_one_who_meets_it_and_does_not_resist() {
    Clash::on_hero(STONY).says("You meet the brute's gaze.").says("You turn to stone...");
    Clash::on_hero(STONY).granting(Hero, StoningResistance).never_says("You meet");
    Clash::on_hero(STONY).granting(Hero, Blinded).never_says("You meet");
    Clash::between(STONY, "ogre").always(|it| it.said("The ogre meets the brute's gaze.") && it.is_gone(Defender));
}

#[test]
fn a_stony_gaze_is_ineffectual_when_cancelled_or_blind() {
    for mut clash in [Clash::on_hero(STONY).cancelled(Attacker), Clash::on_hero(STONY).granting(Attacker, Blinded)] {
        clash.says("The brute gazes ineffectually.").never_says("You meet");
    }
}

#[test]
fn a_reflected_stony_gaze_petrifies_a_gazer_who_sees_the_mirror_and_has_none() {
    let mirrored = || Clash::on_hero(STONY).granting(Hero, Reflection);
    mirrored().always(|it| it.said("The brute's gaze is reflected by your") && it.is_gone(Attacker));
    mirrored().granting(Hero, Invisible).says("doesn't seem to notice").never(|it| it.is_gone(Attacker));
    mirrored().granting(Attacker, Reflection).says("The gaze is reflected away").never(|it| it.is_gone(Attacker));
}
