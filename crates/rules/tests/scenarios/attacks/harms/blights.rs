//! Touches that petrify, slime, infect, starve, wither or heal.

use luckstone_content::Property::*;
use luckstone_content::{Attribute, RoleId, Slot, SpeciesId};
use luckstone_world::Moon;

use super::clash::Clash;
use super::clash::Side::*;

const DRAINING: &str = "You feel your life force draining away...";

#[test]
fn under_a_new_moon_every_hiss_petrifies_a_hero_who_has_no_lizard() {
    let hissed_at = |moon, corpse| {
        let clash = Clash::on_hero("touch 0d0 petrify").given(|world| world.settings.calendar.moon = moon);
        clash.carrying(Hero, "corpse").which(|it| it.species = Some(corpse))
    };
    hissed_at(Moon::New, SpeciesId::NEWT).may_say("hissing!").always(|it| it.said("hissing!") == it.has(Hero, Stoning));
    for mut clash in [hissed_at(Moon::New, SpeciesId::LIZARD), hissed_at(Moon::Full, SpeciesId::NEWT)] {
        clash.sometimes(|it| it.said("hissing!") && !it.has(Hero, Stoning)).sometimes(|it| it.has(Hero, Stoning));
    }
}

#[test]
fn a_cockatrice_in_a_monsters_glove_petrifies_whom_it_hits() {
    let armed = |clash: Clash| {
        let gloved = clash.using(Attacker, Slot::Gloves, "leather gloves").using(Attacker, Slot::Weapon, "corpse");
        gloved.which(|it| it.species = Some(SpeciesId::COCKATRICE))
    };
    let text = "hits you with the cockatrice corpse.";
    armed(Clash::on_hero("weapon 8d1 physical")).always(|it| it.said(text) && it.has(Hero, Stoning));
    armed(Clash::between("weapon 8d1 physical", "ogre")).always(|it| !it.said(text) && it.is_gone(Defender));
}

#[test]
fn slime_always_takes_the_hero_and_one_monster_in_four() {
    Clash::on_hero("claw 8d1 slime").always(|it| it.said("You don't feel very well.") && it.has(Hero, Sliming));
    Clash::between("claw 8d1 slime", "ogre").at_odds(0.25, |it| it.now(Defender).species == SpeciesId::GREEN_SLIME);
}

#[test]
fn the_unchanging_and_the_slimy_are_proof_against_slime() {
    Clash::on_hero("claw 8d1 slime").granting(Hero, Unchanging).says("You are unaffected.").wounds(0..=0);
    Clash::on_hero("claw 8d1 slime").in_form("green slime").says("You are unaffected.");
}

#[test]
fn one_bite_in_four_infects_a_hero_who_is_unguarded_and_not_yet_a_lycanthrope() {
    let bitten = || Clash::on_hero("werejackal");
    bitten().at_odds(0.25, |it| it.said("You feel feverish.") && it.world().hero.lycanthropy.is_some());
    for mut clash in [
        bitten().granting(Hero, ProtectionFromShapeChangers),
        bitten().granting(Hero, LycanthropyResistance),
        bitten().given(|world| world.hero.lycanthropy = Some(SpeciesId::WEREWOLF)),
        bitten().cancelled(Attacker),
        Clash::between("werejackal", "ogre"),
    ] {
        clash.never_says("feverish");
    }
}

#[test]
fn disease_leaves_the_hero_twenty_turns_and_some_for_constitution() {
    let touched = || Clash::on_hero("claw 8d1 disease").scoring(Attribute::Constitution, 6);
    touched().afflicts("You feel deathly sick.", Sick, 20..=25).wounds(8..=8);
    touched().granting(Hero, SicknessResistance).says("You feel a slight illness.").wounds(0..=0);
    Clash::between("claw 8d1 disease", "ogre").wounds(0..=0).never(|it| it.has(Hero, Sick));
}

#[test]
fn pestilence_sickens_and_famine_starves() {
    Clash::on_hero("claw 8d1 pestilence").always(|it| it.said("you feel fever and chills.") && it.has(Hero, Sick));
    let mut starved = Clash::on_hero("claw 8d1 famine");
    starved
        .says("your body shrivels.")
        .ranges(40..=79, |it| Some(it.start().hero.nutrition - it.world().hero.nutrition));
}

