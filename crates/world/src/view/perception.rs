//! Which creatures the hero sees or senses.

use luckstone_content::{Property, Trait};

use crate::things::{Actor, HERO, Status};
use crate::world::World;

/// Squared distances.
const TELEPATHY_RANGE: i32 = 64;
const WARNING_RANGE: i32 = 100;

impl World {
    /// With the eyes, by light or by infravision. A mimic in disguise is seen, though not for what it is.
    #[inline]
    pub fn can_see(&self, actor: Actor) -> bool {
        let creature = &self[actor];
        let in_view = self.sees(creature.pos)
            || self.in_line_of_sight(creature.pos)
                && self.has(HERO, Property::Infravision)
                && !self.is_blind(HERO)
                && self.species(actor).is(Trait::Infravisible);
        in_view
            && !creature.is(Status::Hidden)
            && (!self.has(actor, Property::Invisible) || self.has(HERO, Property::SeeInvisible))
    }

    /// By telepathy, by detection, by a weapon's warning, by scent, or from within.
    #[inline]
    pub fn senses(&self, actor: Actor) -> bool {
        self.has(HERO, Property::MonsterDetection)
            || self.senses_mind(actor)
            || self.is_warned_of(actor)
            || self.scents(actor)
            || self.engulfer() == Some(actor)
    }

    #[inline]
    pub fn senses_mind(&self, actor: Actor) -> bool {
        self.has(HERO, Property::Telepathy)
            && !self.species(actor).is(Trait::Mindless)
            && (self.is_blind(HERO)
                || self[HERO].properties.from_gear.contains(Property::Telepathy)
                    && self[actor].pos.distance_squared(self.hero_pos()) <= TELEPATHY_RANGE)
    }

    /// Whether the hero knows that this creature is there. Always true of the hero.
    #[inline]
    pub fn can_spot(&self, actor: Actor) -> bool {
        actor == HERO || self.can_see(actor) && self[actor].disguise.is_none() || self.senses(actor)
    }

    /// How dangerous a monster feels to a hero who is warned of it.
    pub fn warning_of(&self, actor: Actor) -> Option<u8> {
        let monster = &self[actor];
        let is_near = monster.pos.distance_squared(self.hero_pos()) < WARNING_RANGE;
        (self.has(HERO, Property::Warning) && monster.is_hostile() && is_near && monster.level >= 4)
            .then(|| (monster.level / 4).min(5))
    }
}
