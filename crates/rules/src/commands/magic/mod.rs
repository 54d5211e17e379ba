//! Commands that work magic.

mod potions;
mod wands;

pub(crate) use wands::{backfires, crumble_if_spent, release, spend_charge};

use super::Command;

pub(super) const COMMANDS: &[Command] = &[
    Command::new("zap", "zap a wand", |game, _| wands::zap(game)).key(b'z'),
    Command::new("quaff", "drink a potion", |game, _| potions::quaff(game)).key(b'q'),
    Command::new("dip", "dip one thing into another", |game, _| potions::dip(game)).meta(b'd'),
];
