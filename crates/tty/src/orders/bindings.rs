//! Which command each key and each name stands for.

use std::sync::LazyLock;

use luckstone_rules::{Command, commands};
use luckstone_world::World;

use crate::keys::{DELETE, REDRAW, control, meta};
use crate::prompt::Asking;
use crate::state::{Host, Tty, Waiting};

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
    Shell,
    Suspend,
    Version,
    ShortVersion,
    WhatDoes,
}

/// In the order of `Own`: the name, the key and the help.
const OWN: [(Own, &str, u8, &str); 13] = [
    (Own::Named, "#", b'#', "give a command by its name"),
    (Own::ListNamed, "?", meta(b'?'), "list the commands by name"),
    (Own::Help, "help", b'?', "explain how to play"),
    (Own::Options, "options", b'O', "show and change options"),
    (Own::Recall, "prevmsg", control(b'p'), "show earlier messages"),
    (Own::Redraw, "redraw", REDRAW, "redraw the screen"),
    (Own::Repeat, "repeat", control(b'a'), "repeat the last command"),
    (Own::Save, "save", b'S', "save the game and leave"),
    (Own::Shell, "shell", b'!', "say how to reach a shell"),
    (Own::Suspend, "suspend", control(b'z'), "stop until the shell's fg"),
    (Own::Version, "version", meta(b'v'), "say which game this is"),
    (Own::ShortVersion, "versionshort", b'v', "show the version"),
    (Own::WhatDoes, "whatdoes", b'&', "say what a key does"),
];

/// The keys that the number pad frees from movement and counts.
const NUMBER_PAD_EXTRAS: [(u8, &str); 8] = [
    (b'h', "help"),
    (b'j', "jump"),
    (b'k', "kick"),
    (b'l', "loot"),
    (b'u', "untrap"),
    (b'N', "name"),
    (b'0', "inventory"),
    (control(b'l'), "redraw"),
];

/// The commands that NetHack gives a second key.
const SECOND_KEYS: [(u8, &str); 4] =
    [(DELETE, "terrain"), (meta(b'2'), "twoweapon"), (meta(b'N'), "name"), (meta(b'O'), "overview")];

/// Other names that `BIND` has for commands.
const SYNONYMS: [(&str, &str); 2] = [("doinv", "inventory"), ("redraw.numpad", "redraw")];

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

    /// A command that is not, such as assistance that is off, has no key and no name, and is in no list.
    pub(super) fn is_offered(self, tty: &Tty, world: Option<&World>) -> bool {
        let assistance = world.map(|world| world.settings.assistance).unwrap_or_default();
        match self {
            Binding::Rule(command) => command.is_offered(assistance, tty.host == Host::Person),
            Binding::Own(own) => tty.host == Host::Person || !matches!(own, Own::Shell | Own::Suspend),
        }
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

/// What a key does when it is no step, prefix or count.
pub(super) fn of_key(key: u8, tty: &Tty) -> Option<Binding> {
    let preferences = &tty.preferences;
    if let Some(name) = tty.controls.bound_to(key) {
        return named(SYNONYMS.iter().find(|synonym| synonym.0 == name).map_or(name, |synonym| synonym.1));
    }
    // With any of Shift, Control and Meta, the two letters differ in their last two bits.
    let is_swapped = preferences.swaps_y_and_z && b"yzYZ\x19\x1a".contains(&(key & 0x7f));
    BY_KEY[usize::from(if is_swapped { key ^ (b'y' ^ b'z') } else { key })].or_else(|| match key {
        b' ' if preferences.rest_on_space => BY_KEY[usize::from(b'.')],
        _ if preferences.has_pc_keys && key == meta(b'0') => named("inventtype"),
        _ if tty.host == Host::Person
            && let Some(second) = SECOND_KEYS.iter().find(|it| it.0 == key) =>
        {
            named(second.1)
        }
        _ if preferences.number_pad => named(NUMBER_PAD_EXTRAS.iter().find(|extra| extra.0 == key)?.1),
        _ => None,
    })
}

/// The keys that give a command now: its usual one first, if that still does.
pub(super) fn keys_of(binding: Binding, tty: &Tty) -> Vec<u8> {
    let gives_it =
        |&key: &u8| !super::is_taken(key, tty) && of_key(key, tty).is_some_and(|other| other.name() == binding.name());
    let mut keys: Vec<u8> = (1..=u8::MAX).filter(gives_it).collect();
    keys.sort_by_key(|&key| Some(key) != binding.key());
    keys
}

pub(super) fn named(name: &str) -> Option<Binding> {
    all().find(|binding| binding.name().eq_ignore_ascii_case(name))
}

/// Those whose names are completed after `#`.
pub(super) fn completing(tty: &Tty, is_wizard: bool) -> Vec<Binding> {
    let completes = |binding: &Binding| tty.controls.completes(binding.name()).unwrap_or(binding.completes());
    all().filter(completes).filter(|binding| is_wizard || !binding.is_for_wizards()).collect()
}

pub(crate) fn command_names() -> impl Iterator<Item = &'static str> {
    all().map(Binding::name)
}

/// All that `BIND` can make a key do at the command prompt.
pub(crate) fn bindable_names() -> impl Iterator<Item = &'static str> {
    let others = SYNONYMS.map(|synonym| synonym.0).into_iter().chain(super::PREFIXES.map(|prefix| prefix.0));
    command_names().chain(others).chain([super::COUNT, "nothing"])
}

impl Tty {
    /// A key that gives the command of this name, under the player's bindings.
    pub fn key_for_command(&self, name: &str) -> Option<u8> {
        keys_of(named(name)?, self).first().copied()
    }

    /// Whether the key asks for the screen to be drawn afresh. Inside a prompt, only `^R` does.
    pub fn is_redraw(&self, key: u8) -> bool {
        if !matches!(self.asking, Asking::Command) || self.waiting != Waiting::default() {
            return key == REDRAW;
        }
        !super::is_taken(key, self) && matches!(of_key(key, self), Some(Binding::Own(Own::Redraw)))
    }
}
