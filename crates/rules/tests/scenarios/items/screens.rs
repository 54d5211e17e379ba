//! Commands that only show something.

use luckstone_content::{Skill, SkillLevel};

use crate::scenario::Scenario;

#[test]
fn hidden_attributes_are_shown_only_in_games_that_do_not_count() {
    for (mode, reveals) in [("normal", false), ("explore", true), ("debug", true)] {
        let mut game = Scenario::dungeon(1, "val-hum-fem-law", &format!("playmode:{mode}"));
        game.act("\x18 ").expect("You are a Stripling, a level 1 human Valkyrie.");
        assert_eq!(game.said("cold resistant"), reveals, "{mode}");
    }
}

#[test]
fn a_practised_skill_is_advanced_for_a_slot() {
    let mut game = Scenario::room(1);
    game.world_mut().hero.skills.of[Skill::Axe].practice = 20;
    game.act("#enhance\nn").expect("may be enhanced when you're more experienced").act("\x1b");
    game.world_mut().hero.skills.slots = 1;
    game.act("#enhance\nna").expect("You are now more skilled in axe.");
    assert_eq!((game.world().skill_level(Skill::Axe), game.world().hero.skills.slots), (SkillLevel::Basic, 0));
}

#[test]
fn metal_armor_spoils_a_wizards_spells() {
    let mut game = Scenario::room_as(1, "wiz-hum-mal-neu");
    game.act("+").expect("force bolt             1   attack         0%      100%").act("\x1bT");
    let mut game = game.wearing("uncursed plate mail");
    assert!(!game.act("+").said("attack         0%"));
}

#[test]
fn discoveries_star_what_was_always_known() {
    let mut game = Scenario::room(1).wearing("ring of levitation");
    game.act("\\").expect("* elven arrow (runed arrow)").expect("  ring of levitation (");
}

#[test]
fn the_overview_has_annotations_and_landmarks() {
    let mut game = Scenario::map(1, "-----\n|@.{|\n-----");
    game.act("#annotate\nhome\n\x0f").expect("Level 1: \"home\" <- You are here.").expect("A fountain.");
}

#[test]
fn conducts_go_as_they_are_broken() {
    let mut game = Scenario::room(1);
    game.act("#conduct\n").expect("You have gone without food.");
    let mut game = game.carrying("uncursed pancake");
    game.act("e{pancake}#conduct\n").expect("You have been vegetarian.").expect("You have used 1 wish.");
}

#[test]
fn far_look_names_monsters_and_objects() {
    let mut game = Scenario::room(1).with_item("3 apples", -3, 0).with_monster("peaceful jackal", 1, 0);
    game.act(";l.").expect("a dog or other canine (peaceful jackal)");
    game.act("/M").expect("<19,6>  d  peaceful jackal");
    game.act("/O").expect("<15,6>  %  3 apples");
}
