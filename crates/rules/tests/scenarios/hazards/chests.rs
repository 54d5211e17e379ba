//! What is said when the trap on a box is looked for, or set off.

use luckstone_content::Property;
use luckstone_world::*;

use crate::scenario::Scenario;

#[test]
fn a_botched_disarming_sets_the_trap_off() {
    let game = Scenario::room(1).tough().on_floor("trapped chest").gifted_with(Property::Fumbling);
    let chest = game.world().pile(game.pos()).next().unwrap();
    let mut game = game.arranged(|world| world[chest].state |= ItemState::Trapped);
    assert!((0..30).any(|_| game.type_keys("#untrap\n.y").said("Disarm it?")));
    game.type_keys("y").expect("You set it off!");
    assert!(!game.said("You trigger"));
}

#[test]
fn passing_over_every_box_ends_the_search() {
    Scenario::room(1).on_floor("chest").type_keys("#untrap\n.n").expect("You know of no traps here.");
    let mut game = Scenario::room(1).on_floor("chest").with_known_trap(TrapKind::Dart, 0, 0);
    game.type_keys("#untrap\n.nn").expect("You find no other traps here.");
}
