//! A monster is engulfed, by another or by the hero. It is digested or put out again within the one blow.

use super::Blow;
use super::elements::element_in;
use crate::effects::diet::{Diet, break_fast};
use crate::prelude::*;

/// The nutrition at which the hero has no room for a monster.
const TOO_FULL: i32 = 1500;
const WEIGHT_DIGESTED_IN_A_TURN: i32 = 256;
const ROTTEN_MEAL_SICKENS: Chance = Chance::new(4, 5);
const ROTTEN_MEAL: Dice = Dice::new(1, 8);
const SWALLOWED_SLIME_TAKES: i32 = 5;

impl Game<'_> {
    pub(super) fn swallow_monster(&mut self, blow: &Blow) {
        let Blow { attacker, defender, attack, .. } = *blow;
        if attacker == HERO && (self.hero.nutrition >= TOO_FULL || self.engulfer().is_some()) {
            return;
        }
        let (name, prey, is_seen) = (self.the(attacker), self.the(defender), self.is_witnessed(blow));
        let is_shade = self.is_beyond_touch(None, defender);
        if is_seen {
            self.say(match (attacker, is_shade) {
                (HERO, true) => format!("Your attempt to surround {prey} is harmless."),
                (_, true) => format!("{} attempt to engulf {prey} is futile.", name.possessive()),
                (HERO, false) => format!("You engulf {prey}!"),
                (_, false) => format!("{name} swallows {prey}."),
            });
        }
        self.disturb_defender(blow);
        if is_shade {
            return;
        }
        self.smother_lights(defender);
        if self.is_vampire_in_guise(defender) && self[defender].nature() != self[defender].species {
            self.restore_true_shape(defender);
            if is_seen {
                self.say(format!("{} it.  It turns into {}.", name.does("expel"), self.a(defender)));
            }
            return;
        }
        let is_digested = attack.harm == Harm::Digest;
        let petrifies = self.species(defender).is(Trait::PetrifiesOnTouch)
            || is_digested && self[defender].species == SpeciesId::MEDUSA;
        if petrifies && !self.has(attacker, Property::StoningResistance) {
            return self.petrify(attacker, &Blame::by(defender));
        }
        let (damage, spot) = (self.rng.roll(attack.dice), self[defender].pos);
        match attack.harm {
            Harm::Digest if self.has(attacker, Property::SlowDigestion) => {}
            Harm::Digest => self.digest_whole(attacker, defender),
            _ if attacker == HERO => self.churn(blow, damage),
            _ => self.inflict(blow, damage),
        }
        if !self.is_alive(attacker) {
            return;
        }
        if self.is_alive(defender) {
            self.put_monster_out(attacker, defender);
        } else if attacker != HERO && self.is_safe_landing(attacker, spot) {
            self.relocate(attacker, spot);
        }
    }

    fn put_monster_out(&mut self, engulfer: Actor, prey: Actor) {
        let name = self.the(prey);
        if engulfer != HERO {
            self.report(prey, |prey| format!("{prey} is regurgitated!"));
        } else if self.species(HERO).is(Trait::Animal) {
            self.say(format!("You regurgitate {name}!"));
            self.say(format!("Obviously, you didn't like {} taste.", name.possessive()));
        } else {
            self.say(format!("You expel {name}!"));
        }
    }

    /// What a monster suffers inside the hero, where no armour wards it. The elements bite half of the time.
    fn churn(&mut self, blow: &Blow, damage: i32) {
        let (prey, name, harm) = (blow.defender, self.the(blow.defender), blow.attack.harm);
        let (pain, relief) = match harm {
            Harm::Cold | Harm::Fire | Harm::Shock if self.rng.one_in(2) => return,
            Harm::Cold => ("is freezing to death!", "seems mildly chilly."),
            Harm::Fire => ("is burning to a crisp!", "seems mildly hot."),
            Harm::Shock => ("is jolted with your electricity!", "seems unhurt."),
            Harm::Acid => ("is covered with your goo!", "seems unharmed."),
            Harm::Physical if self[HERO].species == SpeciesId::FOG_CLOUD => {
                ("is laden with your moisture.", "seems unharmed.")
            }
            Harm::Physical => ("is pummeled with your debris!", ""),
            _ => return self.inflict(blow, damage),
        };
        let is_spared = match element_in(harm) {
            Some(element) => self.shrugs_off_element(prey, element, damage),
            None => !relief.is_empty() && self.needs_no_air(prey) && !self.species(prey).is(Trait::Fiery),
        };
        self.say(format!("{name} {}", if is_spared { relief } else { pain }));
        self.hurt(prey, if is_spared { 0 } else { damage }, &Blame::by(HERO));
    }

    fn digest_whole(&mut self, eater: Actor, prey: Actor) {
        let (kind, species, name) = (self[prey].species, self.species(prey), self.the(prey));
        if species.voice == Voice::Rider {
            self.report(eater, |_| "Unfortunately, digesting any of it is fatal.".to_owned());
            return self.slay(eater, &Blame::of(Fate::Died, format!("unwisely tried to eat {}", species.name)));
        }
        if eater != HERO && self.settings.verbose && !self.has(HERO, Property::Deaf) {
            self.say("\"Burrrrp!\"");
        }
        if let Some(amulet) = self.life_saver_of(prey) {
            self.use_up(amulet);
        }
        self.slay(prey, &Blame::by(eater).without_remains());
        if self.is_alive(prey) || !self.is_alive(eater) {
            return;
        }
        if let Some(blast) = species.attack_by(Means::DeathBlast) {
            return self.stomach_blast(eater, prey, blast.dice);
        }
        let odds = self.odds_of_remains(prey);
        let has_flesh = !species.generation.contains(Generation::NoCorpse) && self.rng.happens(odds);
        if eater == HERO {
            self.say(format!("You totally digest {name}."));
            return self.make_a_meal_of(prey, has_flesh);
        }
        self.grow_from_kill(eater, prey);
        if self.is_alive(eater) {
            let flesh = self.new_corpse(kind);
            let nutrition = if has_flesh { self.helping(eater, flesh).1 / 2 } else { 0 };
            self.change_bond(eater, |pet| pet.hungry_at += nutrition as Turn);
            self.consume(eater, flesh, 1);
        }
    }

    fn stomach_blast(&mut self, eater: Actor, prey: Actor, dice: Dice) {
        let damage = self.rng.roll(dice);
        if eater == HERO {
            self.say("There is an explosion in your stomach!");
        } else {
            self.hear("an explosion.");
            let outcome = if damage < self[eater].hp { "seems to have indigestion." } else { "rips open!" };
            self.report(eater, |eater| format!("{eater} {outcome}"));
        }
        self.batter(eater, damage, &Blame::by(prey));
    }

    fn make_a_meal_of(&mut self, prey: Actor, has_flesh: bool) {
        let species = self.species(prey);
        break_fast(self, Diet::of_flesh(species));
        if has_flesh {
            self.change_nutrition((i32::from(species.nutrition) + 1) / 2);
            self.make_helpless(1 + i32::from(species.weight) / WEIGHT_DIGESTED_IN_A_TURN, Helplessness::Digesting);
        }
        if species.does(Harm::Slime) {
            self.say(format!("The {} isn't sitting well with you.", species.name));
            return self.start_sliming(prey, SWALLOWED_SLIME_TAKES);
        }
        self.exercise(Attribute::Constitution);
        let is_rotten = matches!(species.class, MonsterClass::Zombie | MonsterClass::Mummy);
        if is_rotten && !self.has(HERO, Property::SicknessResistance) && self.rng.happens(ROTTEN_MEAL_SICKENS) {
            self.say("You feel sick.");
            let damage = self.rng.roll(ROTTEN_MEAL);
            self.hurt(HERO, damage, &Blame::by(prey));
        }
    }
}
