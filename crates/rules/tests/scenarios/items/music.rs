//! Instruments and bells.

use luckstone_content::Property;
use luckstone_world::*;

use crate::scenario::Scenario;

#[test]
fn a_magic_harp_tames_while_it_has_charges() {
    for (charges, tames) in [(1, true), (0, false)] {
        let harp = format!("uncursed magic harp (0:{charges})");
        let mut game = Scenario::room(1).carrying(&harp).with_monster("sleeping hostile jackal", 1, 0);
        game.act("a{harp}y");
        assert_eq!(game.world()[game.monster()].is_tame(), tames);
    }
}

#[test]
fn a_tune_spends_no_charge() {
    let mut game = Scenario::room(1).carrying("uncursed magic flute (0:3)");
    game.act("a{flute}nABCDE\n").expect("You extract a strange sound from the flute!");
    assert_eq!(game.world()[game.carried("flute").unwrap()].enchantment, 3);
}

#[test]
fn a_bugle_turns_out_the_soldiers() {
    let mut game = Scenario::room(1).carrying("bugle").with_monster("sleeping peaceful soldier", 7, 3);
    game.act("a{bugle}y").expect("is now ready for battle!");
    assert!(game.world()[game.monster()].is_hostile());
}

#[test]
fn a_drum_deafens_and_a_magic_one_opens_pits() {
    assert!(Scenario::room(1).carrying("leather drum").act("a{drum}").world().has(HERO, Property::Deaf));
    let mut game = Scenario::room(1).carrying("drum of earthquake (0:9)");
    game.world_mut()[HERO].level = 12;
    game.act("a{drum}").expect("The entire dungeon is shaking around you!");
    assert!(game.world().level.traps().iter().filter(|trap| trap.kind == TrapKind::Pit).count() > 2);
}

#[test]
fn the_bell_of_opening_goes_by_its_blessing() {
    let mut game = Scenario::map(1, "|@.L.|").carrying("blessed Bell of Opening");
    game.act("a{bell}").expect("Something opens...");
    assert!(!game.world().terrain(game.pos().offset(2, 0)).is_shut_door());
    let mut game = Scenario::room(1).carrying("cursed Bell of Opening");
    assert!(game.act("a{bell}").world().monsters().next().is_some());
}
