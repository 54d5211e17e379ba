//! Questions that one key answers, and the counts that can come before a key.

use luckstone_rules::{Choice, Heading, ItemQuestion, ItemReply, Page};
use luckstone_world::Direction;

use super::Dialog;
use crate::controls::Context;
use crate::keys::{BACKSPACE, DELETE, ESCAPE, backs_out, direction_of, is_printable, key_for};
use crate::prompt::Asking;
use crate::top_line::State;

const MAX_COUNT: u32 = i32::MAX as u32;
/// A longer list of letters has its runs shortened.
const MAX_PLAIN_LETTERS: usize = 5;
const OTHER_HEADINGS: &[(&str, &str)] = &[("<", "up"), (">", "down"), (".", "yourself")];

impl Dialog<'_> {
    /// A choice that lists no keys takes any.
    pub(crate) fn choose(&mut self, choice: &Choice) -> Option<char> {
        if choice.keys.is_empty() {
            return Some(self.ask_key(choice.prompt)).filter(|&key| !backs_out(key)).map(char::from);
        }
        let text = self.ask(choice.prompt);
        text.extend(["[", choice.keys, "] "]);
        text.extend(choice.default.into_iter().flat_map(|default| ['(', default, ')', ' ']));
        self.tty.asking = Asking::Choice { keys: choice.keys.to_owned(), default: choice.default };
        let answer = loop {
            let key = self.key();
            let mut spellings = [key, key.to_ascii_lowercase()].map(char::from).into_iter();
            match spellings.find(|&letter| choice.keys.contains(letter)) {
                Some(letter) => break Some(letter),
                None if key == ESCAPE => break None,
                None if backs_out(key) => break choice.default,
                None => {}
            }
        };
        self.tty.asking = Asking::Command;
        self.close_question(answer);
        answer
    }

    /// Any key at all.
    pub(crate) fn ask_key(&mut self, prompt: &str) -> u8 {
        self.ask_one_key(prompt, Asking::AnyKey)
    }

    fn ask_one_key(&mut self, prompt: &str, asking: Asking) -> u8 {
        self.ask(prompt);
        let key = self.asking(asking, Self::repeatable_key);
        self.close_question(None);
        self.tty.top_line.clear();
        key
    }

    pub(crate) fn heading(&mut self, prompt: &str) -> Option<Heading> {
        let key = self.ask_one_key(prompt, Asking::Heading);
        match self.tty.controls.usual_key(Context::Heading, key) {
            b'?' if self.tty.preferences.explains_directions => {
                self.refuse_direction("Which way?", OTHER_HEADINGS);
                None
            }
            b'.' | b's' => Some(Heading::Oneself),
            b'<' => Some(Heading::Up),
            b'>' => Some(Heading::Down),
            key => {
                let direction = direction_of(key, &self.tty.preferences);
                if direction.is_none() && !backs_out(key) {
                    self.refuse_direction("What a strange direction!", OTHER_HEADINGS);
                }
                direction.map(Heading::Compass)
            }
        }
    }

    /// Complains of a key that is no direction, or shows those that are. `others` will do besides the compass.
    pub(crate) fn refuse_direction(&mut self, complaint: &str, others: &[(&str, &str)]) {
        if !self.tty.preferences.explains_directions {
            return self.say(complaint);
        }
        let [w, nw, n, ne, e, se, s, sw] = Direction::ALL.map(|way| char::from(key_for(way, &self.tty.preferences)));
        let compass = format!("    {nw} {n} {ne}\n     \\|/\n    {w}-.-{e}\n     /|\\\n    {sw} {s} {se}");
        let others: String = others.iter().map(|(key, way)| format!("    {key}  {way}\n")).collect();
        let text = format!(
            "{complaint}\n\nThe keys for directions are:\n{compass}\n{others}\n(The option !cmdassist turns this off.)"
        );
        self.page(&Page { lines: text.lines().map(str::to_owned).collect(), full_screen: false });
    }

    /// A key for the cursor, as the one that it stands in for.
    pub(super) fn cursor_key(&mut self) -> u8 {
        let key = self.key();
        self.tty.controls.usual_key(Context::Cursor, key)
    }

    pub(crate) fn item(&mut self, question: &ItemQuestion) -> Option<ItemReply> {
        let letters = question.allows_nothing.then_some(&'-').into_iter().chain(question.letters).collect();
        self.asking(Asking::Item { letters, allows_count: question.allows_count }, |dialog| dialog.item_key(question))
    }

    fn item_key(&mut self, question: &ItemQuestion) -> Option<ItemReply> {
        loop {
            let text = self.ask("What do you want to");
            text.extend([question.verb, "? "]);
            write_item_choices(text, question);
            let first = self.repeatable_key();
            self.close_question(is_printable(first).then_some(first.into()));
            if first.is_ascii_digit() && !question.allows_count {
                self.say("No count allowed with this command.");
                continue;
            }
            let (count, key) = self.count_from(first, MAX_COUNT, Self::repeatable_key);
            return (!backs_out(key)).then_some(ItemReply { key: key.into(), count });
        }
    }

    /// The count that begins with `key`, if it is a digit, and the key after it.
    pub(crate) fn count_from(&mut self, mut key: u8, limit: u32, next: fn(&mut Self) -> u8) -> (Option<u32>, u8) {
        let mut count: Option<u32> = None;
        loop {
            let so_far = match (key, count) {
                (b'0'..=b'9', _) => with_digit(count.unwrap_or(0), key).min(limit),
                (BACKSPACE | DELETE, Some(count @ 1..)) => count / 10,
                _ => return (count, key),
            };
            if so_far > 9 || !key.is_ascii_digit() {
                self.tty.top_line.set_state(State::Counting(so_far));
            }
            count = Some(so_far);
            key = next(self);
        }
    }

    /// Opens a question, and gives its text for adding to.
    fn ask(&mut self, prompt: &str) -> &mut String {
        self.tty.waiting.for_key = true;
        self.pause();
        self.tty.top_line.begin_question();
        let text = self.tty.top_line.edit();
        text.extend([prompt, " "]);
        text
    }

    fn close_question(&mut self, answer: Option<char>) {
        self.tty.waiting.for_key = false;
        self.tty.top_line.edit().extend(answer);
        let fits_one_row = self.tty.message().len() < crate::screen::COLUMNS;
        self.tty.top_line.set_state(if answer.is_some() && fits_one_row { State::Read } else { State::Blank });
    }
}

pub(super) fn with_digit(count: u32, digit: u8) -> u32 {
    count.saturating_mul(10).saturating_add(u32::from(digit - b'0')).min(MAX_COUNT)
}

/// "[- a-eg or ?*] ".
fn write_item_choices(text: &mut String, question: &ItemQuestion) {
    let letters = question.letters;
    text.push_str(match (question.allows_nothing, letters.is_empty()) {
        (false, true) => return text.push_str("[*] "),
        (false, false) => "[",
        (true, true) => "[-",
        (true, false) => "[- ",
    });
    for run in letters.chunk_by(|&a, &b| u32::from(a) + 1 == u32::from(b)) {
        match *run {
            [first, _, .., last] if letters.len() > MAX_PLAIN_LETTERS => text.extend([first, '-', last]),
            _ => text.extend(run),
        }
    }
    text.push_str(" or ?*] ");
}
