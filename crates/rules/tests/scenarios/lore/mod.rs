//! What there is to read about the dungeon.

mod encyclopedia;
mod rumors;
