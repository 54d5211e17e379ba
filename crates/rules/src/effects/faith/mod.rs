//! The gods, and those who speak for them.

mod altars;
mod ascension;
mod crowning;
mod donations;
mod favours;
mod mending;
mod minions;
mod oracle;
mod prayer;
mod sacrifice;
mod temples;
mod wrath;

use crate::prelude::*;

/// The alignment records from which the hero counts as each of these.
const PIOUS: i32 = 20;
const DEVOUT: i32 = 14;
const FERVENT: i32 = 9;
const STRIDENT: i32 = 4;
/// At or below this, the hero has sinned.
const SINFUL: i32 = -4;

const VOICES: [&str; 4] = ["booms out", "thunders", "rings out", "booms"];

impl Game<'_> {
    /// A god speaks, and is heard even by the deaf.
    pub(crate) fn proclaim(&mut self, god: Alignment, words: &str) {
        let voice = self.rng.pick(&VOICES).unwrap_or_default();
        self.say(format!("The voice of {} {voice}: \"{words}\"", self.god_of(god)));
    }

    /// More words from whoever spoke last.
    fn go_on_to_say(&mut self, words: impl AsRef<str>) {
        self.say(format!("\"{}\"", words.as_ref()));
    }

    fn own_god(&self) -> &'static str {
        self.god_of(self.hero.alignment)
    }

    /// What a god calls the hero.
    fn mortal(&self) -> &'static str {
        if self.species(HERO).class == MonsterClass::Human { "mortal" } else { "creature" }
    }

    /// A wait that is widely spread around so many turns.
    pub(crate) fn divine_delay(&mut self, typical: i32) -> i32 {
        let limit = self.streak_limit();
        self.rng.wildly_around(typical, limit)
    }

    /// `sight` is what a hero who can see takes the gift for: "A sword".
    pub(crate) fn lay_at_heros_feet(&mut self, gift: ItemId, sight: &str) {
        let place = if self.has(HERO, Property::Levitation) { "beneath" } else { "at" };
        let (what, comes) = self.seen_or((sight, "appears"), ("Something", "lands"));
        self.say(format!("{what} {comes} {place} your feet!"));
        self.place(gift, self.hero_pos());
    }

    /// Lets the hero reach basic skill with a weapon that their role has no use for.
    pub(crate) fn permit_skill_with(&mut self, weapon: ItemKind) {
        let skill = self.content.items[weapon].skill();
        if let Some(skill) = skill.filter(|&skill| self.skill_level(skill) == SkillLevel::Restricted) {
            self.hero.skills.of[skill] =
                Proficiency { level: SkillLevel::Unskilled, limit: SkillLevel::Basic, practice: 0 };
        }
    }
}
