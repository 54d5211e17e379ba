//! A prompt, as the fields of `luckstone.Prompt`.

use luckstone_rules::Picking;
use luckstone_tty::{MenuLine, Prompt};
use pyo3::prelude::*;
use pyo3::types::PyDict;

/// `None` when the game waits for a command.
pub(crate) fn prompt_fields(py: Python, prompt: Prompt) -> PyResult<Option<Bound<PyDict>>> {
    let fields = PyDict::new(py);
    let (kind, question) = match prompt {
        Prompt::Command => return Ok(None),
        Prompt::More { lines } => ("more", lines.join("\n")),
        Prompt::Direction { question } => ("direction", question),
        Prompt::Choice { question, keys, default } => {
            fields.set_item("keys", keys)?;
            fields.set_item("default", default)?;
            ("choice", question)
        }
        Prompt::Item { question, letters } => {
            fields.set_item("keys", letters)?;
            ("item", question)
        }
        Prompt::Line { question, typed } => {
            fields.set_item("typed", typed)?;
            ("line", question)
        }
        Prompt::Square { cursor } => {
            // NLE's arrays leave out column 0.
            fields.set_item("cursor", (cursor.x - 1, cursor.y))?;
            ("square", String::new())
        }
        Prompt::Menu { picking, lines, page, pages } => {
            let picks = match picking {
                Picking::Nothing => "none",
                Picking::One => "one",
                Picking::Many => "many",
            };
            let keys = lines.iter().filter_map(|line| line.key).filter(|_| picking != Picking::Nothing);
            fields.set_item("keys", keys.collect::<String>())?;
            let lines = lines.into_iter().map(|MenuLine { text, key, is_picked }| (text, key, is_picked));
            fields.set_item("lines", lines.collect::<Vec<_>>())?;
            fields.set_item("picks", picks)?;
            fields.set_item("page", page)?;
            fields.set_item("pages", pages)?;
            ("menu", String::new())
        }
    };
    fields.set_item("kind", kind)?;
    fields.set_item("question", question)?;
    Ok(Some(fields))
}
