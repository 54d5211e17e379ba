//! The changes made in play that the player's file does not have. They stay with the game.

use std::sync::Arc;

use super::amending::{list_lines, option_set_by};
use super::{Options, REMOVED, table};
use crate::state::Tty;

/// Past this, the oldest give way to the file.
const MAX_CHANGES: usize = 1_000;

impl Tty {
    /// Takes lines as `Options::amend_file` does.
    pub fn note_changes(&mut self, changes: &[String]) {
        self.forget_changes(changes);
        let kept = &mut Arc::make_mut(&mut self.controls).changes;
        kept.extend(changes.iter().flat_map(|change| as_written_by_the_game(change)));
        kept.drain(..kept.len().saturating_sub(MAX_CHANGES));
    }

    /// Drops these, and those that they would undo.
    pub fn forget_changes(&mut self, changes: &[String]) {
        let kept = &mut Arc::make_mut(&mut self.controls).changes;
        for change in changes.iter().flat_map(|change| as_written_by_the_game(change)) {
            kept.retain(|other| subject(other) != subject(&change));
        }
    }
}

impl Options {
    /// These, with the changes that were made in a game over them.
    pub fn with_changes_in(&self, tty: &Tty) -> Self {
        let mut options = self.clone();
        for change in &tty.controls.changes {
            // The file may have gained the same line since.
            options.remove_line(change.trim_start_matches(REMOVED));
            options.read_confined("", change, 0);
        }
        Arc::make_mut(&mut options.controls).changes = tty.controls.changes.clone();
        options
    }

    fn remove_line(&mut self, line: &str) {
        for (row, clear) in table::rows().filter_map(|row| Some((row, row.clear?))) {
            let shown = row.show(self);
            if shown.lines().any(|value| row.line(value) == line) {
                clear(self);
                // A row takes whatever it shows.
                shown.lines().filter(|value| row.line(value) != line).for_each(|value| _ = row.set(self, value));
            }
        }
    }
}

fn as_written_by_the_game(change: &str) -> Vec<String> {
    Some(list_lines(change)).filter(|lines| !lines.is_empty()).unwrap_or_else(|| vec![change.to_owned()])
}

/// The option that it sets, or the line that it adds or removes.
fn subject(change: &str) -> &str {
    option_set_by(change).unwrap_or(change.trim_start_matches(REMOVED))
}
