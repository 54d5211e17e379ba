//! What artifacts confer, whom they blast, and what invoking them does.

use luckstone_content::{Content, ItemKind, Property};
use luckstone_world::*;

use super::{CAVEMAN, PLENTY, champion};
use crate::scenario::Scenario;

#[test]
fn every_artifact_can_be_had_used_invoked_and_parted_with() {
    for (_, artifact) in Content::classic().artifacts.iter() {
        let role = artifact.role.map_or("Cav", |role| &Content::classic().roles[role].code);
        let mut game = champion(1, role);
        game.world_mut().hero.alignment = artifact.alignment.unwrap_or(game.world().hero.alignment);
        let before = game.world()[HERO].properties.active();
        let item = game.wish(&format!("uncursed {}", artifact.name));
        let letter = game.world()[item].letter.unwrap();
        assert!(game.world()[HERO].properties.active().is_superset(artifact.carried), "{}", artifact.name);
        game.type_keys(&format!("#invoke\n{letter}\x1b\x1b\x1bd{letter}"));
        assert_eq!(game.world()[HERO].properties.active(), before, "{}", artifact.name);
    }
}

#[test]
fn a_carried_power_is_lost_in_a_bag_and_a_wielded_one_in_the_pack() {
    let mut game = champion(1, "arc-hum-mal-law").carrying("Orb of Detection").wielding("uncursed Fire Brand");
    assert!(game.has(Property::MagicResistance) && game.has(Property::FireResistance));
    let (orb, sack) = (game.carried("Detection").unwrap(), game.carried("sack").unwrap());
    game.world_mut().link(orb, Holder::Container(sack));
    game.act("w-");
    assert!(!game.has(Property::MagicResistance) && !game.has(Property::FireResistance));
}

#[test]
fn a_wilful_artifact_blasts_half_as_hard_through_magic_resistance_and_may_evade() {
    let mut game = champion(1, "wiz-hum-mal-neu");
    game.act("\x17Excalibur\n").expect("You are blasted by the long sword named Excalibur's power!");
    assert!((2..=20).contains(&(PLENTY - game.world()[HERO].hp)));
    game.act("\x17Mitre of Holiness\n").expect("evades your grasp!");
    game.act(",").expect("evades your grasp!");
    assert!(game.carries("Excalibur") && !game.carries("Mitre"));
}

#[test]
fn a_monster_leaves_alone_an_artifact_that_is_set_against_it() {
    let takes = |name: &str| {
        let mut game = Scenario::room(1).with_item(name, 4, 1).with_monster("hostile hill orc", 5, 2);
        let (blade, orc) = (game.world().all_items().find(|&it| game.world()[it].name.is_some()).unwrap(), game.foe());
        (0..3).any(|_| game.act("s").world()[blade].holder() == Holder::Pack(orc))
    };
    assert!(takes("elven dagger named Prick") && !takes("Sting"));
}

#[test]
fn sting_warns_of_orcs_out_of_sight_and_cuts_webs() {
    let mut game = Scenario::map(1, "-----------\n|@.|......|\n-----------").wielding("uncursed Sting");
    game = game.with_monster("hostile goblin", 5, 0);
    assert!(game.act("s").said("Sting flickers light blue!") && game.carries("hand, flickering light blue)"));
    assert!(matches!(game.world().shown(game.world()[game.foe()].pos), Glyph::Monster(_)));
    game.act("\x17web\n").world_mut()[HERO].trapped = 5;
    game.act("l").expect("Sting cuts through the web!");
}

#[test]
fn sunsword_shines_as_far_as_it_is_blessed() {
    let mut game = Scenario::map(1, "-----------\n|,@,,,,,,,|\n-----------").carrying("blessed Sunsword");
    let sees = |game: &Scenario, dx| game.world().sees(game.pos().offset(dx, 0));
    game.act("w{Sunsword}").expect("begins to shine brilliantly!");
    assert!(sees(&game, 3) && !sees(&game, 4));
    game.act("wa").expect("stops shining.");
    assert!(!sees(&game, 2));
}

#[test]
fn the_eyes_see_through_walls_and_blindness() {
    let mut game = champion(1, "mon-hum-mal-neu").redrawn("-------\n|@|...|\n-------");
    game = game.wearing("uncursed Eyes of the Overworld").carrying("potion of blindness named ink");
    game.act("q{ink}\x1b");
    assert!(game.world().sees(game.pos().offset(3, 0)) && !game.world().sees(game.pos().offset(4, 0)));
}

#[test]
fn a_power_that_is_switched_off_must_rest() {
    let mut game = champion(1, "bar-hum-mal-neu").carrying("uncursed Heart of Ahriman");
    assert!(game.act("#invoke\n{Heart}").has(Property::Levitation));
    assert!(!game.act(">").has(Property::Levitation));
    game.act("#invoke\n{Heart}").expect("is ignoring you.");
    assert!(!game.has(Property::Levitation));
}

