//! Touches that sicken, transform or heal: stone, slime, disease, lycanthropy, the Riders', and a nurse's.

use super::Blow;
use crate::effects::antidotes::is_slimeproof;
use crate::prelude::*;

const HISS: Chance = Chance::one_in(3);
const HISS_PETRIFIES: Chance = Chance::one_in(10);
const SLIME_TAKES_MONSTER: Chance = Chance::one_in(4);
pub(super) const SLIMING_TURNS: i32 = 10;
const LYCANTHROPY_TAKES: Chance = Chance::one_in(4);
const SHORTEST_ILLNESS: i32 = 20;
const FAMINE: Dice = Dice::new(1, 40).plus(39);
const NURSING: Dice = Dice::new(1, 7);
const NURSE_STRENGTHENS: Chance = Chance::one_in(7);
/// After she has strengthened the hero.
const NURSE_RETIRES: Chance = Chance::one_in(13);
const NURSE_IS_CALLED_AWAY: Chance = Chance::one_in(33);

impl Game<'_> {
    /// The hero is given warning, and is mostly spared; a monster is not.
    pub(super) fn hiss(&mut self, blow: &Blow) {
        let Blow { attacker, defender, .. } = *blow;
        if defender == HERO && !self.rng.happens(HISS) {
            return;
        }
        match (self.is_cancelled(attacker), defender) {
            (true, HERO) => _ = self.hear(format!("a cough from {}!", self.the(attacker))),
            (true, _) => {}
            (false, HERO) => {
                self.hear(format!("{} hissing!", self.the(attacker).possessive()));
                let is_unprotected = self.settings.calendar.moon == Moon::New
                    && !self.pack(HERO).any(|item| self[item].species == Some(SpeciesId::LIZARD));
                if is_unprotected || self.rng.happens(HISS_PETRIFIES) {
                    self.start_petrifying(HERO, attacker);
                }
            }
            (false, _) => self.start_petrifying(defender, attacker),
        }
    }

    /// A golem that would be petrified becomes one of stone instead. Returns whether it did.
    pub(crate) fn hardens_to_stone(&mut self, victim: Actor) -> bool {
        let hardens = self.species(victim).class == MonsterClass::Golem
            && !self.has(victim, Property::StoningResistance)
            && !self.has(victim, Property::Unchanging)
            && !self.hero.record.census[SpeciesId::STONE_GOLEM].genocided;
        if hardens && victim == HERO {
            self.assume_form(SpeciesId::STONE_GOLEM);
        } else if hardens {
            self.report(victim, |golem| format!("{golem} solidifies..."));
            self.turn_into(victim, SpeciesId::STONE_GOLEM);
        }
        hardens
    }

    /// The corpse in someone's hand, if touching it would turn them to stone.
    pub(crate) fn petrifier_held_by(&self, wielder: Actor) -> Option<ItemId> {
        self.wielded(wielder)
            .filter(|&held| self.is_petrifying(held) && !self.has(wielder, Property::StoningResistance))
    }

    /// A monster has lost the gloves that it held its weapon with.
    pub(crate) fn touch_own_weapon(&mut self, monster: Actor, culprit: Actor) {
        if let Some(corpse) = self.petrifier_held_by(monster) {
            let name = self.the_item(corpse);
            self.report(monster, |monster| format!("{monster} touches {name}."));
            self.petrify(monster, &Blame::by(culprit));
        }
    }

    pub(super) fn slime(&mut self, blow: &Blow, damage: i32) -> i32 {
        let Blow { attacker, defender, .. } = *blow;
        if !self.takes_effect(blow, if defender == HERO { Chance::ALWAYS } else { SLIME_TAKES_MONSTER }) {
            return damage;
        }
        if self.species(defender).voice == Voice::Rider {
            return damage;
        } else if defender != HERO {
            self.turn_to_slime(defender, attacker);
        } else if self.species(HERO).is(Trait::Fiery) {
            self.say("The slime burns away!");
        } else if self.has(HERO, Property::Unchanging) || is_slimeproof(self, HERO) {
            self.say("You are unaffected.");
        } else {
            self.say(if self.has(HERO, Property::Sliming) { "Yuck!" } else { "You don't feel very well." });
            self.start_sliming(attacker, SLIMING_TURNS);
            return damage;
        }
        0
    }

    pub(super) fn start_sliming(&mut self, slime: Actor, turns: i32) {
        if !self.has(HERO, Property::Sliming) && !self.has(HERO, Property::Unchanging) {
            self.hero.doom = Some(self.true_name(slime));
            self.set_timeout(HERO, Property::Sliming, turns);
        }
    }

    pub(super) fn pass_on_lycanthropy(&mut self, blow: &Blow) {
        let guards = Property::ProtectionFromShapeChangers | Property::LycanthropyResistance;
        let is_prone = self.hero.lycanthropy.is_none() && self[HERO].properties.active().is_disjoint(guards);
        if blow.defender == HERO && is_prone && self.takes_effect(blow, LYCANTHROPY_TAKES) {
            self.say("You feel feverish.");
            self.abuse(Attribute::Constitution);
            self.infect(self[blow.attacker].species);
        }
    }

    /// Returns whether the hero fell ill.
    pub(super) fn pass_on_disease(&mut self, carrier: Actor) -> bool {
        let resists = self.has(HERO, Property::SicknessResistance);
        if resists {
            self.say("You feel a slight illness.");
        } else {
            let constitution = self.attribute(Attribute::Constitution);
            let turns = SHORTEST_ILLNESS + self.rng.below(constitution);
            self.make_sick(turns, Property::Sick, self.true_name(carrier));
        }
        !resists
    }

    pub(super) fn bring_pestilence(&mut self, blow: &Blow) {
        if blow.defender == HERO {
            self.say(format!("{} reaches out, and you feel fever and chills.", self.the(blow.attacker)));
            self.pass_on_disease(blow.attacker);
        }
    }

    pub(super) fn bring_famine(&mut self, blow: &Blow) {
        if blow.defender == HERO {
            self.say(format!("{} reaches out, and your body shrivels.", self.the(blow.attacker)));
            self.abuse(Attribute::Constitution);
            if self.hero.hunger != Hunger::Fainted {
                let pangs = self.rng.roll(FAMINE);
                self.change_nutrition(-pangs);
            }
        }
    }

    /// Three touches in twenty kill, five fail, and the rest take life for good.
    pub(super) fn bring_death(&mut self, blow: &Blow, damage: i32) -> i32 {
        if blow.defender != HERO {
            return damage;
        }
        self.say(format!("{} reaches out with its deadly touch.", self.the(blow.attacker)));
        if self.species(HERO).is(Trait::Undead) {
            self.say("Was that the touch of death?");
            return damage;
        }
        match self.rng.below(20) {
            ..5 => self.say("Lucky for you, it didn't work!"),
            17.. if !self.has(HERO, Property::MagicResistance) => {
                self.slay(HERO, &Blame::killed_by("a touch of death"))
            }
            _ => {
                self.say("You feel your life force draining away...");
                let damage = self.past_armor(HERO, damage);
                self.wither(damage);
                self.batter(HERO, damage, &Blame::by(blow.attacker));
                self[HERO].hp = self[HERO].hp.min(self[HERO].max_hp);
            }
        }
        0
    }

    /// The more hit points the hero has for their level, the more of a wound never heals.
    fn wither(&mut self, damage: i32) {
        let (level, most) = (self.hero_level(), self[HERO].max_hp);
        let some = self.rng.below(damage / 2 + 1);
        let loss = match (most - 1) / level {
            _ if self.is_polymorphed() => damage,
            25.. => damage,
            10.. => some + damage / 2,
            5.. => some + damage / 4,
            _ => some,
        };
        self[HERO].max_hp = (most - loss).max(level.min(most));
    }

    /// Whether a nurse means well by this blow, or at least no harm.
    pub(super) fn is_nursing(&self, blow: &Blow) -> bool {
        blow.defender == HERO
            && !self.is_cancelled(blow.attacker)
            && !self.species(HERO).is(Trait::PetrifiesOnTouch)
            && (self.is_ready_for_nursing() || self.hero.role == RoleId::HEALER)
    }

    fn is_ready_for_nursing(&self) -> bool {
        self.wielded(HERO).is_none() && !self.worn(HERO).any(|item| self.def(item).armor.is_some())
    }

    pub(super) fn nurse(&mut self, blow: &Blow, damage: i32) -> i32 {
        if !self.is_nursing(blow) {
            return damage;
        } else if self.is_ready_for_nursing() {
            self.tend_hero(blow.attacker);
        } else if self.turn.is_multiple_of(5) && !self.has(HERO, Property::Deaf) {
            self.say("\"Doc, I can't help you unless you cooperate.\"");
        }
        0
    }

    fn tend_hero(&mut self, nurse: Actor) {
        self.say(format!("{} hits!  (I hope you don't mind.)", self.the(nurse)));
        let (level, strengthens) = (self.hero_level(), self.rng.happens(NURSE_STRENGTHENS));
        let limit = 5 * level + self.rng.dice(2 * level, 10);
        if strengthens && (self.is_polymorphed() || self[HERO].max_hp < limit) {
            self[HERO].max_hp += 1;
        }
        let healing = self.rng.roll(NURSING);
        self.heal(HERO, healing);
        for attribute in [Attribute::Strength, Attribute::Constitution] {
            if self.rng.one_in(3) {
                self.exercise(attribute);
            }
        }
        self.cure_sickness();
        if strengthens && self.rng.happens(NURSE_RETIRES) {
            self.take_leave(nurse);
        } else if self.rng.happens(NURSE_IS_CALLED_AWAY) {
            let turns = self.rng.dice(3, 6);
            self.put_to_flight(nurse, turns);
            self.vanish(nurse);
        }
    }
}
