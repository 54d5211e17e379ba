//! `MENUCOLOR`: a style for the menu lines that match a pattern.

use luckstone_world::{MAX_PATTERNS, Pattern};

use super::Style;

#[derive(Clone, Debug, Default)]
pub(crate) struct MenuColors(Vec<(Pattern, Style)>);

impl MenuColors {
    /// `"blessed"=green&bold`, perhaps with a comment after it.
    pub(crate) fn add(&mut self, rule: &str) -> Result<(), String> {
        if self.0.len() >= MAX_PATTERNS {
            return Err(format!("the limit is {MAX_PATTERNS} menu colours"));
        }
        let (pattern, rest) = split_rule(rule.trim()).ok_or("write it as \"PATTERN\"=COLOR")?;
        let style = Style::parse(rest.split('#').next().unwrap_or_default())?;
        self.0.push((Pattern::new(pattern)?, style));
        Ok(())
    }

    /// The last rule that matches wins.
    pub(crate) fn style_of(&self, line: &str) -> Option<Style> {
        self.0.iter().rev().find(|(pattern, _)| pattern.is_match(line)).map(|&(_, style)| style)
    }

    pub(crate) fn rules(&self) -> impl Iterator<Item = String> {
        self.0.iter().map(|(pattern, style)| format!("\"{}\"={style}", pattern.as_str()))
    }
}

/// Between quotes a pattern may hold an `=` of its own.
fn split_rule(rule: &str) -> Option<(&str, &str)> {
    let quoted = ['"', '\''].into_iter().find_map(|quote| {
        let inside = rule.strip_prefix(quote)?;
        let split_at = |end: usize| Some((&inside[..end], inside[end + 1..].trim_start().strip_prefix('=')?));
        inside.match_indices(quote).find_map(|(end, _)| split_at(end))
    });
    quoted.or_else(|| rule.split_once('='))
}
