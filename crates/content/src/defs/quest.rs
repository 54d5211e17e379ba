//! Each role's quest, as `[quest.ROLE]` tables: its enemies, and all that is said in the course of it.

use std::collections::BTreeMap;

use enumset::EnumSetType;
use serde::Deserialize;

use super::MonsterClass;
use crate::ids::{RoleId, SpeciesId};

/// What a speech may have in braces.
pub const PLACEHOLDERS: [&str; 11] =
    ["name", "rank", "ready_rank", "god", "alignment", "child", "leader", "nemesis", "artifact", "home", "lair"];

#[derive(Debug)]
pub struct Quests {
    /// Supplies whatever a role's own quest leaves out.
    pub common: Quest,
    pub own: BTreeMap<RoleId, Quest>,
}

impl Quests {
    /// The role's own part of a quest, or else the common one.
    pub fn part<'a, T>(&'a self, role: RoleId, pick: impl Fn(&'a Quest) -> Option<T>) -> Option<T> {
        self.own.get(&role).and_then(&pick).or_else(|| pick(&self.common))
    }
}

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Quest {
    /// Where the leader lives, and where the nemesis does.
    pub home: Option<String>,
    pub lair: Option<String>,
    /// The commoner and the rarer of those that most random monsters on the quest are.
    pub enemies: Option<[Enemy; 2]>,
    /// A role's own table of random monsters, which is drawn from before `enemies`.
    #[serde(default)]
    pub roamers: Vec<super::Roamer>,
    #[serde(default)]
    pub text: BTreeMap<Cue, Speeches>,
}

/// Mostly of that species, and otherwise any of that class.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Enemy {
    pub species: Option<SpeciesId>,
    pub class: MonsterClass,
}

/// An occasion on which something is said.
#[derive(Debug, EnumSetType, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cue {
    /// On the level of the portal: the first time, and later.
    Call,
    Reminder,
    /// On reaching the leader's level: the first time, later, and after being thrice found unworthy.
    Home,
    HomeAgain,
    HomeInDisgrace,
    Welcome,
    WelcomeAgain,
    TooGreen,
    Unworthy,
    Converted,
    Banishment,
    Assignment,
    Encouragement,
    Guardian,
    GuardianAfter,
    /// On coming down to the middle level.
    Locate,
    LocateAgain,
    /// On reaching the nemesis's level: the first time, later, and once the artifact is gone from it.
    Goal,
    GoalAgain,
    GoalEmptied,
    /// The nemesis's words at their first meeting, the next few, those after, and to one who has the artifact.
    Challenge,
    ChallengeAgain,
    ChallengeOften,
    Demand,
    Taunt,
    Victory,
    /// The artifact is first held.
    Prize,
    Thanks,
    /// The artifact is thrown to a leader who has seen it before.
    ThanksAgain,
    BellMissing,
    /// The leader's words once all is done, and to one who has the Amulet.
    Afterwards,
    Amulet,
}

impl Cue {
    /// These are written bare, and shown in quotation marks.
    pub fn is_remark(self) -> bool {
        matches!(self, Self::Encouragement | Self::Guardian | Self::GuardianAfter | Self::Taunt)
    }
}

/// A text, or a list of them to choose from. One line is a message; more make a page, refilled by paragraphs.
#[derive(Debug, Deserialize)]
#[serde(try_from = "Written")]
pub struct Speeches(pub Vec<String>);

#[derive(Deserialize)]
#[serde(untagged, expecting = "a text, or a list of texts")]
enum Written {
    One(String),
    Several(Vec<String>),
}

impl TryFrom<Written> for Speeches {
    type Error = String;

    fn try_from(written: Written) -> Result<Self, String> {
        let texts = match written {
            Written::One(text) => vec![text],
            Written::Several(texts) => texts,
        };
        let is_known = |rest: &&str| rest.split_once('}').is_some_and(|(word, _)| PLACEHOLDERS.contains(&word));
        match texts.iter().flat_map(|text| text.split('{').skip(1)).find(|rest| !is_known(rest)) {
            Some(rest) => {
                let word: String =
                    rest.chars().take_while(|&letter| letter.is_alphanumeric() || letter == '_').collect();
                Err(format!("there is no placeholder {{{word}}}; use one of {}", PLACEHOLDERS.join(", ")))
            }
            None if texts.is_empty() => Err("a list of texts needs at least one".to_owned()),
            None => Ok(Self(texts)),
        }
    }
}
