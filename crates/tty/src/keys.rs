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
const GERMAN_LETTERS: [u8; 8] = *b"hzkulnjb";
const NUMBER_PAD: [u8; 8] = *b"47896321";
const PHONE_PAD: [u8; 8] = *b"41236987";
const NAMED_KEYS: [(&str, u8); 11] = [
    ("<space>", b' '),
    ("<comma>", b','),
    ("<backslash>", b'\\'),
    ("<enter>", ENTER),
    ("<esc>", ESCAPE),
    ("<del>", DELETE),
    ("<tab>", b'\t'),
    ("\\b", BACKSPACE),
    ("\\n", b'\n'),
    ("\\r", ENTER),
    ("\\t", b'\t'),
];

pub const fn control(letter: u8) -> u8 {
    letter & 0x1f
}

pub const fn meta(key: u8) -> u8 {
    key | 0x80
}

fn direction_keys(preferences: &Preferences) -> [u8; 8] {
    match preferences.number_pad {
        true if preferences.has_phone_pad => PHONE_PAD,
        true => NUMBER_PAD,
        false if preferences.swaps_y_and_z => GERMAN_LETTERS,
        false => LETTERS,
    }
}

/// What turns a step into a run, and back: a capital letter, or a digit of the number pad with Meta.
fn run_bit(preferences: &Preferences) -> u8 {
    if preferences.number_pad { 0x80 } else { 0x20 }
}

/// The key that runs that way.
pub fn run_key_for(direction: Direction, preferences: &Preferences) -> u8 {
    key_for(direction, preferences) ^ run_bit(preferences)
}

/// The key that steps that way.
pub fn key_for(direction: Direction, preferences: &Preferences) -> u8 {
    direction_keys(preferences)[direction as usize]
}

/// The way that a key steps.
pub(crate) fn direction_of(key: u8, preferences: &Preferences) -> Option<Direction> {
    direction_keys(preferences).iter().position(|&other| other == key).map(|index| Direction::ALL[index])
}

/// The way that a key runs.
pub(crate) fn run_direction_of(key: u8, preferences: &Preferences) -> Option<Direction> {
    direction_of(key ^ run_bit(preferences), preferences)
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

/// As a file of options would have it, where a comma, a backslash and a space have other work.
pub(crate) fn key_spelling(key: u8) -> String {
    match key {
        0x80.. => format!("M-{}", key_spelling(key & 0x7f)),
        b' ' | b',' | b'\\' | ENTER => {
            NAMED_KEYS.iter().filter(|named| named.1 == key).take(1).map(|named| named.0).collect()
        }
        0x1c => "^<backslash>".to_owned(),
        _ => key_name(key),
    }
}

/// Reads `a`, `'a'`, `^A`, `C-a`, `M-a`, `<space>`, or a code: `160`, `\160`, `\xa0` or `\o240`.
pub(crate) fn key_named(text: &str) -> Result<u8, String> {
    let (base, bit) = after_any(text, &["M-", "\\M", "M"]).map_or((text, 0), |base| (base, 0x80));
    let key = match after_any(base, &["C-", "\\^", "^"]) {
        Some("?") => Some(DELETE),
        Some(letter) => plain_key(letter).map(control),
        None => plain_key(base),
    };
    let key = key.map(|key| key | bit).filter(|&key| key != 0);
    key.ok_or_else(|| format!("{text:?} is not a key; write such as a, ^A, M-a or <space>"))
}

/// What follows one of these starts, in any case, unless nothing does.
fn after_any<'a>(text: &'a str, starts: &[&str]) -> Option<&'a str> {
    let after =
        |start: &&str| text.split_at_checked(start.len()).filter(|(begun, _)| begun.eq_ignore_ascii_case(start));
    starts.iter().filter_map(after).map(|(_, rest)| rest).find(|rest| !rest.is_empty())
}

fn plain_key(text: &str) -> Option<u8> {
    let code = |starts, radix| u8::from_str_radix(after_any(text, starts)?, radix).ok();
    let named = NAMED_KEYS.iter().find(|(name, _)| name.eq_ignore_ascii_case(text)).map(|&(_, key)| key);
    match *text.as_bytes() {
        [key] | [b'\'', key, b'\''] => Some(key),
        [b'\\', key] if key.is_ascii_punctuation() => Some(key),
        _ => named.or(code(&["\\x"], 16)).or(code(&["\\o"], 8)).or(code(&["\\", ""], 10)),
    }
}
