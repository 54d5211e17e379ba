//! Walking into a web.

use super::a_trap;
use crate::prelude::*;

impl Game<'_> {
    pub(super) fn entangle(&mut self, victim: Actor, web: Trap) {
        let (bearer, pos) = (self.bearer_of(victim), web.pos);
        let (species, name) = (self.species(bearer), a_trap(web).replace("web", "spider web"));
        if species.is(Trait::SpinsWebs) {
            return if bearer == HERO {
                self.say(if web.is_heros { "You take a walk on your web." } else { "There is a spider web here." })
            };
        }
        if species.is_formless() || !species.traits.is_disjoint(Trait::Fiery | Trait::EatsOrganics) {
            return self.flow_through_web(bearer, pos);
        }
        let is_mighty = species.is(Trait::TearsWebs)
            || species.class == MonsterClass::Giant
            || species.class == MonsterClass::Dragon && species.is(Trait::Nasty)
            || self.is_long(bearer);
        let turns = match self.attribute(Attribute::Strength) {
            _ if bearer != HERO => i32::from(!is_mighty),
            ..=3 => self.rng.between(6..=11),
            4..=5 => self.rng.between(4..=9),
            6..=8 => self.rng.between(4..=7),
            9..=11 => self.rng.between(2..=5),
            12..=14 => self.rng.between(2..=3),
            15..=17 => self.rng.die(2),
            18..=68 => 1,
            _ => 0,
        };
        self[victim].trapped = turns as u8;
        if victim == HERO {
            self.say(match self.steed() {
                Some(steed) => format!("You lead {} into {name}!", self.the(steed)),
                None => format!("You {} into {name}!", self.gait_of(HERO, "stumble")),
            });
        }
        if turns == 0 {
            let name = if bearer == HERO { a_trap(web) } else { name };
            self.report(bearer, |victim| format!("{} through {name}!", victim.does("tear")));
            self.remove_trap(pos);
        } else if bearer != HERO
            && !self.witness(bearer, |victim| format!("{victim} is caught in {name}."))
            && matches!(self[bearer].species, SpeciesId::OWLBEAR | SpeciesId::BUGBEAR)
        {
            self.hear("the roaring of a confused bear!");
        }
    }

    fn flow_through_web(&mut self, victim: Actor, pos: Pos) {
        let species = self.species(victim);
        if species.traits.is_disjoint(Trait::Fiery | Trait::Acidic) {
            self.witness(victim, |victim| format!("{} through a spider web.", victim.does("flow")));
        } else {
            let verb = if species.is(Trait::Fiery) { "burn" } else { "dissolve" };
            self.report(victim, |victim| format!("{} a spider web!", victim.does(verb)));
            self.remove_trap(pos);
        }
    }
}
