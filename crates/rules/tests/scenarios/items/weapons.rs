//! Wielding, swapping and readying.

use crate::scenario::Scenario;

#[test]
fn a_cursed_weapon_welds() {
    let mut game = Scenario::room(1).carrying("cursed mace");
    game.act("w{mace}").expect("The mace welds itself to your hand!");
    for keys in ["wa", "w-", "x", "d{mace}"] {
        assert_eq!(game.time(keys), 0);
        game.expect("Your mace is welded to your hand!");
    }
}

#[test]
fn a_shield_and_a_two_handed_weapon_exclude_each_other() {
    let mut game = Scenario::room(1).carrying("uncursed two-handed sword");
    game.act("w{two-handed}").expect("You cannot wield a two-handed sword while wearing a shield.");
    game.act("T").act("w{two-handed}").act("Wc").expect("You cannot wear a shield while wielding a two-handed sword.");
}

#[test]
fn swapping_exchanges_the_two_weapons() {
    let mut game = Scenario::room(1);
    assert_eq!(game.time("x"), 1);
    assert!(game.carries("dagger (weapon in hand)") && game.carries("long sword (alternate weapon; not wielded)"));
}

#[test]
fn two_weapons_need_a_free_arm_and_the_right_role() {
    let mut game = Scenario::room(1);
    game.act("X").expect("You can't use two weapons while wearing a shield.");
    assert!(game.act("TX").carries("dagger (wielded in other hand)"));
    assert!(!game.act("db").world().hero.two_weapons);
    Scenario::room_as(1, "cav-hum-mal-neu").act("X").expect("Cavemen aren't able to use two weapons at once.");
}

#[test]
fn all_but_one_of_a_wielded_stack_can_be_readied() {
    let mut game = Scenario::room(1).wielding("4 uncursed +0 elven daggers");
    assert_eq!(game.time("Q{elven}y"), 0);
    assert!(game.carries("3 elven daggers (at the ready)") && game.carries("an elven dagger (weapon in hand)"));
}
