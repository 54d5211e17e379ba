//! What artifacts do when they strike.

use luckstone_content::{Skill, SkillLevel, Slot};
use luckstone_world::*;

use super::{CAVEMAN, PLENTY, champion, span};
use crate::scenario::Scenario;

/// At basic skill with everything, so that skill adds nothing.
fn armed(seed: u64, hero: &str, weapon: &str) -> Scenario {
    let mut game = champion(seed, hero).wielding(&format!("uncursed +0 {weapon}"));
    game.world_mut().hero.skills.of.values_mut().for_each(|skill| skill.level = SkillLevel::Basic);
    game
}

#[test]
fn a_bane_doubles_the_damage_against_its_foes_only() {
    let against = |foe| armed(1, CAVEMAN, "Giantslayer").with_dummy(foe).wounds("Fl", 150);
    assert_eq!(against("stone giant"), (1..=12).map(|roll| 2 * roll).collect());
    assert_eq!(against("ogre"), (1..=12).collect());
}

#[test]
fn an_element_adds_nothing_against_those_who_resist_it() {
    let mut game = armed(1, CAVEMAN, "Frost Brand").with_dummy("frost giant");
    assert_eq!(span(&game.wounds("Fl", 100)), (1, 12));
    game.expect("The ice-cold blade hits the frost giant.");
    armed(1, CAVEMAN, "Mjollnir").with_dummy("ogre").act("Fl").expect("Lightning strikes the ogre!");
}

#[test]
fn grimtooth_hurts_everyone_though_it_hates_only_elves() {
    assert_eq!(span(&armed(1, "bar-orc-mal-cha", "Grimtooth").with_dummy("ogre").wounds("Fl", 150)), (2, 9));
}

#[test]
fn stormbringer_drains_a_level_and_attacks_the_peaceful_unasked() {
    let mut game = armed(1, "bar-hum-mal-cha", "Stormbringer").with_dummy("ogre");
    let (foe, level) = (game.foe(), game.world()[game.foe()].level);
    game.act("Fl").expect("The black blade draws the life from the ogre!");
    assert!(game.world()[foe].level == level - 1 && game.world()[foe].max_hp < PLENTY);
    game.world_mut()[foe].attitude = Attitude::Peaceful;
    game.act("l").expect("Your bloodthirsty blade attacks!");
}

#[test]
fn vorpal_blade_always_beheads_a_jabberwock_and_misses_what_has_no_head() {
    let mut game = armed(1, CAVEMAN, "Vorpal Blade").with_dummy("jabberwock");
    game.act("Fl").expect("You kill the jabberwock!");
    let mut game = armed(1, CAVEMAN, "Vorpal Blade").with_dummy("lichen");
    game.until("Fl", "Somehow, you miss the lichen wildly.");
    assert_eq!(game.world()[game.foe()].hp, PLENTY);
}

#[test]
fn the_tsurugi_halves_the_small_and_cuts_deep_into_the_large() {
    let samurai = || armed(1, "sam-hum-mal-law", "Tsurugi of Muramasa");
    samurai().with_dummy("jackal").until("Fl", "The razor-sharp blade cuts the jackal in half!").expect("You kill");
    samurai().with_dummy("ogre").until("Fl", "You slice deeply into the ogre!");
}

#[test]
fn magicbane_stuns_scares_and_cancels() {
    let mut game = armed(1, "wiz-hum-mal-neu", "Magicbane").with_dummy("kobold shaman");
    game.until("Fl", "The magic-absorbing blade stuns the kobold shaman!");
    game.until("Fl", "The magic-absorbing blade scares the kobold shaman!");
    game.until("Fl", "You absorb magical energy!");
    assert!(game.world()[game.foe()].is(Status::Cancelled));
}

#[test]
fn cleaver_strikes_three_abreast() {
    let mut game = armed(1, "bar-hum-mal-neu", "Cleaver");
    for dy in -1..=1 {
        game = game.with_monster("hostile lichen", 1, dy);
    }
    game = game.with_monster("hostile newt", 0, 1);
    game.world().monsters().collect::<Vec<_>>().into_iter().for_each(|monster| game.world_mut()[monster].hp = 1);
    assert_eq!(game.act("l").world().monsters().count(), 1);
}

#[test]
fn an_artifact_is_as_deadly_in_a_monsters_hand() {
    let mut game = champion(1, CAVEMAN).with_monster("hostile soldier", 1, 0);
    let (sword, soldier) = (game.wish("uncursed +9 Fire Brand"), game.foe());
    game.world_mut().link(sword, Holder::Pack(soldier));
    assert!((0..20).any(|_| game.act("s").said("The fiery blade burns you!")));
    assert_eq!(game.world().equipped(soldier, Slot::Weapon), Some(sword));
}

#[test]
fn a_skilled_two_handed_blow_can_shatter_a_weapon() {
    let mut game = armed(1, "bar-hum-mal-neu", "two-handed sword").with_dummy("hill orc");
    let (blade, orc) = (game.wish("scimitar"), game.foe());
    let world = game.world_mut();
    world.link(blade, Holder::Pack(orc));
    world.put_in_slot(orc, Slot::Weapon, blade);
    world.hero.skills.of[Skill::TwoHandedSword].level = SkillLevel::Skilled;
    game.until("Fl", "scimitar shatters from the force of your blow!");
    assert!(!game.world().exists(blade));
}

#[test]
fn only_silver_or_a_bane_of_the_undead_touches_a_shade() {
    let against_shade = |weapon| armed(1, "cav-hum-mal-law", weapon).with_dummy("shade").wounds("Fl", 10);
    assert_eq!(against_shade("long sword"), [0].into());
    assert!(!against_shade("silver saber").contains(&0) && !against_shade("Sunsword").contains(&0));
}

#[test]
fn an_artifact_will_not_be_the_second_of_two_weapons() {
    let mut game = Scenario::room(1).wielding("uncursed Frost Brand");
    game.act("TxX").expect("resists being held second to another weapon!");
    assert!(game.act("xX").world().hero.two_weapons);
}
