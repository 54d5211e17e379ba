//! `MSGTYPE`: the messages to hide, and those to stop at.

use luckstone_world::{MAX_PATTERNS, Pattern};

use super::Controls;
use crate::options::values::{name_of, one_of};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(crate) enum Treatment {
    Show,
    Hide,
    Stop,
    /// Hidden if it was also the message before.
    Once,
}

const TREATMENTS: &[(&str, Treatment)] = &[
    ("show", Treatment::Show),
    ("hide", Treatment::Hide),
    ("noshow", Treatment::Hide),
    ("stop", Treatment::Stop),
    ("more", Treatment::Stop),
    ("norep", Treatment::Once),
];

impl Controls {
    /// Takes such as `hide "You swap places with .*"`.
    pub(crate) fn add_message_rule(&mut self, text: &str) -> Result<(), String> {
        let parts = text.split_once('"').and_then(|(treatment, rest)| Some((treatment, rest.rsplit_once('"')?.0)));
        let (treatment, pattern) = parts.ok_or("write a type and then a pattern in quotes, as in hide \"You hear\"")?;
        if self.message_rules.len() >= MAX_PATTERNS {
            return Err(format!("there are more than the limit of {MAX_PATTERNS} patterns"));
        }
        self.message_rules.push((one_of(treatment.trim(), TREATMENTS)?, Pattern::new(pattern)?));
        Ok(())
    }

    pub(crate) fn show_message_rules(&self) -> String {
        let line = |(treatment, pattern): &(_, Pattern)| {
            format!("{} \"{}\"\n", name_of(*treatment, TREATMENTS), pattern.as_str())
        };
        self.message_rules.iter().map(line).collect()
    }

    pub(crate) fn has_message_rules(&self) -> bool {
        !self.message_rules.is_empty()
    }

    /// The last rule that matches holds.
    pub(crate) fn treatment_of(&self, message: &str) -> Treatment {
        let rule = self.message_rules.iter().rfind(|(_, pattern)| pattern.is_match(message));
        rule.map_or(Treatment::Show, |&(treatment, _)| treatment)
    }
}
