//! The `.des` language: from a file's text to the blueprints of its levels. The rules build levels from those.

mod blueprint;
mod files;
mod lexer;
mod names;
mod parser;
mod values;

pub use blueprint::*;
pub use files::{MAX_FILE_BYTES, add_file, faults_in, find, load_file, load_folder, read_file};
pub use parser::{MAX_NESTING, parse};
pub use values::*;

/// What is wrong with a level file, and where.
#[derive(Debug, thiserror::Error)]
#[error("{file}{}: {problem}", at.map(|(line, column)| format!(" line {line}, column {column}")).unwrap_or_default())]
pub struct DesError {
    pub file: String,
    /// The line and the column, from 1.
    pub at: Option<(usize, usize)>,
    pub problem: String,
}

/// A problem, at so many bytes into the text.
pub(crate) struct Fault(usize, String);

impl Fault {
    fn in_file(self, file: &str, text: &str) -> DesError {
        let before = text.get(..self.0).unwrap_or(text);
        let line = before.rsplit('\n').next().unwrap_or_default();
        let at = (1 + before.matches('\n').count(), 1 + line.chars().count());
        DesError { file: file.to_owned(), at: Some(at), problem: self.1.replace(char::is_control, "?") }
    }
}
