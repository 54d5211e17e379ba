//! Menus.

use crate::scenario::Scenario;

/// In the menu for picking up three things.
fn picking_up() -> Scenario {
    let mut game = Scenario::room(1).on_floor("10 apples").on_floor("carrot").on_floor("mace");
    game.type_keys(",");
    game
}

fn taken(keys: &str) -> [bool; 3] {
    let mut game = picking_up();
    game.type_keys(keys);
    ["mace", "apple", "carrot"].map(|name| game.carries(name))
}

#[test]
fn entries_are_picked_singly_by_class_or_all_at_once() {
    assert_eq!(taken("a\n"), [true, false, false]);
    assert_eq!(taken("%\n"), [false, true, true]);
    assert_eq!(taken(". "), [true, true, true]);
    assert_eq!(taken("a@\n"), [false, true, true]);
    assert_eq!(taken(":CARR\n\n"), [false, false, true]);
    assert_eq!(taken(".-\n"), [false; 3]);
    assert_eq!(taken(".\x1b"), [false; 3]);
}

#[test]
fn a_count_takes_part_of_a_stack_however_long_it_is() {
    for (count, name) in [("3", "3 apples"), ("99999999999999999999", "10 apples")] {
        let mut game = picking_up();
        let key = if game.screen().contains("b - 10 apples") { 'b' } else { 'c' };
        assert!(game.type_keys(&format!("{count}{key}")).screen().contains(" # 10 apples"));
        assert!(game.type_keys("\n").carries(name));
    }
}

#[test]
fn a_long_menu_hides_the_map_and_has_pages() {
    let mut game = (0..20).fold(Scenario::room(1), |game, _| game.carrying("mace"));
    let before = game.type_keys("\x1b").screen();
    assert!(game.type_keys("i").screen().ends_with("\n (1 of 2)"));
    assert!(game.type_keys(">>").screen().contains("(2 of 2)") && !game.screen().contains('@'));
    assert!(game.type_keys("<").screen().starts_with(" Weapons"));
    assert_eq!(game.type_keys("  ").screen(), before);
}
