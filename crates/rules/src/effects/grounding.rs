//! What keeps the hero from levitating or flying: jaws, a web, a buried ball, or solid rock all round.

use crate::prelude::*;

impl Game<'_> {
    fn is_encased(&self) -> bool {
        let terrain = self.terrain(self.hero_pos());
        terrain.is_solid() || terrain.is_shut_door()
    }

    /// The hero has come to a square. Only coming out of rock is remarked on, not getting out of a trap.
    #[inline]
    pub(super) fn review_grounding_on_arrival(&mut self) {
        let before = self[HERO].properties.active();
        self.review_grounding();
        let gained = self[HERO].properties.active() - before;
        if gained.contains(Property::Levitation) {
            self.float_up();
        } else if gained.contains(Property::Flying) {
            self.say("You start flying.");
        }
    }

    /// After each of the hero's actions.
    #[inline]
    pub(crate) fn review_grounding(&mut self) {
        let is_snared = self[HERO].trapped > 0 && !self.is_in_pit(HERO) || self.hero.magic.tether.is_some();
        if self.hero.is_grounded != (is_snared || self.is_encased()) && self.hero_pos().on_map() {
            self.toggle_grounding();
        }
    }

    fn toggle_grounding(&mut self) {
        let before = self[HERO].properties.active();
        self.hero.is_grounded ^= true;
        self.recount_properties(HERO);
        let lost = before - self[HERO].properties.active();
        if !lost.is_empty() && self.is_encased() {
            self.say(format!(
                "You can't {} in here.",
                if lost.contains(Property::Levitation) { "levitate" } else { "fly" }
            ));
        }
    }

    /// A grounded hero has gained or lost the means to levitate.
    pub(super) fn strain_upward(&mut self, has_gained: bool) {
        if self.is_encased() {
            return;
        }
        let (rising, holder) = match self.trap_at(self.hero_pos()).map(|trap| trap.kind) {
            _ if self.hero.magic.tether.is_some() => {
                ("You feel lighter, but your leg is still chained to the floor.", "chain")
            }
            Some(TrapKind::Web) => ("You float up slightly, but you are still stuck in the web.", "web"),
            _ => ("You float up slightly, but your leg is still stuck.", "trap's jaws"),
        };
        self.say(if has_gained {
            rising.to_owned()
        } else {
            format!("You are no longer trying to float up from the {holder}.")
        });
    }
}
