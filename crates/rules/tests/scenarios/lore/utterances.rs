//! What vampires say, what is overheard at Delphi, and what a new hero is told.

use luckstone_content::{LevelTrait, Property};
use luckstone_runner::{Setup, Stepper};
use luckstone_tty::{Options, ROWS, Screen};
use luckstone_world::*;

use crate::items::{morphed, summon_unique};
use crate::scenario::Scenario;

#[test]
fn a_vampire_s_words_depend_on_its_temper_the_hour_and_the_listener() {
    for (temper, is_kindred, is_night, words) in [
        ("tame", true, true, "Good evening to you Master!"),
        ("tame", true, false, "Good day to you Master.  Why do we not rest?"),
        ("peaceful", true, true, "Good feeding"),
        ("peaceful", false, true, "I only drink... potions."),
    ] {
        let mut game = if is_kindred { morphed(Scenario::room(1), "vampire") } else { Scenario::room(1) };
        game.world_mut().settings.calendar.night = is_night;
        game.endow(HERO, Property::ProtectionFromShapeChangers);
        game.with_monster(&format!("{temper} vampire"), 1, 0).type_keys("#chat\nl").expect(words);
    }
}

#[test]
fn the_oracle_is_heard_only_while_she_is_out_of_sight() {
    let mut game = Scenario::room(1);
    summon_unique(&mut game, "Oracle", 5);
    game.world_mut().level.traits |= LevelTrait::Delphi;
    game.endow(HERO, Property::SlowDigestion);
    assert!(!game.type_keys("2000s").said("You hear"));
    game.endow(HERO, Property::Blinded).retry("50s", "You hear convulsive ravings.");
}

#[test]
fn the_introduction_names_the_hero_s_god_and_rank() {
    let mut options = Options::default();
    options.apply_list("name:Agent,role:val,race:hum,gender:fem,align:law,legacy").unwrap();
    options.settle().unwrap_or_else(|error| panic!("{error}"));
    let game = Stepper::begin(Setup::new(options, Seeds::all(1))).unwrap();
    let (world, tty) = game.peek().unwrap();
    let screen = Screen::of(tty, world);
    let page: String = (0..ROWS).map(|row| screen.text(row)).collect();
    assert!(page.contains("Tyr") && page.contains("Stripling") && !page.contains("{god}"), "{page}");
}
