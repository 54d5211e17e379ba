//! Writing on the floor, and reading it.

use luckstone_content::{ItemKind, SpeciesId};
use luckstone_world::*;

use super::assert_odds;
use crate::scenario::Scenario;

fn written(game: &Scenario) -> Option<(&str, Medium)> {
    game.world().level.engraving_at(game.pos()).map(|engraving| (engraving.text.as_str(), engraving.medium))
}

fn write_with(tool: &str, words: &str) -> Scenario {
    let mut game = Scenario::room(1).carrying(&format!("uncursed {tool} named pen"));
    game.type_keys(&format!("E{}{words}\n", game.letter("pen")));
    game
}

#[test]
fn a_fingertip_gets_one_letter_in_twenty_five_wrong() {
    let is_whole =
        |&seed: &u64| written(Scenario::room(seed).type_keys("E-Elbereth\n")) == Some(("Elbereth", Medium::Dust));
    assert_odds("whole", (0..200).filter(is_whole).count(), 200, 0.96_f64.powi(8));
}

#[test]
fn writing_can_be_added_to_read_and_wiped() {
    let mut game = write_with("magic marker (0:20)", "Good");
    let (marker, towel) = (game.letter("pen"), game.wish("towel"));
    assert!(game.type_keys(&format!("E{marker}ybye\n")).said("add to the graffiti on the floor"));
    assert!(game.type_keys(":").said("You read: \"Goodbye\"."));
    assert_eq!(game.world()[game.carried("pen").unwrap()].enchantment, 17);
    game.type_keys(&format!("E{}", game.world()[towel].letter.unwrap()));
    assert_eq!(written(&game), None);
}

#[test]
fn a_blade_is_slow_and_dulls_until_it_gives_out() {
    let mut game = write_with("+0 knife", "Elbereth");
    assert!(game.said("You are only able to write \"Elberet\".") && game.said("You cannot write any more."));
    assert_eq!((game.world()[game.carried("pen").unwrap()].enchantment, game.world().turn), (-3, 8));
    assert!(game.type_keys("E-").said("You cannot wipe out the message that is engraved in the floor here."));
}

#[test]
fn each_tool_has_its_medium() {
    for (tool, medium, turn) in [
        ("+0 athame", Medium::Carved, 2),
        ("diamond", Medium::Carved, 4),
        ("worthless piece of red glass", Medium::Dust, 2),
        ("wand of fire", Medium::Burned, 2),
        ("wand of digging", Medium::Carved, 2),
    ] {
        let game = write_with(tool, "abc");
        assert_eq!((written(&game).unwrap().1, game.world().turn), (medium, turn), "{tool}");
    }
}

#[test]
fn a_wand_spends_a_charge_and_gives_itself_away() {
    let sleep = write_with("wand of sleep (0:4)", "x");
    assert!(sleep.said("The bugs on the floor stop moving!") && !sleep.world().knows_kind(ItemKind::WAND_OF_SLEEP));
    assert_eq!(sleep.world()[sleep.carried("pen").unwrap()].enchantment, 3);
    assert_eq!(sleep.world().hero.record.breaches[Conduct::Illiterate], 0);
    let lightning = write_with("wand of lightning", "x");
    assert!(lightning.said("is a wand of lightning!") && lightning.said("You are blinded by the flash!"));
    let mut game = write_with("wand of fire", "Here").carrying("uncursed wand of teleportation named mover");
    assert!(game.type_keys(&format!("E{}\x1b", game.letter("mover"))).said("The engraving on the floor vanishes!"));
    assert!(written(&game).is_none() && game.world().level.engravings[0].text == "Here");
}

#[test]
fn carving_a_headstone_wakes_a_ghoul() {
    let mut game = Scenario::room(1);
    assert!(game.type_keys("\x17grave\n:").said("Something is engraved here on the headstone."));
    assert!(game.type_keys("Ea").said("You disturb the undead!"));
    assert!(game.world().monsters().any(|monster| game.world()[monster].species == SpeciesId::GHOUL));
}
