//! The one resolver of attacks: hero on monster, monster on hero, and monster on monster.
//!
//! A round is a series of blows. Each is aimed, described, and then does its harm and its damage; the defender's
//! passive attack answers it. Only the odds and the wording differ by side.

mod harm;
mod hero;
mod improvised;
mod odds;
mod passive;
mod theft;
mod weapons;
mod wording;

pub(crate) use hero::Delivery;

use crate::prelude::*;

/// What a hero in their own shape attacks with.
const HERO_ATTACK: Attack = Attack { means: Means::Weapon, dice: Dice::new(0, 0), harm: Harm::Physical };
/// The roll of a blow that needed none.
const PLAIN_ROLL: i32 = 10;
const SLEEPER_WAKES: Chance = Chance::one_in(10);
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
}

impl Game<'_> {
    /// One round of every attack that the attacker has at close quarters. Returns whether any landed.
    pub(crate) fn melee(&mut self, attacker: Actor, defender: Actor) -> bool {
        let mut landed = false;
        let mut run_of_hits = 0;
        for (index, blow) in self.blows_of(attacker, defender).enumerate() {
            if !self.is_alive(attacker) || !self.is_alive(defender) || !self.is_within_reach(attacker, defender) {
                break;
            }
            let Some(mut blow) = blow.filter(|blow| blow.weapon.is_none_or(|weapon| self.exists(weapon))) else {
                continue;
            };
            let hit = match blow.attack.means {
                Means::Hug if run_of_hits < 2 && self.hero.held_by != Some(attacker) => continue,
                Means::Hug | Means::Explode => true,
                _ => self.aim(&mut blow, index as i32),
            };
            if hit {
                self.land_blow(&blow);
            }
            self.retaliate(&blow, hit);
            run_of_hits = if hit { run_of_hits + 1 } else { 0 };
            landed |= hit;
            if self.is_still(attacker) {
                break;
            }
        }
        landed
    }

    /// In the order of the attacker's attacks, with `None` for those that are not blows.
    fn blows_of(&self, attacker: Actor, defender: Actor) -> impl Iterator<Item = Option<Blow>> + use<> {
        let weapon = self.wielded(attacker);
        let second = self.equipped(HERO, Slot::AlternateWeapon).filter(|_| self.hero.two_weapons);
        let attacks: &'static [Attack] = match attacker {
            HERO if second.is_some() => &[HERO_ATTACK, HERO_ATTACK],
            HERO => &[HERO_ATTACK],
            _ => &self.species(attacker).attacks,
        };
        attacks.iter().enumerate().map(move |(index, &attack)| {
            let weapon = match attack.means {
                Means::Weapon if attacker == HERO && index == 1 => second,
                Means::Weapon => weapon,
                _ => None,
            };
            is_blow(attack.means).then_some(Blow {
                attacker,
                defender,
                attack,
                weapon,
                delivery: Delivery::Melee,
                roll: PLAIN_ROLL,
            })
        })
    }

    /// Rolls to hit, each later attack of a monster's round on a larger die, and says so if it misses.
    fn aim(&mut self, blow: &mut Blow, earlier_attacks: i32) -> bool {
        let accuracy = self.accuracy(blow);
        let roll = self.rng.die(20 + if blow.attacker == HERO { 0 } else { earlier_attacks });
        blow.roll = roll;
        self.describe_swing(blow);
        if accuracy <= roll {
            self.describe_miss(blow, accuracy == roll);
            self.disturb_defender(blow);
        } else if blow.attacker == HERO {
            self.exercise(Attribute::Dexterity);
        }
        accuracy > roll
    }

    /// A blow that is known to hit.
    pub(crate) fn land_blow(&mut self, blow: &Blow) {
        if blow.defender == HERO {
            self.break_cover(blow.attacker);
        } else if blow.attacker == HERO {
            self.provoke(blow.defender);
        }
        let wound = if blow.attacker == HERO {
            self.hero_wound(blow)
        } else {
            let damage = self.monster_damage(blow);
            self.smite(blow, damage)
        };
        if self.is_alive(blow.defender) {
            self.describe_hit(blow, wound);
            self.describe_searing(blow);
            self.inflict(blow, wound.damage);
        }
    }

    /// The harm and the damage of a blow that has been described.
    pub(crate) fn inflict(&mut self, blow: &Blow, damage: i32) {
        let Blow { attacker, defender, .. } = *blow;
        let mut damage = self.do_harm(blow, damage);
        if !self.is_alive(defender) {
            return;
        }
        let armor = self.armor_class(defender);
        if defender == HERO && damage > 0 && armor < 0 {
            damage = (damage - self.rng.die(-armor)).max(1);
        }
        if attacker == HERO && damage > 0 {
            self.mistreat(defender);
        }
        if self.batter(defender, damage, &Blame::by(attacker)) {
            self.disturb_defender(blow);
            if attacker == HERO && blow.delivery == Delivery::Melee {
                self.pass_on_confusion(defender);
            }
            self.reel_from(blow, damage);
            self.divide_pudding(blow);
        } else if attacker != HERO && defender != HERO && self.is_alive(attacker) {
            self.grow_from_kill(attacker, defender);
        }
    }

    fn monster_damage(&mut self, blow: &Blow) -> i32 {
        let is_witching_hour = self.settings.calendar.midnight && self.species(blow.attacker).is(Trait::Undead);
        let rolls = if is_witching_hour && blow.defender == HERO { 2 } else { 1 };
        let natural: i32 = (0..rolls).map(|_| self.rng.roll(blow.attack.dice)).sum();
        blow.weapon.map_or(natural, |weapon| (natural + self.weapon_damage(weapon, blow.defender)).max(1))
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
        if blow.defender == HERO {
            let is_asleep = self.hero.helpless.is_some_and(|helpless| helpless.cause == Helplessness::Asleep);
            if is_asleep && blow.attack.harm != Harm::Sleep && self.rng.happens(SLEEPER_WAKES) {
                self.hero.helpless = Some(Helpless { turns: 1, cause: Helplessness::Asleep });
            }
        } else if blow.attacker == HERO && defender.is_tame() {
            let turns = 10 * self.rng.die(damage);
            self.put_to_flight(blow.defender, turns);
        } else if blow.attacker == HERO && defender.hp < defender.max_hp / 2 && self.rng.happens(WOUNDED_MONSTER_FLEES)
        {
            let turns = if self.rng.one_in(3) { self.rng.die(100) } else { 0 };
            self.frighten(blow.defender, turns);
        }
    }

    /// Whether a monster has any way to strike at close quarters.
    pub(crate) fn can_attack(&self, monster: Actor) -> bool {
        self.species(monster).attacks.iter().any(|attack| is_blow(attack.means))
    }
}

fn is_blow(means: Means) -> bool {
    use Means::*;
    match means {
        Claw | Bite | Kick | Butt | Touch | Sting | Hug | Tentacle | Weapon | Engulf | Explode => true,
        Passive | DeathBlast | Spit | Breath | Gaze | Cast => false,
    }
}
