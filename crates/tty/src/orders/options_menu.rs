//! `O`: showing and changing options in play.

use luckstone_rules::{Choice, Label, Menu, Picking, Row};

use crate::dialog::Dialog;
use crate::options::table::{self, Form, GROUPS, Kind, Time};
use crate::options::{Options, REMOVED};
use crate::screen::COLUMNS;

/// What a menu leaves of a row, after its margin and its key.
const LABEL_WIDTH: usize = COLUMNS - 7;

impl Dialog<'_> {
    pub(super) fn change_options(&mut self) {
        let Some(world) = self.world.as_deref() else { return };
        let mut options = Options::in_play(&world.settings, self.tty);
        let (menu, rows) = options_menu(&mut options);
        let picks = self.menu(&menu).unwrap_or_default();
        let picked = picks.iter().filter_map(|pick| rows[pick.row]);
        let changes: Vec<String> = picked.flat_map(|row| self.revise(row, &mut options)).collect();
        options.dress(self.tty);
        self.tty.note_changes(&changes);
        if let Some(world) = self.world.as_deref_mut() {
            world.settings = options.settings;
        }
        let question = Choice { prompt: "Save the changes in your options file?", keys: "yn", default: Some('n') };
        if !changes.is_empty() {
            if self.choose(&question) == Some('y') {
                self.keys.keep_options(changes);
            }
            self.tty.top_line.clear();
        }
    }

    /// Returns the changes, as `Options::amend_file` takes them.
    fn revise(&mut self, row: &table::Row, options: &mut Options) -> Vec<String> {
        let shown = row.show(options);
        let Some(clear) = row.clear.filter(|_| !shown.is_empty()) else {
            return self.change_option(row, options).into_iter().collect();
        };
        let entry = |text: &str| Row::Entry { label: Label::Text(fitted(text).into()), key: None, group: None };
        let rows =
            [entry("Add one"), Row::Heading("Remove".into())].into_iter().chain(shown.lines().map(entry)).collect();
        let menu = Menu { title: Some(format!("Do what with {}?", row.name)), picking: Picking::Many, rows };
        let picks = self.menu(&menu).unwrap_or_default();
        let is_picked = |place: usize| picks.iter().any(|pick| pick.row == place);
        let mut changes = Vec::new();
        clear(options);
        for (place, value) in (2..).zip(shown.lines()) {
            if is_picked(place) {
                changes.push(format!("{REMOVED}{}", row.line(value)));
            } else {
                // A row takes whatever it shows.
                _ = row.set(options, value);
            }
        }
        changes.extend(is_picked(0).then(|| self.change_option(row, options)).flatten());
        changes
    }

    /// Returns the line of a file that makes the same change.
    fn change_option(&mut self, row: &table::Row, options: &mut Options) -> Option<String> {
        let Kind::Value { takes, .. } = row.kind else {
            let value = (row.show(options) != "true").to_string();
            return row.set(options, &value).ok().map(|()| row.line(&value));
        };
        let question = match row.form {
            Form::Single => format!("Set {} to what? [{takes}]", row.name),
            Form::List | Form::Directive => format!("Add what {}? [{takes}]", row.name),
        };
        let answer = self.line(&question)?;
        let outcome = match answer.trim() {
            "" => return None,
            text if text.contains(',') && row.form != Form::Directive => Err("a value cannot hold a comma".to_owned()),
            // A list of which a part is wrong would be half obeyed.
            text => row.set(&mut options.clone(), text).and_then(|()| row.set(options, text)),
        };
        if let Err(problem) = outcome {
            self.say(&format!("{} is unchanged: {}.", row.name, problem.trim_end_matches(['.', '?'])));
            return None;
        }
        Some(row.line(answer.trim()))
    }
}

/// With the option of each of its rows.
fn options_menu(options: &mut Options) -> (Menu, Vec<Option<&'static table::Row>>) {
    let mut lines = Vec::new();
    for (heading, rows) in GROUPS {
        let mut changeable = rows.iter().filter(|row| row.time == Time::Any).peekable();
        lines.extend(changeable.peek().map(|_| (Row::Heading((*heading).into()), None)));
        for row in changeable {
            lines.push((
                Row::Entry { label: Label::Text(label(row, options).into()), key: None, group: None },
                Some(row),
            ));
        }
    }
    let (rows, options) = lines.into_iter().unzip();
    (Menu { title: Some("Set what options?".to_owned()), picking: Picking::Many, rows }, options)
}

fn label(row: &table::Row, options: &mut Options) -> String {
    let value = row.show(options);
    let value =
        if row.form == Form::Single { format!("[{value}]") } else { format!("[{} set]", value.lines().count()) };
    fitted(&format!("{:<18} {value:<8} {}", row.name, row.help))
}

fn fitted(label: &str) -> String {
    let mut label = label.replace(|letter: char| !(' '..='~').contains(&letter), "?");
    if label.len() > LABEL_WIDTH {
        label.replace_range(LABEL_WIDTH - 3.., "...");
    }
    label
}
