//! What it costs to strike a monster with a passive attack.

use luckstone_content::Attribute::{Strength, Wisdom};
use luckstone_content::Property::*;
use luckstone_content::Slot;

use super::clash::Clash;
use super::clash::Side::*;

const CLAW: &str = "claw 8d1 physical";
const FIERY: &str = "passive 8d1 fire";
const CHILLY: &str = "passive 8d1 cold";
const ACIDIC: &str = "passive 8d1 acid";
const CHARGED: &str = "passive 8d1 shock";

fn cost(clash: &Clash) -> Option<i32> {
    Some(clash.hp_lost(Attacker)).filter(|&cost| cost > 0)
}

#[test]
fn a_passive_attack_goes_by_the_monsters_level_against_the_hero_and_by_its_kinds_against_others() {
    Clash::by_hero("passive 0d1 fire").level(Defender, 9).ranges(10..=10, cost);
    Clash::between(CLAW, "passive 0d1 fire").level(Defender, 9).ranges(6..=6, cost);
}

#[test]
fn striking_acid_is_bad_for_the_heros_strength() {
    let strong = |clash: Clash| clash.scoring(Strength, 18);
    strong(Clash::by_hero(ACIDIC)).sometimes(|it| it.abused(Strength));
    strong(Clash::by_hero(FIERY)).never(|it| it.abused(Strength));
    strong(Clash::between(CLAW, ACIDIC)).never(|it| it.abused(Strength));
}

#[test]
fn magic_missiles_rain_only_on_the_hero() {
    let oracle = "passive 8d1 magic-missile";
    Clash::by_hero(oracle).says("You are hit by magic missiles appearing from thin air!").ranges(8..=8, cost);
    let mut proof = Clash::by_hero(oracle).granting(Hero, MagicResistance);
    proof.says("A hail of magic missiles narrowly misses you!").always(|it| cost(it).is_none());
    Clash::between(CLAW, oracle).never_says("missiles");
}

#[test]
fn heat_does_not_reach_from_where_a_blow_has_sent_it() {
    let mut sent = Clash::by_hero(FIERY).in_form("claw 8d1 teleport");
    sent.always(|it| cost(it).is_none() || it.now(Defender).pos.is_beside(it.game.pos()));
}

#[test]
fn spores_stun_only_one_who_is_steady() {
    let mold = "passive 8d1 stun";
    Clash::by_hero(mold).ranges(8..=8, |it| it.said("You stagger...").then(|| it.turns_of(Hero, Stunned)));
    Clash::between(CLAW, mold).sometimes(|it| it.said("The brute staggers...") && it.has(Attacker, Stunned));
    Clash::between(CLAW, mold).granting(Attacker, Stunned).never_says("staggers");
}

#[test]
fn an_element_pains_an_attacker_or_tickles_one_who_resists() {
    for (brute, resistance, pain, tickle) in [
        (FIERY, FireResistance, "You are suddenly very hot!", "You feel mildly warm."),
        (CHILLY, ColdResistance, "You are suddenly very cold!", "You feel a mild chill."),
        (CHARGED, ShockResistance, "You are jolted with electricity!", "You feel a mild tingle."),
    ] {
        Clash::by_hero(brute).may_say(pain).never_says(tickle).ranges(8..=8, cost);
        Clash::by_hero(brute)
            .granting(Hero, resistance)
            .may_say(tickle)
            .never(|it| it.said(pain) || cost(it).is_some());
    }
}

#[test]
fn a_splash_of_acid_is_told_briefly_to_a_hero_who_is_blind_or_wants_it_so() {
    let text = "splashed by the brute's acid!";
    Clash::by_hero(ACIDIC).granting(Hero, AcidResistance).may_say(text).never_says("You feel");
    Clash::by_hero(ACIDIC).granting(Hero, Blinded).may_say("You are splashed!");
    Clash::by_hero(ACIDIC).terse().may_say("You are splashed!");
    Clash::between(CLAW, ACIDIC).terse().may_say(text);
}

#[test]
fn rust_and_corrosion_always_mark_a_weapon_unless_they_are_cancelled() {
    let striking = |foe| Clash::by_hero(foe).using(Hero, Slot::Weapon, "long sword");
    striking("passive 0d0 rust").always(|it| it.item().rust == 1);
    striking("passive 0d0 corrode").always(|it| it.item().corrosion == 1);
    striking("passive 0d0 rust").cancelled(Defender).always(|it| it.item().rust == 0);
}

#[test]
fn acid_and_fire_mark_a_weapon_one_time_in_six_and_acid_seldom_reaches_armour() {
    let is_marked = |it: &Clash| it.item().erosion() > 0;
    Clash::by_hero(ACIDIC).using(Hero, Slot::Weapon, "long sword").at_odds(1.0 / 6.0, is_marked);
    Clash::by_hero(FIERY).using(Hero, Slot::Weapon, "club").at_odds(1.0 / 6.0, is_marked);
    Clash::by_hero(ACIDIC).using(Hero, Slot::Suit, "ring mail").at_odds(1.0 / 60.0, is_marked);
}

