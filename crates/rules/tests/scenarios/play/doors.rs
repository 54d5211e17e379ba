use luckstone_content::{Attribute, Property, TrapKind};
use luckstone_world::*;

use super::assert_odds;
use crate::items::{morphed, summon_unique};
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

/// Asserts what some keys say, and whether they take time.
#[track_caller]
fn answers(game: &mut Scenario, keys: &str, text: &str, takes_time: bool) {
    assert_eq!(game.time(keys) > 0, takes_time, "{text}");
    game.expect(text);
}

fn with_tools(seed: u64) -> Scenario {
    Scenario::map(seed, DOOR).carrying("skeleton key").carrying("credit card").carrying("lock pick")
}

fn rig_door(game: &mut Scenario) {
    let pos = game.pos().offset(1, 0);
    game.world_mut()
        .put_terrain(pos, Terrain::Door(Door { state: DoorState::Locked, trapped: true, in_horizontal_wall: false }));
}

#[test]
fn a_door_in_the_wrong_state_costs_time_only_with_a_key() {
    use DoorState::*;
    let cases = [
        (Missing, "ol", "This doorway has no door."),
        (Broken, "ol", "This door is broken."),
        (Open, "ol", "This door is already open."),
        (Locked, "ol", "This door is locked."),
        (Missing, "cl", "This doorway has no door."),
        (Broken, "cl", "This door is broken."),
        (Closed, "cl", "This door is already closed."),
        (Locked, "cl", "This door is already closed."),
        (Missing, "a{key}l", "This doorway has no door."),
        (Broken, "a{key}l", "This door is broken."),
        (Open, "a{key}l", "You cannot lock an open door."),
        (Open, "oh", "You see no door there."),
        (Open, "ch", "You see no door there."),
        (Open, "a{key}h", "You see no door there."),
    ];
    let mut game = with_tools(0);
    for (state, keys, text) in cases {
        set_door(&mut game, state);
        answers(&mut game, keys, text, keys.starts_with('a'));
        assert_eq!(door(&game), state);
    }
    answers(&mut game, "o\x1b", "Never mind.", false);
    answers(&mut game, "c.", "You are in the way!", true);
    answers(&mut game, "a{key}<", "There isn't any sort of lock up there.", false);
    answers(&mut game, "a{key}.", "There doesn't seem to be any sort of lock here.", true);
    set_door(&mut game, Locked);
    answers(&mut game, "a{key}ln", "Unlock it?", false);
    answers(&mut game.with_item("chest", -1, 0), "oh", "like something lootable over there.", false);
}

#[test]
fn the_mightiest_never_find_a_door_stiff() {
    let mut game = with_scores(Scenario::map(1, DOOR), 25);
    game.world_mut().hero.attributes.base[Attribute::Strength] = 125;
    assert_eq!(changes(&mut game, DoorState::Open, "cl", 60), 60);
    let mut game = with_scores(game, 20);
    game.world_mut().hero.attributes.base[Attribute::Strength] = 125;
    assert_eq!(changes(&mut game, DoorState::Closed, "ol", 60), 60);
}

#[test]
fn a_door_that_resists_takes_a_turn_and_exercises_strength() {
    let mut game = with_scores(Scenario::map(1, DOOR), 3);
    while game.world().hero.attributes.exercise[Attribute::Strength] == 0 {
        set_door(&mut game, DoorState::Closed);
        assert!(game.time("ol") > 0 && game.world().turn < 40);
    }
    game.expect("The door resists!");
}

#[test]
fn a_dizzy_hero_loses_a_turn_groping_for_a_door() {
    for ailment in [Property::Confused, Property::Stunned] {
        let mut game = Scenario::room(0);
        game.world_mut()[HERO].properties.intrinsic |= ailment;
        game.world_mut().recount_properties(HERO);
        answers(&mut game, "ol", "You see no door there.", true);
        answers(&mut game, "cl", "You see no door there.", true);
    }
}

#[test]
fn doors_and_keys_take_hands_of_some_size() {
    let mut game = morphed(Scenario::map(0, DOOR), "imp");
    answers(&mut game, "ol", "You're too small to pull the door open.", false);
    set_door(&mut game, DoorState::Open);
    answers(&mut game, "cl", "You're too small to push the door closed.", false);
    let mut game = morphed(Scenario::map(0, DOOR), "tiger").carrying("skeleton key");
    answers(&mut game, "a{key}", "You can't hold a key -- you have no hands!", false);
}

#[test]
fn no_door_is_reached_from_a_pit() {
    let mut game = with_tools(0);
    let here = game.pos();
    game.world_mut().put_trap(Trap::new(TrapKind::Pit, here));
    game.world_mut()[HERO].trapped = 5;
    for keys in ["o", "c", "a{key}l"] {
        answers(&mut game, keys, "You can't reach over the edge of the pit.", keys.starts_with('a'));
    }
}

