//! How skilled the hero is, and how practised.

use enum_map::EnumMap;
use luckstone_content::{RoleTrait, Skill, SkillGroup, SkillLevel};
use serde::{Deserialize, Serialize};

use crate::world::World;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Skills {
    #[serde(with = "crate::sparse")]
    pub of: EnumMap<Skill, Proficiency>,
    /// Unspent; one comes with each experience level.
    pub slots: i32,
    /// In the order advanced, so that losing a level undoes the latest.
    pub advanced: Vec<Skill>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Proficiency {
    pub level: SkillLevel,
    pub limit: SkillLevel,
    pub practice: u32,
}

impl Proficiency {
    /// The practice that it takes to rise above a level.
    pub fn practice_to_leave(level: SkillLevel) -> u32 {
        20 * (level as u32).pow(2)
    }

    pub fn is_practised(&self) -> bool {
        self.level != SkillLevel::Restricted && self.practice >= Self::practice_to_leave(self.level)
    }
}

impl World {
    pub fn skill_level(&self, skill: Skill) -> SkillLevel {
        self.hero.skills.of[skill].level
    }

    pub fn skill_name(&self, skill: Skill) -> &'static str {
        if skill == Skill::BareHands && self.role().is(RoleTrait::MartialArts) { "martial arts" } else { skill.name() }
    }

    /// The slots that the next level of a skill costs: half as many for what needs no weapon.
    pub fn slots_to_advance(&self, skill: Skill) -> i32 {
        let level = self.skill_level(skill) as i32;
        if skill.group() == SkillGroup::Weapon || skill == Skill::TwoWeapons { level } else { (level + 1) / 2 }
    }

    pub fn can_advance(&self, skill: Skill) -> bool {
        let proficiency = &self.hero.skills.of[skill];
        proficiency.level < proficiency.limit
            && proficiency.is_practised()
            && self.hero.skills.slots >= self.slots_to_advance(skill)
    }
}
