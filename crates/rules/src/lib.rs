//! The rules of the game. Layers look only down: `turn` > `commands`, `ai` > `effects`, `create`, `levelgen` >
//! `reports`, `player`.

mod ai;
mod commands;
mod create;
mod effects;
mod ending;
mod game;
mod levelgen;
mod player;
mod reports;
mod start;
mod turn;

pub use commands::{Command, Gait, Order, commands};
pub use effects::experience::experience_to_leave;
pub use ending::*;
pub use levelgen::{Access, Goal, MAX_STEPS, survey};
pub use player::*;
pub use reports::look_up;
pub use start::*;
pub use turn::play;

/// What nearly every rule needs.
mod prelude {
    pub(crate) use enumset::EnumSet;
    pub(crate) use luckstone_content::*;
    pub(crate) use luckstone_world::*;

    pub(crate) use crate::effects::inventory::*;
    pub(crate) use crate::effects::{Arrival, Blame, Blast, Dose, Element, Erosion, Poison};
    pub(crate) use crate::game::{ACTION, Cancelled, Game, Outcome, Time};
    pub(crate) use crate::player::*;
}
