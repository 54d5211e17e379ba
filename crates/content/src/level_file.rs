//! The text of a level, which is parsed when it is first needed and only then.

use std::any::Any;
use std::sync::OnceLock;

#[derive(Debug)]
pub struct LevelFile {
    /// With its pack's folder, for errors.
    pub path: String,
    pub text: String,
    /// Its type belongs to the parser, which depends on this crate.
    parsed: OnceLock<Box<dyn Any + Send + Sync>>,
}

impl LevelFile {
    pub(crate) fn new(path: String, text: String) -> Self {
        Self { path, text, parsed: OnceLock::new() }
    }

    /// What `parse` made of the text the first time.
    pub fn parsed<T: Any + Send + Sync>(&self, parse: impl FnOnce(&str) -> T) -> Option<&T> {
        self.parsed.get_or_init(|| Box::new(parse(&self.text))).downcast_ref()
    }
}
