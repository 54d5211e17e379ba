//! From the first stairs to ascension.

mod ascension;
mod branches;
mod endgame;
mod pilot;
