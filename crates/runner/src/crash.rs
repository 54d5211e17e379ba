//! A panic in the rules, turned into an error for the one game that it happened in.

use std::panic::{AssertUnwindSafe, catch_unwind};

/// A fault in the program, which spoils whatever it was changing.
#[derive(Clone, Debug, thiserror::Error)]
#[error("the game broke down: {0}")]
pub struct Crash(pub(crate) String);

impl Crash {
    /// Whatever `work` was changing must not be used after an error.
    #[inline]
    pub fn catch<T>(work: impl FnOnce() -> T) -> Result<T, Crash> {
        catch_unwind(AssertUnwindSafe(work)).map_err(|panic| {
            let text = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
            Crash(text.unwrap_or("for no stated reason").to_owned())
        })
    }
}
