//! How heroes, items, monsters and levels are made.

mod births;
mod engraving;
mod extra_kit;
mod heroes;
mod items;
mod levels;
mod monsters;
mod special_rooms;
mod wishes;
mod wizardry;

use crate::sampling::{assert_odds, tour};
