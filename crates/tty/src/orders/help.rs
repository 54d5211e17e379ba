//! Help, made from the table of commands and the player's own bindings.

use luckstone_rules::{Gait, Label, Menu, Order, Page, Picking, Row};

use super::bindings::{self, Binding};
use crate::dialog::Dialog;
use crate::keys::{ESCAPE, key_name};
use crate::state::{Host, Tty};
use crate::window::Card;

const PRIMER: &str = "\
You are the @.  Go down through the dungeon, and try to stay alive.

  y k u     7 8 9     These keys take one step; the digits do if the option
  h . l     4 . 6     number_pad is on.  Step into a monster to attack it,
  b j n     1 2 3     or into a door to open it.

A capital runs until something is in the way.  G and a direction runs until
something of interest turns up, and g stops at forks too.  m steps without
attacking or picking up, and F attacks a square that seems empty.

A number before a command repeats it: 20s searches for twenty turns.
Escape backs out of any question, and Space dismisses --More--.

  < >   stairs         ) weapon    [ armor     % food      ! potion
  | -   walls          ? scroll    / wand      = ring      \" amulet
  . #   floor, passage ( tool      * gem       $ gold      + door or book
  ^ _ { trap, altar, fountain      Letters are monsters.

To begin with:  i inventory   , pick up   e eat   s search   > go down
                ; look at something       S save and leave";

/// With walking, the ten keys that matter most.
const FIRST_COMMANDS: [(&str, &str); 9] = [
    ("autoexplore", "explore"),
    ("pickup", "pick up"),
    ("inventory", "list your things"),
    ("eat", "eat"),
    ("search", "search, or wait"),
    ("down", "go down stairs"),
    ("glance", "ask what a thing is"),
    ("save", "save and leave"),
    ("help", "help"),
];

#[derive(Clone, Copy)]
enum Topic {
    Primer,
    ByKey,
    ByName,
    FirstKeys,
    Search,
}

const TOPICS: [(Topic, &str, Option<char>); 5] = [
    (Topic::Primer, "How to play", None),
    (Topic::ByKey, "Commands by key", None),
    (Topic::ByName, "Commands by name", None),
    (Topic::FirstKeys, "The keys to begin with", None),
    (Topic::Search, "Search the commands and options", Some('/')),
];
const TOPICS_FOR_PROGRAMS: usize = 3;

impl Tty {
    /// Has the keys that matter most stand beside the map, for the next few commands.
    pub fn show_first_keys(&mut self) {
        self.card = Some(Card::new(self.first_keys()));
        self.revision += 1;
    }

    fn first_keys(&self) -> Vec<String> {
        let line = |keys: &str, use_of_it: &str| format!("{keys:<8}{use_of_it}");
        let commands = FIRST_COMMANDS.iter();
        let commands = commands.filter_map(|(name, does)| Some(line(&key_name(self.key_for_command(name)?), does)));
        let ending = [String::new(), "Space clears a waiting message.".to_owned()];
        [line("Arrows", "walk, fight, open doors")].into_iter().chain(commands).chain(ending).collect()
    }
}

impl Dialog<'_> {
    pub(super) fn help(&mut self) {
        let topics = if self.tty.host == Host::Program { &TOPICS[..TOPICS_FOR_PROGRAMS] } else { &TOPICS };
        let rows =
            topics.iter().map(|&(_, text, key)| Row::Entry { label: Label::Text(text.into()), key, group: None });
        let menu = Menu { title: Some("Select one item:".to_owned()), picking: Picking::One, rows: rows.collect() };
        match self.menu(&menu).unwrap_or_default().first().map(|pick| topics[pick.row].0) {
            Some(Topic::Primer) => self.show_text(PRIMER.lines().map(str::to_owned).collect()),
            Some(Topic::ByKey) => self.list_commands_by_key(),
            Some(Topic::ByName) => self.list_commands_by_name(),
            Some(Topic::FirstKeys) => self.show_text(self.tty.first_keys()),
            Some(Topic::Search) => self.search_help(),
            None => {}
        }
    }

    pub(super) fn list_commands_by_name(&mut self) {
        self.show_text(self.commands_by_name());
    }

    fn commands_by_name(&self) -> Vec<String> {
        let mut commands = self.available_commands();
        commands.sort_by_key(|binding| binding.name());
        let line = |binding: Binding| {
            let keys: Vec<String> = bindings::keys_of(binding, self.tty).into_iter().map(key_name).collect();
            format!("#{:<15}{:<4} {}", binding.name(), keys.join(" "), binding.help())
        };
        commands.into_iter().map(line).collect()
    }

    fn list_commands_by_key(&mut self) {
        let keys_of =
            |binding: Binding| bindings::keys_of(binding, self.tty).into_iter().map(move |key| (key, binding.help()));
        let mut keys: Vec<_> = self.available_commands().into_iter().flat_map(keys_of).collect();
        keys.sort_by_key(|&(key, _)| (!key.is_ascii_alphabetic(), !key.is_ascii_graphic(), key.to_ascii_lowercase()));
        self.show_text(keys.into_iter().map(|(key, help)| explanation(key, help)).collect());
    }

    /// Lists the lines that have all the words typed.
    fn search_help(&mut self) {
        let Some(wanted) = self.line("Search the help for:").filter(|wanted| !wanted.trim().is_empty()) else { return };
        let options = crate::options::summaries().map(|(name, help)| format!("option {name}: {help}"));
        let wanted = wanted.trim().to_lowercase();
        let has_them = |line: &String| wanted.split_whitespace().all(|word| line.to_lowercase().contains(word));
        match self.commands_by_name().into_iter().chain(options).filter(has_them).collect::<Vec<_>>() {
            found if found.is_empty() => self.say(&format!("Nothing in the help mentions \"{wanted}\".")),
            found => self.show_text(found),
        }
    }

    pub(super) fn explain_key(&mut self) {
        self.tty.last_order = super::LastOrder::default();
        let key = self.ask_key("What command?");
        let binding = bindings::of_key(key, self.tty).filter(|&binding| self.offers(binding));
        let help = match (super::step(key, None, &self.tty.preferences), super::prefix_of(key, self.tty)) {
            (Some(Order::Move { gait: Gait::Walk, .. }), _) => Some("take a step"),
            (Some(_), _) => Some("run"),
            (_, Some(Gait::Fight)) => Some("attack in the direction that follows"),
            (_, Some(Gait::Run(_))) => Some("run in the direction that follows"),
            (_, Some(_)) => Some("step without attacking or picking up"),
            _ if key == ESCAPE => Some("back out of a question"),
            _ => binding.filter(|binding| self.is_wizard() || !binding.is_for_wizards()).map(Binding::help),
        };
        match help {
            Some(help) => self.say(&explanation(key, help)),
            None => self.say(&format!("No such command '{}'.", key_name(key))),
        }
    }

    fn available_commands(&self) -> Vec<Binding> {
        bindings::all()
            .filter(|&binding| self.offers(binding))
            .filter(|binding| self.is_wizard() || !binding.is_for_wizards())
            .collect()
    }

    fn show_text(&mut self, lines: Vec<String>) {
        self.page(&Page { lines, full_screen: true });
    }
}

fn explanation(key: u8, help: &str) -> String {
    format!("{:<8}{help}.", key_name(key))
}
