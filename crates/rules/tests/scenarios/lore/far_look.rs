//! What far look says of a square.

use crate::items::{morphed, mounted};
use crate::scenario::Scenario;

#[test]
fn a_symbol_is_given_all_its_meanings() {
    let mut game = Scenario::dungeon(1, "val-dwa-fem-law", "").redrawn("|@{}");
    game.type_keys(";.").expect("a human or elf or you (dwarven valkyrie called");
    game.type_keys(";h.").expect("the interior of a monster or a wall or an open door or a grave (wall)");
    game.type_keys(";ll.").expect("water or molten lava (water)");
    game.type_keys(";jjjj.").expect("can be many things (unexplored)");
    assert!(game.type_keys(";l.").said("a fountain") && !game.said("(fountain)"));
    game.type_keys("/?.\n").expect("can be many things");
}

#[test]
fn a_monster_is_described_with_how_it_is_seen_and_held() {
    let game = Scenario::room(1).carrying("uncursed leash").with_monster("tame saddled pony", 1, 0);
    let mut game = game.wearing("uncursed amulet of ESP");
    let pony = game.world().monsters().next().unwrap();
    let beside = game.pos().offset(1, 0);
    game.world_mut().move_creature(pony, beside);
    game.world_mut()[pony].mind.frozen = 100;
    game.act("a{leash}l;l.").expect("(tame saddled pony, leashed to you)").expect("[seen: normal vision, telepathy]");
}

#[test]
fn the_hero_is_described_by_shape_and_steed() {
    morphed(Scenario::room(1), "newt").type_keys(";.").expect("(newt called");
    mounted(1).type_keys(";.").expect("mounted on your");
}

#[test]
fn a_thing_in_the_wall_is_said_to_be_embedded() {
    let mut game = Scenario::map(1, "@.|").with_item("rock", 2, 0).carrying("uncursed potion of object detection");
    game.act("q{potion}\x1b").back_out();
    assert!(game.world().describe_square(game.pos().offset(2, 0)).ends_with("embedded in a wall"));
}
