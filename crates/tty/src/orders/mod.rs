//! Reading a command: a count, a prefix, and a key or a name after `#`.

mod bindings;
mod help;
mod own_commands;

use luckstone_rules::{Gait, Order};
use luckstone_world::Pace;

use crate::dialog::Dialog;
use crate::keys::{ESCAPE, control, direction_of, key_name, run_direction_of};
use crate::options::Preferences;
use crate::prompt::Asking;
use crate::state::{Host, Tty};
use bindings::{Binding, Own};

const MAX_COUNT: u32 = 32_767;
const MAX_REPEATED_ANSWERS: usize = 16;
/// The commands that `m` may come before.
const TAKE_A_PREFIX: [&str; 10] =
    ["apply", "pickup", "travel", "loot", "eat", "offer", "tip", "teleport", "up", "down"];

/// What the keys of one command came to.
#[derive(Clone, Copy, Debug)]
pub enum Request {
    Play(Order),
    Save,
    /// Nothing that concerns the game.
    Nothing,
}

/// What `^A` does again.
#[derive(Clone, Debug, Default, serde::Serialize, serde::Deserialize)]
pub(crate) struct LastOrder {
    order: Option<Order>,
    /// The items and directions that it was given.
    answers: Vec<u8>,
    /// How many of them have been given this time.
    answered: usize,
    /// How many steps back `^P` has gone, if that was the last command.
    recalled: Option<usize>,
}

impl Dialog<'_> {
    pub(crate) fn read_request(&mut self) -> Request {
        let (count, key) = self.counted_key();
        let recalled = self.tty.last_order.recalled.take();
        if recalled.is_some() {
            self.tty.top_line.discard();
        }
        if let Some(gait) = prefix(key, &self.tty.preferences) {
            return self.after_prefix(key, gait, count);
        }
        self.tty.top_line.clear();
        if let Some(order) = step(key, count, &self.tty.preferences) {
            return self.request(order);
        }
        match bindings::of_key(key, &self.tty.preferences) {
            Some(Binding::Own(Own::Recall)) => self.recall_message(recalled.map_or(0, |back| back + 1)),
            Some(binding) if binding.is_for_wizards() && !self.is_wizard() => self.say("You can't do that!"),
            Some(binding) => return self.carry_out(binding, count),
            None if key == ESCAPE => {}
            None if key == b'!' => self.say("'#shell' command not available."),
            None => self.say(&format!("Unknown command '{}'.", key_name(key))),
        }
        Request::Nothing
    }

    /// The answer to a question of which item or which way, from memory if the command is being repeated.
    pub(crate) fn repeatable_key(&mut self) -> u8 {
        let last = &self.tty.last_order;
        let remembered = last.answers.get(last.answered).copied();
        let key = remembered.unwrap_or_else(|| self.key());
        let last = &mut self.tty.last_order;
        if remembered.is_none() && last.answers.len() < MAX_REPEATED_ANSWERS {
            last.answers.push(key);
        }
        last.answered += 1;
        key
    }

    fn counted_key(&mut self) -> (Option<u32>, u8) {
        let first = match (self.key(), self.tty.preferences.number_pad) {
            (b'n', true) => self.key(),
            (key, true) => return (None, key),
            (key, false) => key,
        };
        let (count, key) = self.count_from(first, MAX_COUNT, Self::key);
        (count.filter(|&count| count > 0), key)
    }

    fn after_prefix(&mut self, prefix: u8, gait: Gait, count: Option<u32>) -> Request {
        let key = self.asking(Asking::Way { takes_commands: gait == Gait::Careful }, Self::key);
        self.tty.top_line.clear();
        if let Some(direction) = direction_of(key, &self.tty.preferences) {
            return self.request(Order::Move { direction, gait, count });
        }
        match bindings::of_key(key, &self.tty.preferences) {
            Some(binding) if gait == Gait::Careful && TAKE_A_PREFIX.contains(&binding.name()) => {
                return self.carry_out(binding, count);
            }
            _ if key == ESCAPE => {}
            _ if let Some(deed) = impossible_move(prefix, gait, key) => self.say(&format!("You can't {deed}.")),
            _ => self.say(&format!("Invalid direction for '{}' prefix.", key_name(prefix))),
        }
        Request::Nothing
    }

    fn carry_out(&mut self, binding: Binding, count: Option<u32>) -> Request {
        match binding {
            Binding::Rule(command) => self.request(Order::Command { command, count }),
            Binding::Own(own) => self.carry_out_own(own, count),
        }
    }

    fn request(&mut self, order: Order) -> Request {
        let last = &mut self.tty.last_order;
        last.order = Some(order);
        last.answers.clear();
        last.answered = 0;
        Request::Play(order)
    }

    fn repeat(&mut self) -> Request {
        self.tty.last_order.answered = 0;
        self.tty.last_order.order.map_or(Request::Nothing, Request::Play)
    }

    fn named_command(&mut self, count: Option<u32>) -> Request {
        let is_wizard = self.is_wizard();
        let line = self.completing_line("#", |start| bindings::completion(start, is_wizard)).unwrap_or_default();
        match bindings::named(line.trim()) {
            Some(binding) if binding.is_for_wizards() && !is_wizard => self.say("You can't do that."),
            Some(Binding::Own(Own::Named)) => {}
            Some(binding) => return self.carry_out(binding, count),
            None if line.trim().is_empty() => {}
            None => self.say(&format!("{}: unknown extended command.", line.trim())),
        }
        Request::Nothing
    }
}

