//! The eating of brains.

use luckstone_content::Attribute::Intelligence;
use luckstone_content::Property::Sliming;
use luckstone_world::{Attitude, Conduct};

use super::clash::Clash;
use super::clash::Side::*;

const FLAYER: &str = "tentacle 8d1 eat-brain";

#[test]
fn tentacles_do_no_harm_to_the_headless_unless_it_is_the_hero() {
    Clash::between(FLAYER, "lichen").says("The lichen doesn't seem harmed.").wounds(0..=0);
    Clash::on_hero(FLAYER).in_form("lichen").says("You don't seem harmed.").wounds(8..=8);
}

#[test]
fn a_hero_who_sucks_at_green_slime_is_slimed() {
    let (sucking, text) = (|prey| Clash::by_hero(prey).in_form(FLAYER), "You suck in some slime");
    sucking("green slime").always(|it| it.said(text) && it.has(Hero, Sliming));
    sucking("green slime").timed(Hero, Sliming, 9).never_says(text);
    sucking("lichen").never_says(text);
    Clash::between(FLAYER, "green slime").never_says(text);
}

#[test]
fn a_mouthful_of_brain_adds_to_the_wound_of_one_that_has_a_mind() {
    Clash::between(FLAYER, "ogre").says("The ogre's brain is eaten!").wounds(9..=18);
    Clash::between(FLAYER, "gnome zombie").says("doesn't notice.").wounds(8..=8);
}

#[test]
fn only_a_brain_that_the_hero_eats_breaks_a_fast() {
    let meals = |it: &Clash| it.world().hero.record.breaches[Conduct::Foodless];
    Clash::by_hero("ogre").in_form(FLAYER).always(|it| meals(it) == 1);
    Clash::between(FLAYER, "ogre").always(|it| meals(it) == 0);
}

#[test]
fn a_brain_restores_the_heros_lost_intelligence() {
    for (score, restored) in [(10, 11..=14), (17, 18..=18)] {
        let dining = Clash::by_hero("ogre").in_form(FLAYER).scoring(Intelligence, score);
        let mut dining = dining.given(|world| world.hero.attributes.peak[Intelligence] = 18);
        dining.ranges(restored, |it| Some(it.world().attribute(Intelligence)));
    }
}

#[test]
fn a_brain_puts_off_a_pets_hunger() {
    Clash::by_pet(FLAYER, "ogre").ranges(1..=60, |it| match (it.was(Attacker).attitude, it.now(Attacker).attitude) {
        (Attitude::Tame(before), Attitude::Tame(after)) => Some(after.hungry_at as i32 - before.hungry_at as i32),
        _ => None,
    });
}
