//! Who and what ends up where, at the foot of the stairs.

use luckstone_content::ItemKind;
use luckstone_world::*;

use crate::scenario::Scenario;

/// On the stairs down of the first level, alone, with the second made and empty.
fn at_the_top() -> Scenario {
    let clear = |world: &mut World| {
        world.monsters().collect::<Vec<_>>().into_iter().for_each(|monster| world.remove_creature(monster));
        world.sweep();
    };
    let mut game = Scenario::dungeon(1, "val", "").tough().arranged(|world| {
        clear(world);
        world.move_creature(HERO, world.level.stairs_down.unwrap());
    });
    game.type_keys(">");
    let mut game = game.arranged(clear);
    game.type_keys("<");
    game
}

fn is_on_the_stairs(game: &Scenario) -> bool {
    game.world().terrain(game.pos()).is_stairs()
}

#[test]
fn what_falls_down_the_stairs_lies_near_their_foot() {
    let mut game = at_the_top().carrying("20 tripe rations");
    assert!((0..20).any(|_| game.act("d1{tripe}").said("down the stairs.")));
    let world = game.type_keys(">").world();
    let is_tripe = |pos| world.find_held(Holder::Floor(pos), ItemKind::TRIPE_RATION).is_some();
    assert!(Rect::around(world.hero_pos(), 2).squares().any(is_tripe));
}

#[test]
fn a_hero_may_give_way_to_a_monster_on_the_stairs() {
    let game = at_the_top();
    let stairs = game.pos();
    let mut game = game.with_monster("hostile brown mold", 1, 0);
    let mold = game.world().monsters().next().unwrap();
    game.world_mut().swap_creatures(HERO, mold);
    assert_eq!(game.world()[mold].pos, stairs);
    game.type_keys("\x162\n");
    let game = game.arranged(|world| world.move_creature(HERO, world.level.stairs_up.unwrap()));
    assert!((3..14).contains(&game.tally(16, |game| is_on_the_stairs(game.type_keys("<")))));
}

#[test]
fn a_stalker_may_get_to_the_stairs_first() {
    let game = at_the_top().with_monster("hostile wraith", 1, 0).with_ground(Terrain::Floor, 1, 0);
    assert!((1..14).contains(&game.tally(24, |game| !is_on_the_stairs(game.type_keys(">")))));
}

#[test]
fn a_missile_that_meets_a_monster_on_the_stairs_stays_there() {
    let game = Scenario::map(1, "@.>").carrying("9 daggers").with_monster("hostile iron golem", 2, 0);
    let golem = game.world().monsters().next().unwrap();
    let mut game = game.arranged(|world| world[golem].mind.frozen = 100);
    assert!(!(0..9).any(|_| game.act("t{dagger}l").said("down the stairs")));
    assert!(game.world().migrants.is_empty());
}

#[test]
fn the_overview_names_the_dead_once_their_place_is_seen() {
    let mut game = Scenario::room(1);
    let (here, unseen) = (game.pos(), Pos::new(60, 15));
    game.world_mut().level.fallen = vec![(here, "Ada, killed by a newt".to_owned()), (unseen, "Bo".to_owned())];
    game.type_keys("\x0f").expect("Final resting place for").expect("Ada, killed by a newt.");
    assert!(!game.said("Bo"));
}
