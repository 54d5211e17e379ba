//! The shared mechanisms. Commands and monsters decide what to do; everything that then happens goes through these.

mod ailments;
mod attention;
mod attributes;
pub(crate) mod combat;
mod damage;
mod death;
mod detection;
pub(crate) mod digging;
mod earthquake;
pub(crate) mod engraving;
mod experience;
mod exposure;
mod fountains;
mod hunger;
pub(crate) mod inventory;
pub(crate) mod leashes;
mod levels;
mod missiles;
pub(crate) mod pets;
pub(crate) mod potions;
mod prayer;
mod properties;
mod relocation;
mod sinks;
mod standing;
mod status;
mod terrain;
mod transfer;
mod transformation;
pub(crate) mod traps;
mod water;
pub(crate) mod zaps;

pub(crate) use ailments::Poison;
pub(crate) use damage::Blame;
pub(crate) use exposure::{Element, Erosion};
pub(crate) use levels::Arrival;
