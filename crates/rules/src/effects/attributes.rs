//! Attributes rising and falling, at a stroke or by exercise.

use crate::prelude::*;

const LEAST_SCORE: i32 = 3;
/// Exercise takes no attribute beyond this.
const TRAINED_SCORE: i32 = 18;
const EXERCISE_LIMIT: i32 = 50;
const FIRST_REVIEW: Turn = 600;

impl Game<'_> {
    /// The lower the score, the likelier this is to count.
    pub(crate) fn exercise(&mut self, attribute: Attribute) {
        let counts = self.rng.below(19) > self.attribute(attribute);
        self.add_exercise(attribute, counts.into());
    }

    pub(crate) fn abuse(&mut self, attribute: Attribute) {
        let harm = self.rng.below(2);
        self.add_exercise(attribute, -harm);
    }

    fn add_exercise(&mut self, attribute: Attribute, amount: i32) {
        if !self.is_trainable(attribute) {
            return;
        }
        let exercise = &mut self.hero.attributes.exercise[attribute];
        if exercise.abs() < EXERCISE_LIMIT {
            *exercise += amount;
        }
    }

    /// A borrowed body cannot be trained.
    fn is_trainable(&self, attribute: Attribute) -> bool {
        match attribute {
            Attribute::Intelligence | Attribute::Charisma => false,
            Attribute::Wisdom => true,
            Attribute::Strength | Attribute::Dexterity | Attribute::Constitution => !self.is_polymorphed(),
        }
    }

    /// Every 800 to 1000 turns, exercise and abuse may each move a score by one.
    #[inline]
    pub(crate) fn review_exercise(&mut self) {
        let is_busy = self.hero.activity.is_some() || self.hero.helpless.is_some();
        if self.turn >= self.hero.attributes.next_review.max(FIRST_REVIEW) && !is_busy {
            EnumSet::all().iter().for_each(|attribute| self.review(attribute));
            self.hero.attributes.next_review = self.turn + self.rng.between(800..=999) as Turn;
        }
    }

    fn review(&mut self, attribute: Attribute) {
        let (exercise, base) = (self.hero.attributes.exercise[attribute], self.hero.attributes.base[attribute]);
        self.hero.attributes.exercise[attribute] /= 2;
        let weight = if attribute == Attribute::Wisdom { exercise.abs() } else { exercise.abs() * 2 / 3 };
        let is_at_limit = if exercise > 0 { base >= TRAINED_SCORE } else { base <= LEAST_SCORE };
        if exercise == 0 || is_at_limit || !self.is_trainable(attribute) || self.rng.below(EXERCISE_LIMIT) > weight {
            return;
        }
        if self.adjust_attribute(attribute, exercise.signum()) {
            self.hero.attributes.exercise[attribute] = 0;
            let (done, neglected) = match attribute {
                Attribute::Strength => ("exercising diligently", "exercising properly"),
                Attribute::Wisdom => ("very observant", "paying attention"),
                Attribute::Dexterity => ("working on your reflexes", "working on reflexes lately"),
                _ => ("leading a healthy life-style", "watching your health"),
            };
            self.say(if exercise > 0 {
                format!("You must have been {done}.")
            } else {
                format!("You haven't been {neglected}.")
            });
        }
    }

    /// Changes a score within the race's limits, and says how that feels. Returns whether it changed.
    pub(crate) fn adjust_attribute(&mut self, attribute: Attribute, change: i32) -> bool {
        let changed = self.adjust_attribute_quietly(attribute, change);
        if changed {
            let (better, worse) = match attribute {
                Attribute::Strength => ("strong", "weak"),
                Attribute::Intelligence => ("smart", "stupid"),
                Attribute::Wisdom => ("wise", "foolish"),
                Attribute::Dexterity => ("agile", "clumsy"),
                Attribute::Constitution => ("tough", "fragile"),
                Attribute::Charisma => ("charismatic", "repulsive"),
            };
            let very = if change.abs() > 1 { "very " } else { "" };
            self.say(format!("You feel {very}{}!", if change > 0 { better } else { worse }));
        }
        changed
    }

    pub(crate) fn adjust_attribute_quietly(&mut self, attribute: Attribute, change: i32) -> bool {
        if self.has(HERO, Property::SustainAbility) {
            return false;
        }
        if matches!(attribute, Attribute::Intelligence | Attribute::Wisdom) && self.wears(HERO, ItemKind::DUNCE_CAP) {
            self.say("Your cap constricts briefly, then relaxes again.");
            return false;
        }
        let (before, limit) = (self.attribute(attribute), self.race().attribute_limits[attribute].into());
        // What a score cannot lose comes in part off the peak that it can be restored to.
        let excess = LEAST_SCORE - self.hero.attributes.base[attribute] - change;
        let decline = if excess > 0 { self.rng.below(excess + 1) } else { 0 };
        let scores = &mut self.hero.attributes;
        scores.base[attribute] = (scores.base[attribute] + change).min(limit).max(LEAST_SCORE);
        scores.peak[attribute] = (scores.peak[attribute] - decline).max(scores.base[attribute]);
        self.attribute(attribute) != before
    }

    /// Points that Strength cannot spare come out of hit points.
    pub(crate) fn lose_strength(&mut self, points: i32) {
        let unpaid = (LEAST_SCORE - (self.hero.attributes.base[Attribute::Strength] - points)).max(0);
        self.adjust_attribute_quietly(Attribute::Strength, unpaid - points);
        if self.hurt(HERO, 6 * unpaid, &Blame::killed_by("terminal frailty")) {
            self[HERO].max_hp = (self[HERO].max_hp - 6 * unpaid).max(self[HERO].hp);
        }
    }
}
