//! The regular expressions of a player's options, which pick out messages, menu lines and items.

use regex::bytes::{Regex, RegexBuilder};
use serde::{Deserialize, Serialize};

/// The most that one list of patterns may hold.
pub const MAX_PATTERNS: usize = 1000;
const MAX_TEXT_BYTES: usize = 1000;
const MAX_COMPILED_BYTES: usize = 64 << 10;

/// A POSIX extended expression, which may match any part of a text. Matching takes linear time.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Pattern {
    text: String,
    regex: Regex,
}

impl Pattern {
    pub fn new(text: &str) -> Result<Self, String> {
        if text.len() > MAX_TEXT_BYTES {
            return Err(format!("the pattern is longer than the limit of {MAX_TEXT_BYTES} bytes"));
        }
        match RegexBuilder::new(&from_posix(text)).unicode(false).size_limit(MAX_COMPILED_BYTES).build() {
            Ok(regex) => Ok(Self { text: text.to_owned(), regex }),
            Err(regex::Error::CompiledTooBig(limit)) => {
                Err(format!("the pattern {text:?} compiles to more than the limit of {limit} bytes"))
            }
            Err(error) => {
                let report = error.to_string();
                let cause = report.lines().last().unwrap_or_default().trim_start_matches("error: ");
                Err(format!("{text:?} is not a regular expression: {cause}"))
            }
        }
    }

    pub fn is_match(&self, text: &str) -> bool {
        self.regex.is_match(text.as_bytes())
    }

    pub fn as_str(&self) -> &str {
        &self.text
    }
}

/// In POSIX a `)` that closes nothing is itself, and brackets hold no escapes and no operators.
/// A leading `*` is meant as a wildcard, and needs no meaning.
fn from_posix(text: &str) -> String {
    let (mut rest, mut translated) = (text.trim_start_matches('*'), String::new());
    // Where the members of the open bracket begin.
    let mut members = None;
    let mut open_groups = 0;
    while let Some(letter) = rest.chars().next() {
        let mut length = letter.len_utf8();
        match (letter, members) {
            ('\\', None) => length += rest[1..].chars().next().map_or(0, char::len_utf8),
            ('(', None) => open_groups += 1,
            (')', None) if open_groups > 0 => open_groups -= 1,
            (')', None) => translated.push('\\'),
            ('[', None) => {
                length += usize::from(rest.starts_with("[^"));
                members = Some(translated.len() + length);
            }
            ('[', Some(_)) if let Some(end) = rest.find(":]").filter(|_| rest.starts_with("[:")) => length = end + 2,
            (']', Some(start)) if translated.len() > start => members = None,
            ('[' | ']' | '\\' | '&' | '~', Some(_)) => translated.push('\\'),
            _ => {}
        }
        translated.push_str(&rest[..length]);
        rest = &rest[length..];
    }
    translated
}

impl PartialEq for Pattern {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

impl Eq for Pattern {}

impl TryFrom<String> for Pattern {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        Self::new(&text)
    }
}

impl From<Pattern> for String {
    fn from(pattern: Pattern) -> Self {
        pattern.text
    }
}
