use luckstone_world::{Activity, Door, DoorState, Terrain};

use super::scene;
use crate::scenario::Scenario;

fn at_door(seed: u64, weapon: &str) -> Scenario {
    scene(seed, "-------\n|.@L..|\n-------").wielding(weapon)
}

fn door(game: &Scenario) -> Door {
    let Terrain::Door(door) = game.world().terrain(game.pos().offset(1, 0)) else { panic!("the door is gone") };
    door
}

#[test]
fn a_blade_breaks_a_door_without_breaking_and_a_blunt_weapon_leaves_a_doorway() {
    for (weapon, left) in [("thoroughly rusty +7 long sword", DoorState::Broken), ("+7 mace", DoorState::Missing)] {
        for seed in 0..10 {
            let mut game = at_door(seed, weapon);
            assert!(game.type_keys("#force\nl").said("You succeed in forcing the lock."), "{}", game.messages());
            assert_eq!(door(&game).state, left);
            assert!(game.carries("(weapon in hand)"));
        }
    }
}

#[test]
fn the_odds_come_from_the_large_die_and_the_enchantment() {
    // A monster that comes into view would stop the work; one that is beside the hero lets one try be seen.
    let odds = |keys: &str| {
        let chance = |seed| {
            let mut game =
                at_door(seed, "+3 long sword").on_floor("locked chest").with_monster("hostile jackal", -1, 0);
            let hero = &game.type_keys(keys).world().hero;
            let ongoing = hero.activity.and_then(|it| if let Activity::Lock(work) = it { Some(work) } else { None });
            ongoing.or(hero.unfinished_lock).map(|work| work.chance)
        };
        (0..10).find_map(chance)
    };
    assert_eq!((odds("#force\nl"), odds("#force\n.y")), (Some(16), Some(30)));
}

#[test]
fn a_hopeless_weapon_is_given_up_after_fifty_actions() {
    let mut game = at_door(1, "dagger");
    let dagger = game.carried("(weapon in hand)").unwrap();
    game.world_mut()[dagger].enchantment = -4;
    let began = game.world().turn;
    assert!(game.type_keys("#force\nl").said("You give up your attempt to force the lock."));
    assert!((50..=53).contains(&(game.world().turn - began)));
}

#[test]
fn a_trapped_door_explodes_an_axe_chops_and_a_key_unlocks() {
    let mut game = at_door(1, "+7 long sword");
    let (pos, trapped) = (game.pos().offset(1, 0), Door { trapped: true, ..door(&game) });
    game.world_mut().put_terrain(pos, Terrain::Door(trapped));
    assert!(game.type_keys("#force\nl").said("KABOOM!!"));
    assert!(at_door(1, "axe").type_keys("#force\nl").said("chopping"));
    let mut game = at_door(1, "skeleton key");
    assert_eq!(door(game.type_keys("#force\nly")).state, DoorState::Closed);
}

#[test]
fn a_drawbridge_cannot_be_forced() {
    let mut game = Scenario::dungeon_in("slashem", 1, "val");
    game.type_keys("\x16castle\n");
    let world = game.world_mut();
    let gate = luckstone_world::Rect::MAP.squares().find_map(|pos| world.drawbridge_at(pos)).unwrap().gate;
    world.monsters().collect::<Vec<_>>().into_iter().for_each(|monster| world.remove_creature(monster));
    world.sweep();
    let ways = [(-1, 0, 'l'), (1, 0, 'h'), (0, -1, 'j'), (0, 1, 'k')];
    let (dx, dy, key) = ways.into_iter().find(|way| world.terrain(gate.offset(way.0, way.1)).is_walkable()).unwrap();
    world.move_creature(luckstone_world::HERO, gate.offset(dx, dy));
    assert!(game.type_keys(&format!("#force\n{key}")).said("too solid"), "{}", game.messages());
}
