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

/// Clicks and the wheel are reported, and mere movement is not.
const MOUSE_ON: &str = "\x1b[?1000h\x1b[?1006h";
const MOUSE_OFF: &str = "\x1b[?1006l\x1b[?1000l";

pub struct Presenter {
    medium: Medium,
    hands: Hands,
    has_mouse: bool,
}

enum Medium {
    Picture(Box<Painter>),
    Speech(Narrator),
    /// A front end draws from sketches.
    Elsewhere,
}

impl Presenter {
    pub fn with_pictures(has_color: bool) -> Self {
        Self::of(Medium::Picture(Box::new(Painter::new(has_color))))
    }

    /// Plain lines, for a screen reader.
    pub fn with_speech() -> Self {
        Self::of(Medium::Speech(Narrator::default()))
    }

    /// It only turns gestures into keys.
    pub fn without_output() -> Self {
        Self::of(Medium::Elsewhere)
    }

    fn of(medium: Medium) -> Self {
        Self { medium, hands: Hands::default(), has_mouse: false }
    }

    /// Whether a screen is worth showing before a key is wanted. What is said can wait until the message is whole.
    pub fn shows_early(&self) -> bool {
        !matches!(self.medium, Medium::Speech(_))
    }

    /// The row of the open menu that the arrow keys are on.
    pub fn focus(&self) -> Option<usize> {
        self.hands.focus()
    }

    /// What to send to the terminal, if anything, to have it report the mouse or not.
    pub fn switch_mouse(&mut self, is_wanted: bool) -> &'static str {
        match std::mem::replace(&mut self.has_mouse, is_wanted) {
            had if had == is_wanted => "",
            false => MOUSE_ON,
            true => MOUSE_OFF,
        }
    }

    /// The first key of a command, by whatever keys the player has for it. None while a question is open.
    pub fn key_for_command(&mut self, name: &str, tty: &Tty) -> Option<u8> {
        self.hands.order(name, tty)
    }

    /// Answers a question with that item of the inventory, or else asks what can be done with it.
    pub fn key_for_carried(&mut self, letter: u8, tty: &Tty) -> Option<u8> {
        self.hands.point_at_carried(letter, tty)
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
            Medium::Elsewhere => {}
        }
        output
    }

    /// The terminal no longer shows what it was sent.
    pub fn start_afresh(&mut self) {
        match &mut self.medium {
            Medium::Picture(painter) => painter.shown = Canvas::default(),
            Medium::Speech(narrator) => narrator.start_afresh(),
            Medium::Elsewhere => {}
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
            Medium::Elsewhere => self.hands.key_for(gesture, tty, world, &Canvas::default()),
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
