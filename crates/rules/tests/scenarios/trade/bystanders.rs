//! Repairs that the hero does not see, and keepers who only witness a death.

use luckstone_content::Property;
use luckstone_world::*;

use super::{FAR_OUTSIDE, shop};
use crate::scenario::Scenario;

const GAP: Pos = Pos::new(10, 4);

/// The hero is blind, and a gap in the wall is due for repair.
fn awaiting_repair(mut game: Scenario) -> Scenario {
    let world = game.world_mut();
    world.turn += 10;
    let damage = Damage { pos: GAP, was: world.terrain(GAP), when: 1, cost: 0 };
    world.level.shops[0].damage.push(damage);
    world.put_terrain(GAP, Terrain::Floor);
    game.endow(HERO, Property::Blinded).world_mut().refresh_view();
    game
}

#[test]
fn an_unseen_repair_is_felt_from_inside_the_shop() {
    let mut game = awaiting_repair(shop(1));
    game.type_keys("sss").must_say("You feel more claustrophobic than before.");
    assert!(game.world().terrain(GAP).blocks_way());
}

#[test]
fn an_unseen_repair_may_be_heard_from_outside() {
    let mut game = shop(1);
    game.jump_to(FAR_OUTSIDE);
    let mut game = awaiting_repair(game);
    assert!(game.retry("sss", "The dungeon acoustics noticeably change.").world().terrain(GAP).blocks_way());
}

#[test]
fn a_second_keeper_only_looks_at_the_corpse() {
    let mut game = shop(1).carrying("uncursed wand of death");
    let books = game.shopkeeper().keeper.unwrap();
    let mut rival = Creature::new(game.shopkeeper().species, Pos::new(11, 3));
    let world = game.world_mut();
    let business = world.level.shops[0].clone();
    world.level.shops.push(business);
    (rival.hp, rival.max_hp, rival.attitude, rival.name) = (50, 50, Attitude::Peaceful, world.intern("Izchak"));
    rival.keeper = Some(Keeper { shop: 1, ..books });
    world.add_creature(rival);
    game.handle("z", "wand", ".y").must_say("Asidonhopo gratefully inherits").must_say("Izchak looks at your corpse");
}
