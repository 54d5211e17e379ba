//! Keys as bytes: control keys are below 32, and meta keys have the top bit set.

use luckstone_world::Direction;

use crate::options::Preferences;

pub const ESCAPE: u8 = 0x1b;
pub const ENTER: u8 = b'\r';
pub const REDRAW: u8 = control(b'r');
pub(crate) const BACKSPACE: u8 = 0x08;
pub(crate) const DELETE: u8 = 0x7f;
pub(crate) const ERASE_LINE: u8 = control(b'u');

/// In the order of `Direction::ALL`.
const LETTERS: [u8; 8] = *b"hykulnjb";
const NUMBER_PAD: [u8; 8] = *b"47896321";

pub const fn control(letter: u8) -> u8 {
    letter & 0x1f
}

pub const fn meta(key: u8) -> u8 {
    key | 0x80
}

fn direction_keys(preferences: &Preferences) -> [u8; 8] {
    if preferences.number_pad { NUMBER_PAD } else { LETTERS }
}

/// The key that steps that way.
pub fn key_for(direction: Direction, preferences: &Preferences) -> u8 {
    direction_keys(preferences)[direction as usize]
}

/// The way that a key steps.
pub(crate) fn direction_of(key: u8, preferences: &Preferences) -> Option<Direction> {
    direction_keys(preferences).iter().position(|&other| other == key).map(|index| Direction::ALL[index])
}

/// The way that a key runs: a capital letter, or a digit of the number pad with Meta.
pub(crate) fn run_direction_of(key: u8, preferences: &Preferences) -> Option<Direction> {
    direction_of(key ^ if preferences.number_pad { 0x80 } else { 0x20 }, preferences)
}

pub(crate) fn is_enter(key: u8) -> bool {
    matches!(key, ENTER | b'\n')
}

/// Whether the key backs out of a question that it does not answer.
pub(crate) fn backs_out(key: u8) -> bool {
    matches!(key, ESCAPE | b' ') || is_enter(key)
}

pub(crate) fn is_printable(key: u8) -> bool {
    (b' '..=b'~').contains(&key)
}

/// "a", "^D" or "M-p".
pub(crate) fn key_name(key: u8) -> String {
    match key {
        0x80.. => format!("M-{}", key_name(key & 0x7f)),
        ..b' ' | DELETE => format!("^{}", char::from(key ^ 0x40)),
        _ => char::from(key).to_string(),
    }
}
