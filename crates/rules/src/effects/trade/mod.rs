//! Shops. Goods change hands in `transfer`, which reports each move to `claims`; the rest follows from there.

mod billing;
mod claims;
mod damage;
mod fees;
mod keepers;
mod repairs;
mod robbery;
mod selling;
mod syndicates;
mod visits;

pub(crate) use selling::Selling;

use crate::prelude::*;

/// "1 zorkmid", "5 zorkmids".
pub(crate) fn zorkmids(amount: u32) -> String {
    counted(amount, "zorkmid")
}

impl Game<'_> {
    /// Whether what is happening now is the hero's doing. While a level is being made, they are on no square.
    fn is_heros_doing(&self) -> bool {
        self.hero_acts && self.hero_pos().on_map()
    }
}
