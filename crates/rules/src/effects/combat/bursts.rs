//! Spheres and lights, which attack by blowing up and are spent with it.

use super::Blow;
use super::elements::element_in;
use crate::prelude::*;

const NOISE_SQUARED: i32 = 49;

impl Game<'_> {
    /// Returns whether it went off.
    pub(super) fn burst(&mut self, blow: &Blow) -> bool {
        let Blow { attacker, defender, attack, .. } = *blow;
        if self.is_cancelled(attacker) {
            return false;
        }
        if self.is_witnessed(blow) {
            self.say(format!("{}!", self.the(attacker).does("explode")));
        }
        let amount = self.rng.roll(attack.dice);
        match (defender, element_in(attack.harm)) {
            (HERO, Some(element)) => self.blast_hero(attacker, element, amount),
            (HERO, None) => self.flash_at_hero(attacker, attack.harm, amount),
            (_, Some(element)) if attacker == HERO => self.blast_monster(defender, element, amount),
            (_, None) if attacker == HERO => self.flash_at_monster(defender, attack.harm, amount),
            _ => self.inflict(blow, amount),
        }
        self.spend_burster(attacker);
        true
    }

    /// A monster that blows up beside where it took the hero to be. Returns whether it is one that does.
    pub(crate) fn burst_in_vain(&mut self, monster: Actor) -> bool {
        let bursts = self.species(monster).attack_by(Means::Explode).is_some() && !self.is_cancelled(monster);
        if bursts {
            self.say(format!("{} explodes at a spot in thin air!", self.the(monster)));
            self.spend_burster(monster);
        }
        bursts
    }

    fn spend_burster(&mut self, burster: Actor) {
        if !self.is_alive(burster) {
            return;
        }
        let pos = self[burster].pos;
        if burster == HERO {
            self.undo(HERO, &Blame::of(Fate::Died, "blew up"));
        } else {
            self.spill(Holder::Pack(burster), pos);
            self.slip_leash(burster);
            self.forget_unseen(pos);
            self.remove_creature(burster);
            self.count_death(burster);
            if self[burster].is_tame() {
                self.say("You have a melancholy feeling for a moment, then it passes.");
            }
        }
        self.wake_near(pos, NOISE_SQUARED);
    }

    fn blast_monster(&mut self, victim: Actor, element: Element, damage: i32) {
        self.provoke(victim);
        if self.shrugs_off_element(victim, element, damage) {
            return self.say(format!("The blast doesn't seem to affect {}.", self.the(victim)));
        }
        self.say(format!("{} gets blasted!", self.the(victim)));
        self.hurt(victim, damage, &Blame::by(HERO));
    }

    fn flash_at_monster(&mut self, victim: Actor, harm: Harm, turns: i32) {
        self.provoke(victim);
        if self.is_blind(victim) || self.species(victim).is(Trait::Eyeless) {
            return;
        }
        if harm != Harm::Blind {
            self.say(format!("{} is affected by your flash of light!", self.the(victim)));
            self.grant(victim, Property::Confused);
        } else if !self.species(victim).does(Harm::Blind) {
            self.say(format!("{} is blinded by your flash of light!", self.the(victim)));
            self.add_timeout(victim, Property::Blinded, turns);
        }
    }

    fn blast_hero(&mut self, sphere: Actor, element: Element, damage: i32) {
        if self.shrugs_off_element(HERO, element, damage) {
            return self.say("You seem unaffected by it.");
        }
        let ducks = self.attribute(Attribute::Dexterity) > self.rng.die(20);
        self.say(if ducks { "You duck some of the blast." } else { "You get blasted!" });
        if element == Element::Fire {
            self.burn_away_slime(HERO);
        }
        self.batter(HERO, if ducks { (damage + 1) / 2 } else { damage }, &Blame::by(sphere));
    }

    /// A light that cannot itself be seen is half as bright, and may not blind a seasoned hero.
    fn flash_at_hero(&mut self, light: Actor, harm: Harm, turns: i32) {
        let is_proof = match harm {
            Harm::Blind => self.has(HERO, Property::BlindingResistance) || self.is_unconscious(),
            _ => self.species(HERO).does(Harm::Hallucinate) || self.species(HERO).does(Harm::Stun),
        };
        let is_visible = !self.has(light, Property::Invisible) || self.has(HERO, Property::SeeInvisible);
        if is_proof || self.is_blind(HERO) {
            self.say("You seem unaffected by it.");
        } else if harm != Harm::Blind {
            self.say("You are caught in a blast of kaleidoscopic light!");
            self.add_timeout(HERO, Property::Hallucinating, turns);
        } else if is_visible || self.rng.die(turns / 2) > self.hero_level() {
            self.say("You are blinded by a blast of light!");
            self.set_timeout(HERO, Property::Blinded, if is_visible { turns } else { turns / 2 });
        } else {
            self.say("You get the impression it was not terribly bright.");
        }
        self.interrupt();
    }
}
