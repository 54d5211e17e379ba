//! Commands that work magic.

mod casting;
mod jumping;
mod marker;
mod potions;
mod reading;
mod repertoire;
mod snapping;
mod studying;
mod talents;
mod wands;

pub(crate) use marker::write_with_marker;
pub(crate) use snapping::break_wand;
pub(crate) use studying::go_on_studying;
pub(crate) use wands::{backfires, crumble_if_spent, release, spend_charge};

use super::Command;

pub(super) const COMMANDS: &[Command] = &[
    Command::new("zap", "zap a wand", |game, _| wands::zap(game)).key(b'z'),
    Command::new("quaff", "drink a potion", |game, _| potions::quaff(game)).key(b'q'),
    Command::new("dip", "dip one thing into another", |game, _| potions::dip(game)).meta(b'd'),
    Command::new("read", "read a scroll or a spellbook", |game, _| reading::read(game)).key(b'r'),
    Command::new("cast", "cast a spell", |game, _| casting::choose_and_cast(game)).key(b'Z'),
    Command::new("seespells", "list and reorder known spells", |game, _| repertoire::list(game)).key(b'+'),
    Command::new("teleport", "teleport around the level", |game, _| talents::teleport(game)).control(b't'),
    Command::new("turn", "turn undead away", |game, _| talents::turn_undead(game)).meta(b't'),
    Command::new("jump", "jump to another square", |game, _| jumping::jump(game)).meta(b'j'),
];
