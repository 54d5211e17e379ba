//! Messages and pages of text, and the `--More--` that holds them until they are read.

use luckstone_rules::Page;

use super::Dialog;
use crate::controls::Treatment;
use crate::keys::{ESCAPE, backs_out};
use crate::top_line::{State, wrapped};
use crate::window::{PAGE_ROWS, Spread, Window};

/// This news gets a line of its own, and is shown even to a reader who is skipping.
const DEATH: &str = "You die";

impl Dialog<'_> {
    pub(crate) fn say(&mut self, text: &str) {
        if text.is_empty() || !self.tty.controls.has_message_rules() {
            return self.show_message(text);
        }
        let treatment = self.tty.controls.treatment_of(text);
        if treatment == Treatment::Hide || self.tty.top_line.repeats(text) && treatment == Treatment::Once {
            return;
        }
        self.show_message(text);
        if treatment == Treatment::Stop {
            self.pause();
        }
    }

    fn show_message(&mut self, text: &str) {
        let is_death = text.starts_with(DEATH);
        if text.is_empty() || !is_death && self.tty.top_line.join(text) {
            return;
        }
        self.pause();
        if is_death {
            self.tty.top_line.set_skipping(false);
        }
        if self.tty.top_line.begin(text) {
            self.pause();
        }
    }

    /// Waits until any new messages have been read.
    pub(crate) fn pause(&mut self) {
        if self.tty.top_line.state() == State::Unread {
            self.tty.top_line.set_state(State::AtMore);
            let skips = self.wait_for_reader() == ESCAPE;
            self.tty.top_line.clear();
            self.tty.top_line.set_skipping(skips);
        }
    }

    pub(crate) fn page(&mut self, page: &Page) {
        self.make_way_for_window();
        let lines: Vec<&str> = page.lines.iter().flat_map(|line| wrapped(line)).collect();
        let spread = match page.full_screen {
            true => Spread::FullScreen,
            false if lines.len() > PAGE_ROWS => Spread::Overflowing,
            false => Spread::Beside,
        };
        for lines in lines.chunks(PAGE_ROWS) {
            let lines = lines.iter().map(|&line| line.to_owned()).collect();
            self.tty.set_window(Some(Window::Text { lines, spread }));
            if self.wait_for_reader() == ESCAPE {
                break;
            }
        }
        self.tty.set_window(None);
    }

    pub(super) fn make_way_for_window(&mut self) {
        self.pause();
        self.tty.top_line.clear();
    }

    pub(super) fn reader_key(&mut self) -> u8 {
        self.tty.waiting.for_reader = true;
        let key = self.key();
        self.tty.waiting.for_reader = false;
        key
    }

    fn wait_for_reader(&mut self) -> u8 {
        loop {
            let key = self.reader_key();
            if backs_out(key) {
                return key;
            }
        }
    }
}
