//! Blows that grab, poison, paralyse, blind, confuse, stun, slow or lame.

use luckstone_content::Attribute::{Dexterity, Strength};
use luckstone_content::Property::*;
use luckstone_content::Slot;
use luckstone_world::{ItemState, Legs};

use super::clash::Clash;
use super::clash::Side::*;

#[test]
fn only_a_hug_takes_hold() {
    Clash::on_hero("owlbear").may_say("The owlbear grabs you!");
    Clash::on_hero("claw 8d1 physical").never_says("grabs");
}

#[test]
fn poison_is_named_for_what_delivers_it() {
    for (brute, organ) in [
        ("bite 8d1 poison-strength", "bite"),
        ("touch 8d1 poison-strength", "contact"),
        ("sting 8d1 poison-strength", "sting"),
        ("weapon 8d1 poison-strength", "attack"),
    ] {
        Clash::on_hero(brute).granting(Hero, PoisonResistance).may_say(&format!("The brute's {organ} was poisoned!"));
    }
    let mut armed = Clash::on_hero("weapon 8d1 poison-strength").using(Attacker, Slot::Weapon, "long sword");
    armed.may_say("The brute's weapon was poisoned!");
}

#[test]
fn a_coated_blade_poisons_in_a_monsters_hand() {
    let armed = || Clash::on_hero("weapon 8d1 physical").using(Attacker, Slot::Weapon, "short sword");
    armed().which(|blade| blade.state |= ItemState::Poisoned).says("The short sword was poisoned!");
    armed().never_says("poisoned");
}

#[test]
fn the_hero_does_not_paralyse_what_the_blow_kills() {
    let touching = |hp| Clash::by_hero("ogre").in_form("claw 8d1 paralyse").hp(Defender, hp);
    touching(8).never_says("frozen");
    touching(9).may_say("The ogre is frozen by you!");
    Clash::between("claw 8d1 paralyse", "ogre").hp(Defender, 8).says("The ogre is frozen by the brute!");
}

#[test]
fn paralysis_that_takes_is_bad_for_dexterity() {
    let touched = || Clash::on_hero("claw 8d1 paralyse");
    touched().sometimes(|it| it.abused(Dexterity));
    touched().granting(Hero, FreeAction).may_say("You momentarily stiffen.").holds_for(60, |it| !it.abused(Dexterity));
}

#[test]
fn a_blinding_blow_deals_turns_in_place_of_damage() {
    let clawed = || Clash::on_hero("claw 8d1 blind");
    clawed().afflicts("The brute blinds you!", Blinded, 8..=8).wounds(0..=0);
    clawed().timed(Hero, Blinded, 5).always(|it| it.turns_of(Hero, Blinded) == 13 && !it.said("blinds"));
    Clash::between("claw 8d1 blind", "ogre").afflicts("The brute blinds the ogre!", Blinded, 8..=8);
    Clash::between("claw 8d1 blind", "lichen").never(|it| it.has(Defender, Blinded));
}

#[test]
fn lenses_stop_a_claw_at_the_eyes_and_cancellation_stops_anything_else() {
    Clash::on_hero("claw 8d1 blind").using(Hero, Slot::Eyes, "lenses").never_says("blinds");
    Clash::on_hero("claw 8d1 blind").cancelled(Attacker).says("blinds you!");
    Clash::on_hero("touch 8d1 blind").using(Hero, Slot::Eyes, "lenses").says("blinds you!");
    Clash::on_hero("touch 8d1 blind").cancelled(Attacker).never_says("blinds");
}

#[test]
fn one_blow_in_four_confuses_the_hero_and_tires_the_attacker() {
    let (touched, text) = (|| Clash::on_hero("claw 8d1 confuse"), "You are getting confused.");
    touched().says_at_odds(text, 0.25).afflicts(text, Confused, 8..=8).wounds(0..=0);
    touched().ranges(8..=13, |it| it.said(text).then(|| it.now(Attacker).mind.recharging.into()));
    touched().timed(Hero, Confused, 5).afflicts("You are getting even more confused.", Confused, 13..=13);
    touched().edit(Attacker, |it| it.mind.recharging = 5).never_says("confused");
}

