//! Shops, vaults and the watch: whose things are, what they cost, and what the hero owes.

mod order;
mod ownership;
mod prices;
mod shop;

pub use order::*;
pub use ownership::*;
pub use shop::*;
