//! Gaining and losing properties, and what is felt when that happens.

use crate::prelude::*;

/// Worn things keep a countdown of their own running for these, which stops when they come off.
const DRIVEN_BY_GEAR: Properties = enumset::enum_set!(Property::Strangled | Property::Fumbling | Property::Sleepy);

/// What a gremlin or a disenchanter's flesh can take, and how that feels.
const LOSSES: [(Property, &str); 11] = [
    (Property::FireResistance, "You feel warmer."),
    (Property::Teleportitis, "You feel less jumpy."),
    (Property::PoisonResistance, "You feel a little sick!"),
    (Property::Telepathy, "Your senses fail!"),
    (Property::ColdResistance, "You feel cooler."),
    (Property::Invisible, "You feel paranoid."),
    (Property::SeeInvisible, "You thought you saw something!"),
    (Property::Fast, "You feel slower."),
    (Property::Stealth, "You feel clumsy."),
    (Property::Protection, "You feel vulnerable."),
    (Property::AggravateMonsters, "You feel less attractive."),
];

impl Game<'_> {
    /// For good.
    pub(crate) fn grant(&mut self, actor: Actor, property: Property) {
        self.change_properties(actor, |sources| sources.intrinsic |= property);
    }

    /// Takes away what `grant` gave.
    pub(crate) fn revoke(&mut self, actor: Actor, property: Property) {
        self.change_properties(actor, |sources| sources.intrinsic -= property);
    }

    /// The first of the `LOSSES` that the hero has, from a random place in the list.
    pub(crate) fn lose_intrinsic(&mut self) {
        let from = self.rng.below(LOSSES.len() as i32) as usize;
        let owned = self[HERO].properties.intrinsic;
        if let Some(&(property, feeling)) = LOSSES[from..].iter().find(|(property, _)| owned.contains(*property)) {
            self.revoke(HERO, property);
            self.say(feeling);
        }
    }

    /// For that many turns from now; 0 cures it.
    pub(crate) fn set_timeout(&mut self, actor: Actor, property: Property, turns: i32) {
        self.change_properties(actor, |sources| sources.set_turns_left(property, turns));
    }

    pub(crate) fn add_timeout(&mut self, actor: Actor, property: Property, turns: i32) {
        self.set_timeout(actor, property, self[actor].properties.turns_left(property).saturating_add(turns));
    }

    pub(crate) fn change_properties(&mut self, actor: Actor, change: impl FnOnce(&mut PropertySources)) {
        let before = self[actor].properties;
        change(&mut self[actor].properties);
        self.settle_properties(actor, &before);
    }

    /// Lets the difference be felt between a creature's properties and what they were.
    pub(super) fn settle_properties(&mut self, actor: Actor, before: &PropertySources) {
        for property in (before.from_gear() - self[actor].properties.from_gear()) & DRIVEN_BY_GEAR {
            self[actor].properties.set_turns_left(property, 0);
        }
        self.recount_properties(actor);
        if actor != HERO || !self.hero_pos().on_map() {
            return;
        }
        let would_float = self[HERO].properties.has_source_of(Property::Levitation);
        if self.hero.is_grounded && would_float != before.has_source_of(Property::Levitation) {
            self.strain_upward(would_float);
        }
        let (old, new) = (before.active(), self[HERO].properties.active());
        (new - old).iter().for_each(|property| self.hero_gains(property));
        // Taking a thing off has words of its own for these.
        let told_elsewhere = before.from_gear() & (Property::Invisible | Property::VeryFast);
        (old - new - told_elsewhere).iter().for_each(|property| self.hero_loses(property));
    }

    fn hero_gains(&mut self, property: Property) {
        match property {
            Property::Levitation => {
                self.float_up();
                if self.terrain(self.hero_pos()) == Terrain::Sink {
                    self.crash_onto_sink();
                }
            }
            Property::Flying | Property::WaterWalking => self.surface(),
            Property::Unchanging => self.cure(Property::Sliming),
            Property::Invisible if !self.is_blind(HERO) && !self[HERO].properties.from_gear().contains(property) => {
                let sees_self = self.has(HERO, Property::SeeInvisible);
                let how = if sees_self { "can see right through yourself" } else { "can't see yourself" };
                self.say(format!("{} {how}.", self.sober_or("Gee!  All of a sudden, you", "Far out, man!  You")));
            }
            Property::WoundedLegs => self.hero.attributes.temporary[Attribute::Dexterity] -= 1,
            Property::ProtectionFromShapeChangers => {
                self.monsters().collect::<Vec<_>>().into_iter().for_each(|monster| {
                    self.unmask(monster);
                    self.restore_true_shape(monster);
                });
            }
            _ => {}
        }
    }

    fn hero_loses(&mut self, property: Property) {
        let message = match property {
            Property::Levitation => return self.float_down(),
            Property::WaterWalking | Property::MagicalBreathing | Property::Flying
                if self.terrain(self.hero_pos()).is_liquid() =>
            {
                return self.land(HERO);
            }
            Property::Blinded | Property::Blindfolded if !self.is_blind(HERO) => {
                for item in self.pack(HERO).collect::<Vec<_>>() {
                    self[item].known |= Known::Appearance;
                }
                self.sober_or("You can see again.", "Far out!  Everything is all cosmic again!")
            }
            Property::Confused => self.sober_or("You feel less confused now.", "You feel less trippy now."),
            Property::Stunned => self.sober_or("You feel a bit steadier now.", "You feel less wobbly now."),
            Property::Hallucinating => {
                self.seen_or("Everything looks SO boring now.", "Everything feels SO boring now.")
            }
            Property::Deaf if !self.is_unconscious() => "You can hear again.",
            Property::Invisible if self.is_blind(HERO) => return,
            Property::Invisible if self.has(HERO, Property::SeeInvisible) => "You can no longer see through yourself.",
            Property::Invisible => "You are no longer invisible.",
            Property::VeryFast if self.has(HERO, Property::Fast) => "You feel yourself slowing down a bit.",
            Property::VeryFast => "You feel yourself slowing down.",
            Property::WoundedLegs => {
                self.hero.attributes.temporary[Attribute::Dexterity] += 1;
                let were_both = std::mem::replace(&mut self.hero.wounded, Legs::Right) == Legs::Both;
                if were_both { "Your legs feel better." } else { "Your leg feels better." }
            }
            _ => return,
        };
        self.say(message);
        self.interrupt();
    }

    pub(crate) fn can_reach_floor(&self) -> bool {
        (!self.has(HERO, Property::Levitation)
            || self.is_here(LevelTrait::Airborne)
            || self.is_here(LevelTrait::Submerged))
            && self.engulfer().is_none()
            && (self.steed().is_none() || self.skill_level(Skill::Riding) >= SkillLevel::Basic)
    }
}
