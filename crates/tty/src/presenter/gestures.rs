//! Arrow keys and the mouse, turned into the keys that would do the same.

use std::collections::VecDeque;

use luckstone_rules::{Picking, Row};
use luckstone_world::{Direction, Feature, Glyph, Pos, WIDTH, World};

use crate::keys::{ENTER, ESCAPE, is_enter, key_for, run_key_for};
use crate::picture::{Canvas, Target};
use crate::prompt::Asking;
use crate::screen::cell_of;
use crate::state::Tty;
use crate::window::{Mark, Window};

/// More keys than it takes to open a prompt and cross the map.
const MAX_KEYS_FOR_A_CLICK: usize = 2 * WIDTH as usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Key(u8),
    /// Home, End and the page keys are the diagonals, as on a keypad.
    Arrow {
        direction: Direction,
        is_shifted: bool,
    },
    Click {
        row: usize,
        column: usize,
        button: Button,
    },
    Wheel {
        is_down: bool,
    },
}

impl Gesture {
    pub fn click_on(square: Pos, button: Button) -> Self {
        let (row, column) = if square.on_map() { cell_of(square) } else { (0, 0) };
        Self::Click { row, column, button }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Left,
    Right,
}

#[derive(Default)]
pub(super) struct Hands {
    /// The row of the open menu that the arrow keys are on.
    focus: Option<usize>,
    queue: VecDeque<u8>,
    aim: Option<Aim>,
    /// The key of an entry that is being looked for, page by page, in the menu that is about to open.
    sought: Option<u8>,
}

/// A square that the cursor is being taken to.
struct Aim {
    square: Pos,
    picks: bool,
    keys_left: usize,
}

impl Hands {
    pub(super) fn focus(&self) -> Option<usize> {
        self.focus
    }

    pub(super) fn key_due(&mut self, tty: &Tty) -> Option<u8> {
        if let Some(key) = self.queue.pop_front() {
            return Some(key);
        }
        if let Some(sought) = self.sought.take() {
            return self.look_for(sought, tty);
        }
        let aim = self.aim.take().filter(|aim| aim.keys_left > 0)?;
        let key = match tty.asking {
            // What is said before the cursor appears only asks for the square.
            Asking::Square { .. } | Asking::Command if tty.is_at_more() => b' ',
            Asking::Square { cursor } => match cursor.direction_to(aim.square) {
                Some(direction) => key_for(direction, &tty.preferences),
                None => return aim.picks.then_some(b'.'),
            },
            _ => return None,
        };
        self.aim = Some(Aim { keys_left: aim.keys_left - 1, ..aim });
        Some(key)
    }

    fn look_for(&mut self, sought: u8, tty: &Tty) -> Option<u8> {
        let Some(Window::Menu { rows, page, pages, .. }) = &tty.window else { return None };
        if rows.iter().any(|(row, _)| matches!(row, Row::Entry { key, .. } if *key == Some(sought.into()))) {
            return Some(sought);
        }
        self.sought = Some(sought).filter(|_| page < pages);
        self.sought.map(|_| b'>')
    }

    pub(super) fn order(&mut self, name: &str, tty: &Tty) -> Option<u8> {
        let is_a_name = name.bytes().all(|letter| letter.is_ascii_alphabetic());
        if is_a_name && tty.awaits_command() && tty.shows_map() {
            self.queue.extend(keys_for_command(name, tty));
        }
        self.queue.pop_front()
    }

    pub(super) fn point_at_carried(&mut self, letter: u8, tty: &Tty) -> Option<u8> {
        if matches!(tty.asking, Asking::Item { .. }) && !tty.waiting.for_reader {
            return Some(letter);
        }
        self.order("inventory", tty).inspect(|_| self.sought = Some(letter))
    }

    pub(super) fn key_for(&mut self, gesture: Gesture, tty: &Tty, world: Option<&World>, shown: &Canvas) -> Option<u8> {
        let focus = self.focus.take();
        match (gesture, &tty.window) {
            (Gesture::Click { row, column, button }, _) => self.click(tty, world, shown, (row, column), button),
            (_, Some(Window::Menu { rows, picking, page, pages })) if tty.waiting.for_reader => {
                self.in_menu(gesture, focus, rows, *picking, (*page > 1, page < pages))
            }
            (Gesture::Key(key), _) => Some(key),
            (_, Some(Window::Text { .. })) => turn_of(gesture).filter(|&is_onward| is_onward).map(|_| b' '),
            (Gesture::Arrow { direction, is_shifted }, _) => arrow(direction, is_shifted, tty),
            (Gesture::Wheel { .. }, _) => None,
        }
    }

