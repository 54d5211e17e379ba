//! The bytes that a terminal sends, as keys, arrows and clicks.

use luckstone_tty::{Button, ESCAPE, Gesture, meta};
use luckstone_world::Direction;
use terminput::{Event, KeyCode, KeyModifiers, MouseButton, MouseEventKind, ScrollDirection};

const LONGEST_SEQUENCE: usize = 32;

/// Holds a sequence that has begun and not ended.
#[derive(Default)]
pub(super) struct Keyboard(Vec<u8>);

impl Keyboard {
    /// An Escape is a key by itself if nothing follows it in the same packet.
    pub(super) fn read(&mut self, packet: &[u8]) -> impl Iterator<Item = Gesture> {
        packet.iter().enumerate().filter_map(|(index, &byte)| match (&self.0[..], byte) {
            ([], ESCAPE) if index + 1 < packet.len() => self.go_on(byte),
            ([], _) => byte.is_ascii().then_some(Gesture::Key(byte)),
            ([ESCAPE], b'[' | b'O') | ([_, _, ..], _) => self.go_on(byte),
            ([_], ESCAPE) => {
                self.0.truncate(usize::from(index + 1 < packet.len()));
                Some(Gesture::Key(ESCAPE))
            }
            ([_], _) => self.0.pop().map(|_| Gesture::Key(meta(byte))),
        })
    }

    fn go_on(&mut self, byte: u8) -> Option<Gesture> {
        self.0.push(byte);
        let is_whole = self.0.len() > 2 && (b'@'..=b'~').contains(&byte);
        if !is_whole && self.0.len() < LONGEST_SEQUENCE {
            return None;
        }
        gesture_of(Event::parse_from(&std::mem::take(&mut self.0)).ok()??)
    }
}

fn gesture_of(event: Event) -> Option<Gesture> {
    match event {
        Event::Key(key) => {
            let arrows =
                [KeyCode::Left, KeyCode::Home, KeyCode::Up, KeyCode::PageUp, KeyCode::Right, KeyCode::PageDown];
            let place = arrows.iter().chain(&[KeyCode::Down, KeyCode::End]).position(|&code| code == key.code)?;
            let is_shifted = key.modifiers.intersects(KeyModifiers::SHIFT | KeyModifiers::CTRL);
            Some(Gesture::Arrow { direction: Direction::ALL[place], is_shifted })
        }
        Event::Mouse(mouse) => {
            let button = match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => Button::Left,
                MouseEventKind::Down(MouseButton::Right) => Button::Right,
                MouseEventKind::Scroll(way) => return Some(Gesture::Wheel { is_down: way == ScrollDirection::Down }),
                _ => return None,
            };
            Some(Gesture::Click { row: mouse.row.into(), column: mouse.column.into(), button })
        }
        _ => None,
    }
}
