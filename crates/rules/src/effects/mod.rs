//! The shared mechanisms. Commands and monsters decide what to do; everything that then happens goes through these.

mod engraving;
mod inventory;
mod transfer;
