//! Writing the changes made in play into a player's file.

use super::Options;
use super::file::{listed_options, section_name, statements};
use super::lookup::{self, Doubt, Meaning};
use super::table::{self, Form};

/// Begins a change that takes a line out of a list. It is also what makes that line a comment.
pub(crate) const REMOVED: &str = "# ";
const SAVED_HEADING: &str = "# Saved from the game's O menu.";

impl Options {
    /// The text of a file with these lines at its end, in place of those that earlier changes to the same options left.
    /// A change that is a comment makes one of the line that it quotes. All else that the file had stays.
    pub fn amend_file(text: &str, changes: &[String]) -> String {
        let removals: Vec<&str> = changes.iter().filter_map(|change| change.strip_prefix(REMOVED)).collect();
        let text = without(text, &removals);
        let mut lines: Vec<&str> = text.trim_end().lines().collect();
        let last_section = lines.iter().rposition(|line| section_name(line).is_some());
        let heading = lines.iter().rposition(|line| line.trim() == SAVED_HEADING).filter(|&at| Some(at) > last_section);
        let mut saved = heading.map(|at| lines.split_off(at + 1)).unwrap_or_default();
        for change in changes.iter().filter(|change| !change.starts_with(REMOVED)) {
            let option = option_set_by(change);
            saved.retain(|line| line != change && (option.is_none() || option_set_by(line) != option));
            saved.push(change);
        }
        if heading.is_none() && !saved.is_empty() {
            lines.extend((!lines.is_empty()).then_some(""));
            lines.extend(last_section.map(|_| "[]"));
            lines.push(SAVED_HEADING);
        }
        lines.iter().chain(&saved).map(|line| format!("{line}\n")).collect()
    }
}

/// A statement that gives any of these lines becomes a comment, and is followed by whatever else it gave.
fn without(text: &str, removals: &[&str]) -> String {
    let mut lines: Vec<String> = text.lines().map(str::to_owned).collect();
    for (numbers, statement) in statements(text).filter(|_| !removals.is_empty()) {
        if let Some(kept) = rest_of(&statement, removals) {
            numbers.clone().for_each(|number| lines[number - 1].insert_str(0, REMOVED));
            lines[numbers.end() - 1].extend(kept.iter().flat_map(|line| ["\n", line]));
        }
    }
    lines.join("\n")
}

/// The lines that give all else that a statement does; `None` if it gives none of the removals.
fn rest_of(statement: &str, removals: &[&str]) -> Option<Vec<String>> {
    let is_removed = |line: &String| removals.contains(&line.as_str());
    let mut lines = Vec::new();
    match listed_options(statement) {
        None => lines = list_lines(statement),
        Some(list) => {
            // The others stay in one line, where the first of two that disagree holds.
            let mut others = Vec::new();
            for option in list.split(',').map(str::trim).filter(|option| !option.is_empty()) {
                let own = list_lines(&format!("OPTIONS={option}"));
                if own.iter().any(is_removed) { lines.extend(own) } else { others.push(option) }
            }
            lines.extend((!others.is_empty()).then(|| format!("OPTIONS={}", others.join(","))));
        }
    }
    lines.iter().any(is_removed).then(|| lines.into_iter().filter(|line| !is_removed(line)).collect())
}

/// What a statement gives, as the game would write it, if it adds to a list that lines can be taken out of.
pub(super) fn list_lines(statement: &str) -> Vec<String> {
    let mut alone = Options::default();
    alone.read_confined("", statement, 0);
    let lines_of = |row: &table::Row| row.show(&mut alone).lines().map(|value| row.line(value)).collect::<Vec<_>>();
    let mut lines: Vec<String> = table::rows().filter(|row| row.clear.is_some()).flat_map(lines_of).collect();
    if !lines.is_empty() {
        // `SYMBOLS` may give the boulder too, and `BINDINGS` the keys of menus.
        let usual = Options::default().in_effect();
        let others: Vec<_> = alone.in_effect().into_iter().filter(|it| option_set_by(it).is_some()).collect();
        lines.extend(others.into_iter().filter(|line| !usual.contains(line)));
    }
    lines
}

/// The one option that a line sets, unless it adds to a list.
pub(super) fn option_set_by(line: &str) -> Option<&'static str> {
    let option = line.strip_prefix("OPTIONS=").filter(|option| !option.contains(','))?;
    match lookup::option(option, Doubt::Refuse).ok()?.meaning {
        Meaning::Row(row) if row.form == Form::Single => Some(row.name),
        _ => None,
    }
}
