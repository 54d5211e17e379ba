use luckstone_world::{Feature, Glyph, HERO, Hunger, Terrain};

use crate::scenario::Scenario;

const BENDS: &str = "
    -----         -----
    |...|   ####  |...|
    |..@:####  ###:...|
    |...|      #  |..>|
    -----      #  -----";

#[test]
fn a_run_follows_a_corridor_round_its_bends_from_doorway_to_doorway() {
    let mut game = Scenario::map(1, BENDS);
    let start = game.pos();
    assert_eq!(game.type_keys("L").pos(), start.offset(1, 0));
    assert_eq!(game.type_keys("L").pos(), start.offset(11, 0));
}

#[test]
fn travel_takes_the_known_way_and_gets_as_near_as_it_can_otherwise() {
    let mut game = Scenario::map(2, BENDS);
    let start = game.pos();
    assert_eq!(game.type_keys("_LL.").pos(), start.offset(1, 0));
    game.type_keys("\x06_>.");
    assert_eq!(game.world().terrain(game.pos()), Terrain::StairsDown);
}

#[test]
fn a_lit_room_is_seen_whole_from_anywhere_in_it_and_a_dark_one_a_step_at_a_time() {
    for keys in ["", "Y", "L", "N", "B"] {
        let mut game = Scenario::room(3);
        let centre = game.pos();
        game.type_keys(keys);
        let room =
            luckstone_world::Rect { left: centre.x - 8, top: centre.y - 4, right: centre.x + 8, bottom: centre.y + 4 };
        assert!(room.squares().all(|pos| game.world().sees(pos)), "{}", game.screen());
    }
    let mut game = Scenario::map(3, ",,,,,,\n,,@,,,\n,,,,,,");
    let start = game.pos();
    assert_eq!(game.world().shown(start.offset(2, 0)), Glyph::Terrain(Feature::Blank));
    assert_eq!(game.type_keys("l").world().shown(start.offset(-1, 0)), Glyph::Terrain(Feature::DarkFloor));
}

#[test]
fn a_boulder_hides_what_is_behind_it_and_fills_a_pool() {
    let mut game = Scenario::map(4, "........\n.@0.}...\n........");
    let start = game.pos();
    assert!(!game.world().sees(start.offset(4, 0)) && game.world().sees(start.offset(1, 0)));
    assert!(game.type_keys("ll").said("You push the boulder into the") || game.said("large splash"));
    assert!(!game.world().has_boulder(start.offset(3, 0)));
}

#[test]
fn a_heavy_load_does_not_squeeze_between_rocks() {
    let mut game = Scenario::map(5, "@ \n #").carrying("60 rocks");
    assert!(game.type_keys("n").said("You are carrying too much to get through."));
    let start = game.pos();
    game.type_keys(&format!("d{}n", game.letter("rocks")));
    assert_eq!(game.pos(), start.offset(1, 1));
}

#[test]
fn a_counted_search_stops_for_a_discovery_or_a_monster() {
    let mut game = Scenario::map(6, "|.@S#");
    assert!(game.type_keys("200s").said("You find a hidden door.") && game.world().turn < 100);
    let mut game = Scenario::room(6).with_monster("hostile newt", 5, 0);
    assert!(game.type_keys("200s").said("You stop searching.") && game.world().turn < 40);
}

#[test]
fn a_level_is_as_it_was_left() {
    let mut game = Scenario::map(7, ".@>.").with_item("3 apples", -1, 0).with_monster("sleeping lichen", 2, 0);
    let start = game.pos();
    assert_eq!(game.type_keys("l>").world().depth(), 2);
    assert_eq!(game.type_keys("<").pos(), start.offset(1, 0));
    let world = game.world();
    assert_eq!(world.pile(start.offset(-1, 0)).map(|item| world.full_name(item)).collect::<Vec<_>>(), ["3 apples"]);
    assert_eq!(world.the(world.monster_at(start.offset(2, 0)).unwrap()).text, "the lichen");
}

#[test]
fn hunger_ends_in_fainting_and_death_unless_a_prayer_is_heard() {
    let mut game = Scenario::room(8);
    while game.world().hero.hunger < Hunger::Weak {
        game.type_keys("99s");
    }
    assert!(game.type_keys("#pray\nyn").said("Your stomach feels content."), "{}", game.messages());
    assert!((0..200).any(|_| game.type_keys("99s").said("You faint from lack of food.")));
    assert!((0..200).any(|_| game.type_keys("s").said("You die from starvation.")));
    assert_eq!(game.world()[HERO].hp, 0);
}

#[test]
fn a_rush_stops_at_the_edge_of_lava() {
    let mut game = Scenario::room(0);
    let (start, lava) = (game.pos(), game.pos().offset(1, 0));
    game.world_mut().put_terrain(lava, Terrain::Lava);
    game.world_mut().settings.mention_walls = true;
    assert!(game.type_keys("sgl").said("You stop at the edge of the lava.") && game.pos() == start);
}
