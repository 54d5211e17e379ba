//! `#`: giving a command by its name, typed or picked from a menu.

use luckstone_rules::{Label, Menu, Picking, Row};

use super::Request;
use super::bindings::{self, Binding, Own};
use crate::dialog::Dialog;

impl Dialog<'_> {
    pub(super) fn named_command(&mut self, count: Option<u32>) -> Request {
        let is_wizard = self.is_wizard();
        let mut offered = bindings::completing(self.tty, is_wizard);
        offered.retain(|&binding| self.offers(binding));
        let line = match self.tty.preferences.names_by_menu {
            true => self.pick_name(offered).map(str::to_owned),
            false => self.completing_line("#", |start| completion(&offered, start)),
        };
        let line = line.unwrap_or_default();
        match bindings::named(line.trim()).filter(|&binding| self.offers(binding)) {
            Some(binding) if binding.is_for_wizards() && !is_wizard => self.say("You can't do that."),
            Some(Binding::Own(Own::Named)) => {}
            Some(binding) => return self.carry_out(binding, count),
            None if line.trim().is_empty() => {}
            None => self.say(&format!("{}: unknown extended command.", line.trim())),
        }
        Request::Nothing
    }

    /// Each key is the next letter of the name, until only one command is left.
    fn pick_name(&mut self, mut offered: Vec<Binding>) -> Option<&'static str> {
        offered.sort_by_key(|binding| binding.name());
        let (mut left, mut typed) = (&offered[..], 0);
        while left.len() > 1 {
            // A name that begins a longer one is ended by a full stop.
            let next_letter = |binding: &Binding| binding.name().chars().nth(typed).unwrap_or('.');
            let groups: Vec<&[Binding]> = left.chunk_by(|a, b| next_letter(a) == next_letter(b)).collect();
            let entry = |group: &&[Binding]| {
                let label = match group {
                    [only] => format!("{} [{}]", only.name(), only.help()),
                    _ => group.iter().map(|binding| binding.name()).collect::<Vec<_>>().join(" or "),
                };
                Row::Entry {
                    label: Label::Text(label.into()),
                    key: Some(next_letter(&group[0])),
                    group: Some(next_letter(&group[0])),
                }
            };
            let title = format!("Extended Command: {}", left[0].name().get(..typed).unwrap_or_default());
            let menu = Menu { title: Some(title), picking: Picking::One, rows: groups.iter().map(entry).collect() };
            left = groups[self.menu(&menu)?.first()?.row];
            typed += 1;
        }
        left.first().map(|binding| binding.name())
    }
}

/// The name that begins this way, if only one does.
fn completion(offered: &[Binding], start: &str) -> Option<&'static str> {
    let begins = |name: &&str| name.get(..start.len()).is_some_and(|begun| begun.eq_ignore_ascii_case(start));
    let mut names = offered.iter().map(|binding| binding.name()).filter(begins);
    names.next().filter(|_| names.next().is_none())
}
