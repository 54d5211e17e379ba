//! The one resolver of attacks: hero on monster, monster on hero, and monster on monster.
//!
//! A round is a series of blows. Each is aimed, described, and then does its harm and its damage; the defender's
//! passive attack answers it. Only the odds and the wording differ by side.

mod blights;
mod brains;
mod bursts;
mod elements;
mod engulfing;
mod exotic;
mod expertise;
mod gazes;
mod grips;
mod harm;
mod hero;
mod improvised;
mod odds;
mod passive;
mod reduction;
mod round;
mod seduction;
mod swallowing;
mod theft;
mod weapons;
mod wording;

pub(crate) use hero::Delivery;
pub(crate) use reduction::reductions;

use crate::prelude::*;

/// What a hero in their own shape attacks with.
const HERO_ATTACK: Attack = Attack { means: Means::Weapon, dice: Dice::new(0, 0), harm: Harm::Physical, from_level: 0 };
/// The roll of a blow that needed none.
const PLAIN_ROLL: i32 = 10;
const SLEEPER_WAKES: Chance = Chance::one_in(10);
const GAUNTLETS_ADD: Dice = Dice::new(1, 4).plus(2);
const WOUNDED_MONSTER_FLEES: Chance = Chance::one_in(25);

#[derive(Clone, Copy, Debug)]
pub(crate) struct Blow {
    pub(crate) attacker: Actor,
    pub(crate) defender: Actor,
    pub(crate) attack: Attack,
    pub(crate) weapon: Option<ItemId>,
    pub(crate) delivery: Delivery,
    /// The roll to hit, on which lower is better.
    pub(crate) roll: i32,
}

/// The damage of a blow that has landed.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Wound {
    pub(crate) damage: i32,
    /// Something has been said that takes the place of "You hit it."
    pub(crate) told: bool,
}

impl Wound {
    pub(crate) fn told(damage: i32) -> Self {
        Self { damage, told: true }
    }

    pub(crate) fn untold(damage: i32) -> Self {
        Self { damage, told: false }
    }
}

impl Blow {
    pub(crate) fn by_hero(defender: Actor, weapon: Option<ItemId>, delivery: Delivery) -> Self {
        Self { attacker: HERO, defender, attack: HERO_ATTACK, weapon, delivery, roll: PLAIN_ROLL }
    }

    fn of(attacker: Actor, defender: Actor, attack: Attack) -> Self {
        Self { attacker, defender, attack, weapon: None, delivery: Delivery::Melee, roll: PLAIN_ROLL }
    }

    fn involves_hero(&self) -> bool {
        self.attacker == HERO || self.defender == HERO
    }

    /// Whether it comes of the hero's own skill with a weapon or a fist, and not of a monster's body.
    fn is_heros_own(&self) -> bool {
        self.attacker == HERO && self.attack == HERO_ATTACK
    }
}

