//! The vapour of a potion that breaks near the hero: a whiff does a little of what a draught would.

use super::Clue;
use crate::prelude::*;

const WHIFF_TURNS: Dice = Dice::new(1, 5);

impl Game<'_> {
    /// Only a potion that the hero has had a look at can be told by its vapour, or given a name for it.
    pub(crate) fn breathe_vapour(&mut self, potion: ItemId) {
        let body = self.species(HERO);
        let is_sealed = body.is(Trait::Breathless) && body.is(Trait::Eyeless);
        if let Some(draught) = self.def(potion).draught.filter(|_| !is_sealed) {
            let clue = self.inhale(draught, self[potion].sanctity);
            match clue {
                _ if !self[potion].known.contains(Known::Appearance) => {}
                Clue::Plain => self.discover(self[potion].kind),
                Clue::Vague | Clue::None => self.offer_to_call(potion),
            }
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
                if !self.has(HERO, Property::Fast) && !self.has(HERO, Property::VeryFast) {
                    self.say("Your knees seem more flexible now.");
                }
                self.add_timeout(HERO, Property::VeryFast, turns);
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
            Draught::Paralyse(_) => return self.be_stilled(turns, "Something seems to be holding you."),
            Draught::Sleep(_) if self.has(HERO, Property::FreeAction) || self.has(HERO, Property::SleepResistance) => {
                self.say("You yawn.");
                return Clue::Plain;
            }
            Draught::Sleep(_) => return self.be_stilled(turns, "You feel rather tired."),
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
            let has_nose = !self.species(HERO).is(Trait::Breathless);
            return self.say_of_body(if has_nose {
                "Ulch!  That potion smells terrible!"
            } else {
                "Your {eyes} sting!"
            });
        }
        for attribute in self.lowered_attributes(sanctity) {
            self.hero.attributes.base[attribute] += 1;
        }
    }

    fn be_stilled(&mut self, turns: i32, feeling: &str) -> Clue {
        self.say(feeling);
        self.make_helpless(turns, Helplessness::Paralysed);
        self.abuse(Attribute::Dexterity);
        Clue::Plain
    }

    fn whiff(&mut self, property: Property, turns: i32, feeling: &str) -> Clue {
        let is_new = if property == Property::Blinded { !self.is_blind(HERO) } else { !self.has(HERO, property) };
        if is_new {
            self.say(feeling);
        }
        self.add_timeout(HERO, property, turns);
        Clue::plain_if(is_new)
    }
}
