//! Reports that only a wizard or a hero in a bad way gets.

use luckstone_content::Property;
use luckstone_world::*;

use crate::scenario::Scenario;

#[test]
fn the_attributes_tell_of_blindness_a_trap_and_luck() {
    let game = Scenario::room(1).carrying("blessed luckstone").wearing("uncursed blindfold").stuck_in(TrapKind::Bear);
    let mut game = game.arranged(|world| world.hero.hunger = Hunger::Hungry);
    game.type_keys("\x18   ").expect("deliberately blind").expect("trapped in a bear trap").expect("You are hungry");
    game.expect("You have extra luck").expect("Good luck does not time out");
}

#[test]
fn a_wizard_can_list_the_dead_and_the_plan() {
    let game = Scenario::room(1).for_a_person().with_monster("hostile newt", 1, 0);
    game.when("Fl", "You kill the newt!").type_keys("#vanquished\n").expect("Vanquished creatures:").expect("a newt");
    Scenario::room(1).type_keys("#wizwhere\n").expect("Dungeons of Doom");
}

#[test]
fn a_wizard_can_take_on_an_ailment() {
    let mut game = Scenario::room(1);
    assert!(game.type_keys("#wizintrinsic\nf\n").expect("You stagger...").world().has(HERO, Property::Stunned));
}
