//! The bond between the hero and a pet: how it is made, and what wears it away.

mod appetite;
mod meals;

pub(crate) use appetite::Appeal;
pub(crate) use meals::Manners;
use meals::{STARVES_AFTER, WEAKENS_AFTER};

use crate::prelude::*;

/// A pet loses a point of tameness for each this many turns that it is left alone.
const TURNS_PER_TAMENESS: Turn = 150;

const GOD_NOTICES_LOSS: Chance = Chance::new(3, 4);
const CALL_LASTS: Turn = 5;
/// A pet with more grievances than this does not come back from death as a pet.
const FORGIVABLE: u8 = 2;
const UNFORGIVABLE: u8 = 10;
/// The turns for which a pet that has been through death is not hungry, and its keenness to fetch if it stayed dead.
const SATED_BY_DEATH: Turn = 500;
const FETCHING_REBORN: u8 = 5;

impl Game<'_> {
    #[inline]
    pub(crate) fn bond(&self, monster: Actor) -> Option<Pet> {
        if let Attitude::Tame(pet) = self[monster].attitude { Some(pet) } else { None }
    }

    /// Does nothing to a monster that is no pet.
    pub(crate) fn change_bond(&mut self, monster: Actor, change: impl FnOnce(&mut Pet)) {
        if let Attitude::Tame(pet) = &mut self[monster].attitude {
            change(pet);
        }
    }

    /// Makes a pet of a monster, or at least a friend. Returns whether it is now tame.
    pub(crate) fn tame(&mut self, monster: Actor) -> bool {
        let species = self.species(monster);
        let is_tameable = !species.is(Trait::Human)
            && !species.has_habit(Habit::Covetous)
            && species.voice != Voice::Leader
            && self[monster].vow.is_none()
            && (!species.is(Trait::Demon) || self.species(HERO).is(Trait::Demon));
        if self.pacify(monster) && is_tameable && !self[monster].is_tame() && self[monster].mind.frozen == 0 {
            self.set_attitude(monster, self.newly_tame(self[monster].species));
        }
        self[monster].is_tame()
    }

    /// Ends a monster's enmity and its fear, unless it is one of the hero's sworn enemies. Returns whether it did.
    fn pacify(&mut self, monster: Actor) -> bool {
        let is_sworn = matches!(self[monster].species, SpeciesId::WIZARD_OF_YENDOR | SpeciesId::MEDUSA)
            || self.species(monster).is(Trait::WantsQuestArtifact);
        if is_sworn {
            return false;
        }
        if self[monster].is_hostile() {
            self.set_attitude(monster, Attitude::Peaceful);
        }
        self[monster].status -= Status::Fleeing;
        self[monster].mind.fleeing = 0;
        self.release_hero(monster);
        self[monster].keeper.is_none()
    }

    /// A pet that the hero hurts grows wilder, and fast if the hero is of the sort that sets monsters on edge.
    pub(crate) fn mistreat(&mut self, monster: Actor) {
        let Some(pet) = self.bond(monster) else { return };
        let is_grating = self.has(HERO, Property::AggravateMonsters) || self.has(HERO, Property::Conflict);
        let tameness = if is_grating { pet.tameness / 2 } else { pet.tameness.saturating_sub(1) };
        let wary = Pet { tameness, grievances: pet.grievances.saturating_add(1), ..pet };
        self.set_attitude(monster, if tameness == 0 { Attitude::Peaceful } else { Attitude::Tame(wary) });
        if self.rng.one_in(tameness.into()) { self.growl(monster) } else { self.yelp(monster) }
    }

    /// The hero answers for what a pet is pushed into, and may be turned on by one that is dragged out of a trap.
    pub(crate) fn swap_with_pet(&mut self, pet: Actor) {
        let (name, here) = (self.your(pet), self.hero_pos());
        if self[pet].trapped > 0 {
            let tameness = self.bond(pet).map_or(0, |bond| bond.tameness);
            if self.rng.one_in(tameness.into()) {
                self.set_attitude(pet, Attitude::Hostile);
                self.growl(pet);
            } else {
                self.yelp(pet);
            }
        }
        if self[pet].is_tame() {
            self.say_unless_trekking(format!("You swap places with {name}."));
        } else {
            self.say(format!("You frighten {name}."));
        }
        self.swap_creatures(HERO, pet);
        self.land(pet);
        let is_gone = !self.is_present(pet);
        if is_gone
            && !self.trap_at(here).is_some_and(|trap| trap.kind.is_hole() || trap.kind == TrapKind::LevelTeleport)
        {
            self.rue_losing_pet();
        } else if is_gone || self[pet].trapped > 0 {
            if !is_gone {
                self.mistreat(pet);
            }
            self.adjust_record(-3);
        }
        self.land(HERO);
    }

    fn rue_losing_pet(&mut self) {
        self.hero.record.breaches[Conduct::Pacifist] += 1;
        if self.rng.happens(GOD_NOTICES_LOSS) {
            self.say("You feel guilty about losing your pet like this.");
            self.hero.piety.anger += 1;
            self.adjust_record(-15);
        }
    }

    /// Pets within a squared distance of a whistle, or any such noise, come straight to the hero.
    pub(super) fn call_pets(&mut self, reach: i32) {
        let until = self.turn + CALL_LASTS;
        for index in 0..self.roster().len() {
            let monster = self.roster()[index];
            if self[monster].is_tame() && self[monster].pos.distance_squared(self.hero_pos()) < reach {
                self.change_bond(monster, |pet| pet.called_until = until);
                self[monster].mind.trail = Default::default();
            }
        }
    }

    /// A pet left on another level forgets the hero, and goes wild rather than starve.
    pub(super) fn neglect(&mut self, monster: Actor, absence: Turn) {
        let Some(pet) = self.bond(monster) else { return };
        let wildness = ((absence + TURNS_PER_TAMENESS / 2) / TURNS_PER_TAMENESS) as i32;
        let endurance = if self[monster].hp < 3 { WEAKENS_AFTER } else { STARVES_AFTER };
        let has_starved = self.needs_food(monster) && self.turn > pet.hungry_at + endurance;
        let attitude = match i32::from(pet.tameness) - wildness {
            1.. if has_starved => Attitude::Hostile,
            tameness @ 1.. => Attitude::Tame(Pet { tameness: tameness as u8, ..pet }),
            _ if i32::from(pet.tameness) > self.rng.below(wildness) => Attitude::Peaceful,
            _ => Attitude::Hostile,
        };
        self.set_attitude(monster, attitude);
    }

    /// An amulet has saved a monster's life, and a pet may think again about the hero.
    pub(super) fn outlive_death(&mut self, monster: Actor, was_betrayed: bool) {
        let Some(pet) = self.bond(monster) else { return };
        let creature = &mut self[monster];
        (creature.max_hp, creature.hp) = (creature.max_hp + pet.wasted, creature.hp + pet.wasted);
        creature.mind.eating = 0;
        let hungry_at = pet.hungry_at.max(self.turn + SATED_BY_DEATH);
        let attitude = self.reconsider(Pet { hungry_at, ..pet }, was_betrayed);
        let is_aggrieved = was_betrayed || pet.grievances > FORGIVABLE;
        let (looks, mood) = match attitude {
            Attitude::Tame(_) => return self.set_attitude(monster, attitude),
            Attitude::Peaceful => ("seems unable", "is no longer tame"),
            Attitude::Hostile => ("refuses", "has become feral"),
        };
        if is_aggrieved {
            self.report(monster, |monster| format!("{monster} {looks} to look you in the eye."));
        }
        self.report(monster, |monster| format!("{monster} {mood}."));
        self.set_attitude(monster, attitude);
    }

    /// What a monster that is brought back to life thinks of the hero.
    pub(super) fn attitude_reborn(&mut self, monster: Actor, spirit: Spirit) -> Attitude {
        let Spirit { tameness, grievances, .. } = spirit;
        match self.newly_tame(self[monster].species) {
            Attitude::Tame(fresh) if tameness > 0 => {
                let hungry_at = self.turn + SATED_BY_DEATH;
                let pet = Pet { tameness, grievances, hungry_at, fetching: FETCHING_REBORN, ..fresh };
                self.reconsider(pet, spirit.was_betrayed)
            }
            _ if spirit.is_peaceful => Attitude::Peaceful,
            _ => Attitude::Hostile,
        }
    }

    /// Death leaves a pet less tame, and no pet at all if the hero killed or often hurt it.
    fn reconsider(&mut self, pet: Pet, was_betrayed: bool) -> Attitude {
        let is_calm = if was_betrayed || pet.grievances > FORGIVABLE {
            pet.grievances < UNFORGIVABLE && self.rng.one_in(i32::from(pet.grievances) + 1)
        } else if let tameness @ 1.. = self.rng.between(0..=pet.tameness.into()) as u8 {
            return Attitude::Tame(Pet { tameness, grievances: 0, wasted: 0, ..pet });
        } else {
            self.rng.one_in(2)
        };
        if is_calm { Attitude::Peaceful } else { Attitude::Hostile }
    }
}
