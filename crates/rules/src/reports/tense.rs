//! Statements about the hero, in the present during a game and in the past after it.

use crate::prelude::*;

/// Present and past. The earliest in a statement is its verb.
const VERBS: [(&str, &str); 26] = [
    (" would levitate ", " would have levitated "),
    (" would fly ", " would have flown "),
    (" will see ", " would have seen "),
    (" do not ", " did not "),
    (" resist ", " resisted "),
    (" aggravate ", " aggravated "),
    (" hunger ", " hungered "),
    (" regenerate", " regenerated"),
    (" fumble", " fumbled"),
    (" have been ", " were "),
    (" have gone ", " went "),
    (" have followed ", " followed "),
    (" have never ", " never "),
    (" have used ", " used "),
    (" have not wished ", " did not wish "),
    (" will be ", " would have been "),
    (" are ", " were "),
    (" is ", " was "),
    (" have ", " had "),
    (" can ", " could "),
    (" does not ", " did not "),
    (" contains ", " contained "),
    (" take ", " took "),
    (" cause ", " caused "),
    (" see ", " saw "),
    (" fall ", " fell "),
];

/// Lines of a report.
pub(super) struct Report {
    pub(super) lines: Vec<String>,
    is_past: bool,
}

impl Report {
    pub(super) fn titled(world: &World, title: String) -> Self {
        Self { lines: vec![title], is_past: world.is_over() }
    }

    pub(super) fn section(&mut self, heading: &str) {
        self.lines.extend([String::new(), format!("{heading}:")]);
    }

    /// "Current Status:", or "Final Status:".
    pub(super) fn timely_section(&mut self, heading: &str) {
        self.section(&format!("{} {heading}", if self.is_past { "Final" } else { "Current" }));
    }

    /// The first during a game, and the second after it.
    pub(super) fn now_or(&self, present: &'static str, past: &'static str) -> &'static str {
        if self.is_past { past } else { present }
    }

    /// Lets the last statement continue on the next line.
    pub(super) fn run_on(&mut self) {
        self.lines.last_mut().and_then(String::pop);
    }

    /// Takes a statement in the present, without its full stop.
    pub(super) fn state(&mut self, statement: impl AsRef<str>) {
        let statement = statement.as_ref();
        let places = VERBS.iter().filter_map(|verb| Some((statement.find(verb.0)?, verb))).filter(|_| self.is_past);
        let verb = places.min_by_key(|&(place, _)| place).map(|(_, verb)| verb);
        let statement = verb.map_or(statement.to_owned(), |(present, past)| statement.replacen(present, past, 1));
        self.lines.push(format!(" {statement}."));
    }
}
