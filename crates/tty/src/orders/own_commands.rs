//! The commands that concern the terminal and not the game.

use luckstone_rules::{Choice, Label, Menu, Picking, Row};

use super::Request;
use super::bindings::Own;
use crate::dialog::Dialog;
use crate::options::switches;
use crate::state::Host;
use crate::top_line::State;

const VERSION: &str = concat!("Luckstone ", env!("CARGO_PKG_VERSION"));

impl Dialog<'_> {
    pub(super) fn carry_out_own(&mut self, own: Own, count: Option<u32>) -> Request {
        match own {
            Own::Save | Own::Options if self.tty.host == Host::Program => self.say("That is not available here."),
            Own::Save => return self.confirm_save(),
            Own::Named => return self.named_command(count),
            Own::Repeat => return self.repeat(),
            Own::ListNamed => self.list_commands_by_name(),
            Own::Help => self.help(),
            Own::Options => self.change_options(),
            Own::Recall => self.recall_message(0),
            // Whoever owns the real terminal sees this key go by.
            Own::Redraw => {}
            Own::Version => self.say(&format!("{VERSION} plays by the rules of NetHack 3.6.7.")),
            Own::ShortVersion => self.say(&format!("{VERSION}.")),
            Own::WhatDoes => self.explain_key(),
        }
        Request::Nothing
    }

    pub(super) fn recall_message(&mut self, back: usize) {
        let top_line = &mut self.tty.top_line;
        if let Some(text) = top_line.recall(back).map(str::to_owned) {
            *top_line.edit() = text;
            top_line.set_state(State::Read);
            self.tty.last_order.recalled = Some(back);
        }
    }

    fn confirm_save(&mut self) -> Request {
        let answer = self.choose(&Choice { prompt: "Really save?", keys: "yn", default: Some('n') });
        self.tty.top_line.clear();
        if answer == Some('y') { Request::Save } else { Request::Nothing }
    }

    fn change_options(&mut self) {
        let Some(world) = self.world.as_deref_mut() else { return };
        let rows = switches().map(|(name, switch)| {
            let is_on = *switch(&mut world.settings, &mut self.tty.preferences);
            Row::Entry { label: Label::Text(format!("{name:<15} [{is_on}]").into()), key: None, group: None }
        });
        let menu = Menu { title: Some("Set what options?".to_owned()), picking: Picking::Many, rows: rows.collect() };
        let picks = self.menu(&menu).unwrap_or_default();
        let Some(world) = self.world.as_deref_mut() else { return };
        for (_, switch) in picks.iter().filter_map(|pick| switches().nth(pick.row)) {
            *switch(&mut world.settings, &mut self.tty.preferences) ^= true;
        }
    }
}