fn prefix(key: u8, preferences: &Preferences) -> Option<Gait> {
    match (key, preferences.number_pad) {
        (b'F', _) | (b'-', true) => Some(Gait::Fight),
        (b'm', _) => Some(Gait::Careful),
        (b'M', _) => Some(Gait::Run(Pace::Headlong)),
        (b'g', _) => Some(Gait::Run(Pace::Wary)),
        (b'G', _) | (b'5', true) => Some(Gait::Run(Pace::Steady)),
        _ => None,
    }
}

fn step(key: u8, count: Option<u32>, preferences: &Preferences) -> Option<Order> {
    let (direction, gait) = if let Some(direction) = direction_of(key, preferences) {
        (direction, Gait::Walk)
    } else if let Some(direction) = run_direction_of(key, preferences) {
        (direction, Gait::Run(Pace::Headlong))
    } else if key == control(key) && !preferences.number_pad {
        (direction_of(key | 0x60, preferences)?, Gait::Run(Pace::Steady))
    } else {
        return None;
    };
    Some(Order::Move { direction, gait, count })
}

pub(crate) fn begins_command(key: u8, tty: &Tty, is_wizard: bool) -> bool {
    let preferences = &tty.preferences;
    let begins_count = if preferences.number_pad { key == b'n' } else { key.is_ascii_digit() };
    let is_available = |binding: Binding| match binding {
        Binding::Own(Own::Save | Own::Options | Own::Redraw) => tty.host == Host::Person,
        _ => is_wizard || !binding.is_for_wizards(),
    };
    begins_count
        || prefix(key, preferences).is_some()
        || step(key, None, preferences).is_some()
        || bindings::of_key(key, preferences).is_some_and(is_available)
}

/// Whether it gives a command that `m` may come before.
pub(crate) fn follows_prefix(key: u8, preferences: &Preferences) -> bool {
    bindings::of_key(key, preferences).is_some_and(|binding| TAKE_A_PREFIX.contains(&binding.name()))
}

/// What a prefix asks for with a direction that is not on the compass.
fn impossible_move(prefix: u8, gait: Gait, key: u8) -> Option<String> {
    let verb = match gait {
        Gait::Fight => "fight",
        Gait::Walk | Gait::Careful => "move",
        Gait::Run(_) if prefix == b'g' => "rush",
        Gait::Run(_) => "run",
    };
    let way = match key {
        b'.' if gait == Gait::Fight => "yourself",
        b'.' => "at yourself",
        b'<' => "upward",
        b'>' => "downward",
        _ => return None,
    };
    Some(format!("{verb} {way}"))
}
