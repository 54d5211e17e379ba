//! `BIND`, `AUTOCOMPLETE` and the keys of menus.

use luckstone_content::ItemClass;

use super::Controls;
use crate::keys::{ESCAPE, backs_out, control, key_named, key_spelling};
use crate::options::unknown;
use crate::orders::{bindable_names, command_names};

/// A prompt whose keys can be given others to stand in for them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Context {
    Heading,
    Cursor,
    Menu,
}

const SPECIAL_KEYS: &[(Context, &[(&str, u8)])] = &[
    (Context::Heading, &[("getdir.self", b'.'), ("getdir.self2", b's'), ("getdir.help", b'?')]),
    (
        Context::Cursor,
        &[
            ("getpos.self", b'@'),
            ("getpos.pick", b'.'),
            ("getpos.pick.quick", b','),
            ("getpos.pick.once", b';'),
            ("getpos.pick.verbose", b':'),
            ("getpos.help", b'?'),
            ("getpos.mon.next", b'm'),
            ("getpos.mon.prev", b'M'),
            ("getpos.obj.next", b'o'),
            ("getpos.obj.prev", b'O'),
            ("getpos.door.next", b'd'),
            ("getpos.door.prev", b'D'),
            ("getpos.unexplored.next", b'x'),
            ("getpos.unexplored.prev", b'X'),
            ("getpos.all.next", b'a'),
            ("getpos.all.prev", b'A'),
            ("getpos.valid", b'$'),
            ("getpos.valid.next", b'z'),
            ("getpos.valid.prev", b'Z'),
            ("getpos.autodescribe", b'#'),
            ("getpos.menu", b'!'),
            ("getpos.filter", b'"'),
            ("getpos.moveskip", b'*'),
        ],
    ),
    (
        Context::Menu,
        &[
            ("menu_next_page", b'>'),
            ("menu_previous_page", b'<'),
            ("menu_first_page", b'^'),
            ("menu_last_page", b'|'),
            ("menu_select_all", b'.'),
            ("menu_select_page", b','),
            ("menu_deselect_all", b'-'),
            ("menu_deselect_page", b'\\'),
            ("menu_invert_all", b'@'),
            ("menu_invert_page", b'~'),
            ("menu_search", b':'),
        ],
    ),
];

impl Controls {
    /// The name of what the player has made this key do at the command prompt.
    pub(crate) fn bound_to(&self, key: u8) -> Option<&str> {
        self.bindings.iter().find(|binding| binding.0 == key).map(|(_, name)| name.as_str())
    }

    /// The key that this one stands in for, or else itself.
    pub(crate) fn usual_key(&self, context: Context, key: u8) -> u8 {
        let specials = self.stand_ins.iter().filter(|(other, _)| *other == key).filter_map(|(_, name)| special(name));
        specials.rev().find(|&(other, _)| other == context).map_or(key, |(_, usual)| usual)
    }

    pub(crate) fn completes(&self, command: &str) -> Option<bool> {
        self.completions.iter().find(|(name, _)| name == command).map(|&(_, completes)| completes)
    }

    /// Takes such as `^X:attributes,,:pickup`. One that is wrong does not keep the others from being bound.
    pub(crate) fn bind_all(&mut self, list: &str) -> Result<(), String> {
        let mut rest = list.trim();
        let items = std::iter::from_fn(|| {
            // The key itself may be a colon or a comma.
            let colon = rest.char_indices().skip(1).find(|&(_, letter)| letter == ':').map_or(rest.len(), |(at, _)| at);
            let (item, after) = rest.split_at(rest[colon..].find(',').map_or(rest.len(), |comma| colon + comma));
            rest = after.get(1..).unwrap_or_default().trim_start();
            Some(item).filter(|item| !item.is_empty())
        });
        problems_of(items.map(|item| self.bind(item)))
    }

