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

/// Asserts that `hits` of `trials` is within four standard deviations of a probability.
#[track_caller]
pub(crate) fn assert_odds(hits: usize, trials: usize, probability: f64) {
    let expected = trials as f64 * probability;
    let tolerance = 4.0 * (expected * (1.0 - probability)).sqrt();
    assert!((hits as f64 - expected).abs() <= tolerance, "{hits} of {trials}, but expected {expected:.0}");
}
