//! Armour that is trapped under something cursed.

use crate::scenario::Scenario;

#[test]
fn a_cursed_outer_layer_keeps_what_is_under_it_on() {
    for (inner, outer, refusal) in [
        ("leather armor", "robe", "You cannot remove your robe to take off the leather armor."),
        ("Hawaiian shirt", "ring mail", "You cannot remove your suit to take off the Hawaiian shirt."),
    ] {
        let game = Scenario::room(1).wearing(&format!("uncursed {inner}"));
        let mut game = game.wearing(&format!("cursed {outer}"));
        let letter = game.letter(inner);
        game.type_keys("A");
        if game.said("All worn") || game.said("What type") {
            game.type_keys(".\n");
        }
        game.type_keys(&format!("{letter}\n")).expect(refusal);
        assert!(game.world()[game.carried(inner).unwrap()].is_worn());
    }
}
