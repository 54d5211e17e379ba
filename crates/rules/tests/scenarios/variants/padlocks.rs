//! WazHack's doors between rooms: their padlocks, and who gets past them.

use luckstone_world::{DoorState, HERO, Pos, Rect, Terrain};

use crate::sampling::assert_odds;
use crate::scenario::Scenario;

/// The hero is beside a door that is drawn with that symbol.
fn at_door(seed: u64, hero: &str, door: char) -> Scenario {
    let drawing = format!("--------\n|..@{door}..|\n|...|..|\n--------");
    let mut game = Scenario::dungeon_in("wazhack", seed, hero).redrawn(&drawing);
    (game.world_mut()[HERO].hp, game.world_mut()[HERO].max_hp) = (5000, 5000);
    game
}

fn door(game: &Scenario) -> DoorState {
    let Terrain::Door(door) = game.world().terrain(Pos::new(14, 3)) else { panic!("the door is gone") };
    door.state
}

/// Whether a monster gets from the far side to the door, or through it.
fn gets_through(name: &str, symbol: char) -> (bool, Scenario) {
    let mut game = at_door(1, "val", symbol);
    game.type_keys("hh");
    let mut game = game.with_monster(&format!("hostile {name}"), 4, 0);
    let monster = game.world().monsters().next().unwrap();
    let world = game.world_mut();
    world.pack(monster).collect::<Vec<_>>().into_iter().for_each(|item| world.discard_item(item));
    let has_come = (0..150).any(|_| game.type_keys("s").world()[monster].pos.x <= 14);
    (has_come, game)
}

#[test]
fn doors_are_common_and_are_padlocked_only_on_lower_levels() {
    let (mut doorways, mut hung, mut shut, mut locked) = (0, 0, 0, 0);
    for seed in 0..25 {
        let mut game = Scenario::dungeon_in("wazhack", seed, "val");
        for depth in 1..=4 {
            let world = game.type_keys(&format!("\x16{depth}\n")).world();
            for pos in Rect::MAP.squares().filter(|&pos| world.level.den_behind(pos).is_none()) {
                let (Terrain::Door(door) | Terrain::SecretDoor(door)) = world.terrain(pos) else { continue };
                assert!(depth == 4 || door.state != DoorState::Locked);
                if depth == 4 && world.terrain(pos) == Terrain::Door(door) {
                    (doorways, hung) = (doorways + 1, hung + usize::from(door.is_hung()));
                    (shut, locked) =
                        (shut + usize::from(door.is_shut()), locked + usize::from(door.state == DoorState::Locked));
                }
            }
        }
    }
    assert_odds("hung", hung, doorways, 0.75);
    assert_odds("locked", locked, shut, 1.0 / 3.0);
}

#[test]
fn a_door_opens_as_it_is_walked_through_unless_it_shows_a_padlock() {
    for seed in 0..20 {
        let mut game = at_door(seed, "wiz", '+');
        assert_eq!((game.type_keys("l").pos().x, door(&game)), (14, DoorState::Open));
        assert!(game.type_keys("lch").said("The door closes.") && game.type_keys("oh").said("The door opens."));
    }
    let mut game = at_door(1, "val", 'L');
    assert!(game.type_keys("l").said("locked with a giant padlock") && game.pos().x == 13);
    assert!(game.type_keys(";l.").said("door with a giant padlock"), "{}", game.messages());
}

#[test]
fn picks_and_keys_open_a_padlock_and_lock_it_again() {
    for tool in ["lock pick", "skeleton key"] {
        let mut game = at_door(1, "val", 'L');
        let tool = game.wish(tool);
        let keys = format!("a{}ly", game.world()[tool].letter.unwrap());
        assert_eq!([door(game.type_keys(&keys)), door(game.type_keys(&keys))], [DoorState::Closed, DoorState::Locked]);
    }
}

