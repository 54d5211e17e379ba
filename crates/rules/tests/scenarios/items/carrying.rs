//! Picking up, dropping, letters and names.

use luckstone_world::HERO;

use crate::scenario::Scenario;

#[test]
fn a_count_drops_part_of_a_stack_and_picking_it_up_rejoins_it() {
    let mut game = Scenario::room(1).carrying("10 uncursed apples");
    game.act("d3{apples}").expect("You drop 3 apples.");
    assert!(game.carries("7 apples"));
    game.act(":").expect("You see here 3 apples.");
    assert_eq!(game.time(","), 1);
    assert!(game.carries("10 apples"));
}

#[test]
fn a_pile_is_listed_and_picked_from_a_menu() {
    let mut game = Scenario::room(1).on_floor("5 uncursed apples").on_floor("uncursed mace");
    game.act("lh").expect("Things that are here:");
    game.act(",2b\n").expect("Pick up what?");
    assert!(game.carries("2 apples") && !game.carries("mace"));
}

#[test]
fn autopickup_takes_what_is_stepped_on_except_after_m() {
    let mut game = Scenario::room(1).with_item("uncursed mace", 1, 0);
    game.act("@").expect("Autopickup: ON");
    assert!(!game.act("ml").carries("mace"));
    assert!(game.act("hl").carries("mace"));
}

#[test]
fn a_heavy_load_is_asked_about_and_a_boulder_is_refused() {
    let mut game = Scenario::room(1).on_floor("boulder");
    game.act(",").expect("but you cannot lift any more.");
    let mut game = Scenario::room(1).on_floor("5000 rocks");
    game.act(",").expect("You can only lift some of the").expect("Continue? [ynq] (q)");
    game.act("y");
    assert!((2900..3000).contains(&(game.world().load(HERO) * 1000 / game.world().capacity())));
}

#[test]
fn a_scroll_of_scare_monster_crumbles_when_picked_up_twice() {
    let mut game = Scenario::room(1).on_floor("uncursed scroll of scare monster");
    game.act(",").act("d{scroll}").act(",").expect("The scroll turns to dust as you pick it up.").expect("Call a");
    assert!(!game.act("\x1b").carries("scroll"));
}

#[test]
fn a_cursed_loadstone_cannot_be_dropped() {
    let mut game = Scenario::room(1).carrying("cursed loadstone");
    assert_eq!(game.time("d{gray stone}"), 0);
    assert!(game.carries("cursed gray stone"));
}

#[test]
fn only_gloves_make_a_cockatrice_corpse_safe_to_lift() {
    Scenario::room(1).on_floor("cockatrice corpse").act(",").expect("Touching a cockatrice corpse is a fatal mistake.");
    let mut game = Scenario::room(1).wearing("uncursed leather gloves").on_floor("cockatrice corpse");
    assert!(game.act(",").carries("cockatrice corpse"));
    game.act("w{corpse}").act("T{gloves}").expect("in your bare hands").expect("Die?");
}

#[test]
fn an_altar_shows_blessings() {
    let mut game = Scenario::map(1, "----\n|@_|\n----").carrying("cursed mace");
    game.act("ld{mace}").expect("There is a black flash as a mace hits the altar.");
    assert!(game.act(",").carries("a cursed mace"));
}

#[test]
fn dropping_by_type_leaves_the_other_types() {
    let mut game = Scenario::room(1);
    game.act("D)\n.\n").expect("What would you like to drop?");
    assert!(!game.carries("sword") && !game.carries("dagger") && game.carries("ration"));
}

#[test]
fn adjusting_moves_swaps_and_splits_without_unwielding() {
    let mut game = Scenario::room(1).carrying("5 uncursed apples");
    game.act("#adjust\naZ").expect("Moving: Z - a +1 long sword (weapon in hand).");
    game.act("#adjust\nZb").expect("Swapping: b - a +1 long sword (weapon in hand).");
    game.act("#adjust\n2{apples}Y").expect("Splitting: Y - 2 apples.");
    game.act("#adjust\nY{3 apples}").expect("5 apples.");
}

#[test]
fn items_kinds_and_monsters_take_names() {
    let mut game = Scenario::room(1).carrying("uncursed potion of speed").with_monster("tame kitten", 1, 0);
    assert!(game.act("CiaFang\n").carries("long sword named Fang"));
    assert!(game.act("Co{potion}quick\n").carries("a potion called quick"));
    game.act("Cml.Tom\n");
    assert_eq!(game.world().describe_square(game.pos().offset(1, 0)), "tame kitten called Tom");
}
