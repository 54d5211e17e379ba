//! Which properties a creature has, and from where.

use enum_map::EnumMap;
use enumset::enum_set;
use luckstone_content::{Properties, Property, Trait};
use serde::{Deserialize, Serialize};

use super::{Actor, HERO};
use crate::world::World;

/// Those that change what the map shows.
const SENSES: Properties = enum_set!(
    Property::Blinded
        | Property::Blindfolded
        | Property::Hallucinating
        | Property::SeeInvisible
        | Property::Invisible
        | Property::Telepathy
        | Property::Warning
        | Property::WarningOfTarget
        | Property::XRayVision
        | Property::Infravision
        | Property::MonsterDetection
        | Property::ProtectionFromShapeChangers
);

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PropertySources {
    /// For good, as from a corpse.
    pub intrinsic: Properties,
    /// From the hero's role and race, at this experience level.
    pub from_experience: Properties,
    pub(crate) from_gear: Properties,
    pub(crate) timed: Properties,
    #[serde(with = "crate::sparse")]
    turns_left: EnumMap<Property, u16>,
    active: Properties,
}

impl PropertySources {
    /// From every source together.
    #[inline]
    pub fn active(&self) -> Properties {
        self.active
    }

    pub fn from_gear(&self) -> Properties {
        self.from_gear
    }

    /// Whether something gives a property, even if something else blocks it.
    pub fn has_source_of(&self, property: Property) -> bool {
        (self.intrinsic | self.from_gear | self.timed).contains(property)
    }

    /// Those that are running out.
    #[inline]
    pub fn timed(&self) -> Properties {
        self.timed
    }

    pub fn turns_left(&self, property: Property) -> i32 {
        self.turns_left[property].into()
    }

    /// Takes effect at the next `World::recount_properties`.
    pub fn set_turns_left(&mut self, property: Property, turns: i32) {
        self.turns_left[property] = turns.clamp(0, u16::MAX.into()) as u16;
        self.timed = if turns > 0 { self.timed | property } else { self.timed - property };
    }
}

impl World {
    #[inline]
    pub fn has(&self, actor: Actor, property: Property) -> bool {
        self[actor].properties.active.contains(property)
    }

    #[inline]
    pub fn is_blind(&self, actor: Actor) -> bool {
        !self[actor].properties.active.is_disjoint(Property::Blinded | Property::Blindfolded)
    }

    /// Off the ground: flying, floating, levitating or clinging to the ceiling.
    pub fn is_airborne(&self, actor: Actor) -> bool {
        !self[actor].properties.active.is_disjoint(Property::Flying | Property::Levitation)
            || !self.species(actor).traits.is_disjoint(Trait::Floats | Trait::Clings)
    }

    #[inline]
    pub fn is_in_pit(&self, actor: Actor) -> bool {
        self[actor].trapped > 0 && self.trap_at(self[actor].pos).is_some_and(|trap| trap.kind.is_pit())
    }

    /// It takes a neck, and a need either of breath or of blood to the brain.
    fn can_be_strangled(&self, actor: Actor) -> bool {
        let body = self.species(actor);
        let needs_nothing = body.is(Trait::Mindless) && body.is(Trait::Breathless);
        !body.is(Trait::Headless) && !needs_nothing
    }

    /// Adds up a creature's properties after a change to any of their sources.
    pub fn recount_properties(&mut self, actor: Actor) {
        let (mut from_gear, mut blocked) = self.artifact_properties(actor);
        for def in self.worn(actor).map(|item| self.def(item)) {
            from_gear |= def.also_confers | def.confers.into_iter().collect::<Properties>();
            blocked |= def.blocks;
        }
        if actor == HERO && self.hero.is_grounded {
            blocked |= Property::Levitation | Property::Flying;
        }
        if from_gear.contains(Property::Strangled) && !self.can_be_strangled(actor) {
            from_gear -= Property::Strangled;
        }
        let innate = if actor == HERO { self.innate_in_hero() } else { self.species(actor).innate };
        let sources = &mut self[actor].properties;
        let mut active = (innate | from_gear | sources.intrinsic | sources.from_experience | sources.timed) - blocked;
        if active.contains(Property::HallucinationResistance) {
            active -= Property::Hallucinating;
        }
        sources.from_gear = from_gear;
        let changed = std::mem::replace(&mut sources.active, active) ^ active;
        if actor == HERO && !changed.is_empty() {
            self.item_revision += 1;
        }
        if !changed.is_disjoint(SENSES) {
            if actor == HERO { self.touch_all() } else { self.touch(self[actor].pos) }
        }
    }
}
