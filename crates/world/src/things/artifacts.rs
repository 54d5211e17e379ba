//! Which artifacts there are in this game, whom they are set against, and what they confer.

use luckstone_content::{Alignment, Artifact, ArtifactId, ArtifactTrait, Foes, Invocation, ItemKind};
use luckstone_content::{Properties, Property, Slot};
use serde::{Deserialize, Serialize};

use super::{Actor, HERO, ItemId};
use crate::sparse::PerId;
use crate::world::{Turn, World};

/// All that a monster gets out of an artifact.
const FOR_MONSTERS: Properties = enumset::enum_set!(
    Property::FireResistance
        | Property::ColdResistance
        | Property::ShockResistance
        | Property::DrainResistance
        | Property::MagicResistance
        | Property::BlindingResistance
        | Property::Reflection
        | Property::Protection
);

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct ArtifactLedger {
    /// Each is made at most once in a game.
    pub made: Vec<ArtifactId>,
    /// In the order of discovery.
    pub discovered: Vec<ArtifactId>,
    pub powers: PerId<ArtifactId, Power>,
    /// How many foes the wielded artifact last warned of.
    pub foes_sensed: usize,
    /// How many hidden traps the wielded artifact last warned of.
    pub traps_sensed: usize,
}

/// The state of what an artifact does when invoked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Power {
    pub ready_at: Turn,
    pub is_on: bool,
}

impl World {
    #[inline]
    pub fn artifact(&self, item: ItemId) -> Option<&'static Artifact> {
        self[item].artifact.map(|id| &self.content.artifacts[id])
    }

    #[inline]
    pub fn is_artifact_that(&self, item: ItemId, wanted: ArtifactTrait) -> bool {
        self.artifact(item).is_some_and(|artifact| artifact.is(wanted))
    }

    /// The creature's weapon, if it is an artifact with that trait.
    #[inline]
    pub fn wielded_artifact(&self, actor: Actor, wanted: ArtifactTrait) -> Option<ItemId> {
        self.wielded(actor).filter(|&weapon| self.is_artifact_that(weapon, wanted))
    }

    pub fn is_for_heros_role(&self, artifact: &Artifact) -> bool {
        artifact.role == Some(self.hero.role)
    }

    pub fn alignment_of(&self, artifact: &Artifact) -> Option<Alignment> {
        let first = self.first_alignment();
        artifact.alignment.map(|own| if self.is_for_heros_role(artifact) { first } else { own })
    }

    pub fn allegiance(&self, actor: Actor) -> Alignment {
        match self.species(actor).alignment {
            _ if actor == HERO => self.hero.alignment,
            _ if let Some(vow) = self[actor].vow => vow.god,
            _ if [self.role().leader, self.role().guardian].contains(&self[actor].species) => self.first_alignment(),
            i8::MIN => Alignment::Unaligned,
            -127..0 => Alignment::Chaotic,
            0 => Alignment::Neutral,
            1.. => Alignment::Lawful,
        }
    }

    pub fn is_foe_of(&self, artifact: &Artifact, actor: Actor) -> bool {
        artifact.foes.is_some_and(|foes| match foes {
            Foes::Kin(kin) => self.species(actor).is(kin) || actor == HERO && self.race().kin == kin,
            Foes::Class(class) => self.species(actor).class == class,
            Foes::OtherAlignments => self.alignment_of(artifact) != Some(self.allegiance(actor)),
        })
    }

    /// Whether the hero's weapon tells of this monster, wherever on the level it is.
    #[inline]
    pub fn is_warned_of(&self, monster: Actor) -> bool {
        let weapon = || self.artifact(self.wielded(HERO)?);
        self.has(HERO, Property::WarningOfTarget)
            && monster != HERO
            && weapon().is_some_and(|artifact| self.is_foe_of(artifact, monster))
    }

    /// A luckstone, or an artifact that acts as one.
    pub fn confers_luck(&self, item: ItemId) -> bool {
        self[item].kind == ItemKind::LUCKSTONE
            || self.artifact(item).is_some_and(|artifact| artifact.carried.contains(Property::Luck))
    }

    /// Wielded; or worn, if it is made to be.
    pub fn is_in_use(&self, item: ItemId) -> bool {
        if self.def(item).worn_in().is_some() { self[item].is_worn() } else { self[item].slot == Some(Slot::Weapon) }
    }

    /// What an item in a pack confers, as it is now, by being an artifact.
    pub fn artifact_gifts(&self, item: ItemId) -> Properties {
        let Some(id) = self[item].artifact else { return Properties::empty() };
        let artifact = &self.content.artifacts[id];
        let invoked = match artifact.invoked {
            Some(Invocation::Toggle(property)) if self.artifacts.powers[id].is_on => property.into(),
            _ => Properties::empty(),
        };
        let serves = self.is_in_use(item) && self.opens_to_holder(item, artifact);
        artifact.carried | invoked | if serves { artifact.in_use } else { Properties::empty() }
    }

    fn opens_to_holder(&self, item: ItemId, artifact: &Artifact) -> bool {
        artifact.gender.is_none_or(|gender| {
            let born_as = self.hero.record.born_as.map_or(self[HERO].gender, |(first, _)| first);
            self.is_carried(item) && born_as == gender
        })
    }

    /// Whether the hero's spells pass through the artifact in their hand.
    pub fn channels_spells(&self) -> bool {
        let held = self.wielded_artifact(HERO, ArtifactTrait::ChannelsSpells);
        held.is_some_and(|item| self.artifact(item).is_some_and(|artifact| self.opens_to_holder(item, artifact)))
    }

    /// What the artifacts in a pack confer, and what they block.
    pub(super) fn artifact_properties(&self, actor: Actor) -> (Properties, Properties) {
        let (mut gifts, mut blocked) = Default::default();
        if self.artifacts.made.is_empty() {
            return (gifts, blocked);
        }
        for (item, artifact) in self.pack(actor).filter_map(|item| Some((item, self.artifact(item)?))) {
            gifts |= self.artifact_gifts(item);
            if self.is_in_use(item) {
                blocked |= artifact.blocks;
            }
        }
        (if actor == HERO { gifts } else { gifts & FOR_MONSTERS }, blocked)
    }

    /// How far an artifact that shines in the hand casts its light.
    pub fn radiance(&self, item: ItemId) -> Option<i8> {
        (self.is_artifact_that(item, ArtifactTrait::Shines) && self.is_in_use(item))
            .then(|| 2 + self[item].sanctity.sign() as i8)
    }
}
