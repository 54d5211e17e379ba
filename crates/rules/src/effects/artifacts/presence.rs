//! How an artifact in the hand makes itself felt: by light, by speech, or by a warning.

use crate::prelude::*;

const WARMTH: [&str; 7] = ["cool", "slightly warm", "warm", "very warm", "hot", "very hot", "like fire"];

impl Game<'_> {
    /// Called once an item has been taken in hand.
    pub(crate) fn notice_artifact_in_hand(&mut self, item: ItemId) {
        if let Some(radius) = self.radiance(item).filter(|_| !self.is_blind(HERO)) {
            let how = ["dimly", "brightly", "brilliantly"][radius as usize - 1];
            self.say(format!("{} to shine {how}!", self.the_item(item).does("begin")));
        }
        self.let_speak(item);
        self.artifacts.foes_sensed = 0;
        self.heed_weapon();
    }

    /// Called before an item leaves its slot.
    pub(crate) fn notice_artifact_put_away(&mut self, item: ItemId) {
        if self.radiance(item).is_some() && self.is_carried(item) && !self.is_blind(HERO) {
            self.say(format!("{} shining.", self.the_item(item).does("stop")));
        }
    }

    pub(crate) fn let_speak(&mut self, item: ItemId) {
        if self.is_artifact_that(item, ArtifactTrait::Speaks) {
            let sanctity = self[item].sanctity;
            let rumor = self.fortune(sanctity);
            self.say(format!("{}:", self.the_item(item).does("whisper")));
            self.say(format!("\"{rumor}\""));
        }
    }

    /// Tells of any change in what the hero's weapon warns of.
    #[inline]
    pub(crate) fn heed_weapon(&mut self) {
        if let Some(artifact) = self.wielded(HERO).and_then(|weapon| self.artifact(weapon)) {
            if let Some(colour) = &artifact.glow {
                self.warn_of_foes(artifact, colour);
            }
            if artifact.is(ArtifactTrait::SensesTraps) && self.equipped(HERO, Slot::Gloves).is_none() {
                self.warn_of_traps();
            }
        }
    }

    fn warn_of_foes(&mut self, artifact: &Artifact, colour: &str) {
        let now = self.monsters().filter(|&monster| self.is_warned_of(monster)).count();
        let before = std::mem::replace(&mut self.artifacts.foes_sensed, now);
        let (name, verb) = (Noun::singular(&artifact.name), glow_verb(now));
        if verb == glow_verb(before) {
            return;
        }
        // The weapon's name in the inventory tells of its glow.
        self.wielded(HERO).into_iter().for_each(|weapon| self[weapon].known |= Known::Appearance);
        match (self.is_blind(HERO), now) {
            (true, 0) => self.say(format!("{name} stops quivering.")),
            (true, _) if before == 0 => self.say(format!("{name} quivers slightly.")),
            (true, _) => {}
            (false, 0) => self.say(format!("{name} stops {}ing.", glow_verb(before))),
            (false, _) => self.say(format!("{} {colour}{}", name.does(verb), if now > before { '!' } else { '.' })),
        }
    }

    fn warn_of_traps(&mut self) {
        let hides_trap = |&pos: &Pos| {
            self.trap_at(pos).is_some_and(|trap| !trap.seen)
                || self.door_at(pos).is_some_and(|door| door.trapped)
                || self
                    .pile(pos)
                    .any(|item| self.def(item).is(ItemTrait::Lockable) && self[item].is(ItemState::Trapped))
        };
        let now = Rect::around(self.hero_pos(), 1).squares().filter(hides_trap).count();
        if std::mem::replace(&mut self.artifacts.traps_sensed, now) != now {
            let stop = if now > 3 { '!' } else { '.' };
            self.say(format!("The Key feels {}{stop}", WARMTH[now.min(WARMTH.len() - 1)]));
        }
    }
}
