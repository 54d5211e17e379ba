//! Scrolls that tell the hero something: what things are, and how the level lies.

use super::Reading;
use crate::effects::potions::Clue;
use crate::prelude::*;

const IDENTIFIES_SEVERAL: Chance = Chance::one_in(5);
const TRIES: usize = 5;
const MUDDLED_SQUARE_IS_MAPPED: Chance = Chance::one_in(7);

impl Game<'_> {
    pub(super) fn offer_identification(&mut self, reading: Reading) -> Clue {
        let only_itself = "You identify this as an identify scroll.";
        let is_news = self
            .announce_scroll(reading, if reading.is_confused { only_itself } else { "This is an identify scroll." });
        if reading.is_confused && !is_news {
            self.say(only_itself);
        }
        if reading.is_confused {
            return Clue::Plain;
        }
        let is_generous = reading.is_blessed() || !reading.is_cursed() && self.rng.happens(IDENTIFIES_SEVERAL);
        let count = match if is_generous { self.rng.below(5) } else { 1 } {
            0 => usize::MAX,
            1 if reading.is_blessed() && self.luck() > 0 => 2,
            count => count as usize,
        };
        if self.pack(HERO).next().is_none() {
            match reading.scroll {
                None => self.say("You're not carrying anything to be identified."),
                Some(_) if is_news => {}
                Some(_) => self.say("This is an identify scroll."),
            }
        } else if self.unidentified().is_empty() {
            let rest = if is_news { "the rest " } else { "" };
            self.say(format!("You have already identified all {rest}of your possessions."));
        } else {
            self.identify_some(count);
        }
        Clue::Plain
    }

    fn unidentified(&self) -> Vec<ItemId> {
        self.pack(HERO).filter(|&item| !self.is_fully_identified(item)).collect()
    }

    /// The player chooses which, unless that many is all of them.
    pub(crate) fn identify_some(&mut self, count: usize) {
        if count >= self.unidentified().len() {
            return self.unidentified().into_iter().for_each(|item| self.identify_aloud(item));
        }
        let (mut left, mut tries) = (count, TRIES);
        while left > 0 {
            let unknown = self.unidentified();
            if unknown.is_empty() {
                return self.say("That was all.");
            }
            let title = format!("What would you like to identify {}?", if left == count { "first" } else { "next" });
            let Ok(picked) = Offer::titled(title).with_items(self, unknown).pick_many(self) else { return };
            if picked.is_empty() {
                tries -= 1;
                if tries == 0 {
                    return self.say("That's enough tries!");
                }
                self.say("Choose an item; use ESC to decline.");
            }
            for (item, _) in picked.into_iter().take(left) {
                self.identify_aloud(item);
                left -= 1;
            }
        }
    }

    fn identify_aloud(&mut self, item: ItemId) {
        self.identify(item);
        self.announce_item(item);
    }

    /// Blessed, it shows the secret doors too.
    pub(super) fn map_by_magic(&mut self, reading: Reading) -> Clue {
        if self.is_here(LevelTrait::NoMapping) {
            self.say_of_body(match reading.scroll {
                Some(_) => "Your mind is filled with crazy lines!  Your {head} spins in bewilderment.",
                None => "Your {head} spins as something blocks the spell!",
            });
            let turns = self.rng.die(30);
            self.add_timeout(HERO, Property::Confused, turns);
            return Clue::Vague;
        }
        self.say("A map coalesces in your mind!");
        for pos in Rect::MAP.squares() {
            if reading.is_blessed() {
                self.reveal_secret(pos);
            }
            if !reading.goes_awry() || self.rng.happens(MUDDLED_SQUARE_IS_MAPPED) {
                self.chart(pos);
            }
        }
        self.exercise(Attribute::Wisdom);
        if reading.is_cursed() && !reading.is_confused {
            self.say("Unfortunately, you can't grasp the details.");
        }
        Clue::Plain
    }
}