#[test]
fn a_monster_in_a_doorway_is_in_the_way_of_hand_key_and_wand() {
    let mut game = with_tools(0).carrying("uncursed wand of locking");
    set_door(&mut game, DoorState::Open);
    summon_unique(&mut game, "peaceful Oracle", 1);
    answers(&mut game, "cl", "The Oracle blocks the way!", false);
    answers(&mut game, "a{key}l", "I don't think the Oracle would appreciate that.", true);
    answers(&mut game, "a{card}l", "No checks, no credit, no problem.", true);
    answers(&mut game, "z{wand}l", "blocks the way!", true);
}

#[test]
fn a_door_may_be_a_mimic() {
    for keys in ["oh", "ch", "a{key}h"] {
        let mut game = with_tools(0).with_monster("hostile small mimic", -1, 0);
        let mimic = game.world().monsters().next().unwrap();
        let looks = game.world().shown(game.pos().offset(1, 0));
        game.world_mut()[mimic].disguise = Some(looks);
        answers(&mut game, keys, "mimic", true);
    }
}

#[test]
fn each_tool_has_the_exact_odds_of_the_table_and_half_on_a_cursed_chest() {
    let (valkyrie, rogue) = ("val-hum-fem-law", "rog-hum-mal-cha");
    let table = [
        (valkyrie, "skeleton key", 80, 85),
        (valkyrie, "lock pick", 30, 40),
        (valkyrie, "credit card", 20, 10),
        (rogue, "lock pick", 60, 65),
        (rogue, "credit card", 40, 30),
    ];
    for (hero, tool, on_door, on_chest) in table {
        let mut game = Scenario::dungeon(2, hero, "").redrawn(DOOR).on_floor("untrapped chest").with_monster(
            "hostile lichen",
            -1,
            0,
        );
        let (tool, chest) = (game.wish(tool), game.world().pile(game.pos()).next().unwrap());
        for (way, sanctity, chance) in [
            ('l', Sanctity::Uncursed, on_door),
            ('.', Sanctity::Uncursed, on_chest),
            ('.', Sanctity::Cursed, on_chest / 2),
        ] {
            game = with_scores(game, 10);
            let stopped = (0..100).find_map(|_| {
                set_door(&mut game, DoorState::Locked);
                let world = game.world_mut();
                (world[chest].state, world[chest].sanctity, world[HERO].hp) = (ItemState::Locked.into(), sanctity, 10);
                world.hero.unfinished_lock = None;
                game.type_keys(&format!("a{}{way}y", game.world()[tool].letter.unwrap())).world().hero.unfinished_lock
            });
            assert_eq!(stopped.map(|work| work.chance), Some(chance), "{hero} {way}");
        }
    }
}

#[test]
fn a_chest_is_asked_about_by_its_lock_and_the_tool() {
    let mut game = with_tools(0).on_floor("untrapped locked chest");
    let chest = game.world().pile(game.pos()).next().unwrap();
    answers(&mut game, "a{pick}.n", "pick its lock?", true);
    assert!(game.world()[chest].known.contains(Known::Lock));
    answers(&mut game, "a{key}>q", "unlock it?", false);
    answers(&mut game, "a{key}.y", "You succeed in unlocking the chest.", true);
    answers(&mut game, "a{card}.y", "You can't do that with a credit card.", true);
    assert!(!game.world()[chest].is(ItemState::Locked));
    answers(&mut game, "a{key}.y", "; lock it?", true);
    assert!(game.world()[chest].is(ItemState::Locked));
    answers(&mut game.wearing("ring of levitation"), "a{key}.", "You can't reach the chest from up here.", true);
}

#[test]
fn a_key_is_no_use_on_water_or_lava() {
    for (terrain, text) in [(Terrain::Pool, "The water has no lock."), (Terrain::Lava, "would probably melt your key.")]
    {
        let mut game = with_tools(0).wearing("ring of levitation");
        let here = game.pos();
        game.world_mut().put_terrain(here, terrain);
        answers(&mut game, "a{key}.", text, true);
    }
}

#[test]
fn picking_is_given_up_after_fifty_actions() {
    let mut game = with_scores(with_tools(0), 3).on_floor("cursed untrapped chest");
    let chest = game.world().pile(game.pos()).next().unwrap();
    let given_up = (0..10).find_map(|_| {
        game.world_mut()[chest].state = ItemState::Locked.into();
        let turns = game.time("a{card}.y");
        game.said("You give up your attempt at picking the lock.").then_some(turns)
    });
    assert_eq!(given_up, Some(51));
}

