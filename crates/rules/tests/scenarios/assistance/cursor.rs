//! The cursor's shortcuts, and the menus of commands.

use super::*;

const SUITE: &str = "
    ---------
    |.@...{.'
    |.......|
    ---+-----";

fn travel(keys: &str) -> Pos {
    Scenario::map(1, SUITE).for_a_person().type_keys(&format!("_{keys}.")).pos()
}

#[test]
fn shortcuts_visit_the_unexplored_and_the_interesting() {
    assert_eq!(travel("X"), Pos::new(18, 3));
    assert_eq!(travel("aa"), Pos::new(16, 3));
    assert_eq!(travel("*L"), Pos::new(15, 3));
    assert_eq!(travel("!ac"), Pos::new(16, 3));
    Scenario::map(1, SUITE).type_keys("_x").must_say("Unknown direction");
}

#[test]
fn z_visits_where_a_knight_can_jump() {
    let mut game = Scenario::room_as(1, "kni").for_a_person();
    let start = game.pos();
    assert_eq!(game.type_keys("#jump\nz.").pos().distance_squared(start), 5);
}

#[test]
fn the_menus_of_commands_carry_them_out() {
    let mut game = Scenario::map(1, "-----\n|.@'|\n-----").on_floor("apple").for_a_person();
    assert!(game.type_keys("#herecmdmenu\n").pick("Pick up").carries("apple"));
    game.type_keys("#therecmdmenu\nl").pick("Close the door");
    assert!(game.said("The door") && game.is_between_commands());
}

#[test]
fn explore_mode_can_be_entered_in_play() {
    let mut game = Scenario::dungeon(1, "val", "playmode:normal").for_a_person();
    assert_eq!(game.type_keys("#exploremode\ny").world().settings.mode, Mode::Explore);
}