fn cast(game: &mut Scenario, spell: &str) {
    let book = game.wish(&format!("blessed spellbook of {spell}"));
    game.type_keys(&format!("#levelchange\n30\nr{}", game.world()[book].letter.unwrap()));
    for _ in 0..20 {
        (game.world_mut().hero.energy, game.world_mut().hero.nutrition) = (100, 900);
        let screen = game.type_keys("Z").screen();
        let line = screen.lines().find(|line| line.contains(&format!(" - {spell}"))).unwrap();
        if !game.type_keys(&line.split(" - ").next().unwrap().chars().last().unwrap().to_string()).said("fail") {
            game.type_keys("l");
            return;
        }
    }
}

#[test]
fn knock_opens_a_padlock_and_wizard_lock_shuts_it_again() {
    let mut game = at_door(1, "wiz", 'L');
    cast(&mut game, "knock");
    assert_eq!(door(&game), DoorState::Closed);
    cast(&mut game, "wizard lock");
    assert_eq!(door(&game), DoorState::Locked);
}

#[test]
fn a_forced_door_is_broken_and_no_use_again() {
    for keys in ["#force\nl", "\x04l"] {
        let mut game = at_door(1, "wiz", 'L').wielding("uncursed long sword");
        assert!((0..60).any(|_| door(game.type_keys(keys)) != DoorState::Locked), "{}", game.messages());
        let ruin = door(&game);
        assert!(matches!(ruin, DoorState::Broken | DoorState::Missing));
        game.type_keys("cl");
        cast(&mut game, "wizard lock");
        assert_eq!(door(&game), ruin);
    }
}

#[test]
fn a_weapon_opens_a_padlock_and_shows_whether_it_is_blessed() {
    for sanctity in ["cursed", "uncursed", "blessed"] {
        let mut game = at_door(2, "val", 'L').carrying(&format!("{sanctity} mace"));
        let letter = game.letter("a mace");
        assert!(game.type_keys("a").said(&letter.to_string()), "the prompt offers it");
        assert!(game.type_keys(&format!("{letter}y")).said(&format!("your mace is {sanctity}")), "{}", game.messages());
        assert!(door(&game) == DoorState::Closed && game.carries(&format!("{sanctity} mace")));
    }
}

#[test]
fn instruments_open_a_padlock_more_slowly_than_weapons() {
    for (tool, chance) in [("wooden harp", 0.15), ("wooden flute", 0.15), ("tin whistle", 0.15), ("dagger", 0.25)] {
        let mut game = at_door(3, "wiz", 'L');
        let (tool, mut actions) = (game.wish(tool), 0);
        let (keys, locked) =
            (format!("a{}y", game.world()[tool].letter.unwrap()), game.world().terrain(Pos::new(14, 3)));
        for _ in 0..80 {
            game.world_mut().put_terrain(Pos::new(14, 3), locked);
            game.world_mut().hero.nutrition = 900;
            let start = game.world().turn;
            assert_eq!(door(game.type_keys(&keys)), DoorState::Closed);
            actions += (game.world().turn - start) as usize;
        }
        assert_odds("openings", 80, actions, chance);
    }
    let mut game = at_door(3, "val", 'L').carrying("uncursed tin whistle");
    assert!(game.type_keys(&format!("a{}n", game.letter("whistle"))).said("whistling sound"));
}

#[test]
fn hands_open_a_door_but_not_a_padlock_and_a_shut_door_keeps_out_beasts() {
    assert!(gets_through("hobgoblin", '+').0 && !gets_through("hobgoblin", 'L').0);
    assert!(["tiger", "soldier ant", "snake"].iter().all(|beast| !gets_through(beast, '+').0));
}

#[test]
fn fog_and_garter_snakes_get_under_a_door_and_leave_it_locked() {
    for name in ["fog cloud", "garter snake"] {
        let (has_come, game) = gets_through(name, 'L');
        assert!(has_come && door(&game) == DoorState::Locked, "{name}");
    }
}

#[test]
fn the_strong_destroy_a_locked_door() {
    for name in ["balrog", "dwarf", "dwarf lord", "hill giant", "ogre", "ogre lord", "orc-captain", "orc warrior"] {
        let (has_come, game) = gets_through(name, 'L');
        assert!(has_come && door(&game) == DoorState::Missing, "{name}");
    }
}
