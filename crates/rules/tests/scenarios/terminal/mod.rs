//! The screen, and what each key does at each kind of prompt.

mod commands;
mod menus;
mod messages;
mod rogue_level;
