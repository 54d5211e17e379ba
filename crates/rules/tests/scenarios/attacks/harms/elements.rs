//! Blows of fire, frost, lightning, acid, rust and disenchantment.

use luckstone_content::Attribute::Strength;
use luckstone_content::Property::*;
use luckstone_content::{ArtifactId, Slot};

use super::clash::Clash;
use super::clash::Side::*;

const FIRE: &str = "claw 8d1 fire";
const COLD: &str = "claw 8d1 cold";
const SHOCK: &str = "claw 8d1 shock";
const ACID: &str = "claw 8d1 acid";

fn has_lost_some(clash: &Clash) -> bool {
    !clash.world().exists(clash.item_id()) || clash.item().quantity < clash.start()[clash.item_id()].quantity
}

#[test]
fn each_element_gets_at_its_own_part_of_a_pack() {
    for (brute, exposed, safe) in [
        (FIRE, "scroll of light", "wand of light"),
        (COLD, "potion of water", "scroll of light"),
        (SHOCK, "wand of light", "potion of water"),
    ] {
        Clash::on_hero(brute).carrying(Hero, exposed).sometimes(has_lost_some);
        Clash::on_hero(brute).carrying(Hero, safe).never(has_lost_some);
    }
}

#[test]
fn it_takes_levels_to_burn_the_heros_scrolls_but_not_a_monsters() {
    let burning = |clash: Clash, level| {
        clash.level(Attacker, level).carrying(Defender, "scroll of light").which(|it| it.quantity = 60)
    };
    burning(Clash::on_hero(FIRE), 0).holds_for(120, |it| !has_lost_some(it));
    burning(Clash::on_hero(FIRE), 5).at_odds(0.25, has_lost_some);
    burning(Clash::between(FIRE, "ogre"), 0).always(has_lost_some);
}

#[test]
fn only_fire_burns_away_slime() {
    Clash::on_hero(FIRE).timed(Hero, Sliming, 9).never(|it| it.has(Hero, Sliming));
    Clash::on_hero(COLD).timed(Hero, Sliming, 9).always(|it| it.has(Hero, Sliming));
}

#[test]
fn only_fire_is_the_end_of_paper() {
    Clash::on_hero(FIRE).in_form("paper golem").says("You go up in flames!").never(|it| it.world().is_polymorphed());
    Clash::between(FIRE, "paper golem").says("The paper golem burns completely!");
    Clash::between(SHOCK, "paper golem").wounds(8..=8);
    Clash::between(FIRE, "ogre").wounds(8..=8);
}

#[test]
fn one_who_resists_an_element_is_seen_to() {
    Clash::on_hero(FIRE).granting(Hero, FireResistance).says("The fire doesn't feel hot!").wounds(0..=0);
    Clash::between(FIRE, "fire ant").says("The fire doesn't heat the fire ant!").wounds(0..=0);
}

#[test]
fn lightning_mends_a_golem_of_flesh_a_little_and_fire_one_of_iron_in_full() {
    Clash::between(SHOCK, "flesh golem").hp(Defender, 100).says("The flesh golem seems healthier.").wounds(-2..=-2);
    Clash::between(FIRE, "iron golem").hp(Defender, 100).wounds(-8..=-8);
    Clash::on_hero(FIRE).in_form("iron golem").hp(Hero, 100).says("Strangely, you feel better than before.");
    Clash::between(FIRE, "iron golem").never_says("healthier");
    Clash::between(FIRE, "fire ant").hp(Defender, 100).never_says("healthier");
}

#[test]
fn other_elements_slow_a_golem_that_is_not_the_hero() {
    for (brute, golem) in [(FIRE, "flesh golem"), (COLD, "flesh golem"), (SHOCK, "iron golem")] {
        Clash::between(brute, golem).says("golem slows down.");
    }
    Clash::between(FIRE, "flesh golem").granting(Defender, Slow).never_says("slows down");
    Clash::on_hero(FIRE).in_form("flesh golem").granting(Hero, Fast).always(|it| it.has(Hero, Fast));
}

#[test]
fn acid_burns_the_hero_one_time_in_three_and_a_monster_always() {
    let text = "covered in acid!  It burns!";
    Clash::on_hero(ACID).says_at_odds(text, 1.0 / 3.0).wounds_saying(text, 8..=8).sometimes(|it| it.abused(Strength));
    Clash::between(ACID, "ogre").always(|it| it.said(text) && it.hp_lost(Defender) == 8 && !it.abused(Strength));
    Clash::between(ACID, "ogre").cancelled(Attacker).wounds(0..=0);
    let mut proof = Clash::on_hero(ACID).granting(Hero, AcidResistance);
    proof.wounds_saying("but it seems harmless.", 0..=0).holds_for(50, |it| !it.abused(Strength));
}

#[test]
fn acid_corrodes_a_weapon_only_between_monsters() {
    let armed = |clash: Clash| clash.using(Defender, Slot::Weapon, "long sword");
    armed(Clash::between(ACID, "ogre")).at_odds(1.0 / 6.0, |it| it.item().corrosion == 1);
    armed(Clash::by_hero("ogre").in_form(ACID)).never(|it| it.item().corrosion > 0);
}

#[test]
fn rust_and_decay_hurt_the_hero_and_leave_a_monster_of_flesh_whole() {
    for brute in ["claw 8d1 rust", "claw 8d1 decay"] {
        Clash::on_hero(brute).wounds(8..=8);
        Clash::between(brute, "ogre").wounds(0..=0);
    }
}

#[test]
fn the_heros_armour_is_disenchanted_only_by_a_potent_blow_on_the_hero() {
    let helmed = |clash: Clash| clash.using(Hero, Slot::Helm, "fedora").which(|it| it.enchantment = 3);
    let is_drained = |it: &Clash| it.item().enchantment == 2;
    helmed(Clash::on_hero("claw 8d1 disenchant")).at_odds(0.9, is_drained);
    helmed(Clash::on_hero("claw 8d1 disenchant").cancelled(Attacker)).never(is_drained);
    helmed(Clash::between("claw 8d1 disenchant", "ogre")).never(is_drained);
}

#[test]
fn a_disenchanter_takes_from_what_has_magic_to_lose_and_no_ward() {
    let striking = |weapon, points| {
        Clash::by_hero("disenchanter").using(Hero, Slot::Weapon, weapon).which(|it| it.enchantment = points)
    };
    for weapon in ["long sword", "wand of light", "small shield"] {
        striking(weapon, 3).sometimes(|it| it.said("seems less effective.") && it.item().enchantment == 2);
    }
    striking("long sword", 0).never_says("less effective");
    striking("towel", 5).never_says("less effective");
    let mut warded = striking("long sword", 3).which(|it| it.artifact = Some(ArtifactId::EXCALIBUR));
    warded.holds_for(60, |it| it.item().enchantment == 3);
}

#[test]
fn a_high_priest_has_a_point_of_cancellation_on_top_of_its_armours() {
    let chilling = || Clash::by_hero("high priest").in_form(COLD);
    chilling().says_at_odds("covered in frost", 0.7);
    chilling().using(Defender, Slot::Cloak, "robe").says_at_odds("covered in frost", 0.1);
}
