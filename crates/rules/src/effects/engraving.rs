//! Writing on the floor: reading it, and its wear.
