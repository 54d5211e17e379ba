//! Names of creatures.

use luckstone_content::{Alignment, Gender, Property, Slot, Species, SpeciesId, Trait, Voice};

use super::{Noun, Person, an};
use crate::things::{Actor, HERO, Vow};
use crate::world::World;

impl World {
    /// "you", "the newt", "Fido", or "it" for a monster that the hero cannot spot.
    pub fn the(&self, actor: Actor) -> Noun {
        self.perceived(actor, |name| format!("the {name}"))
    }

    /// Like `the`, but "a newt".
    pub fn a(&self, actor: Actor) -> Noun {
        self.perceived(actor, an)
    }

    /// Like `the`, but "your kitten" for a pet.
    pub fn your(&self, actor: Actor) -> Noun {
        if self[actor].is_tame() { self.perceived(actor, |name| format!("your {name}")) } else { self.the(actor) }
    }

    fn perceived(&self, actor: Actor, with_article: impl Fn(&str) -> String) -> Noun {
        if actor == HERO {
            return Noun { text: "you".to_owned(), person: Person::You };
        }
        if !self.can_see(actor) && !self.senses(actor) {
            return Noun::singular("it");
        }
        let name = self.bare_name(actor);
        Noun::singular(if self.goes_by_name(actor) { name } else { with_article(&name) })
    }

    /// Whether it is called by a name that takes no article.
    pub fn goes_by_name(&self, actor: Actor) -> bool {
        let is_named = self[actor].name.is_some();
        !self.has(HERO, Property::Hallucinating) && (is_named || self.species(actor).is(Trait::ProperName))
    }

    /// With no article, and whether or not the hero can spot it: "invisible stalker", "Fido".
    pub fn bare_name(&self, actor: Actor) -> String {
        let creature = &self[actor];
        if self.has(HERO, Property::Hallucinating) {
            let imagined = &self.content.species[self.imagined_species(creature.pos)].name;
            let title = if self.species(actor).voice == Voice::Priest { "poohbah" } else { imagined };
            return creature
                .vow
                .map_or_else(|| imagined.clone(), |vow| format!("{title} of {}", self.god_as_heard(vow.god)));
        }
        let invisible = if self.has(actor, Property::Invisible) { "invisible " } else { "" };
        match creature.name.map(|name| self.text(name)) {
            Some(name) if creature.species == SpeciesId::GHOST => {
                format!("{} ghost", Noun::singular(name).possessive())
            }
            Some(name) => name.to_owned(),
            None if let Some(vow) = creature.vow => format!("{invisible}{}", self.devotee_name(actor, vow)),
            None if self.equipped(actor, Slot::Saddle).is_some() && !self.is_blind(HERO) => {
                format!("{invisible}saddled {}", self.species(actor).name)
            }
            None => format!("{invisible}{}", self.species(actor).name),
        }
    }

    /// "priestess of Tyr", "renegade Angel of Odin". Which god a high priest of heaven serves shows only close up.
    pub(super) fn devotee_name(&self, actor: Actor, vow: Vow) -> String {
        let (creature, species) = (&self[actor], self.species(actor));
        let is_high = creature.species == SpeciesId::HIGH_PRIEST;
        let rank = match () {
            _ if vow.is_renegade => "renegade ",
            _ if is_high => "high ",
            _ if creature.is_tame() && creature.species == SpeciesId::ANGEL => "guardian ",
            _ => "",
        };
        let calling = match (species.voice, creature.gender) {
            (Voice::Priest, Gender::Male) => "priest",
            (Voice::Priest, Gender::Female) => "priestess",
            _ => &species.name,
        };
        if is_high && self.is_creed_veiled(vow.god, creature.pos) {
            return format!("{rank}{calling}");
        }
        format!("{rank}{calling} of {}", self.god_of(vow.god))
    }

    /// Whether a high altar or a high priest there is too far off to tell from the other two.
    pub(super) fn is_creed_veiled(&self, god: Alignment, pos: crate::Pos) -> bool {
        god != Alignment::Unaligned && pos.distance(self.hero_pos()) > 1 && !self.is_over()
    }

    /// As a tombstone names a killer: "a newt", "Medusa", "a dog called Fido".
    pub fn true_name(&self, actor: Actor) -> String {
        let species = self.species(actor);
        match self[actor].name.map(|name| self.text(name)) {
            Some(name) if species.voice == Voice::Sell => {
                format!("{} {name}, the shopkeeper", if self[actor].gender == Gender::Female { "Ms." } else { "Mr." })
            }
            Some(name) => format!("{} called {name}", species_with_article(species)),
            None if let Some(vow) = self[actor].vow => match self.devotee_name(actor, vow) {
                name if species.is_unique() => format!("the {name}"),
                name => an(&name),
            },
            None if self.has(actor, Property::Invisible) && !species.is_unique() => {
                format!("an invisible {}", species.name)
            }
            None => species_with_article(species),
        }
    }

    /// The verb for how it gets about: `walking`, if it has the legs for that.
    pub fn gait_of(&self, actor: Actor, walking: &'static str) -> &'static str {
        let body = self.species(actor);
        match () {
            _ if body.is(Trait::Floats) || self.has(actor, Property::Levitation) => "float",
            _ if body.is(Trait::Flies) => "fly",
            _ if body.is(Trait::Slithers) => "slither",
            _ if body.is(Trait::Amorphous) => "ooze",
            _ if body.is(Trait::Limbless) => "crawl",
            _ => walking,
        }
    }

    /// "he", "she" or "it".
    pub fn they(&self, monster: Actor) -> &'static str {
        match self.their(monster) {
            "his" => "he",
            "her" => "she",
            _ => "it",
        }
    }

    /// "your", "his", "her" or "its".
    pub fn their(&self, actor: Actor) -> &'static str {
        let species = self.species(actor);
        let is_person = species.is(Trait::Humanoid) || species.is_unique() || species.is(Trait::ProperName);
        match self[actor].gender {
            _ if actor == HERO => "your",
            _ if !is_person || species.is(Trait::Neuter) || !self.can_spot(actor) => "its",
            Gender::Male => "his",
            Gender::Female => "her",
        }
    }

    /// "himself" or "herself".
    pub fn oneself(&self, actor: Actor) -> &'static str {
        if self[actor].gender == Gender::Female { "herself" } else { "himself" }
    }
}

/// "a newt", "the Oracle", "Medusa".
pub fn species_with_article(species: &Species) -> String {
    match &species.name {
        name if species.is(Trait::ProperName) => name.clone(),
        name if species.is_unique() => format!("the {name}"),
        name => an(name),
    }
}