    fn in_menu(
        &mut self,
        gesture: Gesture,
        focus: Option<usize>,
        rows: &[(Row, Mark)],
        picking: Picking,
        (has_earlier, has_later): (bool, bool),
    ) -> Option<u8> {
        let key_of = |row: usize| match rows.get(row)? {
            (Row::Entry { key, .. }, _) if picking != Picking::Nothing => u8::try_from((*key)?).ok(),
            _ => None,
        };
        let entries: Vec<usize> = (0..rows.len()).filter(|&row| key_of(row).is_some()).collect();
        let next = match (gesture, focus.and_then(key_of)) {
            (Gesture::Key(b' '), Some(entry)) => {
                self.focus = focus.filter(|_| picking == Picking::Many);
                return Some(entry);
            }
            (Gesture::Key(key), Some(entry)) if is_enter(key) && picking == Picking::One => return Some(entry),
            (Gesture::Key(key), _) => return Some(key),
            (Gesture::Arrow { direction: Direction::South, .. }, _) => entries.iter().find(|&&row| Some(row) > focus),
            (Gesture::Arrow { direction: Direction::North, .. }, _) => {
                entries.iter().rfind(|&&row| focus.is_none_or(|focus| row < focus))
            }
            (Gesture::Arrow { direction: Direction::NorthWest, .. }, _) => return Some(b'^'),
            (Gesture::Arrow { direction: Direction::SouthWest, .. }, _) => return Some(b'|'),
            _ => None,
        };
        match (next, turn_of(gesture)) {
            (None, Some(true)) if has_later => Some(b'>'),
            (None, Some(false)) if has_earlier => Some(b'<'),
            _ => {
                self.focus = next.copied().or(focus);
                None
            }
        }
    }

    fn click(
        &mut self,
        tty: &Tty,
        world: Option<&World>,
        shown: &Canvas,
        (row, column): (usize, usize),
        button: Button,
    ) -> Option<u8> {
        match (shown.target_at(row, column), &tty.window) {
            (_, Some(_)) if button == Button::Right => return Some(ESCAPE),
            (Some(Target::MenuEntry(key)), _) => return Some(key),
            (_, Some(Window::Menu { picking: Picking::Many, page, pages, .. })) if page == pages => return Some(ENTER),
            _ if tty.waiting.for_reader => return Some(b' '),
            (Some(Target::Carried(key)), _) => return self.point_at_carried(key, tty),
            (None, _) => {}
        }
        let square = Pos::new(i8::try_from(column + 1).ok()?, i8::try_from(row).ok()? - 1);
        let world = world.filter(|_| square.on_map() && tty.shows_map())?;
        let step = || bearing(world.hero_pos(), square).map(|direction| key_for(direction, &tty.preferences));
        let (command, aims) = match (&tty.asking, button) {
            (Asking::Square { .. }, _) => (None, true),
            (Asking::Heading, Button::Left) => return step().or(Some(b'.')),
            (Asking::Way { .. }, Button::Left) => return step(),
            (Asking::Command, Button::Right) if tty.looks.right_click_looks => (Some("glance"), true),
            (Asking::Command, _) => match world.hero_pos().distance(square) {
                0 if tty.looks.menu_on_click => (Some("herecmdmenu"), false),
                0 => (Some(command_for_here(world)), false),
                1 => return step(),
                _ if world.settings.travel => (Some("travel"), true),
                _ => return step(),
            },
            _ => return None,
        };
        self.queue.extend(command.into_iter().flat_map(|name| keys_for_command(name, tty)));
        let picks = command.is_some() || button == Button::Left;
        self.aim = aims.then_some(Aim { square, picks, keys_left: MAX_KEYS_FOR_A_CLICK });
        self.key_due(tty)
    }
}

fn arrow(direction: Direction, is_shifted: bool, tty: &Tty) -> Option<u8> {
    match tty.asking {
        Asking::Item { .. } if !tty.waiting.for_reader => (direction == Direction::South).then_some(b'?'),
        _ if !tty.takes_directions() => None,
        Asking::Command | Asking::Square { .. } if is_shifted => Some(run_key_for(direction, &tty.preferences)),
        _ => Some(key_for(direction, &tty.preferences)),
    }
}

/// Its key, or for want of one its name.
fn keys_for_command(name: &str, tty: &Tty) -> Vec<u8> {
    let by_name = || Some([&[tty.key_for_command("#")?], name.as_bytes(), &[ENTER]].concat());
    tty.key_for_command(name).map(|key| vec![key]).or_else(by_name).unwrap_or_default()
}

/// Whether it turns the page onward or back.
fn turn_of(gesture: Gesture) -> Option<bool> {
    use Direction::*;
    match gesture {
        Gesture::Wheel { is_down } => Some(is_down),
        Gesture::Arrow { direction: South | East | SouthEast, .. } => Some(true),
        Gesture::Arrow { direction: North | West | NorthEast, .. } => Some(false),
        _ => None,
    }
}

/// The nearest of the eight directions.
fn bearing(from: Pos, to: Pos) -> Option<Direction> {
    let (east, south) = (i32::from(to.x - from.x).abs(), i32::from(to.y - from.y).abs());
    from.direction_to(Pos::new(
        if south > 2 * east { from.x } else { to.x },
        if east > 2 * south { from.y } else { to.y },
    ))
}

/// What a click on the hero does.
fn command_for_here(world: &World) -> &'static str {
    let here = world.hero_pos();
    match world.ground_glyph(here) {
        _ if world.level.remembered(here).is_item() => "pickup",
        Glyph::Terrain(Feature::StairsDown | Feature::LadderDown) => "down",
        Glyph::Terrain(Feature::StairsUp | Feature::LadderUp) => "up",
        _ => "search",
    }
}
