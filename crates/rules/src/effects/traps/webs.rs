//! Walking into a web.

use crate::prelude::*;

/// A worm longer than this breaks a web.
const SEGMENTS_A_WEB_HOLDS: u8 = 5;

impl Game<'_> {
    pub(super) fn entangle(&mut self, victim: Actor, pos: Pos) {
        let species = self.species(victim);
        if species.is(Trait::SpinsWebs) {
            return;
        }
        if species.is_formless() || !species.traits.is_disjoint(Trait::Fiery | Trait::EatsOrganics) {
            return self.flow_through_web(victim, pos);
        }
        let is_mighty = species.is(Trait::TearsWebs)
            || species.class == MonsterClass::Giant
            || species.class == MonsterClass::Dragon && species.is(Trait::Nasty)
            || self[victim].segments > SEGMENTS_A_WEB_HOLDS;
        let turns = match self.attribute(Attribute::Strength) {
            _ if victim != HERO => i32::from(!is_mighty),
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
        if turns == 0 {
            self.report(victim, |victim| format!("{} through a spider web!", victim.does("tear")));
            self.remove_trap(pos);
        } else if victim == HERO {
            self.say("You stumble into a spider web!");
        } else {
            self.report(victim, |victim| format!("{victim} is caught in a spider web."));
        }
    }

    fn flow_through_web(&mut self, victim: Actor, pos: Pos) {
        let species = self.species(victim);
        if species.traits.is_disjoint(Trait::Fiery | Trait::Acidic) {
            self.report(victim, |victim| format!("{} through a spider web.", victim.does("flow")));
        } else {
            let verb = if species.is(Trait::Fiery) { "burn" } else { "dissolve" };
            self.report(victim, |victim| format!("{} a spider web!", victim.does(verb)));
            self.remove_trap(pos);
        }
    }
}
