//! The Yendorian army: each figure that is published for the sergeant, and the like for the other ranks.

mod bribes;
mod dealings;
mod muster;
mod reveille;

const RANKS: [&str; 4] = ["soldier", "sergeant", "lieutenant", "captain"];
