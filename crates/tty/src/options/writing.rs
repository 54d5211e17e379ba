//! Options written out: as the lines of a file, and as the tables of the manual.

use super::Options;
use super::notes::harmless;
use super::table::{self, Form, GROUPS, Kind, Row, Time};
use super::unheeded;

impl Options {
    /// Every setting, as a file that gives the same.
    pub fn in_effect(&self) -> Vec<String> {
        let options = &mut self.clone();
        let lines_of =
            |row: &Row| row.show(options).lines().map(|value| harmless(&row.line(value))).collect::<Vec<_>>();
        table::rows().flat_map(lines_of).collect()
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
