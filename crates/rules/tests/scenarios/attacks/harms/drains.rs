//! Blows that take a level, energy or a possession, or send the victim elsewhere.

use luckstone_content::Property::*;
use luckstone_world::Helplessness;

use super::clash::Clash;
use super::clash::Side::*;

const WEAKER: &str = "suddenly seems weaker!";

#[test]
fn one_touch_in_three_drains_a_level_from_a_hero_who_does_not_resist() {
    let touched = || Clash::on_hero("claw 8d1 drain-life").level(Hero, 10);
    touched().at_odds(1.0 / 3.0, |it| it.now(Hero).level == 9).wounds_saying("level 10.", 8..=8);
    touched().granting(Hero, DrainResistance).always(|it| it.now(Hero).level == 10);
}

#[test]
fn a_level_that_the_hero_drains_takes_the_place_of_the_damage() {
    let touching = || Clash::by_hero("ogre").in_form("claw 8d1 drain-life").hp(Defender, 4000);
    touching().wounds_saying(WEAKER, 2..=12).always(|it| {
        let withered = it.was(Defender).max_hp - it.now(Defender).max_hp;
        let outcome = (it.now(Defender).level, withered);
        if it.said(WEAKER) {
            outcome == (4, it.hp_lost(Defender))
        } else {
            outcome == (5, 0) && it.hp_lost(Defender) == 8
        }
    });
    touching().granting(Defender, DrainResistance).always(|it| it.hp_lost(Defender) == 8);
}

#[test]
fn a_monster_drains_another_besides_hurting_it_and_kills_one_with_no_level_to_lose() {
    Clash::between("claw 8d1 drain-life", "ogre").wounds_saying(WEAKER, 10..=20);
    Clash::between("claw 8d1 drain-life", "newt").may_say(WEAKER).always(|it| it.said(WEAKER) == it.is_gone(Defender));
}

#[test]
fn a_touch_that_drains_energy_does_no_other_damage() {
    let touched = Clash::on_hero("claw 8d1 drain-energy").level(Hero, 10);
    let mut touched = touched.given(|world| (world.hero.energy, world.hero.max_energy) = (100, 100));
    touched.at_odds(0.25, |it| it.world().hero.energy == 92).wounds(0..=0);
}

#[test]
fn only_a_monster_that_casts_or_breathes_has_energy_to_lose() {
    for name in ["kobold shaman", "winter wolf"] {
        let mut drained = Clash::between("claw 8d1 drain-energy", name);
        drained.ranges(2..=4, |it| it.said("seems lethargic.").then(|| it.now(Defender).mind.recharging.into()));
    }
    Clash::between("claw 8d1 drain-energy", "ogre").never_says("lethargic");
}

#[test]
fn a_thiefs_blow_hurts_only_the_hero() {
    Clash::on_hero("claw 8d1 steal-item").wounds(8..=8);
    Clash::between("claw 8d1 steal-item", "ogre").wounds(0..=0);
}

#[test]
fn a_seducer_woos_the_hero_and_robs_a_monster() {
    Clash::on_hero("succubus").says("You feel very attracted to the succubus.");
    Clash::between("claw 8d1 seduce", "ogre").carrying(Defender, "dagger").says("steals a dagger from the ogre!");
}

#[test]
fn no_one_is_both_teleported_and_killed() {
    let has_moved = |it: &Clash| it.now(Defender).pos != it.was(Defender).pos;
    let touched = |hp| Clash::between("claw 8d1 teleport", "ogre").hp(Defender, hp);
    touched(8).always(|it| it.is_gone(Defender));
    touched(9).sometimes(has_moved).wounds(8..=8);
    touched(9).cancelled(Attacker).never(has_moved);
    Clash::by_hero("ogre").in_form("claw 8d1 teleport").hp(Defender, 5).wounds(4..=4).sometimes(has_moved);
}

#[test]
fn a_heros_position_is_less_uncertain_with_control_and_a_clear_head() {
    let touched = || Clash::on_hero("claw 8d1 teleport");
    let guided = || touched().granting(Hero, TeleportControl);
    guided().says("Your position suddenly seems uncertain!");
    for mut clash in [touched(), guided().granting(Hero, Stunned), guided().helpless(Helplessness::Asleep)] {
        clash.says("Your position suddenly seems very uncertain!");
    }
    touched().terse().never_says("Your position");
    Clash::between("claw 8d1 teleport", "ogre").never_says("Your position");
}

#[test]
fn a_monster_disappears_only_if_it_was_in_view_and_is_no_longer() {
    let (touched, text) = (|| Clash::between("claw 8d1 teleport", "ogre"), "suddenly disappears!");
    touched().may_say(text).always(|it| it.said(text) != it.world().can_spot(it.actor(Defender)));
    touched().granting(Defender, Invisible).never_says(text);
}
