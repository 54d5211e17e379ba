//! Help, made from the table of commands.

use luckstone_rules::{Gait, Label, Menu, Order, Page, Picking, Row};

use super::bindings::{self, Binding};
use crate::dialog::Dialog;
use crate::keys::{ESCAPE, key_name};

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

impl Dialog<'_> {
    pub(super) fn help(&mut self) {
        let topics = ["How to play", "Commands by key", "Commands by name"];
        let rows = topics.map(|topic| Row::Entry { label: Label::Text(topic.into()), key: None, group: None }).into();
        let menu = Menu { title: Some("Select one item:".to_owned()), picking: Picking::One, rows };
        match self.menu(&menu).unwrap_or_default().first().map(|pick| pick.row) {
            Some(0) => self.show_text(PRIMER.lines().map(str::to_owned).collect()),
            Some(1) => self.list_commands_by_key(),
            Some(_) => self.list_commands_by_name(),
            None => {}
        }
    }

    pub(super) fn list_commands_by_name(&mut self) {
        let mut commands = self.available_commands();
        commands.sort_by_key(|binding| binding.name());
        let line = |binding: Binding| {
            format!("#{:<15}{:<5}{}", binding.name(), binding.key().map(key_name).unwrap_or_default(), binding.help())
        };
        self.show_text(commands.into_iter().map(line).collect());
    }

    fn list_commands_by_key(&mut self) {
        let commands = self.available_commands().into_iter();
        let mut keys: Vec<_> = commands.filter_map(|binding| Some((binding.key()?, binding.help()))).collect();
        keys.sort_by_key(|&(key, _)| (!key.is_ascii_alphabetic(), !key.is_ascii_graphic(), key.to_ascii_lowercase()));
        self.show_text(keys.into_iter().map(|(key, help)| explanation(key, help)).collect());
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
