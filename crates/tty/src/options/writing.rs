//! Options written out: as the lines of a file, and as the tables of the manual.

use super::Options;
use super::file::section_name;
use super::lookup::{self, Doubt, Meaning};
use super::notes::harmless;
use super::table::{self, Form, GROUPS, Kind, Row, Time};
use super::unheeded;

const SAVED_HEADING: &str = "# Saved from the game's O menu.";

impl Options {
    /// Every setting, as a file that gives the same.
    pub fn in_effect(&self) -> Vec<String> {
        let options = &mut self.clone();
        let lines_of =
            |row: &Row| row.show(options).lines().map(|value| harmless(&row.line(value))).collect::<Vec<_>>();
        table::rows().flat_map(lines_of).collect()
    }

    /// The text of a file with these lines at its end, in place of those that earlier changes to the same options left.
    pub fn amend_file(text: &str, changes: &[String]) -> String {
        let mut lines: Vec<&str> = text.trim_end().lines().collect();
        let last_section = lines.iter().rposition(|line| section_name(line).is_some());
        let heading = lines.iter().rposition(|line| line.trim() == SAVED_HEADING).filter(|&at| Some(at) > last_section);
        let mut saved = heading.map(|at| lines.split_off(at + 1)).unwrap_or_default();
        if heading.is_none() {
            lines.extend((!lines.is_empty()).then_some(""));
            lines.extend(last_section.map(|_| "[]"));
            lines.push(SAVED_HEADING);
        }
        for change in changes {
            saved.retain(|line| {
                line != change && option_set_by(line).is_none_or(|name| Some(name) != option_set_by(change))
            });
            saved.push(change);
        }
        lines.iter().chain(&saved).map(|line| format!("{line}\n")).collect()
    }

    /// The tables of docs/options.md.
    pub fn manual() -> String {
        let (mut defaults, mut text) = (Options::for_person(), String::new());
        for (heading, rows) in GROUPS {
            text += &format!("### {heading}\n\n| Option | Takes | Default | Meaning |\n| --- | --- | --- | --- |\n");
            text.extend(rows.iter().map(|row| manual_row(row, &mut defaults)));
            text.push('\n');
        }
        text += "### Passed over\n\n| Why | Options |\n| --- | --- |\n";
        for group in unheeded::ALL {
            let has_row = |name: &str| table::rows().flat_map(Row::names).any(|other| other == name);
            let names: Vec<_> = group.names.split(' ').filter(|name| !has_row(name)).map(code).collect();
            text += &format!("| {} | {} |\n", group.why, names.join(", "));
        }
        text
    }
}

/// The one option that a line sets, unless it adds to a list.
fn option_set_by(line: &str) -> Option<&'static str> {
    let option = line.strip_prefix("OPTIONS=").filter(|option| !option.contains(','))?;
    match lookup::option(option, Doubt::Refuse).ok()?.meaning {
        Meaning::Row(row) if row.form == Form::Single => Some(row.name),
        _ => None,
    }
}

fn manual_row(row: &Row, defaults: &mut Options) -> String {
    let names: Vec<_> = row
        .names()
        .map(|name| code(&format!("{name}{}", if row.form == Form::Directive { "=" } else { "" })))
        .collect();
    let (takes, default) = match (row.kind, row.show(defaults)) {
        (Kind::Switch(_), value) => ("", if value == "true" { "on" } else { "off" }.to_owned()),
        (Kind::Value { takes, .. }, value) => (takes, value.lines().map(code).collect::<Vec<_>>().join(", ")),
    };
    let marks = [(row.time != Time::Any, " (new games)"), (row.is_on_for_people(), " (off for programs)")];
    let marks: String = marks.iter().filter(|(applies, _)| *applies).map(|&(_, mark)| mark).collect();
    let cells = [names.join(", "), takes.to_owned(), default, format!("{}{marks}", row.help)];
    format!("| {} |\n", cells.map(|cell| cell.replace('|', "\\|")).join(" | "))
}

fn code(text: &str) -> String {
    if text.contains('`') { format!("`` {text} ``") } else { format!("`{text}`") }
}
