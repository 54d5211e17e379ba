//! Clouds of poison gas: they blind and choke all that breathe, and thin out by halves.

use crate::prelude::*;

const FIRST_TURNS: Dice = Dice::new(1, 3).plus(3);
/// A cloud this potent lingers at half strength when its time is up.
const LINGERING_POTENCY: u8 = 5;
const LINGERING_TURNS: u8 = 2;
const LEAST_DAMAGE: i32 = 5;

impl Game<'_> {
    pub(crate) fn release_gas(&mut self, centre: Pos, reach: u8, potency: u8, culprit: Option<Actor>) {
        let turns_left = self.rng.roll(FIRST_TURNS) as u8;
        self.level.clouds.push(Cloud { centre, reach, potency, turns_left, is_heros: culprit == Some(HERO) });
        self.touch_all();
    }

    /// Once a turn.
    #[inline]
    pub(crate) fn age_clouds(&mut self) {
        if !self.level.clouds.is_empty() {
            self.thin_clouds();
            self.level.clouds.clone().into_iter().for_each(|cloud| self.choke_all_in(cloud));
        }
    }

    fn thin_clouds(&mut self) {
        self.level.clouds.retain(|cloud| cloud.turns_left > 0 || cloud.potency >= LINGERING_POTENCY);
        for cloud in &mut self.level.clouds {
            if cloud.turns_left == 0 {
                (cloud.potency, cloud.turns_left) = (cloud.potency / 2, LINGERING_TURNS);
            }
            cloud.turns_left -= 1;
        }
        self.touch_all();
    }

    fn choke_all_in(&mut self, cloud: Cloud) {
        for victim in self.monsters().chain([HERO]).filter(|&actor| cloud.covers(self[actor].pos)).collect::<Vec<_>>() {
            if self.is_alive(victim) && self.is_troubled_by_gas(victim) {
                self.choke_on_gas(victim, cloud);
            }
        }
    }

    pub(crate) fn is_troubled_by_gas(&self, actor: Actor) -> bool {
        let species = self.species(actor);
        let breathes_it = |breath: &Attack| matches!(breath.harm, Harm::PoisonStrength | Harm::RandomBreath);
        !species.is_lifeless()
            && !species.is(Trait::Breathless)
            && !species.attack_by(Means::Breath).is_some_and(breathes_it)
            && self[actor].properties.active().is_disjoint(Property::MagicalBreathing | Property::Invulnerable)
    }

    fn choke_on_gas(&mut self, victim: Actor, cloud: Cloud) {
        let resists = self.has(victim, Property::PoisonResistance);
        if !self.is_blind(victim) && !self.species(victim).is(Trait::Eyeless) {
            if victim == HERO {
                self.say_of_body("Your {eyes} sting.");
            }
            self.set_timeout(victim, Property::Blinded, 1);
        }
        if victim != HERO {
            self.report(victim, |victim| format!("{victim} coughs!"));
            if cloud.is_heros {
                self.anger(victim);
            }
        } else if resists {
            self.say("You cough!");
        } else {
            self.say("Something is burning your lungs!");
            self.say("You cough and spit blood!");
        }
        if !resists {
            let damage = LEAST_DAMAGE + self.rng.die(cloud.potency.into());
            self.batter(victim, damage, &Blame::killed_by("a gas cloud").because_of(cloud.is_heros.then_some(HERO)));
        }
    }
}
