//! What monsters dread, and their taking flight.

use crate::prelude::*;

const LONGEST_FLIGHT: i32 = 127;
const GREMLIN_SHOUTS: Chance = Chance::one_in(10);

impl Game<'_> {
    /// For that many turns, or with 0 until it takes heart.
    pub(crate) fn put_to_flight(&mut self, monster: Actor, turns: i32) {
        self.release_hero(monster);
        if self[monster].status.insert(Status::Fleeing) {
            self[monster].mind.fleeing = if turns == 0 { 0 } else { turns.clamp(2, LONGEST_FLIGHT) as u8 };
        }
        self[monster].mind.trail = Default::default();
    }

    /// Like `put_to_flight`, but the turns are added to those of a flight that is under way.
    pub(crate) fn prolong_flight(&mut self, monster: Actor, turns: i32) {
        let left = i32::from(self[monster].mind.fleeing);
        self.put_to_flight(monster, turns);
        if left > 0 {
            self[monster].mind.fleeing = (left + turns).min(LONGEST_FLIGHT) as u8;
        }
    }

    /// The monster lets go of the hero, if it has hold of them.
    pub(crate) fn release_hero(&mut self, monster: Actor) {
        if self.engulfer() == Some(monster) {
            self.expel_hero();
        } else if self.hero.held_by == Some(monster) {
            self.hero.held_by = None;
            self.say("You get released!");
        }
    }

    /// Like `put_to_flight`, for a fright that shows.
    pub(crate) fn frighten(&mut self, monster: Actor, turns: i32) {
        if !self[monster].is(Status::Fleeing) && self[monster].disguise.is_none() && self.can_see(monster) {
            let name = self.the(monster);
            let sign = match self.painful_light(monster) {
                _ if self[monster].mind.frozen > 0 || self.species(monster).speed == 0 => {
                    format!("The immobile {} seems to flinch.", self.bare_name(monster))
                }
                Some(_) if !self.has(HERO, Property::Deaf) && self.rng.happens(GREMLIN_SHOUTS) => {
                    "\"Bright light!\"".to_owned()
                }
                Some(light) => format!("{name} flees from the painful light of {}.", light.name),
                None => format!("{name} turns to flee."),
            };
            self.say(sign);
        }
        self.put_to_flight(monster, turns);
    }

    /// The shining weapon in the hero's hand, if this is a gremlin.
    #[inline]
    pub(crate) fn painful_light(&self, monster: Actor) -> Option<&'static Artifact> {
        let is_gremlin = self[monster].species == SpeciesId::GREMLIN;
        self.artifact(is_gremlin.then(|| self.wielded_artifact(HERO, ArtifactTrait::Shines))??)
    }

    /// Whether a monster dreads a square: for a scroll of scare monster, for Elbereth under the hero, or for an altar.
    pub(crate) fn is_scary(&self, pos: Pos, monster: Actor) -> bool {
        let species = self.species(monster);
        if species.has_habit(Habit::Fearless) || self[monster].mind.post.is_some() {
            return false;
        }
        let is_vampire = || species.class == MonsterClass::Vampire || self.is_vampire_in_guise(monster);
        let heeds_elbereth = || {
            species.class != MonsterClass::Human
                && !species.is(Trait::Unlettered)
                && self[monster].is_hostile()
                && !self.is_blind(monster)
                && !self.is_here(LevelTrait::Hellish)
                && !self.is_here(LevelTrait::Endgame)
        };
        matches!(self.terrain(pos), Terrain::Altar(_)) && is_vampire()
            || self.find_held(Holder::Floor(pos), ItemKind::SCROLL_OF_SCARE_MONSTER).is_some()
            || pos == self.hero_pos() && self.stands_on_elbereth() && heeds_elbereth()
    }

    /// The word counts only if nothing else is written with it.
    pub(super) fn stands_on_elbereth(&self) -> bool {
        let engraving = self.level.engraving_at(self.hero_pos());
        engraving.is_some_and(|it| it.medium != Medium::Headstone && it.text.trim().eq_ignore_ascii_case("Elbereth"))
    }

    /// Whether it is a vampire that can change its shape, in whichever it has now.
    pub(crate) fn is_vampire_in_guise(&self, monster: Actor) -> bool {
        self[monster].true_species.is_some_and(|own| !self.content.species[own].guises.is_empty())
    }
}
