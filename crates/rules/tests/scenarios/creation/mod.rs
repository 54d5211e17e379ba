//! How heroes, items, monsters and levels are made.
