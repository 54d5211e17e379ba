//! The options of the top line and of the status lines.

use std::sync::Arc;

use super::Row;
use crate::options::values::{name_of, number};
use crate::options::{Options, Recall};
use crate::top_line::{MOST_RECALLED, RECALLED};

const RECALLS: &[(&str, Recall)] = &[
    ("single", Recall::Single),
    ("combination", Recall::Combination),
    ("full", Recall::Full),
    ("reversed", Recall::Reversed),
];

pub(super) const ROWS: &[Row] = &[
    Row::value("msg_window", "single, combination, full or reversed", "how ^P shows old messages", set_recall, |o| {
        name_of(o.preferences.recall, RECALLS)
    }),
    Row::value(
        "msghistory",
        "20 to 1000",
        "how many old messages ^P has",
        |o, text| {
            let lines = if text == "none" { 0 } else { number(text, 0..=u32::MAX)? };
            o.preferences.recalled_lines = lines.clamp(RECALLED.into(), MOST_RECALLED.into()) as u16;
            Ok(())
        },
        |o| o.preferences.recalled_lines.to_string(),
    ),
    Row::directive(
        "MSGTYPE",
        "show, hide, stop or norep, and \"PATTERN\"",
        "hide a message, or stop at it",
        |o, text| Arc::make_mut(&mut o.controls).add_message_rule(text),
        |o| o.controls.show_message_rules(),
    ),
    Row::switch("time", "show the turn", |o| &mut o.preferences.show_time),
    Row::switch("showexp", "show experience points", |o| &mut o.preferences.show_experience),
    Row::switch("showscore", "show the score", |o| &mut o.preferences.show_score),
    Row::switch("color", "draw in colour", |o| &mut o.preferences.color).aliases(&["colour"]),
    Row::switch("hilite_pet", "make pets stand out", |o| &mut o.preferences.highlight_pets),
];

/// Only the first letter counts.
fn set_recall(options: &mut Options, text: &str) -> Result<(), String> {
    let initial = match text {
        "" => "f",
        "none" => "s",
        _ => text.get(..1).unwrap_or(text),
    };
    let found = RECALLS.iter().find(|(name, _)| name[..1].eq_ignore_ascii_case(initial));
    options.preferences.recall = found.ok_or(format!("{text:?} is not one of single, combination, full, reversed"))?.1;
    Ok(())
}
