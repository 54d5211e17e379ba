//! Touchstones, luckstones and loadstones.

use luckstone_content::ItemKind;

use super::{CAVEMAN, champion};
use crate::scenario::Scenario;

fn rubbed(hero: &str, stone: &str, thing: &str) -> Scenario {
    let mut game =
        champion(1, hero).carrying(&format!("{stone} named tester")).carrying(&format!("{thing} named sample"));
    game.act("#rub\n{tester}{sample}");
    game
}

#[test]
fn a_touchstone_names_a_gem_if_it_is_blessed_or_in_expert_hands() {
    let tells = |hero, stone| rubbed(hero, stone, "ruby").world().knows_kind(ItemKind::RUBY);
    assert!(tells(CAVEMAN, "blessed touchstone") && tells("cav-gno-mal-neu", "uncursed touchstone"));
    assert!(!tells(CAVEMAN, "uncursed touchstone") && !tells(CAVEMAN, "blessed luckstone"));
}

#[test]
fn otherwise_the_marks_tell_gems_from_glass_and_a_touchstone_from_the_rest() {
    rubbed(CAVEMAN, "uncursed touchstone", "ruby").expect("You see red streaks on the stone.");
    rubbed(CAVEMAN, "uncursed touchstone", "red glass").expect("You make scratch marks on the stone.");
    rubbed(CAVEMAN, "uncursed touchstone", "dagger").expect("\"scritch, scritch\"");
    rubbed(CAVEMAN, "luckstone", "dagger").expect("You make scratch marks on the stone.");
}

#[test]
fn a_cursed_touchstone_shatters_gems() {
    let mut game = champion(1, CAVEMAN).carrying("cursed touchstone named tester").carrying("50 rubies");
    assert!((0..40).any(|_| game.act("a{tester}{red}").said("A sharp crack shatters one of the red gems.")));
}

#[test]
fn a_luck_artifact_counts_as_a_luckstone() {
    let luck = |wish| champion(1, "val-hum-fem-neu").carrying(wish).world().luck();
    assert_eq!([luck("uncursed Orb of Fate"), luck("cursed Orb of Fate"), luck("blessed luckstone")], [3, -3, 3]);
}

#[test]
fn a_cursed_loadstone_cannot_be_thrown_and_any_other_curses_itself() {
    champion(1, CAVEMAN)
        .carrying("cursed loadstone named it")
        .act("t{named it}l")
        .expect("you cannot throw the stone!");
    let mut game = champion(1, CAVEMAN);
    let stone = game.wish("uncursed loadstone named it");
    assert!(game.act("t{named it}l").world()[stone].is_cursed());
}
