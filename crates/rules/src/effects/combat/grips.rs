//! Sticking, hugging, wrapping and drowning. Only the hero holds or is held; monsters merely squeeze one another.

use super::Blow;
use crate::effects::forms::Part;
use crate::prelude::*;

const HUG_GRABS: Chance = Chance::one_in(2);
const COILS_CATCH: Chance = Chance::one_in(10);
const CURSED_SLICKNESS_FAILS: Chance = Chance::one_in(3);

impl Game<'_> {
    pub(crate) fn has_grip(&self, holder: Actor, victim: Actor) -> bool {
        match (holder, victim) {
            (HERO, _) => self.hero.holding == Some(victim) && self.species(HERO).has_habit(Habit::Grips),
            (_, HERO) => self.hero.held_by == Some(holder),
            _ => false,
        }
    }

    fn could_grip(&self, blow: &Blow) -> bool {
        let is_free = self.hero.held_by.is_none() && self.hero.holding.is_none();
        is_free && blow.involves_hero() && !self.species(blow.defender).has_habit(Habit::Grips)
    }

    fn grip(&mut self, blow: &Blow) {
        if blow.attacker == HERO {
            self.hero.holding = Some(blow.defender);
        } else {
            self.hero.held_by = Some(blow.attacker);
        }
    }

    pub(super) fn stick(&mut self, blow: &Blow) {
        if self.could_grip(blow) && self.takes_effect(blow, Chance::ALWAYS) {
            self.grip(blow);
        }
    }

    pub(super) fn hug(&mut self, blow: &Blow, damage: i32) -> i32 {
        let Blow { attacker, defender, .. } = *blow;
        if self.has_grip(attacker, defender) {
            self.squeeze(blow);
        } else if self.could_grip(blow) && (attacker == HERO || self.rng.happens(HUG_GRABS)) {
            if self.slips_from_grip(blow) {
                return 0;
            }
            self.say(format!("{} {}!", self.the(attacker).does("grab"), self.the(defender)));
            self.grip(blow);
        }
        damage
    }

    fn squeeze(&mut self, blow: &Blow) {
        let chokes = self[blow.attacker].species == SpeciesId::ROPE_GOLEM;
        self.say(format!(
            "{} being {}.",
            self.the(blow.defender).does("are"),
            if chokes { "choked" } else { "crushed" }
        ));
        if blow.defender == HERO {
            self.abuse(Attribute::Strength);
        }
    }

    pub(super) fn wrap(&mut self, blow: &Blow, damage: i32) -> i32 {
        let Blow { attacker, defender, .. } = *blow;
        let (name, victim) = (self.the(attacker), self.the(defender));
        if self.species(defender).has_habit(Habit::Grips) && blow.involves_hero() {
            return 0;
        }
        if self.has_grip(attacker, defender) {
            if self.terrain(self[attacker].pos).is_water() && !self.is_at_home_in_water(defender) {
                self.say(format!("{} {victim}...", name.does("drown")));
                let epitaph =
                    format!("drowned in {} by {}", an(self.liquid_name(self[attacker].pos)), self.true_name(attacker));
                self.slay(defender, &Blame::of(Fate::Drowned, epitaph).because_of(Some(attacker)));
            } else if blow.attack.means == Means::Hug {
                self.squeeze(blow);
            }
        } else if self.is_cancelled(attacker) {
            return 0;
        } else if self.could_grip(blow) && self.rng.happens(COILS_CATCH) {
            if self.slips_from_grip(blow) {
                return 0;
            }
            let itself = if attacker == HERO { "yourself" } else { "itself" };
            self.say(format!("{} {itself} around {victim}!", name.does("swing")));
            self.grip(blow);
        } else if blow.involves_hero() {
            if self.settings.verbose {
                self.say(format!(
                    "{} against {} {}.",
                    name.does("brush"),
                    victim.possessive(),
                    self.part_of(defender, Part::Leg)
                ));
            }
            return 0;
        }
        damage
    }

    pub(crate) fn is_at_home_in_water(&self, actor: Actor) -> bool {
        self.has(actor, Property::Swimming) || self.needs_no_air(actor)
    }

    pub(crate) fn needs_no_air(&self, actor: Actor) -> bool {
        self.has(actor, Property::MagicalBreathing)
            || !self.species(actor).traits.is_disjoint(Trait::Amphibious | Trait::Breathless)
    }

    /// Grease or oilskin defeats a hug, a wrap or a tentacle, unless a curse has it fail.
    pub(super) fn slips_from_grip(&mut self, blow: &Blow) -> bool {
        let Blow { attacker, defender, attack, .. } = *blow;
        let armor = match attack.harm {
            Harm::EatBrain => self.equipped(defender, Slot::Helm),
            _ => self.outermost_armor(defender),
        };
        let is_slick =
            |&armor: &ItemId| self[armor].is(ItemState::Greased) || self[armor].kind == ItemKind::OILSKIN_CLOAK;
        let Some(armor) = armor.filter(is_slick) else { return false };
        if self[armor].is_cursed() && self.rng.happens(CURSED_SLICKNESS_FAILS) {
            return false;
        }
        let (is_greased, name, victim) = (self[armor].is(ItemState::Greased), self.the(attacker), self.the(defender));
        let fails = match attack.harm {
            Harm::Wrap => format!("{} off of", name.does("slip")),
            _ => format!("{} {victim}, but cannot hold onto", name.does("grab")),
        };
        let slick = if is_greased { "greased" } else { "slippery" };
        let piece =
            if self.knows_kind(self[armor].kind) || is_greased { self.short_name(armor) } else { "cloak".to_owned() };
        self.say(format!("{fails} {} {slick} {piece}!", victim.possessive()));
        if is_greased && self.rng.one_in(2) {
            self.say("The grease wears off.");
            self[armor].state -= ItemState::Greased;
        }
        true
    }
}
