//! Warnings and arrests in a town.

use luckstone_content::LevelTrait;

use super::*;

const SQUARE: &str = "
    -------
    |.....|
    |....@L#
    |.....|
    -------";

fn watched(seed: u64, is_town: bool) -> Scenario {
    let mut game = Scenario::map(seed, SQUARE).with_monster("peaceful watchman", -3, 0);
    if is_town {
        game.world_mut().level.traits |= LevelTrait::Town;
    }
    game
}

fn is_wanted(game: &Scenario) -> bool {
    game.world().monsters().any(|watchman| game.world()[watchman].is_hostile())
}

#[test]
fn kicking_at_a_door_brings_one_warning() {
    let mut game = watched(1, true);
    let feeble = &mut game.world_mut().hero.attributes.base;
    (feeble[Attribute::Strength], feeble[Attribute::Dexterity], feeble[Attribute::Constitution]) = (3, 3, 3);
    game.type_keys("\x04l").must_say("Hey, stop damaging that door!");
    assert!(!is_wanted(&game));
    game.type_keys("\x04l").must_say("You're under arrest!");
    assert!(is_wanted(&game));
}

#[test]
fn digging_by_magic_brings_arrest_but_only_in_town() {
    for is_town in [true, false] {
        let mut game = watched(1, is_town).carrying("uncursed wand of digging");
        game.handle("z", "wand", "l");
        assert_eq!((game.said("Halt, vandal!"), is_wanted(&game)), (is_town, is_town));
    }
}

#[test]
fn picking_a_lock_is_interrupted() {
    let warned = (0..8).filter(|&seed| {
        let mut game = watched(seed, true).carrying("credit card");
        game.handle("a", "card", "ly").said("Hey, stop picking that lock!") && !is_wanted(&game)
    });
    assert!(warned.count() > 0);
}
