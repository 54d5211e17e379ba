//! The player's own keys, and rules for messages. They bear on what keys do, so they are saved with the game.

mod keys;
mod messages;

use serde::{Deserialize, Serialize};

pub(crate) use keys::Context;
pub(crate) use messages::Treatment;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Controls {
    /// The keys of the command prompt, each with the name of what it does.
    bindings: Vec<(u8, String)>,
    /// The keys of other prompts, each with the name of the key that it stands in for.
    stand_ins: Vec<(u8, String)>,
    /// Commands, and whether their names are completed.
    pub(crate) completions: Vec<(String, bool)>,
    pub(crate) message_rules: Vec<(Treatment, luckstone_world::Pattern)>,
    /// What was changed in play and is not in the player's file, as lines of one.
    pub(crate) changes: Vec<String>,
}
