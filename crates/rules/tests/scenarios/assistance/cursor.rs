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

#[test]
fn the_cursor_gives_its_place_as_asked() {
    for (style, keys, place) in [
        ("compass", "llj", "(1s,2e)"),
        ("f", "llj", "(1south,2east)"),
        ("compass", "n", "(southeast)"),
        ("map", "l", "<13,3>"),
        ("screen", "l", "[05,13]"),
    ] {
        let mut game = Scenario::map(1, SUITE).with_options(&format!("whatis_coord:{style}"));
        let screen = game.type_keys(&format!(";{keys}")).screen();
        assert!(screen.starts_with(&format!("floor of a room {place}")), "{screen}");
    }
}

#[test]
fn looking_need_not_offer_more() {
    for (options, asks) in [("help", true), ("!help", false)] {
        let mut game = Scenario::room(1).with_monster("newt", 2, 0).assisted().with_options(options);
        assert_eq!(game.type_keys(";ll.").said("More info?"), asks);
    }
}