    fn bind(&mut self, item: &str) -> Result<(), String> {
        let (key, name) =
            item.rsplit_once(':').ok_or_else(|| format!("{item:?} is not a key, a colon and a command"))?;
        let (key, name) = (key_named(key.trim())?, name.trim().to_lowercase());
        if [ESCAPE, control(b'c')].contains(&key) {
            return Err(format!("{} cannot be bound", key_spelling(key)));
        } else if special(&name).is_some() {
            return self.set_stand_in(name, key);
        } else if !bindable_names().any(|other| other == name) {
            return Err(unknown("command", &name, bindable_names().chain(specials().map(|(name, ..)| name))));
        }
        self.bindings.retain(|binding| binding.0 != key);
        self.bindings.push((key, name));
        Ok(())
    }

    fn set_stand_in(&mut self, name: String, key: u8) -> Result<(), String> {
        let Some((context, usual)) = special(&name) else { return Ok(()) };
        let picks_entries =
            key.is_ascii_alphanumeric() || backs_out(key) || ItemClass::from_symbol(key.into()).is_some();
        if context == Context::Menu && key != usual && picks_entries {
            return Err(format!("menus need the key {} for themselves", key_spelling(key)));
        }
        self.stand_ins.retain(|(_, other)| *other != name);
        self.stand_ins.extend((key != usual).then_some((key, name)));
        Ok(())
    }

    pub(crate) fn show_bindings(&self) -> String {
        let bindings = self.bindings.iter().chain(&self.stand_ins).filter(|(_, name)| !is_menu_key(name));
        bindings.map(|(key, name)| format!("{}:{name}\n", key_spelling(*key))).collect()
    }

    /// The keys of menus are options of their own, and stay.
    pub(crate) fn clear_bindings(&mut self) {
        self.bindings.clear();
        self.stand_ins.retain(|(_, name)| is_menu_key(name));
    }

    pub(crate) fn set_menu_key(&mut self, name: &str, key: &str) -> Result<(), String> {
        self.set_stand_in(name.to_owned(), key_named(key)?)
    }

    pub(crate) fn menu_key(&self, name: &str) -> String {
        let own = self.stand_ins.iter().find(|(_, other)| other == name).map(|&(key, _)| key);
        own.or(special(name).map(|(_, usual)| usual)).map(key_spelling).unwrap_or_default()
    }

    /// Takes such as `zap,!annotate`.
    pub(crate) fn set_completions(&mut self, list: &str) -> Result<(), String> {
        problems_of(list.split([',', ':']).map(str::trim).filter(|item| !item.is_empty()).map(|item| {
            let name = item.trim_start_matches(['!', ' ']).to_lowercase();
            if !command_names().any(|other| other == name) {
                return Err(unknown("command", &name, command_names()));
            }
            self.completions.retain(|(other, _)| *other != name);
            self.completions.push((name, !item.starts_with('!')));
            Ok(())
        }))
    }

    pub(crate) fn show_completions(&self) -> String {
        self.completions.iter().map(|(name, is_on)| format!("{}{name}\n", if *is_on { "" } else { "!" })).collect()
    }
}

fn specials() -> impl Iterator<Item = (&'static str, Context, u8)> {
    SPECIAL_KEYS.iter().flat_map(|&(context, keys)| keys.iter().map(move |&(name, key)| (name, context, key)))
}

fn special(wanted: &str) -> Option<(Context, u8)> {
    specials().find(|&(name, ..)| name == wanted).map(|(_, context, key)| (context, key))
}

fn is_menu_key(name: &str) -> bool {
    special(name).is_some_and(|(context, _)| context == Context::Menu)
}

/// Goes on past the first few problems, and tells of them.
fn problems_of(outcomes: impl Iterator<Item = Result<(), String>>) -> Result<(), String> {
    const MAX_PROBLEMS: usize = 10;
    let problems: Vec<String> = outcomes.filter_map(Result::err).take(MAX_PROBLEMS).collect();
    if problems.is_empty() { Ok(()) } else { Err(problems.join("; ")) }
}
