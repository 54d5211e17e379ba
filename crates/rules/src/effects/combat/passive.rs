//! What it costs to strike certain monsters, or a hero in their form.

use super::{Blow, Delivery};
use crate::prelude::*;

/// How often a monster that survives a blow answers it.
const ANSWERS: Chance = Chance::new(2, 3);
const ACID_SPLASHES: Chance = Chance::one_in(2);
const ACID_EATS_ARMOR: Chance = Chance::one_in(30);
const WEAPON_SUFFERS: Chance = Chance::one_in(6);
const HALLUCINATION_SHIELDS: Chance = Chance::new(3, 4);
const HEROS_GAZE_IS_MET: Chance = Chance::new(2, 3);
/// Of striking a floating eye that cannot see.
const UNSPORTING_BLOW_IS_UNLUCKY: Chance = Chance::one_in(500);
/// The gaze of a floating eye sometimes holds a monster, or an unwise hero, this long.
const LONG_TRANCE: i32 = 127;
/// A cold thing splits when it has more than this many hit points to the hit die.
const FULLEST_HIT_DIE: i32 = 8;

/// No dice means one more than the monster's level.
fn passive_dice(attack: &Attack, level: i32) -> Dice {
    if attack.dice.count == 0 { Dice { count: (level + 1).min(255) as u8, ..attack.dice } } else { attack.dice }
}

