//! What demons, angels, the Wizard and the hero's rivals shout.

use crate::prelude::*;

const JEER_IS_STOCK: Chance = Chance::one_in(5);
const WIZARD_LAUGHS: Chance = Chance::one_in(5);
const WIZARD_DEMANDS: Chance = Chance::one_in(28);
const WIZARD_REMARKS_ON_WOUNDS: Chance = Chance::one_in(2);
/// In hit points.
const NEAR_DEATH: i32 = 5;

impl Game<'_> {
    pub(crate) fn jeer(&mut self, monster: Actor) {
        let (prose, species) = (&self.world.content.prose, self.species(monster));
        if species.is(Trait::Relentless) {
            self.jeer_as_wizard(monster);
        } else if species.class == MonsterClass::Angel {
            self.shout(&prose.rebukes);
        } else if self.rng.happens(JEER_IS_STOCK) {
            self.say(format!("{} casts aspersions on your ancestry.", self.the(monster)));
        } else {
            self.shout(&prose.taunts);
        }
    }

    fn jeer_as_wizard(&mut self, wizard: Actor) {
        if self.rng.happens(WIZARD_LAUGHS) {
            return self.say(format!("{} laughs fiendishly.", self.the(wizard)));
        }
        let prose = &self.world.content.prose;
        let topics = [
            (self.bears_the_amulet(), WIZARD_DEMANDS, &prose.wizards_demands),
            (self[HERO].hp < NEAR_DEATH, WIZARD_REMARKS_ON_WOUNDS, &prose.wizards_gloats),
            (self[wizard].hp < NEAR_DEATH, WIZARD_REMARKS_ON_WOUNDS, &prose.wizards_partings),
        ];
        let topic = topics.into_iter().find(|&(is_apt, odds, _)| is_apt && self.rng.happens(odds));
        self.shout(topic.map_or(&prose.wizards_threats, |(.., lines)| lines));
    }

    fn shout(&mut self, choice: &Lines) {
        let mut line = self.random_line(&choice.lines).to_owned();
        if line.contains("{insult}") {
            line = line.replace("{insult}", self.random_line(&self.world.content.prose.insults.lines));
        }
        self.say(format!("\"{line}\""));
    }

    /// A hostile adventurer in the endgame has been spoken to.
    pub(crate) fn rebuff_as_rival(&mut self, rival: Actor) {
        let (prose, role, species) = (&self.world.content.prose, self.role(), self[rival].species);
        let is_colleague = species == role.species || Some(species) == role.female_species;
        let choice = if is_colleague { &prose.rivals_of_a_kind } else { &prose.rivals_of_another_kind };
        let line = self.random_line(&choice.lines);
        self.say(format!("\"Talk? -- {line}\""));
    }
}
