//! What there is to read about the dungeon.

mod encyclopedia;
mod far_look;
mod rumors;
mod utterances;