#[test]
fn a_monster_is_both_confused_and_hurt() {
    let touched = || Clash::between("claw 8d1 confuse", "ogre");
    touched().says("The ogre looks confused.").wounds(8..=8).always(|it| it.has(Defender, Confused));
    touched().granting(Defender, Confused).never_says("looks confused");
    touched().cancelled(Attacker).never(|it| it.has(Defender, Confused));
}

#[test]
fn a_blow_that_stuns_the_hero_does_half_its_damage() {
    let (struck, text) = (|| Clash::on_hero("claw 8d1 stun"), "You stagger...");
    struck().says_at_odds(text, 0.25).afflicts(text, Stunned, 8..=8).wounds_saying(text, 4..=4);
    struck().cancelled(Attacker).never_says(text).wounds(8..=8);
    let mut monster = Clash::between("claw 8d1 stun", "ogre");
    monster.says("The ogre staggers for a moment.").wounds(8..=8).always(|it| it.has(Defender, Stunned));
}

#[test]
fn slowing_takes_all_the_speed_that_is_the_heros_own() {
    let touched = || Clash::on_hero("claw 8d1 slow");
    let seasoned = || touched().edit(Hero, |it| it.properties.from_experience |= Fast);
    let potion = touched().timed(Hero, VeryFast, 100);
    for mut clash in [touched().granting(Hero, Fast), seasoned(), seasoned().granting(Hero, Fast), potion] {
        clash.may_say("You slow down.");
        assert!(clash.now(Hero).properties.active().is_disjoint(Fast | VeryFast | Slow));
    }
    let booted = || touched().using(Hero, Slot::Boots, "speed boots");
    booted().never_says("quickness");
    booted().granting(Hero, Fast).may_say("Your quickness feels less natural.");
}

#[test]
fn a_monster_is_slowed_by_one_step() {
    let (touched, text) = (|| Clash::between("claw 8d1 slow", "ogre"), "The ogre slows down.");
    touched().always(|it| it.said(text) && it.has(Defender, Slow));
    let mut fast = touched().granting(Defender, Fast).granting(Hero, Fast);
    fast.always(|it| it.said(text) && !it.has(Defender, Fast) && !it.has(Defender, Slow));
    touched().granting(Defender, Slow).never_says(text);
    touched().edit(Defender, |it| it.mind.frozen = 9).always(|it| !it.said(text) && it.has(Defender, Slow));
}

#[test]
fn a_pricked_leg_is_lame_for_up_to_sixty_turns_less_dexterity() {
    let mut pricked = Clash::on_hero("sting 8d1 wound-legs").scoring(Dexterity, 18);
    pricked.afflicts("The brute pricks your", WoundedLegs, 1..=42).wounds(8..=8);
    pricked.always(|it| it.said("your left leg!") == (it.world().hero.wounded == Legs::Left));
    pricked.sometimes(|it| it.abused(Strength) && it.abused(Dexterity));
}

#[test]
fn a_leg_is_safe_from_the_cancelled_and_in_the_air_from_what_cannot_fly() {
    let stung = || Clash::on_hero("sting 8d1 wound-legs");
    stung().granting(Hero, Flying).says("The brute tries to reach your").wounds(0..=0);
    stung().cancelled(Attacker).says("The brute nuzzles against your").wounds(0..=0);
    Clash::on_hero("xan").granting(Hero, Flying).says("The xan pricks your");
}

#[test]
fn low_boots_leave_half_a_leg_exposed_and_any_boot_is_pierced_one_time_in_five() {
    let shod = |boots| Clash::on_hero("sting 8d1 wound-legs").using(Hero, Slot::Boots, boots);
    shod("low boots").says_at_odds("pricks the exposed part of your", 0.5);
    shod("high boots").never_says("exposed").says_at_odds("pricks through your", 0.2).wounds_saying("scratches", 0..=0);
}
