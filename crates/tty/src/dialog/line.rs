//! A line of text, typed on the top line.

use super::Dialog;
use crate::keys::{BACKSPACE, DELETE, ERASE_LINE, ESCAPE, is_enter, is_printable};
use crate::prompt::Asking;

const MAX_LENGTH: usize = 80;

impl Dialog<'_> {
    pub(crate) fn line(&mut self, prompt: &str) -> Option<String> {
        self.tty.waiting.for_line = true;
        let line = self.completing_line(prompt, |_| None);
        self.tty.waiting.for_line = false;
        line
    }

    /// A line in which `complete` may offer the whole of what has been begun.
    pub(crate) fn completing_line(
        &mut self,
        prompt: &str,
        complete: impl Fn(&str) -> Option<&'static str>,
    ) -> Option<String> {
        self.pause();
        self.tty.top_line.begin_question();
        let mut typed = String::new();
        let mut offered = None;
        let line = loop {
            let shown = offered.unwrap_or(typed.as_str());
            let text = self.tty.top_line.edit();
            text.clear();
            text.extend([prompt, " ", shown]);
            self.tty.top_line.set_cursor_inset(shown.len() - typed.len());
            let key = self.asking(Asking::Line { prompt_length: prompt.len() + 1 }, Self::key);
            match key {
                _ if is_enter(key) => break Some(shown.to_owned()),
                ESCAPE if typed.is_empty() => break None,
                ESCAPE | ERASE_LINE => typed.clear(),
                BACKSPACE | DELETE => drop(typed.pop()),
                _ if is_printable(key) && typed.len() < MAX_LENGTH => typed.push(key.into()),
                _ => continue,
            }
            offered = if is_printable(key) { complete(&typed) } else { None };
        };
        self.tty.top_line.clear();
        line
    }
}
