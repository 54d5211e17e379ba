//! All that stands between a game and a person's terminal, but for the reading and the writing.
//!
//! Whatever the person does reaches the game as ordinary keys, so a journal replays without any of this.

mod gestures;
mod speech;

use luckstone_world::World;

pub use gestures::{Button, Gesture};

use crate::picture::{Canvas, Painter, Size};
use crate::state::Tty;
use gestures::Hands;
use speech::Narrator;

pub struct Presenter {
    medium: Medium,
    hands: Hands,
}

enum Medium {
    Picture(Box<Painter>),
    Speech(Narrator),
}

impl Presenter {
    pub fn with_pictures(has_color: bool) -> Self {
        Self { medium: Medium::Picture(Box::new(Painter::new(has_color))), hands: Hands::default() }
    }

    /// Plain lines, for a screen reader.
    pub fn with_speech() -> Self {
        Self { medium: Medium::Speech(Narrator::default()), hands: Hands::default() }
    }

    pub fn draws_pictures(&self) -> bool {
        matches!(self.medium, Medium::Picture(_))
    }

    pub fn wants_mouse(&self, tty: &Tty) -> bool {
        self.draws_pictures() && tty.looks.mouse
    }

    /// What to send to the terminal to bring it up to date.
    pub fn present(&mut self, tty: &Tty, world: Option<&World>, size: Size) -> String {
        let mut output = String::new();
        match &mut self.medium {
            Medium::Picture(painter) => painter.paint(tty, world, size, self.hands.focus(), &mut output),
            Medium::Speech(narrator) => narrator.tell(tty, world, &mut output),
        }
        output
    }

    /// The terminal no longer shows what it was sent.
    pub fn start_afresh(&mut self) {
        match &mut self.medium {
            Medium::Picture(painter) => painter.shown = Canvas::default(),
            Medium::Speech(narrator) => narrator.start_afresh(),
        }
    }

    /// The next key of a click that takes several. To be asked before the game is presented.
    pub fn key_due(&mut self, tty: &Tty) -> Option<u8> {
        self.hands.key_due(tty)
    }

    /// The key that the game is to be given, if any.
    pub fn key_for(&mut self, gesture: Gesture, tty: &Tty, world: Option<&World>) -> Option<u8> {
        if matches!(gesture, Gesture::Key(key) if tty.is_redraw(key)) {
            self.start_afresh();
            return None;
        }
        match &mut self.medium {
            // No one should play on without seeing.
            Medium::Picture(painter) if !painter.shown.size.holds_the_game() => None,
            Medium::Picture(painter) => self.hands.key_for(gesture, tty, world, &painter.shown),
            Medium::Speech(narrator) => {
                let gesture = narrator.hear(gesture, tty, world)?;
                let key = self.hands.key_for(gesture, tty, world, &Canvas::default());
                if let (None, Some(row)) = (key, self.hands.focus()) {
                    narrator.say_menu_row(row, tty, world);
                }
                key
            }
        }
    }
}
