//! Reading a command: a count, a prefix, and a key or a name after `#`.

mod bindings;
mod by_name;
mod help;
mod options_menu;
mod own_commands;

use luckstone_rules::{Gait, Order};
use luckstone_world::{Pace, World};

use crate::dialog::Dialog;
use crate::keys::{ESCAPE, control, direction_of, key_name, meta, run_direction_of};
use crate::options::Preferences;
use crate::prompt::Asking;
use crate::state::{Host, Tty};
use bindings::{Binding, Own};
pub(crate) use bindings::{bindable_names, command_names};

const MAX_COUNT: u32 = 32_767;
const MAX_REPEATED_ANSWERS: usize = 16;
/// The commands that `m` may come before.
const TAKE_A_PREFIX: [&str; 10] =
    ["apply", "pickup", "travel", "loot", "eat", "offer", "tip", "teleport", "up", "down"];

/// What `BIND` calls the prefixes, and the key that begins a count on the number pad.
const PREFIXES: [(&str, Gait); 8] = [
    ("fight", Gait::Fight),
    ("fight.numpad", Gait::Fight),
    ("nopickup", Gait::Careful),
    ("reqmenu", Gait::Careful),
    ("rush", Gait::Run(Pace::Wary)),
    ("run", Gait::Run(Pace::Steady)),
    ("run.numpad", Gait::Run(Pace::Steady)),
    ("run.nopickup", Gait::Run(Pace::Headlong)),
];
const COUNT: &str = "count";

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
        self.tty.age_card();
        let recalled = self.tty.last_order.recalled.take();
        if recalled.is_some() {
            self.tty.top_line.discard();
        }
        if let Some(gait) = prefix_of(key, self.tty) {
            return self.after_prefix(key, gait, count);
        }
        self.tty.top_line.clear();
        if let Some(order) = step(key, count, &self.tty.preferences) {
            return self.request(order);
        }
        match bindings::of_key(key, self.tty).filter(|&binding| self.offers(binding)) {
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

    fn offers(&self, binding: Binding) -> bool {
        binding.is_offered(self.tty, self.world.as_deref())
    }

    fn command_key(&mut self) -> u8 {
        match self.key() {
            ESCAPE if self.tty.preferences.escape_is_meta => {
                Some(self.key()).filter(|&key| key != ESCAPE).map_or(ESCAPE, meta)
            }
            key => key,
        }
    }

    fn counted_key(&mut self) -> (Option<u32>, u8) {
        let first = match (self.command_key(), self.tty.preferences.number_pad) {
            (key, true) if begins_count(key, self.tty) => self.command_key(),
            (key, true) => return (None, key),
            (key, false) => key,
        };
        let (count, key) = self.count_from(first, MAX_COUNT, Self::command_key);
        (count.filter(|&count| count > 0), key)
    }

    fn after_prefix(&mut self, prefix: u8, gait: Gait, count: Option<u32>) -> Request {
        let key = self.asking(Asking::Way { takes_commands: gait == Gait::Careful }, Self::key);
        self.tty.top_line.clear();
        if let Some(direction) = direction_of(key, &self.tty.preferences) {
            return self.request(Order::Move { direction, gait, count });
        }
        match bindings::of_key(key, self.tty) {
            Some(Binding::Rule(command)) if gait == Gait::Careful && TAKE_A_PREFIX.contains(&command.name) => {
                return self.request(Order::Command { command, count, is_careful: true });
            }
            _ if key == ESCAPE => {}
            _ if let Some(deed) = impossible_move(prefix, gait, key) => self.say(&format!("You can't {deed}.")),
            _ => self.refuse_direction(&format!("Invalid direction for '{}' prefix.", key_name(prefix)), &[]),
        }
        Request::Nothing
    }

    fn carry_out(&mut self, binding: Binding, count: Option<u32>) -> Request {
        match binding {
            Binding::Rule(command) => self.request(Order::Command { command, count, is_careful: false }),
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
}

/// The gait that a key announces, under the player's bindings.
fn prefix_of(key: u8, tty: &Tty) -> Option<Gait> {
    match tty.controls.bound_to(key) {
        Some(_) if step(key, None, &tty.preferences).is_some() => None,
        Some(name) => PREFIXES.iter().find(|prefix| prefix.0 == name).map(|prefix| prefix.1),
        None => prefix(key, &tty.preferences),
    }
}

fn prefix(key: u8, preferences: &Preferences) -> Option<Gait> {
    match (key, preferences.number_pad) {
        (b'F', _) | (b'-', true) => Some(Gait::Fight),
        (b'm', _) => Some(Gait::Careful),
        (b'M', _) => Some(Gait::Run(Pace::Headlong)),
        (b'g', _) => Some(Gait::Run(Pace::Wary)),
        (b'5', true) if preferences.has_pc_keys => Some(Gait::Run(Pace::Wary)),
        (b'G', _) | (b'5', true) => Some(Gait::Run(Pace::Steady)),
        _ if preferences.has_pc_keys && key == meta(b'5') => Some(Gait::Run(Pace::Steady)),
        _ => None,
    }
}

fn begins_count(key: u8, tty: &Tty) -> bool {
    match tty.preferences.number_pad {
        true => tty.controls.bound_to(key).map_or(key == b'n', |name| name == COUNT),
        false => key.is_ascii_digit(),
    }
}

/// Whether the key is a step, a prefix or the start of a count, and so no command.
fn is_taken(key: u8, tty: &Tty) -> bool {
    begins_count(key, tty) || prefix_of(key, tty).is_some() || step(key, None, &tty.preferences).is_some()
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

pub(crate) fn begins_command(key: u8, tty: &Tty, world: Option<&World>) -> bool {
    let is_wizard = world.is_some_and(World::is_wizard);
    let is_available = |binding: Binding| match binding {
        Binding::Own(Own::Save | Own::Options | Own::Redraw) => tty.host == Host::Person,
        _ => (is_wizard || !binding.is_for_wizards()) && binding.is_offered(tty, world),
    };
    is_taken(key, tty) || bindings::of_key(key, tty).is_some_and(is_available)
}

/// Whether it gives a command that `m` may come before.
pub(crate) fn follows_prefix(key: u8, tty: &Tty) -> bool {
    bindings::of_key(key, tty).is_some_and(|binding| TAKE_A_PREFIX.contains(&binding.name()))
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
