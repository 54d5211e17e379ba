//! What comes of studying a book: a spell learnt, or a mishap.

use crate::prelude::*;

/// A book teaches this many times.
const READINGS: u8 = 4;
/// Study refreshes a spell only when no more than this is left of its memory.
const FADING: Turn = SPELL_MEMORY / 10;
const TORN_IN_CONFUSION: Chance = Chance::one_in(3);

impl Game<'_> {
    /// Returns whether that was any use of the book, as a shopkeeper reckons it.
    pub(crate) fn learn_from_book(&mut self, book: ItemId) -> bool {
        let (kind, name) = (self[book].kind, &self.def(book).short_name);
        let name = if self.knows_kind(kind) { format!("\"{name}\"") } else { format!("the \"{name}\" spell") };
        let (fresh, readings) = (self.turn + SPELL_MEMORY + 1, self[book].readings);
        let place = self.place_of_spell(kind);
        let memory = place.map(|place| self.hero.spells[place].forgotten_at.saturating_sub(self.turn));
        match place {
            Some(_) if readings >= READINGS => {
                self.wear_book_out(book, "be read any more");
                return true;
            }
            None if readings >= READINGS - 1 => {
                self.wear_book_out(book, "read even once");
                return true;
            }
            Some(_) if memory > Some(FADING) => {
                self.say(format!("You know {name} quite well already."));
                self.discover(kind);
                return false;
            }
            Some(place) => {
                self.say(format!(
                    "Your knowledge of {name} is {}.",
                    if memory > Some(0) { "keener" } else { "restored" }
                ));
                self.hero.spells[place].forgotten_at = fresh;
                self.exercise(Attribute::Wisdom);
            }
            None => {
                let is_first = self.hero.spells.is_empty();
                self.say(if is_first {
                    format!("You learn {name}.")
                } else {
                    format!("You add {name} to your repertoire.")
                });
                self.hero.spells.push(KnownSpell { book: kind, forgotten_at: fresh });
            }
        }
        self[book].readings += 1;
        self.discover(kind);
        true
    }

    fn wear_book_out(&mut self, book: ItemId, too_faint_to: &str) {
        self.say(format!("This spellbook is too faint to {too_faint_to}."));
        let readings = self[book].readings;
        self[book].readings = self.rng.below(readings.into()) as u8;
        self.spoil_goods(book, "erase");
        self[book].kind = ItemKind::SPELLBOOK_OF_BLANK_PAPER;
        self.discover(ItemKind::SPELLBOOK_OF_BLANK_PAPER);
    }

    /// `line` is "first" or "next".
    pub(crate) fn muddle_through(&mut self, book: ItemId, line: &str) {
        if self.def(book).is(ItemTrait::Unique) || !self.rng.happens(TORN_IN_CONFUSION) {
            return self.say(format!("You find yourself reading the {line} line over and over again."));
        }
        self.say("Being confused you have difficulties in controlling your actions.");
        self.pause();
        self.say("You accidentally tear the spellbook to pieces.");
        self.offer_to_call(book);
        self.use_up(book);
    }

    /// The higher a book's level, the worse it can do. Returns whether it blew itself up.
    pub(crate) fn suffer_from_book(&mut self, level: u8) -> bool {
        match self.rng.below(level.into()) {
            0 => {
                self.say("You feel a wrenching sensation.");
                self.teleport(HERO);
            }
            1 => {
                self.say("You feel threatened.");
                self.aggravate_monsters();
            }
            2 => {
                if !self.is_blind(HERO) {
                    self.say("A cloud of darkness falls upon you.");
                }
                self.suffer(Property::Blinded, Dice::new(1, 100).plus(249));
            }
            3 => self.lose_purse(),
            4 => {
                self.say("These runes were just too much to comprehend.");
                self.suffer(Property::Confused, Dice::new(1, 7).plus(15));
            }
            5 => self.touch_poisoned_pages(),
            _ => {
                self.set_off_rune();
                return true;
            }
        }
        false
    }

    fn lose_purse(&mut self) {
        let Some(purse) = self.find_held(Holder::Pack(HERO), ItemKind::GOLD_PIECE) else {
            return self.say("You feel a strange sensation.");
        };
        self.destroy(purse);
        self.say("You notice you have no money!");
    }

    fn touch_poisoned_pages(&mut self) {
        self.say("The book was coated with contact poison!");
        if let Some(gloves) = self.equipped(HERO, Slot::Gloves) {
            self.erode(gloves, Erosion::Corrode);
            return;
        }
        let (weakness, die) = if self.has(HERO, Property::PoisonResistance) { (1..=2, 6) } else { (3..=6, 10) };
        let (weakness, damage) = (self.rng.between(weakness), self.rng.die(die));
        self.lose_strength(weakness);
        self.hurt(HERO, damage, &Blame::killed_by("a contact-poisoned spellbook"));
    }

    fn set_off_rune(&mut self) {
        if self.has(HERO, Property::MagicResistance) {
            return self.say("The book radiates explosive energy, but you are unharmed!");
        }
        self.say_of_body("As you read the book, it radiates explosive energy in your {face}!");
        let damage = 2 * self.rng.die(10) + 5;
        self.batter(HERO, damage, &Blame::killed_by("an exploding rune"));
    }
}
