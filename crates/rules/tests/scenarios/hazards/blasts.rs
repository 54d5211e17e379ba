//! Whom an explosion reaches.

use luckstone_content::Property;
use luckstone_world::*;

use crate::items::swallowed;
use crate::scenario::Scenario;

fn burst_a_spore(game: Scenario) -> Scenario {
    let mut game = game.with_monster("hostile gas spore", 1, 0).carrying("wand of striking (0:20)");
    assert!((0..20).any(|_| game.act("z{wand}l").said("explosion")), "{}", game.messages());
    game
}

#[test]
fn a_blast_that_kills_is_said_to_be_fatal() {
    let mut game = burst_a_spore(Scenario::room(1).arranged(|world| world[HERO].hp = 1));
    game.expect("It is fatal.").expect("Die?");
    assert!(!game.said("You die..."));
}

#[test]
fn a_blast_catches_the_steed_and_shows_up_the_unseen() {
    let game = Scenario::room(1).tough().mounted().with_monster("invisible sleeping iron golem", 1, 1);
    let (steed, unseen) = (game.world().steed().unwrap(), game.spot(1, 1));
    let mut game = burst_a_spore(game.arranged(|world| (world[steed].hp, world[steed].max_hp) = (500, 500)));
    game.expect("pony is caught in").expect("It is caught in");
    assert!(game.world()[steed].hp < 500 && game.world().shown(unseen) == Glyph::Unseen);
}

#[test]
fn an_engulfer_keeps_in_the_heros_blast() {
    let game = Scenario::room(1).gifted_with(Property::SlowDigestion).with_monster("hostile brown mold", 1, 1);
    let mold = game.world().monsters().next().unwrap();
    let mut game = swallowed(game, "dust vortex").carrying("wand of fire (0:5)");
    game.act("a{wand}y").expect("gets slightly toasted!");
    assert_eq!(game.world()[mold].hp, game.world()[mold].max_hp);
}
