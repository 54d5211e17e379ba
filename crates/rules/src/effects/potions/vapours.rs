//! The vapour of a potion that breaks near the hero: a whiff does a little of what a draught would.

use super::Clue;
use crate::prelude::*;

const WHIFF_TURNS: Dice = Dice::new(1, 5);

impl Game<'_> {
    pub(crate) fn breathe_vapour(&mut self, potion: ItemId) {
        let body = self.species(HERO);
        let is_sealed = body.is(Trait::Breathless) && body.is(Trait::Eyeless);
        if let Some(draught) = self.def(potion).draught.filter(|_| !is_sealed) {
            let clue = self.inhale(draught, self[potion].sanctity);
            self.learn_from_use(potion, clue);
        }
    }

    fn inhale(&mut self, draught: Draught, sanctity: Sanctity) -> Clue {
        let turns = self.rng.roll(WHIFF_TURNS);
        match draught {
            Draught::GainAbility | Draught::RestoreAbility => self.inhale_tonic(sanctity),
            Draught::Heal { potency, .. } => {
                self.heal(HERO, 1 + potency as i32);
                if potency as i32 + sanctity.sign() > 0 {
                    self.set_timeout(HERO, Property::Blinded, 0);
                    self.set_timeout(HERO, Property::Deaf, 0);
                }
                self.exercise(Attribute::Constitution);
            }
            Draught::Sickness if self.hero.role == RoleId::HEALER => {}
            Draught::Sickness => {
                self[HERO].hp = (self[HERO].hp - 5).max(1);
                self.abuse(Attribute::Constitution);
            }
            Draught::Afflict { property: Property::Confused, .. } | Draught::Booze => {
                self.whiff(Property::Confused, turns, "You feel somewhat dizzy.");
            }
            Draught::Afflict { property: Property::Blinded, .. } => {
                return self.whiff(Property::Blinded, turns, "It suddenly gets dark.");
            }
            Draught::Afflict { .. } => self.say("You have a momentary vision."),
            Draught::Haste(_) => {
                self.whiff(Property::VeryFast, turns, "Your knees seem more flexible now.");
                self.exercise(Attribute::Dexterity);
            }
            Draught::Invisibility if self.is_blind(HERO) || self.has(HERO, Property::Invisible) => {}
            Draught::Invisibility => {
                self.say(match self.has(HERO, Property::SeeInvisible) {
                    true => "For an instant you could see right through yourself!",
                    false => "For an instant you couldn't see yourself!",
                });
                return Clue::Plain;
            }
            Draught::Paralyse(_) if self.has(HERO, Property::FreeAction) => {
                self.say("You stiffen momentarily.");
                return Clue::Plain;
            }
            Draught::Paralyse(_) => {
                self.say("Something seems to be holding you.");
                self.make_helpless(turns, Helplessness::Paralysed);
                self.abuse(Attribute::Dexterity);
                return Clue::Plain;
            }
            Draught::Sleep(_) => {
                let slept = !self.has(HERO, Property::FreeAction) && self.put_to_sleep(HERO, turns);
                self.say(if slept { "You feel rather tired." } else { "You yawn." });
                return Clue::Plain;
            }
            Draught::Acid | Draught::Polymorph => self.abuse(Attribute::Constitution),
            Draught::Levitate(_) | Draught::SeeInvisible | Draught::GainLevel | Draught::GainEnergy => {}
            Draught::Enlighten | Draught::DetectMonsters | Draught::DetectObjects => {}
            Draught::Water if self.species(HERO).is(Trait::BreedsInWater) => _ = self.divide(HERO),
            Draught::Water if sanctity == Sanctity::Blessed => self.quell_beast(),
            Draught::Water if sanctity == Sanctity::Cursed && !self.is_polymorphed() => self.unleash_beast(),
            Draught::FruitJuice | Draught::Oil | Draught::Water => {}
        }
        Clue::Vague
    }

    /// Gives a point back to one attribute that has lost some, or if blessed to each.
    fn inhale_tonic(&mut self, sanctity: Sanctity) {
        if sanctity == Sanctity::Cursed {
            return self.say("Ulch!  That potion smells terrible!");
        }
        for attribute in self.lowered_attributes(sanctity) {
            self.hero.attributes.base[attribute] += 1;
        }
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
