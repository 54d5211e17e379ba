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
    /// What `{insult}` stands for in the Wizard's lines.
    pub insults: Lines,
    /// At any time, to the Amulet's bearer, to a dying hero, and when he is dying himself.
    pub wizards_threats: Lines,
    pub wizards_demands: Lines,
    pub wizards_gloats: Lines,
    pub wizards_partings: Lines,
    /// How champions answer a hero of their own role, and of another.
    pub rivals_of_a_kind: Lines,
    pub rivals_of_another_kind: Lines,
    pub imagined_gods: Lines,
    /// `{god}` and `{rank}` stand for the hero's.
    pub introduction: Lines,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lines {
    pub lines: Vec<String>,
}
