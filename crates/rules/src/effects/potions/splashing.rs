//! A potion that breaks on a monster, and the vapour of one that breaks near the hero.

use super::Clue;
use crate::prelude::*;

/// How hard a potion's magic is for a monster to resist.
const POTION_STRENGTH: i32 = 6;
const BOTTLE_HURTS: Chance = Chance::new(4, 5);
const OIL_BLAST: Dice = Dice::new(4, 4);

impl Game<'_> {
    /// A potion, held by nothing, breaks over a monster's head.
    pub(crate) fn splash(&mut self, potion: ItemId, target: Actor, thrower: Actor) {
        let pos = self[target].pos;
        if !self.report(target, |target| {
            format!("The bottle crashes on {} head and breaks into shards.", target.possessive())
        }) {
            self.say("Crash!");
        }
        if self[target].hp > 1 && self.rng.happens(BOTTLE_HURTS) {
            self[target].hp -= 1;
        }
        let is_welcome =
            self.def(potion).draught.is_some_and(|draught| self.wet_monster(target, draught, self[potion], thrower));
        if thrower == HERO && !is_welcome {
            self.provoke(target);
        }
        let odds = (1 + self.attribute(Attribute::Dexterity)) / 2;
        if pos.distance(self.hero_pos()) <= 1 && self.rng.one_in(odds) {
            self.breathe_vapour(potion);
        } else if self.sees(pos) {
            self.offer_to_call(potion);
        }
        self.destroy(potion);
    }

    /// Returns whether it did the monster a favour.
    fn wet_monster(&mut self, monster: Actor, draught: Draught, dose: Item, thrower: Actor) -> bool {
        let (species, blame) = (self.species(monster), Blame::by(thrower));
        let is_unholy = !species.traits.is_disjoint(Trait::Undead | Trait::Demon | Trait::Were);
        match draught {
            Draught::Heal { .. } | Draught::RestoreAbility | Draught::GainAbility => {
                self[monster].hp = self[monster].max_hp;
                self.report(monster, |monster| format!("{monster} looks sound and hale again."));
                return true;
            }
            Draught::Haste(_) => return self.hasten(monster) || !self[monster].is_hostile(),
            Draught::Invisibility => {
                self.grant(monster, Property::Invisible);
                return true;
            }
            Draught::Water if is_unholy && dose.is_cursed() => {
                let amount = self.rng.dice(2, 6);
                self.heal(monster, amount);
                return true;
            }
            Draught::Water if is_unholy && dose.is_blessed() => self.sting(monster, Dice::new(2, 6), &blame),
            Draught::Water if species.is(Trait::MetalBody) => self.sting(monster, Dice::new(1, 6), &blame),
            Draught::Oil if dose.is(ItemState::Lit) => self.ignite_oil(self[monster].pos, &blame),
            Draught::Paralyse(_) => {
                let turns = self.rng.die(25);
                self.immobilize(monster, turns, Helplessness::Paralysed);
            }
            Draught::Afflict { property: Property::Blinded, .. } if !species.is(Trait::Eyeless) => {
                let turns = self.rng.between(64..=127);
                self.add_timeout(monster, Property::Blinded, turns);
            }
            _ if self.resists_magic(monster, POTION_STRENGTH) => {}
            Draught::Afflict { property: Property::Confused, .. } | Draught::Booze => {
                self.grant(monster, Property::Confused)
            }
            Draught::Sleep(_) => {
                let turns = self.rng.die(12);
                if self.put_to_sleep(monster, turns) {
                    self.report(monster, |monster| format!("{monster} falls asleep."));
                }
            }
            Draught::Sickness if !self.has(monster, Property::PoisonResistance) => {
                let creature = &mut self[monster];
                creature.max_hp = (creature.max_hp / 2).max(1);
                creature.hp = (creature.hp / 2).clamp(1, creature.max_hp);
                self.report(monster, |monster| format!("{monster} looks rather ill."));
            }
            Draught::Acid if !self.has(monster, Property::AcidResistance) => {
                self.sting(
                    monster,
                    [Dice::new(2, 8), Dice::new(1, 8), Dice::new(1, 4)][dose.sanctity as usize],
                    &blame,
                );
            }
            Draught::Polymorph => self.polymorph(monster),
            Draught::Afflict { .. }
            | Draught::Levitate(_)
            | Draught::SeeInvisible
            | Draught::GainLevel
            | Draught::GainEnergy => {}
            Draught::Enlighten | Draught::DetectMonsters | Draught::DetectObjects | Draught::FruitJuice => {}
            Draught::Sickness | Draught::Acid | Draught::Oil | Draught::Water => {}
        }
        false
    }

    fn sting(&mut self, monster: Actor, dice: Dice, blame: &Blame) {
        self.report(monster, |monster| format!("{monster} shrieks in pain!"));
        let damage = self.rng.roll(dice);
        self.hurt(monster, damage, blame);
    }

    pub(crate) fn ignite_oil(&mut self, pos: Pos, blame: &Blame) {
        let damage = self.rng.roll(OIL_BLAST);
        self.explode(pos, damage, Some(Element::Fire), &Blame::killed_by("burning oil").because_of(blame.culprit));
    }

    /// A whiff does a little of what a draught would.
    pub(crate) fn breathe_vapour(&mut self, potion: ItemId) {
        let turns = self.rng.die(5);
        let clue = match self.def(potion).draught {
            Some(Draught::Heal { potency, .. }) => {
                self.heal(HERO, 1 + potency as i32);
                Clue::Vague
            }
            Some(Draught::Sickness) if self.hero.role != RoleId::HEALER => {
                self[HERO].hp = (self[HERO].hp - 5).max(1);
                self.abuse(Attribute::Constitution);
                Clue::Vague
            }
            Some(Draught::Afflict { property: Property::Confused, .. } | Draught::Booze) => {
                self.whiff(Property::Confused, turns, "You feel somewhat dizzy.");
                Clue::Vague
            }
            Some(Draught::Afflict { property: Property::Blinded, .. }) => {
                self.whiff(Property::Blinded, turns, "It suddenly gets dark.")
            }
            Some(Draught::Haste(_)) => {
                self.whiff(Property::VeryFast, turns, "Your knees seem more flexible now.");
                Clue::Vague
            }
            Some(Draught::Afflict { .. }) => {
                self.say("You have a momentary vision.");
                Clue::Vague
            }
            Some(Draught::Invisibility) if !self.is_blind(HERO) && !self.has(HERO, Property::Invisible) => {
                self.say("For an instant you couldn't see yourself!");
                Clue::Plain
            }
            Some(Draught::Paralyse(_)) => {
                self.freeze(HERO, turns, "something");
                Clue::Plain
            }
            Some(Draught::Sleep(_)) => {
                let slept = !self.has(HERO, Property::FreeAction) && self.put_to_sleep(HERO, turns);
                self.say(if slept { "You feel rather tired." } else { "You yawn." });
                Clue::Plain
            }
            _ => Clue::Vague,
        };
        self.learn_from_use(potion, clue);
    }

    fn whiff(&mut self, property: Property, turns: i32, feeling: &str) -> Clue {
        let is_new = !self.has(HERO, property);
        if is_new {
            self.say(feeling);
        }
        self.add_timeout(HERO, property, turns);
        Clue::plain_if(is_new)
    }
}
