//! Items that a task adds to what the hero starts with.

use luckstone_rules::add_to_kit;
use luckstone_world::{HERO, Mode};

use crate::scenario::Scenario;

#[test]
fn added_armor_is_known_and_worn_without_wizard_mode() {
    let mut game = Scenario::dungeon(1, "val-hum-fem-law", "playmode:normal");
    add_to_kit(game.world_mut(), "blessed +4 speed boots").unwrap();
    game.type_keys("i").expect("a blessed +4 pair of speed boots (being worn)");
    assert!(game.world().settings.mode == Mode::Normal);
}

#[test]
fn a_description_of_nothing_adds_nothing() {
    let mut game = Scenario::room(1);
    let count = game.world().pack(HERO).count();
    assert!(add_to_kit(game.world_mut(), "xyzzy").unwrap_err().contains("describes no item"));
    assert_eq!(game.world().pack(HERO).count(), count);
}