impl Game<'_> {
    /// A blow that is known to hit.
    pub(crate) fn land_blow(&mut self, blow: &Blow) {
        if blow.defender == HERO {
            self.break_cover(blow.attacker);
        } else if blow.attacker == HERO {
            self.provoke(blow.defender);
        }
        let wound = if blow.is_heros_own() {
            self.hero_wound(blow)
        } else if blow.attacker == HERO && self.is_sent_a_demon() {
            return;
        } else {
            let damage = self.bodily_damage(blow);
            let wound = self.smite(blow, damage);
            let morale =
                if damage > 0 && blow.attack.harm == Harm::Physical { self[blow.attacker].mind.morale } else { 0 };
            Wound { damage: wound.damage + i32::from(morale) + self.stop_thrust(blow), ..wound }
        };
        if self.is_alive(blow.defender) {
            self.describe_hit(blow, wound);
            self.describe_searing(blow);
            if !self.is_stoned_first(blow) {
                self.inflict(blow, wound.damage);
            }
        }
        if blow.attacker == HERO {
            self.avenge_blow_on(blow.defender);
        }
    }

    /// The harm and the damage of a blow that has been described.
    pub(crate) fn inflict(&mut self, blow: &Blow, damage: i32) {
        let Blow { attacker, defender, .. } = *blow;
        let was_asleep = self.hero.helpless.is_some_and(|helpless| helpless.cause == Helplessness::Asleep);
        let damage = self.do_harm(blow, damage);
        if !self.is_alive(defender) || !self.has_record(attacker) {
            return self.credit_kill(blow);
        }
        let damage = self.reduce_blow(blow, damage);
        let damage = self.past_armor(defender, damage);
        let damage = if self.is_mitred_against(blow) { (damage + 1) / 2 } else { damage };
        if attacker == HERO && damage > 0 {
            self.mistreat(defender);
        }
        if self.batter(defender, damage, &Blame::by(attacker)) {
            self.disturb_defender(blow);
            if blow.is_heros_own() && blow.delivery == Delivery::Melee {
                self.pass_on_confusion(defender);
            }
            if defender != HERO {
                self.reel_from(blow, damage);
            } else if was_asleep && self.rng.happens(SLEEPER_WAKES) {
                self.hero.helpless = None;
                self.say("The combat suddenly awakens you.");
            }
            self.divide_pudding(blow);
        } else {
            self.credit_kill(blow);
        }
    }

    fn credit_kill(&mut self, blow: &Blow) {
        if !blow.involves_hero() && self.is_alive(blow.attacker) && self.has_record(blow.defender) {
            self.grow_from_kill(blow.attacker, blow.defender);
        }
    }

    /// Priests in the helm of their own quest take half of what the undead and demons deal, if nothing else halves it.
    fn is_mitred_against(&self, blow: &Blow) -> bool {
        let is_mitre = |helm| self.is_artifact_that(helm, ArtifactTrait::Quest);
        blow.defender == HERO
            && self.hero.role == RoleId::PRIEST
            && self.equipped(HERO, Slot::Helm).is_some_and(is_mitre)
            && (self.is_of_the_night(blow.attacker) || self.species(blow.attacker).is(Trait::Demon))
            && !self.has(HERO, Property::HalfPhysicalDamage)
    }

    fn is_of_the_night(&self, monster: Actor) -> bool {
        self.species(monster).is(Trait::Undead) || self.is_vampire_in_guise(monster)
    }

    /// Armour class below zero takes a random part of itself off a wound of the hero's.
    fn past_armor(&mut self, victim: Actor, damage: i32) -> i32 {
        let armor = if victim == HERO && damage > 0 { self.armor_class(HERO) } else { 0 };
        if armor < 0 { (damage - self.rng.die(-armor)).max(1) } else { damage }
    }

    /// The dice of a monster's attack, or of the hero's form, with any weapon.
    fn bodily_damage(&mut self, blow: &Blow) -> i32 {
        let Blow { attacker, defender, attack, .. } = *blow;
        let is_witching_hour = self.settings.calendar.midnight && self.is_of_the_night(attacker);
        let rolls = if is_witching_hour && defender == HERO { 2 } else { 1 };
        let natural: i32 = (0..rolls).map(|_| self.rng.roll(attack.dice)).sum();
        let is_by_limb = matches!(attack.means, Means::Kick | Means::Claw | Means::Touch | Means::Hug);
        let is_blunted = self.species(defender).is(Trait::ThickHide);
        match blow.weapon {
            _ if attack.harm != Harm::Physical => natural,
            Some(weapon) => {
                let is_mighty = self.wears(attacker, ItemKind::GAUNTLETS_OF_POWER);
                let might = if is_mighty { self.rng.roll(GAUNTLETS_ADD) } else { 0 };
                (natural + self.weapon_damage(weapon, defender) + might).max(1)
            }
            None if self.is_beyond_touch(None, defender) && defender != HERO => 0,
            None if attack.means == Means::Kick && is_blunted && defender != HERO => 0,
            None if attacker == HERO && is_by_limb => {
                let bonus = self.worn_bonus(HERO, ItemKind::RING_OF_INCREASE_DAMAGE);
                ((if is_blunted { (natural + 1) / 2 } else { natural }) + bonus).max(natural.min(1))
            }
            // A purple worm leaves its prey alive, to swallow it.
            None if self.species(attacker).preys_on == Some(self[defender].species) && !blow.involves_hero() => {
                natural.min((self[defender].hp - 1).max(1))
            }
            None => natural,
        }
    }

    fn disturb_defender(&mut self, blow: &Blow) {
        match (blow.attacker, blow.defender) {
            (HERO, monster) => self.provoke(monster),
            (_, HERO) => self.interrupt(),
            (_, monster) => self[monster].status -= Status::Asleep,
        }
    }

    fn reel_from(&mut self, blow: &Blow, damage: i32) {
        let defender = self[blow.defender];
        // An engulfer has the hero where it wants them, however badly it is hurt.
        if blow.attacker != HERO || self.engulfer() == Some(blow.defender) {
            return;
        }
        if defender.is_tame() {
            let turns = 10 * self.rng.die(damage);
            self.prolong_flight(blow.defender, turns);
        } else if defender.hp < defender.max_hp / 2 && self.rng.happens(WOUNDED_MONSTER_FLEES) {
            let turns = if self.rng.one_in(3) { self.rng.die(100) } else { 0 };
            self.frighten(blow.defender, turns);
        }
    }
}
