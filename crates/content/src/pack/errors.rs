//! What is wrong with a pack, and where.

use std::fmt;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{file}{}: {problem}", line.map(|line| format!(" line {line}")).unwrap_or_default())]
pub struct PackError {
    pub file: String,
    pub line: Option<usize>,
    pub problem: String,
}

impl PackError {
    /// What a pack's author wrote is never sent to a terminal as it is.
    pub(crate) fn in_file(file: &str, problem: impl ToString) -> Self {
        const LONGEST: usize = 2000;
        let plain = |text: &str| text.chars().take(LONGEST).map(|it| if it.is_control() { '?' } else { it }).collect();
        Self { file: plain(file), line: None, problem: plain(&problem.to_string()) }
    }
}

/// Every fault that was found, a line each.
#[derive(Debug, Default, thiserror::Error)]
pub struct PackErrors(pub Vec<PackError>);

impl From<PackError> for PackErrors {
    fn from(error: PackError) -> Self {
        Self(vec![error])
    }
}

impl fmt::Display for PackErrors {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0.iter().map(PackError::to_string).collect::<Vec<_>>().join("\n"))
    }
}