#[test]
fn a_kick_rusts_the_boot_and_not_the_blade() {
    let kicking = || Clash::by_hero("passive 0d0 rust").typing("\x04l");
    kicking().using(Hero, Slot::Boots, "iron shoes").sometimes(|it| it.item().rust == 1);
    kicking().using(Hero, Slot::Weapon, "long sword").always(|it| it.item().rust == 0);
}

#[test]
fn only_armour_on_the_part_that_touches_a_cockatrice_keeps_off_stone() {
    let (gloves, boots, helm) = ((Slot::Gloves, "leather gloves"), (Slot::Boots, "low boots"), (Slot::Helm, "fedora"));
    let attacking = |brute, (slot, armor)| Clash::between(brute, "cockatrice").using(Attacker, slot, armor);
    let is_stone = |it: &Clash| it.is_gone(Attacker);
    for (brute, right, wrong) in
        [(CLAW, gloves, boots), ("kick 8d1 physical", boots, helm), ("butt 8d1 physical", helm, gloves)]
    {
        attacking(brute, right).never(is_stone);
        attacking(brute, wrong).always(is_stone);
    }
    let hugging = || attacking("claw 8d1 physical; claw 8d1 physical; hug 8d1 physical", gloves);
    hugging().always(is_stone);
    hugging().using(Attacker, Slot::Cloak, "leather cloak").never(is_stone);
}

#[test]
fn a_cold_thing_gains_half_the_heat_that_it_takes_and_splits_past_eight_points_to_the_die() {
    let striking = |hp| Clash::by_hero(CHILLY).in_form(CLAW).level(Defender, 5).max_hp(Defender, hp);
    striking(48).wounds_saying("suddenly very cold!", 4..=4).never_says("multiplies");
    striking(49).may_say("The brute multiplies from your heat!");
}

#[test]
fn an_eye_holds_only_one_who_sees_it() {
    Clash::by_hero("floating eye").granting(Hero, Blinded).never_says("frozen");
    Clash::by_hero("floating eye").granting(Defender, Invisible).never_says("frozen");
}

#[test]
fn a_hero_who_is_an_eye_holds_four_attackers_in_nine() {
    let struck = || Clash::on_hero(CLAW).in_form("floating eye");
    struck().at_odds(4.0 / 9.0, |it| it.now(Attacker).mind.frozen > 0);
    let is_helpless = |it: &Clash| it.said("As a blind floating eye, you cannot defend yourself.");
    struck().granting(Hero, Blinded).sometimes(is_helpless).always(|it| it.now(Attacker).mind.frozen == 0);
}

#[test]
fn once_in_a_long_while_it_is_unlucky_to_strike_a_blind_eye() {
    let mut bullying = Clash::by_hero("floating eye").granting(Defender, Blinded);
    let luck_lost = |it: &Clash| it.start().hero.luck - it.world().hero.luck;
    bullying = bullying.given(|world| world.hero.luck = 10);
    bullying.sometimes(|it| it.said("The blind floating eye cannot defend itself.") && luck_lost(it) == 0);
    bullying.sometimes(|it| luck_lost(it) == 1);
}

#[test]
fn only_an_unwise_hero_falls_into_an_eyes_long_trance() {
    let striking = |wisdom| Clash::by_hero("floating eye").level(Defender, 0).scoring(Wisdom, wisdom);
    let trance = |it: &Clash| it.world().turn - it.start().turn;
    striking(12).sometimes(|it| trance(it) == 127).sometimes(|it| (1..=70).contains(&trance(it)));
    striking(13).holds_for(50, |it| trance(it) <= 70);
}

#[test]
fn a_pet_leaves_alone_what_could_kill_it_for_a_blow() {
    for (foe, worst, resistance) in [
        (ACIDIC, 8, AcidResistance),
        (CHILLY, 8, ColdResistance),
        (FIERY, 8, FireResistance),
        (CHARGED, 8, ShockResistance),
    ] {
        let pet = |hp| Clash::by_pet(CLAW, foe).hp(Attacker, hp);
        pet(worst).never_says("hits");
        pet(worst + 1).says("hits");
        pet(1).granting(Attacker, resistance).says("hits");
    }
    Clash::by_pet(CLAW, "gas spore").hp(Attacker, 24).never_says("hits");
    Clash::by_pet(CLAW, "gas spore").hp(Attacker, 25).says("hits");
    Clash::by_pet(CLAW, "passive 0d0 petrify").never_says("hits");
    Clash::by_pet(CLAW, "passive 0d0 petrify").granting(Attacker, StoningResistance).says("hits");
}
