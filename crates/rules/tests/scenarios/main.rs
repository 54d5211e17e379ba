//! The rules, tested by keystroke.

mod arms;
mod army;
mod assistance;
mod attacks;
mod creation;
mod editions;
mod faith;
mod hazards;
mod items;
mod journey;
mod kit;
mod levels;
mod life;
mod lore;
mod minds;
mod places;
mod play;
mod quests;
mod reading;
mod retrying;
mod sampling;
mod scenario;
mod sokoban;
mod terminal;
mod trade;
mod variants;