#[test]
fn the_mitre_restores_half_of_the_energy_that_is_missing() {
    let mut game = champion(1, "pri-hum-mal-law").carrying("uncursed Mitre of Holiness");
    (game.world_mut().hero.energy, game.world_mut().hero.max_energy) = (0, 100);
    assert!((50..=53).contains(&game.act("#invoke\n{Mitre}").world().hero.energy));
}

#[test]
fn the_key_disarms_a_chest_and_backing_out_costs_nothing() {
    let mut game = champion(1, "rog-hum-mal-cha").carrying("uncursed Master Key of Thievery").on_floor("trapped chest");
    game.act("w{Thievery}").expect("whispers:").expect("The Key feels slightly warm.");
    assert_eq!(game.time("#invoke\n{Thievery}\x1b"), 0);
    game.act("#invoke\n{Thievery}.yy").expect("You disarm it!");
    assert!(!game.world().pile(game.pos()).any(|chest| game.world()[chest].is(ItemState::Trapped)));
}

#[test]
fn a_blessed_card_charges_as_a_blessed_scroll_does() {
    let mut game = champion(1, "tou-hum-mal-neu").carrying("blessed Platinum Yendorian Express Card");
    let wand = game.wish("wand of wishing (0:0) named empty");
    assert_eq!(game.act("#invoke\n{Express}{empty}").world()[wand].enchantment, 3);
}

#[test]
fn the_eye_has_nowhere_to_go_within_one_branch() {
    let mut game = champion(1, "wiz-hum-mal-neu").carrying("Eye of the Aethiopica");
    game.act("#invoke\n{Aethiopica}").expect("You feel very disoriented for a moment.");
}

#[test]
fn a_change_of_alignment_turns_an_artifact_against_its_wielder() {
    let mut game = champion(1, "cav-hum-mal-law").wielding("uncursed Excalibur");
    game = game.carrying("helm of opposite alignment named trick");
    game.act("W{trick}").expect("You are blasted by");
}

#[test]
fn an_artifact_brought_out_of_the_dungeon_scores_two_and_a_half_times_its_price() {
    let mut game = champion(1, CAVEMAN).carrying("Ogresmasher");
    game.world_mut().ending = Some(Ending { fate: Fate::Escaped, epitaph: String::new(), while_helpless: None });
    assert_eq!(luckstone_rules::final_score(game.world()), game.world().hero.record.points + 500);
}

#[test]
fn magicbane_absorbs_the_curse_of_an_angry_god() {
    let mut game = champion(1, "wiz-hum-mal-neu").wielding("uncursed Magicbane");
    let is_absorbed = |game: &mut Scenario| {
        // Just angry enough to curse, and no worse.
        let hero = &mut game.world_mut().hero;
        (hero.piety.anger, hero.piety.record, hero.luck) = (0, 0, 0);
        game.world_mut()[HERO].level = 30;
        game.act("#pray\nyn").said("You feel a malignant aura surround the magic-absorbing blade.")
    };
    assert!((0..60).any(|_| is_absorbed(&mut game)));
}

#[test]
fn the_mirror_doubles_a_knights_force_bolt() {
    let worst = |trinket| {
        let mut game = champion(1, "kni-hum-mal-law").carrying(trinket).with_dummy("ogre");
        let hero = &mut game.world_mut().hero;
        hero.spells.push(KnownSpell { book: ItemKind::SPELLBOOK_OF_FORCE_BOLT, forgotten_at: 20_000 });
        (hero.energy, hero.max_energy) = (PLENTY, PLENTY);
        let world = game.world_mut();
        world.worn(HERO).collect::<Vec<_>>().into_iter().for_each(|armor| world.take_from_slot(armor));
        super::span(&game.wounds("Zal", 60)).1
    };
    assert!(worst("mirror") <= 25 && worst("Magic Mirror of Merlin") > 30);
}

#[test]
fn the_key_finds_the_trap_on_a_lock_that_it_turns() {
    let mut game =
        champion(1, "rog-hum-mal-cha").carrying("uncursed Master Key of Thievery").on_floor("trapped locked chest");
    game.act("a{Thievery}.yy").expect("You succeed in disarming the trap.");
    let chest = game.world().pile(game.pos()).next().unwrap();
    assert_eq!(game.world()[chest].state, ItemState::Locked);
}

#[test]
fn an_orc_cannot_handle_sting() {
    let mut game = champion(1, "bar-orc-mal-cha").carrying("uncursed Sting");
    game.act("w{Sting}").expect("You can't handle");
    assert!(game.world()[HERO].hp < PLENTY && !game.carries("Sting (weapon"));
}
