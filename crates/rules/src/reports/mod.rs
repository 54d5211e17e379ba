//! Pages of text about the hero, which commands, magic and the end of a game all show.

mod attributes;
mod condition;
mod conduct;
mod infobox;
mod insight;
mod plan;
mod prices;
mod tense;
mod tolls;

pub(crate) use attributes::{attribute_lines, autopickup_symbols, character_lines, level_name};
pub(crate) use conduct::conduct_lines;
pub use infobox::look_up;
pub(crate) use infobox::{known_of_item, known_of_square};
pub(crate) use insight::piety_adverb;
pub(crate) use plan::plan;
pub(crate) use prices::price_lines;
pub(crate) use tolls::{count_gone, genocided, vanquished};
