use luckstone_world::{HERO, Status};

use crate::scenario::Scenario;

fn beside_hidden(game: Scenario, name: &str) -> Scenario {
    let mut game = game.hardy().with_monster(name, 1, 0);
    let hider = game.newest();
    game.world_mut()[hider].status |= Status::Hidden;
    game.world_mut().touch_creature(hider);
    game
}

#[test]
fn a_piercer_waits_overhead_and_drops_on_whoever_walks_under() {
    let mut game = beside_hidden(Scenario::room(1).wearing("dented pot"), "hostile rock piercer");
    let (piercer, lair) = (game.newest(), game.pos().offset(1, 0));
    assert_eq!(game.type_keys(&".".repeat(30)).messages(), "");
    assert!(game.type_keys("l").said("A rock piercer suddenly drops from the ceiling!"));
    assert!(game.said("Its blow glances off your helm."));
    assert_eq!(game.pos(), lair);
    assert!(game.world()[piercer].pos.is_beside(lair));
}

#[test]
fn searching_finds_a_trapper() {
    assert!(beside_hidden(Scenario::room(2), "hostile trapper").type_keys("s").said("You find a trapper."));
}

#[test]
fn a_snake_under_something_is_found_by_a_step_or_shows_itself_by_biting() {
    let scene = || beside_hidden(Scenario::room(3).with_item("apple", 1, 0), "hostile garter snake");
    assert!(scene().type_keys("l").said("Wait!  There's a garter snake hiding under an apple!"));
    assert!(scene().rest_until_told(30, "A garter snake was hidden under an apple!"));
}

#[test]
fn a_mimic_disguises_itself_again_only_out_of_sight() {
    for (dx, hides) in [(2, false), (5, true)] {
        let mut game = Scenario::map(4, "@ .  .").wearing("ring of protection from shape changers");
        if !hides {
            game = game.redrawn("@}.");
        }
        game = game.with_monster("hostile small mimic", dx, 0);
        let (mimic, ring) = (game.newest(), game.letter("ring"));
        game.type_keys(&format!("R{ring}\x1b"));
        assert_eq!(game.rest_until(80, |game| game.world()[mimic].disguise.is_some()), hides);
    }
}

#[test]
fn a_hero_who_hides_is_found_before_being_hit() {
    let cases = [
        ("trapper", "It tries to move where you are hiding."),
        ("small mimic", "Wait, jackal!  That's a small mimic named wizard!"),
        ("large mimic", "It gets stuck on you."),
        ("iron piercer", "You fall from the ceiling!"),
    ];
    for (form, discovery) in cases {
        let mut game = Scenario::room(5).shaped_as(form);
        game.type_keys("#monster\n");
        let mut game = game.with_monster("hostile jackal", 1, 0);
        assert!(game.rest_until_told(3, discovery), "{form}");
        assert!(!game.world()[HERO].is(Status::Hidden));
    }
}

#[test]
fn a_hero_who_is_a_snake_hides_under_what_lies_about() {
    let mut game = Scenario::room(6).with_item("apple", 1, 0).shaped_as("cobra");
    assert!(game.type_keys("l").world()[HERO].is(Status::Hidden));
    assert!(!game.type_keys("l").world()[HERO].is(Status::Hidden));
}