impl Game<'_> {
    /// The defender's passive attack, whether or not the blow hit or the defender lives.
    pub(crate) fn retaliate(&mut self, blow: &Blow, hit: bool) {
        // A hero who has fallen off the level has left the defender's record behind.
        if self.has_record(blow.defender) {
            self.retaliate_as(self[blow.defender].species, blow, hit);
        }
    }

    /// With the body that the defender had when the blow fell.
    pub(super) fn retaliate_as(&mut self, body: SpeciesId, blow: &Blow, hit: bool) {
        let (Blow { attacker, defender, .. }, species) = (*blow, &self.world.content.species[body]);
        let is_answer =
            |attack: &&Attack| attack.means == Means::Passive || attack.means == Means::DeathBlast && defender == HERO;
        let Some(attack) = species.attacks.iter().find(is_answer).filter(|_| self.is_alive(attacker)) else { return };
        // Only against the hero does a monster's own level count.
        let dice = passive_dice(attack, if attacker == HERO { self.hit_dice(defender) } else { species.level.into() });
        let amount = self.rng.roll(dice);
        if hit {
            self.answer_contact(blow, attack.harm, amount);
        }
        if attack.harm == Harm::Acid && attacker == HERO {
            self.abuse(Attribute::Strength);
        }
        if attack.harm == Harm::MagicMissile && attacker == HERO {
            self.rain_missiles(defender, amount);
        }
        let can_answer = self.is_alive(defender)
            && self[defender].species == body
            && self.is_alive(attacker)
            && !self.is_cancelled(defender);
        if can_answer && self.rng.happens(ANSWERS) {
            match attack.harm {
                _ if attack.means == Means::DeathBlast => {
                    self.say("You explode!");
                    self.return_to_own_form();
                    self.hurt(attacker, amount, &Blame::by(HERO));
                }
                Harm::Cold | Harm::Fire if !self.is_within_reach(attacker, defender) => {}
                Harm::Paralyse => self.transfix(blow, amount),
                Harm::Stun if self.has(attacker, Property::Stunned) => {}
                Harm::Stun if attacker == HERO => self.stun(HERO, amount),
                Harm::Stun => {
                    self.report(attacker, |attacker| format!("{attacker} staggers..."));
                    self.grant(attacker, Property::Stunned);
                }
                Harm::Cold if self.radiate(blow, amount, Element::Cold) => self.feed_on_heat(blow, amount),
                Harm::Fire => _ = self.radiate(blow, amount, Element::Fire),
                Harm::Shock => _ = self.radiate(blow, amount, Element::Shock),
                _ => {}
            }
        }
    }

    /// What striking a monster does to the thing that struck it.
    pub(crate) fn wear_by_contact(&mut self, item: ItemId, monster: Actor) {
        if let Some(attack) = self.species(monster).attack_by(Means::Passive) {
            self.wear_by(attack.harm, item, monster);
        }
    }

    fn wear_by(&mut self, harm: Harm, item: ItemId, monster: Actor) {
        let erosion = match harm {
            _ if !self.exists(item) => return,
            Harm::Acid if self.rng.happens(WEAPON_SUFFERS) => Erosion::Corrode,
            _ if self.is_cancelled(monster) => return,
            Harm::Rust => Erosion::Rust,
            Harm::Corrode => Erosion::Corrode,
            Harm::Fire if self.rng.happens(WEAPON_SUFFERS) => Erosion::Burn,
            Harm::Disenchant => return self.disenchant(item),
            _ => return,
        };
        self.erode(item, erosion);
    }

    /// What comes between the attacker's flesh and the defender's.
    fn point_of_contact(&self, blow: &Blow) -> Option<ItemId> {
        let worn = |slot| self.equipped(blow.attacker, slot);
        match blow.attack.means {
            _ if blow.delivery == Delivery::Kick => worn(Slot::Boots),
            Means::Weapon | Means::Claw | Means::Touch => blow.weapon.or(worn(Slot::Gloves)),
            Means::Kick => worn(Slot::Boots),
            Means::Butt => worn(Slot::Helm),
            Means::Hug => worn(Slot::Cloak).and(worn(Slot::Gloves)),
            _ => None,
        }
    }

    /// A monster that touches one that petrifies is stone before its blow can tell. Returns whether it is.
    pub(super) fn is_stoned_first(&mut self, blow: &Blow) -> bool {
        let is_stoned = !blow.involves_hero()
            && self.species(blow.defender).is(Trait::PetrifiesOnTouch)
            && !self.has(blow.attacker, Property::StoningResistance)
            && self.point_of_contact(blow).is_none();
        if is_stoned {
            self.petrify(blow.attacker, &Blame::by(blow.defender));
        }
        is_stoned
    }

    fn answer_contact(&mut self, blow: &Blow, harm: Harm, amount: i32) {
        let touching = self.point_of_contact(blow);
        touching.into_iter().for_each(|item| self.wear_by(harm, item, blow.defender));
        if harm == Harm::Petrify && touching.is_none() {
            self.petrify(blow.attacker, &Blame::by(blow.defender));
        } else if harm == Harm::Acid && self.rng.happens(ACID_SPLASHES) {
            self.radiate(blow, amount, Element::Acid);
            if self.is_alive(blow.attacker) && self.rng.happens(ACID_EATS_ARMOR) {
                self.erode_armor(blow.attacker, Erosion::Corrode);
            }
        }
    }

    fn rain_missiles(&mut self, defender: Actor, damage: i32) {
        if self.has(HERO, Property::MagicResistance) {
            return self.say("A hail of magic missiles narrowly misses you!");
        }
        self.say("You are hit by magic missiles appearing from thin air!");
        self.hurt(HERO, damage, &Blame::by(defender));
    }

    /// Returns whether the attacker was hurt.
    fn radiate(&mut self, blow: &Blow, damage: i32, element: Element) -> bool {
        let splashed = match blow.attacker == HERO && (self.is_blind(HERO) || !self.settings.verbose) {
            true => "splashed".to_owned(),
            false => format!("splashed by {} acid", self.the(blow.defender).possessive()),
        };
        let (pain, tickle, feeling) = match element {
            Element::Cold => ("suddenly very cold", "mildly chilly", "a mild chill"),
            Element::Fire => ("suddenly very hot", "mildly warm", "mildly warm"),
            Element::Shock => ("jolted with electricity", "mildly tingled", "a mild tingle"),
            Element::Acid => (splashed.as_str(), "not affected", ""),
        };
        let resists = self.shrugs_off_element(blow.attacker, element, damage);
        if !resists || element == Element::Acid {
            self.report(blow.attacker, |victim| format!("{} {pain}!", victim.does("are")));
        }
        if resists && blow.attacker != HERO {
            self.report(blow.attacker, |victim| format!("{victim} is {tickle}."));
        } else if resists && element != Element::Acid {
            self.say(format!("You feel {feeling}."));
        }
        self.hurt(blow.attacker, if resists { 0 } else { damage }, &Blame::by(blow.defender));
        !resists
    }

    /// Cold things grow on the heat that they take, until they split.
    fn feed_on_heat(&mut self, blow: &Blow, damage: i32) {
        let mold = blow.defender;
        let creature = &mut self[mold];
        creature.hp += damage / 2;
        creature.max_hp = creature.max_hp.max(creature.hp);
        if self[mold].max_hp > FULLEST_HIT_DIE * (self.hit_dice(mold) + 1) {
            let source = format!(" from {} heat", self.the(blow.attacker).possessive());
            self.divide_saying(mold, &source);
        }
    }

    fn transfix(&mut self, blow: &Blow, turns: i32) {
        let Blow { attacker, defender, .. } = *blow;
        let name = self.the(defender);
        if self.species(defender).class != MonsterClass::Eye {
            return self.freeze(attacker, turns, &name.text);
        }
        let gaze = format!("{} gaze", name.possessive());
        if self.is_blind(attacker)
            || !self.looks_at(attacker, defender)
            || defender == HERO && !self.rng.happens(HEROS_GAZE_IS_MET)
        {
            return;
        }
        if self.is_blind(defender) {
            let eye = self.bare_name(defender);
            self.report(defender, |_| match defender {
                HERO => format!("As a blind {eye}, you cannot defend yourself."),
                _ => format!("The blind {eye} cannot defend itself."),
            });
            if attacker == HERO && self.rng.happens(UNSPORTING_BLOW_IS_UNLUCKY) {
                self.change_luck(-1);
            }
        } else if self.has(attacker, Property::Reflection) {
            self.show_reflection(attacker, |mirror| format!("{gaze} is reflected by {mirror}."));
        } else if self.has(attacker, Property::Hallucinating) && self.rng.happens(HALLUCINATION_SHIELDS) {
            self.say(format!("{name} looks rather stupefied."));
        } else if attacker == HERO && self.has(HERO, Property::FreeAction) {
            self.say(format!("You momentarily stiffen under {gaze}!"));
        } else {
            let is_lost = (attacker != HERO || self.attribute(Attribute::Wisdom) <= 12) && self.rng.one_in(4);
            self.freeze(attacker, if is_lost { LONG_TRANCE } else { turns }, &gaze);
        }
    }

    /// The most that striking a monster once could cost the attacker.
    pub(crate) fn worst_retaliation(&self, attacker: Actor, defender: Actor) -> i32 {
        let Some(attack) = self
            .species(defender)
            .attacks
            .iter()
            .find(|attack| matches!(attack.means, Means::Passive | Means::DeathBlast))
        else {
            return 0;
        };
        let resistance = match attack.harm {
            Harm::Acid => Property::AcidResistance,
            Harm::Cold => Property::ColdResistance,
            Harm::Fire => Property::FireResistance,
            Harm::Shock => Property::ShockResistance,
            Harm::Physical => Property::Invulnerable,
            Harm::Petrify if !self.has(attacker, Property::StoningResistance) => return i32::MAX,
            _ => return 0,
        };
        if self.has(attacker, resistance) { 0 } else { passive_dice(attack, self.hit_dice(defender)).max() }
    }
}
