//! What things are called, as far as the hero knows them.

mod creatures;
mod grammar;
mod items;
mod kinds;
mod order;
mod places;
mod prices;

pub use creatures::species_with_article;
pub use grammar::*;
pub use items::{Detail, glow_verb};
pub use places::warning_name;
