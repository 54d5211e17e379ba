//! The schema of a pack: one module for each kind of definition.

mod artifact;
mod attack;
mod body;
mod color;
mod den;
mod draught;
mod dungeon;
mod firearm;
mod food;
mod habits;
mod item;
mod loadout;
mod make;
mod making;
mod monster_class;
mod property;
mod prose;
mod quest;
mod roamer;
mod role;
mod rooms;
mod script;
mod shop;
mod skill;
mod species;
mod spell;
mod switches;
mod tool;
mod trap;
mod warfare;
mod zap;

pub use artifact::*;
pub use attack::*;
pub use body::*;
pub use color::*;
pub use den::*;
pub use draught::*;
pub use dungeon::*;
pub use firearm::*;
pub use food::*;
pub use habits::*;
pub use item::*;
pub use loadout::*;
pub use make::*;
pub use making::*;
pub use monster_class::*;
pub use property::*;
pub use prose::*;
pub use quest::*;
pub use roamer::*;
pub use role::*;
pub use rooms::*;
pub use script::*;
pub use shop::*;
pub use skill::*;
pub use species::*;
pub use spell::*;
pub use switches::*;
pub use tool::*;
pub use trap::*;
pub use warfare::*;
pub use zap::*;

/// The headings that a pack's files may use.
pub(crate) const SECTIONS: &[&str] = &[
    "species", "item", "artifact", "role", "race", "loadout", "shop", "branch", "landmark", "den", "template", "level",
    "property", "quest", "prose", "rules",
];