#[test]
fn picking_is_resumed_only_at_the_same_lock_while_it_is_shut() {
    let interrupted = || {
        let mut game = with_scores(with_tools(1), 3).with_monster("hostile lichen", -1, 0);
        set_door(&mut game, DoorState::Locked);
        game.act("a{card}ly").expect("You stop picking the lock.");
        game
    };
    interrupted().act("a{card}").expect("You resume your attempt at picking the lock.");
    interrupted().act("a{key}").expect("In what direction?");
    let mut game = interrupted();
    set_door(&mut game, DoorState::Open);
    game.act("a{card}").expect("In what direction?");
    let mut game = interrupted();
    let away = game.pos().offset(-2, 1);
    game.world_mut().move_creature(HERO, away);
    game.act("a{card}").expect("In what direction?");
}

#[test]
fn a_trapped_lock_goes_off_under_any_key_but_the_one_that_senses_traps() {
    let cases = [
        ("rog-hum-mal-cha", "uncursed", true),
        ("rog-hum-mal-cha", "cursed", false),
        ("wiz-hum-mal-cha", "blessed", true),
        ("wiz-hum-mal-cha", "uncursed", false),
    ];
    for (hero, sanctity, senses) in cases {
        let mut game = Scenario::dungeon(0, hero, "").redrawn(DOOR);
        (game.world_mut()[HERO].hp, game.world_mut()[HERO].max_hp) = (500, 500);
        let mut game = game.carrying(&format!("{sanctity} Master Key of Thievery"));
        rig_door(&mut game);
        game.act("a{Key}ly").expect(if senses { "You find a trap!" } else { "KABOOM!!" });
        if senses {
            game.type_keys("n").expect("You stop unlocking the door.");
            game.act("a{Key}lyy").expect("You succeed in disarming the trap.");
            assert_eq!(door(&game), DoorState::Locked);
            assert_eq!(door(game.act("a{Key}ly")), DoorState::Closed);
        }
    }
}

#[test]
fn turning_a_trapped_chests_lock_springs_the_trap() {
    let mut game = with_tools(0).on_floor("trapped locked chest");
    let chest = game.world().pile(game.pos()).next().unwrap();
    game.act("a{key}.y").back_out();
    assert!(!game.world().exists(chest) || !game.world()[chest].is(ItemState::Trapped));
}

#[test]
fn a_drawbridge_answers_to_neither_hand_nor_key() {
    let at_span = |is_lowered| {
        let mut game = Scenario::map(1, "...|..\n.@.|..\n...|..").carrying("skeleton key");
        let span = game.pos().offset(1, 0);
        assert!(game.world_mut().build_drawbridge(span, Direction::East, is_lowered));
        game
    };
    let mut game = at_span(true);
    answers(&mut game, "ol", "The drawbridge is already open.", false);
    answers(&mut game, "cl", "There is no obvious way to close the drawbridge.", false);
    answers(&mut game, "a{key}l", "You see no door there.", true);
    answers(game.type_keys("l"), "a{key}l", "You see no lock on the drawbridge.", true);
    let mut game = at_span(false);
    answers(&mut game, "ol", "There is no obvious way to open the drawbridge.", false);
    let far_side = game.pos().offset(3, 0);
    game.world_mut().move_creature(HERO, far_side);
    answers(&mut game, "ch", "The drawbridge is already closed.", false);
    answers(&mut game, "oh", "There is no obvious way to open the drawbridge.", false);
}

#[test]
fn a_rider_always_gets_a_door_shut() {
    let mut game = with_scores(crate::items::mounted(1), 6);
    assert_eq!(changes(&mut game, DoorState::Open, "cl", 20), 20);
}

#[test]
fn turning_a_lock_exercises_dexterity() {
    let mut game = with_scores(with_tools(1), 5);
    let exercise = |game: &Scenario| game.world().hero.attributes.exercise;
    assert!((0..20).any(|_| exercise(game.act("a{key}ly"))[Attribute::Dexterity] > 0));
}

#[test]
fn a_mimic_keeps_half_of_the_keys_that_are_tried_in_it() {
    let keeps = |&seed: &u64| {
        let mut game = Scenario::map(seed, DOOR).carrying("skeleton key").with_monster("hostile small mimic", -1, 0);
        let (mimic, looks) = (game.world().monsters().next().unwrap(), game.world().shown(game.pos().offset(1, 0)));
        game.world_mut()[mimic].disguise = Some(looks);
        !game.act("a{key}h").carries("key")
    };
    assert_odds((0..40).filter(keeps).count(), 40, 0.5);
}

#[test]
fn the_blind_spend_a_turn_finding_that_a_door_has_changed() {
    let mut game = Scenario::map(0, DOOR).wearing("blindfold");
    let pos = game.pos().offset(1, 0);
    game.world_mut()
        .put_terrain(pos, Terrain::Door(Door { state: DoorState::Open, trapped: false, in_horizontal_wall: false }));
    answers(&mut game, "ol", "This door is already open.", true);
    answers(&mut game, "ol", "This door is already open.", false);
}
