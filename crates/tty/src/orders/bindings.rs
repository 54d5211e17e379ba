//! Which command each key and each name stands for.

use std::sync::LazyLock;

use luckstone_rules::{Command, commands};

use crate::keys::{REDRAW, control, meta};
use crate::options::Preferences;

#[derive(Clone, Copy, Debug)]
pub(super) enum Binding {
    Rule(&'static Command),
    Own(Own),
}

/// The terminal's own commands, which the rules never hear of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Own {
    Named,
    ListNamed,
    Help,
    Options,
    Recall,
    Redraw,
    Repeat,
    Save,
    Version,
    ShortVersion,
    WhatDoes,
}

/// In the order of `Own`: the name, the key and the help.
const OWN: [(Own, &str, u8, &str); 11] = [
    (Own::Named, "#", b'#', "give a command by its name"),
    (Own::ListNamed, "?", meta(b'?'), "list the commands by name"),
    (Own::Help, "help", b'?', "explain how to play"),
    (Own::Options, "options", b'O', "show and change options"),
    (Own::Recall, "prevmsg", control(b'p'), "show earlier messages, one at a time"),
    (Own::Redraw, "redraw", REDRAW, "redraw the screen"),
    (Own::Repeat, "repeat", control(b'a'), "repeat the last command"),
    (Own::Save, "save", b'S', "save the game and leave"),
    (Own::Version, "version", meta(b'v'), "say which game this is"),
    (Own::ShortVersion, "versionshort", b'v', "show the version"),
    (Own::WhatDoes, "whatdoes", b'&', "say what a key does"),
];

/// The letters that the number pad frees from movement.
const NUMBER_PAD_EXTRAS: [(u8, &str); 6] =
    [(b'h', "help"), (b'j', "jump"), (b'k', "kick"), (b'l', "loot"), (b'u', "untrap"), (b'N', "name")];

static BY_KEY: LazyLock<[Option<Binding>; 256]> =
    LazyLock::new(|| std::array::from_fn(|key| all().find(|binding| binding.key().map(usize::from) == Some(key))));

impl Binding {
    pub(super) fn name(self) -> &'static str {
        match self {
            Binding::Rule(command) => command.name,
            Binding::Own(own) => OWN[own as usize].1,
        }
    }

    pub(super) fn key(self) -> Option<u8> {
        match self {
            Binding::Rule(command) => command.key,
            Binding::Own(own) => Some(OWN[own as usize].2),
        }
    }

    pub(super) fn help(self) -> &'static str {
        match self {
            Binding::Rule(command) => command.help,
            Binding::Own(own) => OWN[own as usize].3,
        }
    }

    pub(super) fn is_for_wizards(self) -> bool {
        matches!(self, Binding::Rule(command) if command.wizard_only)
    }

    fn completes(self) -> bool {
        match self {
            Binding::Rule(command) => command.completes,
            Binding::Own(own) => matches!(own, Own::ListNamed | Own::Version),
        }
    }
}

pub(super) fn all() -> impl Iterator<Item = Binding> {
    commands().map(Binding::Rule).chain(OWN.iter().map(|own| Binding::Own(own.0)))
}

pub(super) fn of_key(key: u8, preferences: &Preferences) -> Option<Binding> {
    BY_KEY[usize::from(key)].or_else(|| match key {
        b' ' if preferences.rest_on_space => BY_KEY[usize::from(b'.')],
        _ if preferences.number_pad => named(NUMBER_PAD_EXTRAS.iter().find(|extra| extra.0 == key)?.1),
        _ => None,
    })
}

pub(super) fn named(name: &str) -> Option<Binding> {
    all().find(|binding| binding.name().eq_ignore_ascii_case(name))
}

/// The name that begins this way, if only one does.
pub(super) fn completion(start: &str, is_wizard: bool) -> Option<&'static str> {
    let offered = all().filter(|binding| binding.completes() && (is_wizard || !binding.is_for_wizards()));
    let begins = |name: &&str| name.get(..start.len()).is_some_and(|begun| begun.eq_ignore_ascii_case(start));
    let mut names = offered.map(Binding::name).filter(begins);
    names.next().filter(|_| names.next().is_none())
}
