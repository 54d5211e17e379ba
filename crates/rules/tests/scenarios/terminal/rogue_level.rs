//! The Rogue level looks like Rogue.

use luckstone_content::{Color, LevelTrait};
use luckstone_tty::{ROWS, Screen};
use luckstone_world::{Pos, Rect, Room, RoomKind};

use crate::scenario::Scenario;

fn letter_at(game: &Scenario, pos: Pos) -> char {
    Screen::of(game.tty(), Some(game.world())).letters(pos.y as usize + 1)[pos.x as usize - 1].into()
}

/// A room of five squares by three, with the hero in the middle and a corridor to the east.
fn rogue_room(floor: &str) -> Scenario {
    let drawing = "
        -------
        |<....|
        |..@..:####
        |....>|
        -------";
    let mut game = Scenario::map(1, &drawing.replace('.', floor));
    let floor = Rect::spanning(game.pos().offset(-2, -1), game.pos().offset(2, 1));
    let world = game.world_mut();
    world.level.rooms.push(Room::new(floor, RoomKind::Ordinary));
    world.level.traits |= LevelTrait::Rogue;
    world.touch_all();
    game.type_keys("s");
    game
}

#[test]
fn it_has_its_own_symbols_and_no_colour() {
    let things = ["plate mail", "amulet of ESP", "apple", "9 gold pieces"];
    let game = things.iter().zip(-1..).fold(rogue_room("."), |game, (wish, dx)| game.with_item(wish, dx, -1));
    let shown = game.screen();
    assert!(["|%],:*|", "|..@..+", "|....%|", " *:0 "].iter().all(|row| shown.contains(row)), "{shown}");
    let screen = Screen::of(game.tty(), Some(game.world()));
    assert!((1..ROWS).flat_map(|row| screen.colors(row)).all(|&color| color == 0 || color == Color::Gray as u8));
}

#[test]
fn the_cursor_and_far_look_know_the_symbols() {
    let mut game = rogue_room(".");
    assert!(game.type_keys(";%.").said("%        a staircase up or a staircase down (staircase down)"));
    assert!(game.type_keys(";<.").said("(staircase up)"));
}

#[test]
fn a_room_is_seen_from_its_door_and_no_further_off() {
    let mut game = rogue_room(".");
    let middle = game.pos();
    assert!(game.type_keys("lll").world().sees(middle));
    assert!(!game.type_keys("l").world().sees(middle));
    assert_eq!(letter_at(&game, middle), '.');
}

#[test]
fn an_unlit_floor_vanishes_behind_the_hero() {
    let mut game = rogue_room(",");
    let behind = game.pos().offset(-1, 0);
    assert_eq!(letter_at(&game, behind), '.');
    assert_eq!(letter_at(game.type_keys("l"), behind), ' ');
}

#[test]
fn the_usual_symbols_return_on_leaving() {
    let mut game = crate::places::visit(1, "rogue");
    assert!(game.screen().contains(" *:0 "));
    assert!(game.type_keys("\x161\n").screen().contains(" $:0 "));
}
