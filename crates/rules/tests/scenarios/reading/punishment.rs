use luckstone_world::{Fetters, HERO, Pos};

use crate::scenario::Scenario;

fn punished(mut game: Scenario) -> Scenario {
    (game.world_mut()[HERO].hp, game.world_mut()[HERO].max_hp) = (200, 200);
    game.read_new("uncursed scroll of punishment", "");
    game
}

/// Checks that the chain joins it to the hero.
fn ball_pos(game: &Scenario) -> Pos {
    let Fetters { ball, chain } = game.world().fetters().expect("the hero is punished");
    let [ball, chain] = [ball, chain].map(|item| game.world().item_pos(item).unwrap());
    assert!(chain.distance(game.pos()) <= 1 && chain.distance(ball) <= 1);
    ball
}

#[test]
fn the_ball_is_dragged_at_half_speed_once_the_chain_is_taut() {
    let mut game = punished(Scenario::room(1));
    let (start, turn) = (game.pos(), game.world().turn);
    assert_eq!(ball_pos(game.type_keys("ll")), start);
    assert_eq!(game.world().turn, turn + 2);
    assert_eq!(ball_pos(game.type_keys("ll")), start.offset(2, 0));
    assert_eq!(game.world().turn, turn + 6);
}

#[test]
fn the_ball_comes_along_on_a_teleport_and_to_another_level() {
    let mut game = punished(Scenario::room(2));
    assert_eq!(ball_pos(game.type_keys("\x14lllll.")), game.pos());
    assert_eq!(ball_pos(game.type_keys("\x163\n")), game.pos());
    assert_eq!(game.world().depth(), 3);
}

#[test]
fn stairs_are_a_fall() {
    let mut game = punished(Scenario::map(3, "@>"));
    assert!(game.type_keys("l>").said("You fall down the stairs."));
    assert_eq!(ball_pos(&game), game.pos());
}

#[test]
fn a_thrown_ball_pulls_the_hero_after_it() {
    let mut game = punished(Scenario::room(4).wearing("gauntlets of power"));
    let start = game.pos();
    assert!(game.type_keys(",.\n").carries("heavy iron ball (chained to you)") && !game.carries("iron chain"));
    game.type_keys(&format!("t{}l", game.letter("ball")));
    assert_eq!((game.pos(), ball_pos(&game)), (start.offset(4, 0), start.offset(5, 0)));
}

#[test]
fn more_punishment_is_more_weight_and_opening_ends_it() {
    let mut game = punished(punished(Scenario::room(5)));
    let ball = game.world().fetters().unwrap().ball;
    assert_eq!(game.world().weight(ball), 640);
    let wand = game.wish("uncursed wand of opening");
    game.type_keys(&format!("z{}.", game.world()[wand].letter.unwrap()));
    assert!(game.world().fetters().is_none());
    assert_eq!(game.world().pile(game.pos()).collect::<Vec<_>>(), [ball]);
}
