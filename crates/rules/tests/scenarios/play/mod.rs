//! Moving, fighting, locks, monsters and magic.

mod doors;
mod fighting;
mod forcing;
mod lockwork;
mod magic;
mod monsters;
mod moving;
mod narration;
mod pets;
mod sight;
mod traps;

#[track_caller]
pub(crate) fn assert_odds(hits: usize, trials: usize, probability: f64) {
    crate::sampling::assert_odds("it came up", hits, trials, probability);
}
