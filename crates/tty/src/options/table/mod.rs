//! Every option that has a meaning here. The table drives reading, the `O` menu, `check-config` and the manual.

mod assistance;
mod handling;
mod hero;
mod keyboard;
mod looks;
mod play;
mod screen;
mod wizard;

use super::Options;

/// Each under its heading.
pub(crate) const GROUPS: &[(&str, &[Row])] = &[
    ("The hero and the game", hero::ROWS),
    ("Play", play::ROWS),
    ("Items, questions and the cursor", handling::ROWS),
    ("Assistance", assistance::ROWS),
    ("Keys", keyboard::ROWS),
    ("Messages and status", screen::ROWS),
    ("Display", LOOKS),
    ("Wizard mode", wizard::ROWS),
];
pub(super) const LOOKS: &[Row] = looks::ROWS;

type Switch = fn(&mut Options) -> &mut bool;
/// Given "none" if the option is negated, and nothing if it has no value.
type Setter = fn(&mut Options, &str) -> Result<(), String>;
/// Gives what the setter would take, a line for each value, or nothing if there is none.
type Shower = fn(&Options) -> String;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Row {
    pub(crate) name: &'static str,
    pub(crate) aliases: &'static [&'static str],
    pub(crate) help: &'static str,
    pub(crate) kind: Kind,
    pub(crate) time: Time,
    pub(crate) form: Form,
    is_on_for_people: bool,
    /// Empties its list, so that `O` can take a line out. Only a list that is saved with the game may have this, for
    /// what the keys of that menu do depends on the list.
    pub(crate) clear: Option<fn(&mut Options)>,
    /// Takes the setter's place for a confined text. Every row that reaches a file or grants a privilege has one.
    pub(super) set_confined: Option<Setter>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Kind {
    Switch(Switch),
    Value { takes: &'static str, set: Setter, show: Shower },
}

/// When an option can be set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Time {
    Any,
    AtStart,
    /// At the start, once the packs are known: its value names something that they may add.
    WithContent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    Single,
    /// Each use adds to a list.
    List,
    /// A list too, with a line of its own instead of a place after `OPTIONS=`.
    Directive,
}

impl Row {
    const fn new(name: &'static str, help: &'static str, kind: Kind) -> Self {
        Self {
            name,
            aliases: &[],
            help,
            kind,
            time: Time::Any,
            form: Form::Single,
            is_on_for_people: false,
            clear: None,
            set_confined: None,
        }
    }

    const fn switch(name: &'static str, help: &'static str, switch: Switch) -> Self {
        Self::new(name, help, Kind::Switch(switch))
    }

    const fn value(name: &'static str, takes: &'static str, help: &'static str, set: Setter, show: Shower) -> Self {
        Self::new(name, help, Kind::Value { takes, set, show })
    }

    const fn directive(name: &'static str, takes: &'static str, help: &'static str, set: Setter, show: Shower) -> Self {
        Self { form: Form::Directive, ..Self::value(name, takes, help, set, show) }
    }

    const fn aliases(self, aliases: &'static [&'static str]) -> Self {
        Self { aliases, ..self }
    }

    const fn at_start(self) -> Self {
        Self { time: Time::AtStart, ..self }
    }

    const fn with_content(self) -> Self {
        Self { time: Time::WithContent, ..self }
    }

    const fn adds(self) -> Self {
        Self { form: Form::List, ..self }
    }

    const fn cleared_by(self, clear: fn(&mut Options)) -> Self {
        Self { clear: Some(clear), ..self }
    }

    const fn confined_to(self, set: Setter) -> Self {
        Self { set_confined: Some(set), ..self }
    }

    const fn naming_a_path(self) -> Self {
        self.confined_to(|_, _| Err("naming a file or a folder is not allowed here".to_owned()))
    }

    const fn on_for_people(self) -> Self {
        Self { is_on_for_people: true, ..self }
    }

    pub(super) fn is_on_for_people(&self) -> bool {
        self.is_on_for_people
    }

    pub(super) fn names(&self) -> impl Iterator<Item = &'static str> + use<> {
        [self.name].into_iter().chain(self.aliases.iter().copied())
    }

    /// A switch takes "true" and "false" and their like.
    pub(crate) fn set(&self, options: &mut Options, text: &str) -> Result<(), String> {
        match self.kind {
            Kind::Switch(switch) => super::values::truth(text).map(|is_on| *switch(options) = is_on),
            Kind::Value { set, .. } => set(options, text),
        }
    }

    /// Nothing is changed: a switch has but one accessor, for reading and for writing.
    pub(crate) fn show(&self, options: &mut Options) -> String {
        match self.kind {
            Kind::Switch(switch) => switch(options).to_string(),
            Kind::Value { show, .. } => show(options),
        }
    }

    /// The line of a file that gives it this value.
    pub(crate) fn line(&self, value: &str) -> String {
        match (self.kind, self.form) {
            (Kind::Switch(_), _) => format!("OPTIONS={}{}", if value == "true" { "" } else { "!" }, self.name),
            (_, Form::Directive) => format!("{}={value}", self.name),
            _ => format!("OPTIONS={}:{value}", self.name),
        }
    }
}

pub(crate) fn rows() -> impl Iterator<Item = &'static Row> {
    GROUPS.iter().flat_map(|(_, rows)| *rows)
}
