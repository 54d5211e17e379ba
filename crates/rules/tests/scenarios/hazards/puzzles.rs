use luckstone_content::{LevelTrait, Property};
use luckstone_world::{HERO, TrapKind};

use crate::scenario::Scenario;

/// With one pit, four squares east of the hero.
fn puzzle(seed: u64, drawing: &str) -> Scenario {
    Scenario::map(seed, drawing).tough().on_a_level_that_is(LevelTrait::Puzzle).with_known_trap(TrapKind::Pit, 4, 0)
}

#[test]
fn boulders_neither_roll_nor_let_the_hero_by_on_a_slant() {
    let mut game = puzzle(1, "@.....\n.0....\n......");
    game.type_keys("n").expect("The boulder won't roll diagonally on this floor.");
    let mut game = puzzle(1, "@0....\n0.....\n......");
    game.type_keys("n").expect("You cannot pass that way.");
}

#[test]
fn air_currents_pull_down_even_a_floating_hero() {
    let game = puzzle(2, "@.....").gifted_with(Property::Levitation);
    let falls = game.tally(20, |game| game.type_keys("llll").said("Air currents") && game.world()[HERO].trapped > 0);
    assert_eq!(falls, 20);
}

#[test]
fn monsters_born_there_keep_out_of_the_pits() {
    let mut game = puzzle(5, "@......").with_monster("hostile raven", 6, 0);
    let raven = game.world().monsters().next().unwrap();
    assert!(game.type_keys("10s").world()[raven].pos.x > game.spot(4, 0).x);
}

#[test]
fn each_cheat_costs_a_point_of_luck() {
    let mut game = puzzle(3, "@0....\n......\n......").carrying("wand of striking (0:5)").wearing("jumping boots");
    let luck = game.world().hero.luck;
    game.act("z{wand}l").type_keys("#jump\njj.");
    game = game.carrying("blessed scroll of earth");
    game.act("r{scroll}").back_out();
    assert_eq!(game.world().hero.luck, luck - 3);
}

#[test]
fn the_rules_lift_when_the_last_pit_is_filled() {
    let mut game = puzzle(4, "@0.....\n....0..\n.......");
    let start = game.pos();
    game.type_keys("lll").expect("The boulder fills a pit.");
    assert_eq!(game.type_keys("n").pos(), start.offset(4, 1));
}

#[test]
fn a_big_monster_cannot_squeeze_between_boulders() {
    for (name, gets_by) in [("hostile warhorse", false), ("hostile jackal", true)] {
        let mut game = puzzle(1, "@..0||\n||0.||").with_monster(name, 3, 1);
        let (monster, start) = (game.world().monsters().next().unwrap(), game.spot(3, 1));
        assert_eq!(game.type_keys("sssss").world()[monster].pos != start, gets_by, "{name}");
    }
}
