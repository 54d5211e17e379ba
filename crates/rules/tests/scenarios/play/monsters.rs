use luckstone_world::{Glyph, HERO, Status};

use crate::scenario::Scenario;

#[test]
fn a_sleeper_wakes_to_all_but_the_stealthy() {
    for (hero, wakes) in [("tou-hum-mal-neu", true), ("rog-hum-mal-cha", false)] {
        let mut game = Scenario::room_as(1, hero).with_monster("sleeping hostile gecko", 5, 0);
        let gecko = game.world().monsters().next().unwrap();
        assert_eq!((0..60).any(|_| !game.type_keys(".").world()[gecko].is(Status::Asleep)), wakes);
    }
}

#[test]
fn a_monster_follows_footprints_round_a_corner() {
    let hook = "
        ...@#####
                #
        #########";
    let mut game = Scenario::map(2, hook).with_monster("hostile gnome zombie", -3, 0);
    let zombie = game.world().monsters().next().unwrap();
    game.type_keys("llllnbhhhhhh");
    assert!((0..60).any(|_| game.type_keys(".").world()[zombie].pos.is_beside(game.pos())), "{}", game.screen());
}

#[test]
fn a_scroll_of_scare_monster_puts_attackers_to_flight() {
    let mut game = Scenario::room(3).on_floor("scroll of scare monster").with_monster("hostile wolf", 1, 0);
    assert!(game.type_keys(".....").said("The wolf turns to flee."));
    game.type_keys(&".".repeat(40));
    assert_eq!(game.world()[HERO].hp, game.world()[HERO].max_hp);
}

#[test]
fn a_grid_bug_never_moves_or_bites_diagonally() {
    let mut game = Scenario::map(4, "@ \n .").with_monster("hostile grid bug", 1, 1);
    assert_eq!(game.type_keys(&".".repeat(20)).messages(), "");
}

#[test]
fn an_unseen_attacker_is_marked_until_it_is_killed() {
    let mut game = Scenario::room(5).wielding("+30 long sword").with_monster("invisible hostile lichen", 1, 0);
    let spot = game.pos().offset(1, 0);
    assert!(game.type_keys("l").said("There's something there you can't see!"));
    assert_eq!(game.world().shown(spot), Glyph::Unseen);
    assert!(game.type_keys("l").said("You kill it!"));
    assert_ne!(game.world().shown(spot), Glyph::Unseen);
}

#[test]
fn a_monster_wields_its_weapon_before_it_fights() {
    let mut game = Scenario::room(6).with_monster("hostile soldier", 2, 0);
    (game.world_mut()[HERO].hp, game.world_mut()[HERO].max_hp) = (500, 500);
    assert!(game.type_keys("......").said("The soldier wields"), "{}", game.messages());
}
