//! Which keys mean something now. That is a matter of the prompt alone: a step into a wall still counts.

use luckstone_rules::{Picking, Row};
use luckstone_world::{Direction, World};

use crate::dialog::CURSOR_KEYS;
use crate::keys::{BACKSPACE, ENTER, ESCAPE, direction_of, key_for, run_direction_of};
use crate::orders::{begins_command, follows_prefix};
use crate::prompt::Asking;
use crate::state::Tty;
use crate::window::{Mark, Window};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct KeySet([u64; 4]);

impl KeySet {
    #[inline]
    pub fn contains(self, key: u8) -> bool {
        self.0[usize::from(key >> 6)] >> (key & 63) & 1 == 1
    }

    #[inline]
    pub fn meets(self, other: Self) -> bool {
        self.0.iter().zip(other.0).any(|(ours, theirs)| ours & theirs != 0)
    }

    fn with(mut self, keys: impl IntoIterator<Item = u8>) -> Self {
        keys.into_iter().for_each(|key| self.0[usize::from(key >> 6)] |= 1 << (key & 63));
        self
    }

    fn with_all(self, is_wanted: impl Fn(u8) -> bool) -> Self {
        self.with((1..=u8::MAX).filter(|&key| is_wanted(key)))
    }
}

impl FromIterator<u8> for KeySet {
    fn from_iter<I: IntoIterator<Item = u8>>(keys: I) -> Self {
        Self::default().with(keys)
    }
}

impl Tty {
    /// Those that answer what is being asked or back out of it, or that begin a command.
    pub fn useful_keys(&self, world: Option<&World>) -> KeySet {
        let (preferences, escape) = (&self.preferences, KeySet::from_iter([ESCAPE]));
        if self.waiting.for_reader {
            let keys = escape.with([b' ', ENTER]);
            return match &self.window {
                Some(Window::Menu { rows, picking, page, pages }) => menu_keys(keys, rows, *picking)
                    .with((*page > 1).then_some(b'<'))
                    .with((page < pages).then_some(b'>')),
                Some(Window::Text { .. }) | None => keys,
            };
        }
        let directions = Direction::ALL.map(|direction| key_for(direction, preferences));
        match &self.asking {
            Asking::Command => KeySet::default().with_all(|key| begins_command(key, self, world)),
            Asking::Way { takes_commands: false } => escape.with(directions),
            Asking::Way { takes_commands: true } => escape.with(directions).with_all(|key| follows_prefix(key, self)),
            Asking::Choice { keys, default } => escape.with(keys.bytes()).with(default.map(|_| ENTER)),
            Asking::AnyKey => escape.with(b'!'..=b'~'),
            Asking::Heading => escape.with(directions).with(*b".<>"),
            Asking::Item { letters, allows_count } => {
                escape.with(letters.bytes()).with(*b"?*").with((b'0'..=b'9').filter(|_| *allows_count))
            }
            Asking::Line { .. } => escape.with(b' '..=b'~').with([ENTER, BACKSPACE]),
            Asking::Square { .. } => escape
                .with(CURSOR_KEYS.iter().copied())
                .with_all(|key| direction_of(key, preferences).or(run_direction_of(key, preferences)).is_some()),
        }
    }
}

fn menu_keys(keys: KeySet, rows: &[(Row, Mark)], picking: Picking) -> KeySet {
    let entries = rows.iter().filter_map(|(row, _)| if let Row::Entry { key, .. } = row { *key } else { None });
    let entries = entries.filter_map(|key| u8::try_from(key).ok());
    match picking {
        Picking::Nothing => keys,
        Picking::One => keys.with(entries),
        Picking::Many => keys.with(entries).with(*b".,-\\@~").with(b'0'..=b'9'),
    }
}
