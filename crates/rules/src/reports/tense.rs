//! Statements about the hero, in the present during a game and in the past after it.

use crate::prelude::*;

/// Present and past. The first that a statement contains is its verb.
const VERBS: [(&str, &str); 17] = [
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

    /// Lets the last statement continue on the next line.
    pub(super) fn run_on(&mut self) {
        self.lines.last_mut().and_then(String::pop);
    }

    /// Takes a statement in the present, without its full stop.
    pub(super) fn state(&mut self, statement: impl AsRef<str>) {
        let statement = statement.as_ref();
        let verb = VERBS.iter().find(|(present, _)| self.is_past && statement.contains(present));
        let statement = verb.map_or(statement.to_owned(), |(present, past)| statement.replacen(present, past, 1));
        self.lines.push(format!(" {statement}."));
    }
}
