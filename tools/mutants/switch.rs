//! Added to a copy of the `content` crate: says which mutant is in force, and counts the visits to the others.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

pub static SITE: AtomicUsize = AtomicUsize::new(usize::MAX);
pub static CHOICE: AtomicUsize = AtomicUsize::new(0);
pub static VISITS: [AtomicUsize; 1 << 13] = [const { AtomicUsize::new(0) }; 1 << 13];

/// 0 for the code as it was written.
#[inline(never)]
pub fn at(site: usize) -> usize {
    VISITS[site].store(VISITS[site].load(Relaxed) + 1, Relaxed);
    if SITE.load(Relaxed) == site { CHOICE.load(Relaxed) } else { 0 }
}
