//! The colours of glows and flashes, which a hallucinating hero gets wrong.

use crate::prelude::*;

const IMAGINED: [&str; 11] = [
    "ultraviolet",
    "infrared",
    "octarine",
    "tartan",
    "polka-dot",
    "lukewarm",
    "off-black",
    "peppermint",
    "inside-out",
    "sepia",
    "moth-colored",
];

impl Game<'_> {
    /// It takes no roll of the dice, and owes nothing to the true colour.
    pub(crate) fn hue<'a>(&self, real: &'a str) -> &'a str {
        self.sober_or(real, IMAGINED[self.turn as usize % IMAGINED.len()])
    }

    /// For a fixed sentence that may name that colour.
    pub(super) fn say_in_color(&mut self, color: &str, sentence: &str) {
        self.say(sentence.replace(color, self.hue(color)));
    }
}
