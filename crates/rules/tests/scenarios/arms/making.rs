//! How artifacts come to be.

use luckstone_content::{ArtifactId, Skill, SkillLevel};
use luckstone_world::*;

use super::{CAVEMAN, champion};
use crate::play::assert_odds;
use crate::scenario::Scenario;

/// Whether a hero outside wizard mode gets an artifact from a wand of wishing, with those others already made.
fn is_granted(seed: u64, wish: &str, others: &[ArtifactId]) -> bool {
    let mut game = Scenario::room(seed).carrying("uncursed wand of wishing named mine");
    game.world_mut().settings.mode = Mode::Normal;
    game.world_mut().artifacts.made = others.to_vec();
    game.act(&format!("z{{mine}}{wish}\n"));
    assert_eq!(game.world().hero.record.breaches[Conduct::ArtifactWishless], 1);
    game.world().pack(HERO).any(|item| game.world()[item].artifact.is_some())
}

#[test]
fn a_wish_for_an_artifact_is_sure_only_while_there_is_at_most_one() {
    use ArtifactId as Id;
    assert!((0..20).all(|seed| is_granted(seed, "Frost Brand", &[Id::STING])));
    let granted = (0..100).filter(|&seed| is_granted(seed, "Frost Brand", &[Id::STING, Id::ORCRIST, Id::CLEAVER]));
    assert_odds(granted.count(), 100, 0.5);
    assert!(!is_granted(1, "the orb of fate", &[]) && !is_granted(1, "Sting", &[Id::STING]));
}

#[test]
fn a_name_makes_sting_once_and_otherwise_the_hand_slips() {
    let mut game = Scenario::room(1);
    game.world_mut().artifacts.made.clear();
    let [first, second] = ["blessed", "cursed"].map(|state| game.wish(&format!("{state} elven dagger named {state}")));
    game.act("Ci{named blessed}sting\n");
    game.act("Ci{named cursed}Sting\n").expect("While engraving, your hand slips.");
    assert_eq!([first, second].map(|dagger| game.world()[dagger].artifact), [Some(ArtifactId::STING), None]);
    assert!(game.world().hero.record.breaches[Conduct::Illiterate] > 0);
    let letter = game.world()[first].letter.unwrap();
    game.act(&format!("Ci{letter}Bob\n")).expect("The artifact seems to resist the attempt.");
    assert!(!game.act("CiaExcalibur\n").carries("Excalibur"));
}

#[test]
fn a_fountain_blesses_the_sword_of_a_lawful_hero_one_time_in_six() {
    let dip = |seed| {
        let mut game = Scenario::room(seed);
        game.world_mut()[HERO].level = 5;
        game.act("\x17fountain\n#dip\nay").carries("Excalibur")
    };
    assert_odds((0..150).filter(|&seed| dip(seed)).count(), 150, 1.0 / 6.0);
}

fn first_gift(hero: &str) -> Scenario {
    let mut game = champion(1, hero);
    game.world_mut().artifacts.made.clear();
    game.act("\x17neutral altar\n").world_mut().hero.piety.prayer_timeout = 0;
    for _ in 0..100 {
        game.wish("newt corpse");
        game.world_mut().hero.piety.prayer_timeout = 0;
        if game.act("#offer\n{newt}").said("Use my gift wisely!") {
            return game;
        }
    }
    panic!("no gift came");
}

#[test]
fn the_first_gift_is_the_roles_own_or_one_of_the_gods_alignment() {
    let game = first_gift("val-hum-fem-neu");
    assert_eq!((&game.world().artifacts.made, game.world().hero.piety.gifts), (&vec![ArtifactId::MJOLLNIR], 1));
    let game = first_gift("mon-hum-mal-neu");
    let (world, gift) = (game.world(), game.world().pile(game.pos()).next().unwrap());
    assert_eq!(world.artifact(gift).unwrap().alignment, Some(luckstone_content::Alignment::Neutral));
    assert!(world[gift].is(ItemState::Proofed) && !world[gift].is_cursed());
    assert_eq!(world.hero.skills.of[world.def(gift).skill().unwrap_or(Skill::Riding)].limit, SkillLevel::Basic);
}

#[test]
fn a_random_weapon_is_now_and_then_an_artifact_but_never_one_of_the_quest() {
    let mut game = champion(1, CAVEMAN);
    for _ in 0..6000 {
        let known: Vec<_> = game.world().pack(HERO).collect();
        let world = game.type_keys("\x17\n").world_mut();
        let new: Vec<_> =
            world.pack(HERO).filter(|item| !known.contains(item)).chain(world.pile(world.hero_pos())).collect();
        if let Some(artifact) = new.iter().find_map(|&item| world.artifact(item)) {
            return assert!(!artifact.is(luckstone_content::ArtifactTrait::NeverRandom));
        }
        new.into_iter().for_each(|item| world.discard_item(item));
    }
    panic!("no artifact came");
}
