//! A polymorph into the hero's own kind, which deals them anew.

use crate::prelude::*;

const SEX_CHANGES: Chance = Chance::one_in(10);
const TURNS_TO_SLIME: i32 = 10;
const NEW_STOMACH: Dice = Dice::new(1, 500).plus(499);

impl Game<'_> {
    /// Up to two levels are gained or lost, and all but the mind's attributes nudged.
    pub(super) fn remake_hero(&mut self) {
        let level = self.hero_level() + self.rng.between(-2..=2);
        if level < 1 {
            self.say("Your new form doesn't seem healthy enough to survive.");
            return self.slay(HERO, &Blame::killed_by("an unsuccessful polymorph"));
        }
        let mut gender = self.hero.form.map_or(self[HERO].gender, |form| form.own_gender);
        if self.rng.happens(SEX_CHANGES) {
            gender = gender.opposite();
        }
        self[HERO].gender = gender;
        self.hero.form.iter_mut().for_each(|form| form.own_gender = gender);
        let individual = match gender {
            _ if self.race().kin != Trait::Human => &self.race().name,
            Gender::Male => "man",
            Gender::Female => "woman",
        };
        self.leave_form(&format!("You feel like a new {individual}!"));
        self.nudge_attributes();
        self.regrow_to(level.min(MAX_EXPERIENCE_LEVEL.into()) as u8);
        let nutrition = self.rng.roll(NEW_STOMACH);
        self.change_nutrition(nutrition - self.hero.nutrition);
        for ailment in [Property::Sick, Property::FoodPoisoned, Property::Stoning] {
            self.set_timeout(HERO, ailment, 0);
        }
        if self.has(HERO, Property::Sliming) {
            self.say("Your body transforms, but there is still slime on you.");
            self.set_timeout(HERO, Property::Sliming, TURNS_TO_SLIME);
        }
    }

    fn nudge_attributes(&mut self) {
        for attribute in EnumSet::all() - Attribute::Intelligence - Attribute::Wisdom {
            let (nudge, limit) = (self.rng.between(-2..=2), self.race().attribute_limits[attribute].into());
            let AttributeScores { base, peak, .. } = &mut self.hero.attributes;
            let old_peak = peak[attribute].max(1);
            peak[attribute] = (old_peak + nudge).min(limit).max(3);
            base[attribute] = (base[attribute] * peak[attribute] / old_peak).max(3);
        }
    }
}
