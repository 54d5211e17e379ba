//! Potions that heal the hero or make more of them.

use super::Clue;
use crate::prelude::*;

impl Game<'_> {
    pub(super) fn drink_healing(
        &mut self,
        amount: ByBlessing<Dice>,
        growth: ByBlessing<u8>,
        potency: Potency,
        sanctity: Sanctity,
    ) -> Clue {
        self.say(["You feel better.", "You feel much better.", "You feel completely healed."][potency as usize]);
        let amount = self.roll_by_blessing(amount, sanctity);
        if self[HERO].hp + amount > self[HERO].max_hp {
            self[HERO].max_hp += i32::from(growth[sanctity as usize]);
            self[HERO].hp = self[HERO].max_hp;
        }
        self.heal(HERO, amount);
        // A blessing makes up for one step of potency.
        let strength = sanctity.sign() + i32::from(potency > Potency::Plain);
        if strength >= 0 {
            self.set_timeout(HERO, Property::Blinded, 0);
            self.set_timeout(HERO, Property::Deaf, 0);
        }
        if strength >= 1 {
            self.cure_sickness();
        }
        self.exercise(Attribute::Constitution);
        if potency > Potency::Plain {
            self.set_timeout(HERO, Property::Hallucinating, 0);
            self.exercise(Attribute::Strength);
        }
        // Half of the levels that were drained can be had back.
        if potency == Potency::Full && sanctity == Sanctity::Blessed && self[HERO].level < self.hero.peak_level {
            self.hero.peak_level -= 1;
            self.gain_level();
        }
        Clue::Plain
    }

    pub(crate) fn cure_sickness(&mut self) {
        [Property::Sick, Property::FoodPoisoned, Property::Vomiting].into_iter().for_each(|illness| self.cure(illness));
    }

    pub(crate) fn random_attribute(&mut self) -> Attribute {
        self.shuffled_attributes()[0]
    }

    fn shuffled_attributes(&mut self) -> Vec<Attribute> {
        let mut attributes: Vec<_> = EnumSet::all().iter().collect();
        self.rng.shuffle(&mut attributes);
        attributes
    }

    /// One attribute that can still rise, or all of them if blessed.
    pub(crate) fn gain_ability(&mut self, sanctity: Sanctity) -> Clue {
        if sanctity == Sanctity::Cursed {
            self.say("Ulch!  That potion tasted foul!");
            return Clue::Vague;
        }
        for attribute in self.shuffled_attributes() {
            if self.adjust_attribute(attribute, 1) && sanctity != Sanctity::Blessed {
                break;
            }
        }
        Clue::plain_if(!self.has(HERO, Property::SustainAbility))
    }

    pub(super) fn restore_ability(&mut self, sanctity: Sanctity) -> Clue {
        self.say(
            [
                "Ulch!  This makes you feel mediocre!",
                "Wow!  This makes you feel good!",
                "Wow!  This makes you feel great!",
            ][sanctity as usize],
        );
        for attribute in self.lowered_attributes(sanctity) {
            self.hero.attributes.base[attribute] = self.hero.attributes.peak[attribute];
        }
        Clue::Vague
    }

    /// One of the levels that were drained, or if blessed all of them.
    pub(super) fn restore_levels(&mut self, sanctity: Sanctity) {
        let lost = self.hero.peak_level.saturating_sub(self.hero_level() as u8);
        (0..lost.min([0, 1, u8::MAX][sanctity as usize])).for_each(|_| self.gain_level());
    }

    /// Those below their peak that a tonic reaches: none if it is cursed, all if blessed, and otherwise one.
    pub(super) fn lowered_attributes(&mut self, sanctity: Sanctity) -> Vec<Attribute> {
        let mut lowered = self.shuffled_attributes();
        lowered.retain(|&attribute| self.hero.attributes.base[attribute] < self.hero.attributes.peak[attribute]);
        lowered.truncate([0, 1, usize::MAX][sanctity as usize]);
        lowered
    }

    /// A cursed one takes the word "level" the other way.
    pub(super) fn drink_experience(&mut self, sanctity: Sanctity) -> Clue {
        if sanctity != Sanctity::Cursed {
            self.gain_level();
            if sanctity == Sanctity::Blessed {
                self.advance_within_level();
            }
            return Clue::Plain;
        }
        let way_out = self.link_at(self.level.id).filter(|link| link.by == Passage::Ascent && !link.is_way_back);
        match way_out.filter(|_| self.bears_the_amulet()).map(|link| link.to).or(self.level_above(self.hero_pos())) {
            Some(above) => {
                self.say("You rise up, through the ceiling!");
                self.go_to_level(above, Arrival::Teleport);
            }
            None => self.say("You have an uneasy feeling."),
        }
        Clue::Vague
    }

    pub(super) fn gain_energy(&mut self, sanctity: Sanctity) -> Clue {
        let is_cursed = sanctity == Sanctity::Cursed;
        self.say(if is_cursed { "You feel lackluster." } else { "Magical energies course through your body." });
        let change = self.rng.dice(2 + sanctity.sign(), 6) * if is_cursed { -1 } else { 1 };
        self.hero.max_energy = (self.hero.max_energy + change).max(0);
        self.hero.energy = (self.hero.energy + 3 * change).clamp(0, self.hero.max_energy);
        self.exercise(Attribute::Wisdom);
        Clue::Plain
    }

    pub(super) fn drink_insight(&mut self, sanctity: Sanctity) -> Clue {
        if sanctity == Sanctity::Cursed {
            self.say("You have an uneasy feeling...");
            self.abuse(Attribute::Wisdom);
            return Clue::Vague;
        }
        if sanctity == Sanctity::Blessed {
            self.adjust_attribute(Attribute::Intelligence, 1);
            self.adjust_attribute(Attribute::Wisdom, 1);
        }
        self.enlighten();
        Clue::Plain
    }

    pub(crate) fn enlighten(&mut self) {
        self.say("You feel self-knowledgeable...");
        self.show_lines(crate::reports::attribute_lines(self));
        self.say("The feeling subsides.");
        self.exercise(Attribute::Wisdom);
    }
}
