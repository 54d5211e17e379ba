//! What comes of a kick or a throw, besides the blow.

use luckstone_content::{ItemKind, TrapKind};
use luckstone_world::*;

use crate::items::swallowed;
use crate::scenario::Scenario;

#[test]
fn a_kick_uncovers_what_hides() {
    let mut game = Scenario::room(1).with_item("rock", 1, 0).with_monster("hostile garter snake", 1, 0);
    let snake = game.world().monsters().next().unwrap();
    game.world_mut()[snake].status |= Status::Hidden;
    game.type_keys("\x04l").expect("There is a garter snake here.");
}

#[test]
fn a_knight_who_kicks_the_helpless_is_a_caitiff() {
    let mut game = Scenario::room_as(1, "kni-hum-mal-law").with_monster("hostile iron golem", 1, 0);
    let golem = game.world().monsters().next().unwrap();
    game.world_mut()[golem].mind.frozen = 100;
    assert!((0..9).any(|_| game.type_keys("\x04l").said("You caitiff!")));
}

#[test]
fn a_missile_flies_through_a_web_and_sinks_in_silence() {
    let mut game = Scenario::map(1, "@..}|").carrying("8 darts");
    let web = game.pos().offset(1, 0);
    game.world_mut().put_trap(Trap::new(TrapKind::Web, web));
    assert!(!(0..8).any(|_| game.act("t{dart}l").said("Plop")));
    assert_eq!(game.world().find_held(Holder::Floor(web), ItemKind::DART), None);
}

#[test]
fn recoil_cuts_a_volley_short() {
    let game =
        Scenario::room_as(1, "ran-elf-mal-cha").wielding("uncursed elven bow").carrying("40 blessed elven arrows");
    let mut game = game.wearing("uncursed ring of levitation");
    let is_cut_short = |way| game.act(&format!("t{{elven arrow}}{way}")).said("You stop firing after the 1st shot.");
    assert!("lhlhlhlh".chars().any(is_cut_short));
}

#[test]
fn gold_has_its_own_words() {
    let rich = || Scenario::room(1).carrying("50 gold pieces");
    rich().type_keys("t$>").expect("The gold hits the floor.");
    rich().wearing("uncursed orcish helm").type_keys("t$<").expect("Fortunately, you are wearing a helm!");
    let mut game = swallowed(rich(), "dust vortex");
    game.type_keys("t$l").expect("The money disappears into");
    assert!(game.world().gold(game.world().engulfer().unwrap()) >= 50);
}
