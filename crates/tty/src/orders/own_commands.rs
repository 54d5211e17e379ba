//! The commands that concern the terminal and not the game.

use luckstone_rules::{Choice, Page};

use super::Request;
use super::bindings::Own;
use crate::dialog::Dialog;
use crate::options::Recall;
use crate::state::Host;
use crate::top_line::State;

const RECALLED_SINGLY: usize = 2;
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
            Own::Shell => self.say("'#shell' command not available.  Use #suspend."),
            Own::Suspend => self.keys.suspend(),
            Own::Version => self.say(&format!("{VERSION} plays by the rules of NetHack 3.6.7.")),
            Own::ShortVersion => self.say(&format!("{VERSION}.")),
            Own::WhatDoes => self.explain_key(),
        }
        Request::Nothing
    }

    /// Shows the line that came `back` lines before the latest, or all of them.
    pub(super) fn recall_message(&mut self, back: usize) {
        let (style, top_line) = (self.tty.preferences.recall, &mut self.tty.top_line);
        if style == Recall::Single || style == Recall::Combination && back < RECALLED_SINGLY {
            let lines = top_line.recall().len().max(1);
            let text = top_line.recall().nth(back % lines).map(str::to_owned);
            if let Some(text) = text {
                *top_line.edit() = text;
                top_line.set_state(State::Read);
                self.tty.last_order.recalled = Some(back);
            }
            return;
        }
        let mut messages: Vec<&str> = top_line.recall().collect();
        if style == Recall::Full {
            messages.reverse();
        }
        let lines = ["Message History", ""].into_iter().chain(messages.into_iter().flat_map(str::lines));
        let page = Page { lines: lines.map(str::to_owned).collect(), full_screen: false };
        self.page(&page);
    }

    fn confirm_save(&mut self) -> Request {
        let answer = self.choose(&Choice { prompt: "Really save?", keys: "yn", default: Some('n') });
        self.tty.top_line.clear();
        if answer == Some('y') { Request::Save } else { Request::Nothing }
    }
}
