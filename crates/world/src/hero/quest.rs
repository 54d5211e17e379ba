//! How far the hero has got with their role's quest, and the words that it is told in.

use enumset::{EnumSet, EnumSetType};
use luckstone_content::{Artifact, ArtifactTrait, Gender, PLACEHOLDERS, Quest};
use serde::{Deserialize, Serialize};

use crate::names::species_with_article;
use crate::things::{Actor, HERO, ItemId, Status};
use crate::world::World;

/// The experience level and the alignment record that a leader asks for.
pub const QUEST_LEVEL: u8 = 14;
pub const QUEST_RECORD: i32 = 20;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct QuestProgress {
    pub reached: EnumSet<QuestStep>,
    /// How often the leader has found the hero unworthy.
    pub rejections: u8,
    /// Arrivals on the nemesis's level, and meetings there.
    pub confrontations: u8,
}

#[derive(Debug, EnumSetType, Serialize, Deserialize)]
#[enumset(serialize_repr = "list")]
pub enum QuestStep {
    Called,
    CameHome,
    MetLeader,
    Assigned,
    Located,
    MetNemesis,
    SlewNemesis,
    HeldArtifact,
    Thanked,
    /// The leader has seen the artifact.
    Completed,
    AngeredLeader,
    LostLeader,
    Banished,
}

impl World {
    pub fn has_reached(&self, step: QuestStep) -> bool {
        self.hero.quest.reached.contains(step)
    }

    /// In whatever shape.
    #[inline]
    pub fn is_leader(&self, monster: Actor) -> bool {
        self[monster].is(Status::LeadsQuest)
    }

    /// One role's leader may be another's nemesis.
    #[inline]
    pub fn is_nemesis(&self, monster: Actor) -> bool {
        self[monster].is(Status::OpposesQuest)
    }

    pub fn is_own_quest_artifact(&self, item: ItemId) -> bool {
        self.artifact(item).is_some_and(|artifact| self.is_sought(artifact))
    }

    pub(crate) fn is_sought(&self, artifact: &Artifact) -> bool {
        artifact.is(ArtifactTrait::Quest) && self.is_for_heros_role(artifact)
    }

    pub fn carried_quest_artifact(&self) -> Option<ItemId> {
        self.pack(HERO).find(|&item| self.is_own_quest_artifact(item))
    }

    /// Devout, and of the alignment that they began with.
    pub fn is_worthy_of_quest(&self) -> bool {
        self.hero.piety.record >= QUEST_RECORD
            && [self.hero.alignment, self.own_alignment()] == [self.first_alignment(); 2]
    }

    /// The leader's word holds only while the hero stays worthy of it.
    pub fn is_quest_open(&self) -> bool {
        (self.has_reached(QuestStep::Assigned) || self.has_reached(QuestStep::Thanked)) && self.is_worthy_of_quest()
    }

    /// A speech with its placeholders filled in. What fills one is never itself read for more.
    pub fn quest_words(&self, speech: &str) -> String {
        let (role, gender, content) = (self.role(), self[HERO].gender, self.content);
        let place = |pick: fn(&Quest) -> Option<&String>| content.quests.part(self.hero.role, pick).cloned();
        let artifact = content.artifacts.iter().find(|(_, artifact)| self.is_sought(artifact));
        let values: [String; PLACEHOLDERS.len()] = [
            self.hero.name.clone(),
            self.rank().to_owned(),
            role.rank(QUEST_LEVEL, gender).to_owned(),
            self.god_of(self.first_alignment()).to_owned(),
            self.first_alignment().name().to_owned(),
            if gender == Gender::Female { "daughter" } else { "son" }.to_owned(),
            species_with_article(&content.species[role.leader]),
            species_with_article(&content.species[role.nemesis]),
            format!("the {}", artifact.map_or("treasure", |(_, artifact)| artifact.bare_name())),
            place(|quest| quest.home.as_ref()).unwrap_or_default(),
            place(|quest| quest.lair.as_ref()).unwrap_or_default(),
        ];
        let mut pieces = speech.split('{');
        let mut words = pieces.next().unwrap_or_default().to_owned();
        for (word, rest) in pieces.filter_map(|piece| piece.split_once('}')) {
            let value = PLACEHOLDERS.iter().position(|&known| known == word).map_or("", |index| &values[index]);
            let before = words.trim_end_matches([' ', '\n', '"']);
            let opens_sentence = before.is_empty() || before.ends_with(['.', '!', '?']);
            words += &if opens_sentence { crate::names::capitalized(value) } else { value.to_owned() };
            words += rest;
        }
        words
    }
}
