//! Artifacts: how they come to be, who may handle them, what their blows do, and how they make themselves felt.

mod handling;
mod making;
mod presence;
mod reshaping;
mod smiting;
mod unbalancing;

pub(crate) use handling::dares_to_touch;
pub(crate) use making::find_artifact;
