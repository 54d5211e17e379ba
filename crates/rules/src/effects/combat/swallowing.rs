//! A monster is engulfed, by another or by the hero. It is digested or put out again within the one blow.

use super::Blow;
use super::elements::element_in;
use crate::effects::death::odds_of_remains;
use crate::effects::diet::{Diet, break_fast};
use crate::prelude::*;

/// The nutrition at which the hero has no room for a monster.
const TOO_FULL: i32 = 1500;
const WEIGHT_DIGESTED_IN_A_TURN: i32 = 256;
const ROTTEN_MEAL_KILLS_IN: Dice = Dice::new(1, 8).plus(7);

impl Game<'_> {
    pub(super) fn swallow_monster(&mut self, blow: &Blow) {
        let Blow { attacker, defender, attack, .. } = *blow;
        if attacker == HERO && (self.hero.nutrition >= TOO_FULL || self.engulfer().is_some()) {
            return;
        }
        let (name, is_animal) = (self.the(attacker), self.species(attacker).is(Trait::Animal));
        let is_seen = self.is_witnessed(blow);
        if is_seen {
            let verb = if attacker == HERO { "engulf" } else { "swallow" };
            self.say(format!("{} {}!", name.does(verb), self.the(defender)));
        }
        self.disturb_defender(blow);
        if self.species(defender).is(Trait::PetrifiesOnTouch) && !self.has(attacker, Property::StoningResistance) {
            return self.petrify(attacker, &Blame::by(defender));
        }
        let damage = self.rng.roll(attack.dice);
        match attack.harm {
            Harm::Digest if self.has(attacker, Property::SlowDigestion) => {}
            Harm::Digest => self.digest_whole(attacker, defender),
            // The hero has no better hold on the elements than a vortex has against the hero.
            harm if attacker == HERO
                && element_in(harm).is_some_and(|it| it != Element::Acid)
                && self.rng.one_in(2) => {}
            _ => self.inflict(blow, damage),
        }
        if is_seen && self.is_alive(defender) && self.is_alive(attacker) {
            self.say(format!("{} {}!", name.does(if is_animal { "regurgitate" } else { "expel" }), self.the(defender)));
        }
    }

    fn digest_whole(&mut self, eater: Actor, prey: Actor) {
        let (kind, species, name) = (self[prey].species, self.species(prey), self.the(prey));
        if species.voice == Voice::Rider {
            self.report(eater, |_| "Unfortunately, digesting any of it is fatal.".to_owned());
            return self.slay(eater, &Blame::of(Fate::Died, format!("unwisely tried to eat {}", species.name)));
        }
        let blame = Blame::by(eater).without_remains();
        self.slay(prey, &blame);
        if self.is_alive(prey) || !self.is_alive(eater) {
            return;
        }
        if let Some(blast) = species.attack_by(Means::DeathBlast) {
            self.report(eater, |eater| format!("There is an explosion in {} stomach!", eater.possessive()));
            let damage = self.rng.roll(blast.dice);
            self.batter(eater, damage, &Blame::by(prey));
            return;
        }
        let has_flesh =
            !species.generation.contains(Generation::NoCorpse) && self.rng.happens(odds_of_remains(species));
        if eater == HERO {
            self.say(format!("You totally digest {name}."));
            return self.make_a_meal_of(prey, has_flesh);
        }
        if self.settings.verbose {
            self.hear("a loud burp.");
        }
        self.grow_from_kill(eater, prey);
        if self.is_alive(eater) {
            let nutrition = if has_flesh { Turn::from(species.nutrition).div_ceil(2) } else { 0 };
            self.change_bond(eater, |pet| pet.hungry_at += nutrition);
            let flesh = self.new_corpse(kind);
            self.consume(eater, flesh, 1);
        }
    }

    fn make_a_meal_of(&mut self, prey: Actor, has_flesh: bool) {
        let species = self.species(prey);
        break_fast(self, Diet::of_flesh(species));
        if has_flesh {
            self.change_nutrition((i32::from(species.nutrition) + 1) / 2);
            self.make_helpless(1 + i32::from(species.weight) / WEIGHT_DIGESTED_IN_A_TURN, Helplessness::Digesting);
        }
        if species.does(Harm::Slime) {
            self.say("It isn't sitting well with you.");
            self.start_sliming(prey);
        } else if matches!(species.class, MonsterClass::Zombie | MonsterClass::Mummy) && !self.rng.one_in(5) {
            let turns = self.rng.roll(ROTTEN_MEAL_KILLS_IN);
            self.make_sick(turns, Property::FoodPoisoned, self.true_name(prey));
        } else {
            self.exercise(Attribute::Constitution);
        }
    }
}