#[test]
fn a_riders_touch_is_a_plain_blow_to_a_monster() {
    for brute in ["claw 8d1 pestilence", "claw 8d1 famine", "claw 8d1 death"] {
        Clash::between(brute, "ogre").wounds(8..=8).never_says("reaches out");
    }
}

#[test]
fn three_deadly_touches_in_twenty_kill_and_five_fail() {
    let touched = || Clash::on_hero("claw 8d1 death");
    touched().says_at_odds("You die...", 0.15).says_at_odds("Lucky for you", 0.25).wounds_saying("Lucky", 0..=0);
    touched().granting(Hero, MagicResistance).holds_for(50, |it| !it.said("You die...")).wounds_saying(DRAINING, 8..=8);
    touched().in_form("ghoul").says("Was that the touch of death?").wounds(8..=8);
}

#[test]
fn the_more_hit_points_to_the_level_the_more_of_deaths_wound_never_heals() {
    let touched =
        |hp| Clash::on_hero("claw 12d1 death").granting(Hero, MagicResistance).level(Hero, 10).max_hp(Hero, hp);
    let withered = |it: &Clash| it.said(DRAINING).then(|| it.was(Hero).max_hp - it.now(Hero).max_hp);
    for (hp, loss) in [(50, 0..=6), (51, 3..=9), (100, 3..=9), (101, 6..=12), (250, 6..=12), (251, 12..=12)] {
        touched(hp).ranges(loss, withered);
    }
    touched(50).in_form("ogre").ranges(12..=12, withered);
}

#[test]
fn either_a_weapon_or_armour_turns_a_nurse_against_the_hero() {
    Clash::on_hero("claw 8d1 heal").using(Hero, Slot::Weapon, "dagger").wounds(8..=8);
    Clash::on_hero("claw 8d1 heal").using(Hero, Slot::Helm, "fedora").wounds(8..=8);
}

#[test]
fn a_nurse_spares_an_armed_healer_and_pleads_every_fifth_turn() {
    let colleague = |turn| {
        let armed = Clash::on_hero("claw 8d1 heal").using(Hero, Slot::Weapon, "scalpel");
        armed.given(|world| (world.hero.role, world.turn) = (RoleId::HEALER, turn))
    };
    colleague(5).says("Doc, I can't help you unless you cooperate.").wounds(0..=0);
    colleague(6).never_says("Doc");
    colleague(5).granting(Hero, Deaf).never_says("Doc");
}

#[test]
fn a_nurse_adds_a_hit_point_one_time_in_seven_up_to_a_limit_by_level() {
    let nursed = |hp| Clash::on_hero("claw 8d1 heal").level(Hero, 30).max_hp(Hero, hp);
    let gains = |it: &Clash| it.now(Hero).max_hp == it.was(Hero).max_hp + 1;
    // The limit is 150 + 60d10: all but never below 400, and never above 750.
    nursed(400).at_odds(1.0 / 7.0, gains);
    nursed(750).holds_for(60, |it| it.now(Hero).max_hp == 750);
    nursed(750).in_form("ogre").sometimes(gains);
}

#[test]
fn a_nurse_adds_nothing_at_the_very_top_of_her_limit() {
    // At the first level it is 5 + 2d10, which comes to 25 once in a hundred.
    Clash::on_hero("claw 8d1 heal").max_hp(Hero, 25).holds_for(3000, |it| it.now(Hero).max_hp == 25);
}

#[test]
fn a_nurse_who_has_strengthened_the_hero_retires_one_time_in_thirteen() {
    Clash::on_hero("claw 8d1 heal").at_odds(1.0 / 7.0 / 13.0, |it| it.is_gone(Attacker));
}

#[test]
fn a_green_monster_turns_to_ooze_and_burns_it_off() {
    let clash = Clash::between("green slime", "gremlin").carrying(Defender, "wand of fire");
    let mut clash = clash.which(|wand| wand.enchantment = 8);
    assert!(clash.may_say("The gremlin starts turning into ooze.").said("The gremlin is burned"));
}
