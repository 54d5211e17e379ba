//! Making items and monsters.
