//! The options that concern the terminal alone, and are small enough to copy.

use serde::{Deserialize, Serialize};

use crate::top_line::RECALLED;

/// It is saved by position, so new fields go last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub color: bool,
    pub highlight_pets: bool,
    pub number_pad: bool,
    pub rest_on_space: bool,
    pub show_experience: bool,
    pub show_score: bool,
    pub show_time: bool,
    /// The number pad has 1, 2 and 3 at the top.
    pub(crate) has_phone_pad: bool,
    /// 5 is `g`, Meta-5 is `G` and Meta-0 is `I`.
    pub(crate) has_pc_keys: bool,
    /// For German keyboards.
    pub(crate) swaps_y_and_z: bool,
    pub(crate) escape_is_meta: bool,
    pub(crate) explains_directions: bool,
    pub(crate) names_by_menu: bool,
    pub(crate) recall: Recall,
    pub(crate) recalled_lines: u16,
    pub(crate) heads_with_symbols: bool,
    pub scores: ScoreExcerpt,
}

/// Which lines of the score list end a game: those at the top, those around its own, and all of the same name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ScoreExcerpt {
    pub top: u8,
    pub around: u8,
    pub own: bool,
}

/// How `^P` shows old messages.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Recall {
    Single,
    /// Two singly, and then all with the latest first.
    Combination,
    Full,
    /// All, with the latest first.
    Reversed,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            color: true,
            highlight_pets: false,
            number_pad: false,
            rest_on_space: false,
            show_experience: false,
            show_score: false,
            show_time: false,
            has_phone_pad: false,
            has_pc_keys: false,
            swaps_y_and_z: false,
            escape_is_meta: false,
            explains_directions: false,
            names_by_menu: false,
            recall: Recall::Single,
            recalled_lines: RECALLED,
            heads_with_symbols: false,
            scores: ScoreExcerpt { top: 3, around: 2, own: false },
        }
    }
}
