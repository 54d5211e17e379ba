//! What each kind of harm does, whoever deals it and whoever suffers it.

mod blights;
mod brains;
mod brutes;
mod bursts;
mod clash;
mod dazes;
mod drains;
mod elements;
mod exotic;
mod gazes;
mod passives;
mod verdicts;
mod wording;
