//! What happens to the hero's belongings whatever the command: noticing, lifting, holding and identifying items.

mod clumsiness;
mod cursing;
mod dropping;
mod hands;
mod identifying;
mod lifting;
mod noticing;
mod quickening;
mod remedies;
mod rising;
mod timers;
mod wearing;

pub(crate) use noticing::Pickup;
pub(crate) use wearing::armor_noun;

/// The most turns of fuel that a lamp or a lantern holds.
pub(super) const LAMP_CAPACITY: u16 = 1500;
