//! What happens to the hero's belongings whatever the command: noticing, lifting, holding and identifying items.

mod hands;
mod identifying;
mod lifting;
mod noticing;
mod timers;

pub(crate) use noticing::Pickup;
