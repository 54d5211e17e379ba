//! Random changes to a text, of the kinds that find the edges of a parser.

use std::ops::Range;

use luckstone_world::Rng;

const NUMBERS: &str = "0 1 -1 2 7 20 21 78 79 80 99 100 127 128 255 256 -128 1000 32767 65535 2147483647 -2147483648 \
    4294967295 99999999999999999999";
const MARKS: [&str; 24] = [
    "",
    " ",
    "\"",
    "'",
    "\\",
    ",",
    ":",
    "=",
    "(",
    ")",
    "[",
    "]",
    "{",
    "}",
    "*",
    "-",
    "+",
    "/",
    "%",
    "é",
    "\u{1f600}",
    "\x1b",
    "\0",
    "\r",
];
const SHOWN_LETTERS: usize = 120;

pub(crate) struct Mangler {
    pub(crate) rng: Rng,
    changes: Vec<String>,
}

impl Mangler {
    pub(crate) fn new(seed: u64) -> Self {
        Self { rng: Rng::new(seed, 0), changes: Vec::new() }
    }

    pub(crate) fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        self.rng.pick(choices).expect("there is something to choose")
    }

    pub(crate) fn number(&mut self) -> &'static str {
        self.pick(&NUMBERS.split(' ').collect::<Vec<_>>())
    }

    /// For the report of a failure.
    pub(crate) fn note(&mut self, change: &str) {
        self.changes.push(format!("{:?}", change.chars().take(SHOWN_LETTERS).collect::<String>()));
    }

    pub(crate) fn changes(&self) -> String {
        self.changes.join(", ")
    }

    /// With up to three changes, which may bring in words and lines from the donor.
    pub(crate) fn mangle(&mut self, text: &str, donor: &str) -> String {
        let mut text = text.to_owned();
        for _ in 0..self.rng.streak(3, 3) {
            let (place, new) = self.change(&text, donor);
            text.replace_range(place.clone(), &new);
            let line = text[..place.start].rfind('\n').map_or(0, |end| end + 1);
            self.note(text[line..].lines().next().unwrap_or_default());
        }
        text
    }

    fn change(&mut self, text: &str, donor: &str) -> (Range<usize>, String) {
        let is_word = |letter: char| letter.is_alphabetic() || letter == '_';
        let is_line = |letter| letter != '\n';
        match self.rng.below(10) {
            0..4 => (self.run_in(text, |letter| letter.is_ascii_digit()), self.number().to_owned()),
            4..6 => (self.run_in(text, is_word), donor[self.run_in(donor, is_word)].to_owned()),
            6 => (self.run_in(text, |letter| letter.is_ascii_punctuation()), self.pick(&MARKS).to_owned()),
            7 => (self.run_in(text, is_word), self.pick(&MARKS).repeat(self.pick(&[1, 1, 1, 300]))),
            8 => (self.run_in(text, is_line), donor[self.run_in(donor, is_line)].to_owned()),
            _ => (self.run_in(text, is_line), String::new()),
        }
    }

    /// One of the longest stretches of such letters; failing any, the end of the text.
    fn run_in(&mut self, text: &str, belongs: impl Fn(char) -> bool) -> Range<usize> {
        let runs: Vec<&str> = text.split(|letter| !belongs(letter)).filter(|run| !run.is_empty()).collect();
        let run = self.rng.pick(&runs).unwrap_or(&text[text.len()..]);
        let start = run.as_ptr().addr() - text.as_ptr().addr();
        start..start + run.len()
    }
}
