//! The options of the top line and of the status lines.

use std::sync::Arc;

use super::Row;
use crate::options::values::{name_of, number};
use crate::options::{Options, Recall, ScoreExcerpt};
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
    )
    .cleared_by(|o| Arc::make_mut(&mut o.controls).message_rules.clear()),
    Row::switch("menu_objsyms", "headings in menus show the class's symbol", |o| &mut o.preferences.heads_with_symbols),
    Row::value("scores", "such as 3 top/2 around/own", "which scores to list at the end", set_scores, |o| {
        let ScoreExcerpt { top, around, own } = o.preferences.scores;
        format!("{top} top/{around} around{}", if own { "/own" } else { "" })
    }),
    Row::switch("time", "show the turn", |o| &mut o.preferences.show_time),
    Row::switch("showexp", "show experience points", |o| &mut o.preferences.show_experience),
    Row::switch("showscore", "show the score", |o| &mut o.preferences.show_score),
    Row::switch("color", "draw in colour", |o| &mut o.preferences.color).aliases(&["colour"]),
    Row::switch("hilite_pet", "make pets stand out", |o| &mut o.preferences.highlight_pets),
];

/// Only the first letter of each part counts: `5t 2a o` is `5 top scores/2 around my score/own scores`.
fn set_scores(options: &mut Options, text: &str) -> Result<(), String> {
    let (mut scores, mut count) = (ScoreExcerpt { own: false, ..options.preferences.scores }, None);
    for word in text.to_lowercase().split([' ', '/']).filter(|word| !word.is_empty()) {
        let (digits, name) = word.split_at(word.find(|letter: char| !letter.is_ascii_digit()).unwrap_or(word.len()));
        count = if digits.is_empty() { count } else { Some(digits.parse().unwrap_or(u8::MAX)) };
        let (name, is_on) =
            name.strip_prefix('!').or(name.strip_prefix("no")).map_or((name, true), |name| (name, false));
        let wanted = if is_on { count.unwrap_or(1) } else { 0 };
        match name {
            "" => continue,
            "my" | "score" | "scores" => {}
            _ if word == "none" => scores = ScoreExcerpt { top: 0, around: 0, own: false },
            _ if name.starts_with('t') => scores.top = wanted,
            _ if name.starts_with('a') => scores.around = wanted,
            _ if name.starts_with('o') => scores.own = wanted > 0,
            _ => return Err(format!("{word:?} is not one of top, around, own")),
        }
        count = None;
    }
    options.preferences.scores = scores;
    Ok(())
}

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
