//! What is written about the dungeon, as `[prose.GROUP]` tables.

use serde::Deserialize;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Prose {
    pub true_rumors: Lines,
    pub false_rumors: Lines,
    /// The Oracle's paragraphs, for those who pay in full and for those who cannot.
    pub consultations: Lines,
    pub short_measure: Lines,
    pub graffiti: Lines,
    pub epitaphs: Lines,
    /// The names of the hero's rivals on the Astral Plane.
    pub champions: Lines,
    pub shirt_slogans: Lines,
    pub apron_slogans: Lines,
    pub card_issuers: Lines,
    pub candy_wrappers: Lines,
    pub coin_mottoes: Lines,
    pub novel_passages: Lines,
    /// What the foul-mouthed shout at the hero, and what angels do.
    pub taunts: Lines,
    pub rebukes: Lines,
    /// `{god}` and `{rank}` stand for the hero's.
    pub introduction: Lines,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lines {
    pub lines: Vec<String>,
}
