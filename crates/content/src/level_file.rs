//! The text of a level, which is parsed when it is first needed and only then.

use std::any::Any;
use std::collections::BTreeMap;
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

    /// No other pack has replaced or changed it.
    pub fn is_classic(&self) -> bool {
        self.path.starts_with("classic/")
    }

    /// With other values on the lines that first set those variables.
    pub(crate) fn with_variables(&self, values: &BTreeMap<String, String>) -> Result<Self, String> {
        let mut lines: Vec<String> = self.text.lines().map(str::to_owned).collect();
        let variable = |line: &str| Some(line.trim().strip_prefix('$')?.split_once('=')?.0.trim().to_owned());
        let variables: Vec<_> = lines.iter().map(|line| variable(line).unwrap_or_default()).collect();
        for (name, value) in values {
            let Some(index) = variables.iter().position(|known| known.eq_ignore_ascii_case(name)) else {
                let known: Vec<_> = variables.iter().map(String::as_str).filter(|it| !it.is_empty()).collect();
                return Err(format!("it sets no variable ${name}; {}", crate::suggestion(name, &known)));
            };
            lines[index] = format!("${} = {}", variables[index], value.replace('\n', " "));
        }
        Ok(Self::new(format!("[level] table for {}", self.path), lines.join("\n") + "\n"))
    }

    /// What `parse` made of the text the first time.
    pub fn parsed<T: Any + Send + Sync>(&self, parse: impl FnOnce(&str) -> T) -> Option<&T> {
        self.parsed.get_or_init(|| Box::new(parse(&self.text))).downcast_ref()
    }
}
