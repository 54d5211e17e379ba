use luckstone_content::Attribute;
use luckstone_world::{Door, DoorState, Terrain};

use super::assert_odds;
use crate::scenario::Scenario;

const DOOR: &str = "
    -----
    |...|
    |..@+##
    |...|
    -----";

fn set_door(game: &mut Scenario, state: DoorState) {
    let pos = game.pos().offset(1, 0);
    game.world_mut().put_terrain(pos, Terrain::Door(Door { state, trapped: false, in_horizontal_wall: false }));
    game.world_mut().hero.nutrition = 900;
}

fn door(game: &Scenario) -> DoorState {
    let Terrain::Door(door) = game.world().terrain(game.pos().offset(1, 0)) else { panic!("the door is gone") };
    door.state
}

fn with_scores(mut game: Scenario, score: i32) -> Scenario {
    game.world_mut().hero.attributes.base = enum_map::EnumMap::from_fn(|_: Attribute| score);
    game
}

/// How often some keys change a door from one state to any other.
fn changes(game: &mut Scenario, from: DoorState, keys: &str, trials: usize) -> usize {
    let changed = |_: &usize| {
        set_door(game, from);
        door(game.type_keys(keys)) != from
    };
    (0..trials).filter(changed).count()
}

#[test]
fn doors_open_close_and_break_by_vigour() {
    let mut game = with_scores(Scenario::map(1, DOOR), 12);
    assert_odds(changes(&mut game, DoorState::Closed, "ol", 180), 180, 12.0 / 20.0);
    assert_odds(changes(&mut game, DoorState::Open, "cl", 180), 180, 12.0 / 25.0);
    assert_odds(changes(&mut game, DoorState::Locked, "\x04l", 180), 180, 12.0 / 35.0);
}

#[test]
fn each_tool_turns_a_lock_at_the_odds_of_the_table() {
    let table = [
        ("val-hum-fem-law", "skeleton key", 0.80),
        ("val-hum-fem-law", "lock pick", 0.30),
        ("val-hum-fem-law", "credit card", 0.20),
        ("rog-hum-mal-cha", "lock pick", 0.60),
        ("rog-hum-mal-cha", "credit card", 0.40),
    ];
    for (hero, tool, chance) in table {
        let mut game = Scenario::dungeon(2, hero, "").redrawn(DOOR);
        let tool = game.wish(tool);
        let mut actions = 0;
        for _ in 0..200 {
            game = with_scores(game, 10);
            set_door(&mut game, DoorState::Locked);
            let start = game.world().turn;
            game.type_keys(&format!("a{}ly", game.world()[tool].letter.unwrap()));
            assert_eq!(door(&game), DoorState::Closed);
            actions += (game.world().turn - start) as usize;
        }
        assert_odds(200, actions, chance);
    }
}

#[test]
fn a_key_locks_a_door_and_a_card_cannot() {
    let mut game = Scenario::map(3, DOOR).carrying("skeleton key").carrying("credit card");
    assert!(game.type_keys(&format!("a{}l", game.letter("card"))).said("You can't lock a door with a credit card."));
    game.type_keys(&format!("a{}ly", game.letter("key")));
    assert_eq!(door(&game), DoorState::Locked);
    assert!(game.type_keys("l").said("This door is locked."));
}

#[test]
fn something_in_the_doorway_keeps_a_door_open() {
    let mut game = Scenario::map(4, DOOR);
    set_door(&mut game, DoorState::Open);
    assert!(game.with_item("apple", 1, 0).type_keys("cl").said("Something's in the way."));
}

#[test]
fn a_booby_trapped_door_blows_up() {
    let mut game = with_scores(Scenario::map(5, DOOR), 20);
    let (pos, trapped) =
        (game.pos().offset(1, 0), Door { state: DoorState::Closed, trapped: true, in_horizontal_wall: false });
    game.world_mut().put_terrain(pos, Terrain::Door(trapped));
    while !game.type_keys("ol").said("The door opens.") {}
    assert!(game.said("KABOOM!!"));
    assert_eq!(door(&game), DoorState::Missing);
}

#[test]
fn monsters_get_through_doors_as_their_bodies_allow() {
    let cases = [
        ("jackal", DoorState::Closed, DoorState::Closed, false),
        ("gnome lord", DoorState::Closed, DoorState::Open, true),
        ("gnome zombie", DoorState::Locked, DoorState::Locked, false),
        ("fog cloud", DoorState::Locked, DoorState::Locked, true),
        ("hill giant", DoorState::Closed, DoorState::Open, true),
    ];
    for (name, before, after, gets_through) in cases {
        let mut game = Scenario::map(6, DOOR);
        set_door(&mut game, before);
        let mut game = game.with_monster(&format!("hostile {name}"), 2, 0);
        let monster = game.world().monsters().next().unwrap();
        let arrived = (0..60).any(|_| game.type_keys("s").world()[monster].pos.is_beside(game.pos()));
        assert_eq!((door(&game), arrived), (after, gets_through), "{name}");
    }
}

#[test]
fn opening_at_ones_feet_loots() {
    assert!(Scenario::room(0).type_keys("o.").said("You don't find anything here to loot."));
}

#[test]
fn a_key_that_speaks_waits_until_it_has_been_used() {
    let mut game = Scenario::dungeon(0, "rog-hum-mal-cha", "")
        .redrawn("-----\n|.@+.\n-----")
        .carrying("blessed Master Key of Thievery");
    let key = game.letter("Key");
    assert!(!game.type_keys(&format!("a{key}")).said("whispers"));
    assert!(game.type_keys("ly").said("whispers"));
}
