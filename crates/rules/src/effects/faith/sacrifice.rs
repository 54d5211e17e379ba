//! Corpses offered on an altar: what each is worth, and what the hero's own god gives for it.

use crate::create::Spawn;
use crate::prelude::*;

const FRESH_FOR: Turn = 50;
/// The worth of the greatest sacrifice.
const BEST_OFFERING: i32 = 24;
const UNICORN_BONUS: i32 = 3;
const TERROR_TURNS: i32 = 3;
const HALLUCINATED_ENDS: [&str; 3] = [
    "sprouts wings and a propeller and roars away!",
    "puffs up, swelling bigger and bigger, and pops!",
    "collapses into a cloud of dancing particles and fades away!",
];

/// What a god makes of an offering.
enum Offering {
    Insult,
    Worth(i32),
}

impl Game<'_> {
    /// On the altar underfoot, which is that god's.
    pub(crate) fn sacrifice(&mut self, corpse: ItemId, god: Alignment) {
        self.hero.record.breaches[Conduct::Atheist] += 1;
        let Some(body) = self[corpse].species else { return self.say("Nothing happens.") };
        if self.is_fatal_to_touch(corpse) {
            return self.touch_fatally(corpse);
        } else if self.is_riders_corpse(corpse) {
            self.say("At your touch, the corpse suddenly moves...");
            self.revive(corpse);
            return self.abuse(Attribute::Wisdom);
        } else if self.content.species[body].is(self.race().kin) {
            return self.sacrifice_kin(corpse, god);
        }
        match self.appraise_offering(corpse, body, god) {
            Offering::Worth(0) => self.say("Nothing happens."),
            Offering::Insult => self.insult_god(god),
            Offering::Worth(_) if god != self.hero.alignment => self.sacrifice_to_rival(corpse, god),
            Offering::Worth(worth) => {
                self.consume_offering(corpse);
                self.repay_sacrifice(worth);
            }
        }
    }

    fn appraise_offering(&mut self, corpse: ItemId, body: SpeciesId, god: Alignment) -> Offering {
        let species = &self.world.content.species[body];
        let is_fresh = body == SpeciesId::ACID_BLOB || self.turn <= self[corpse].made + FRESH_FOR;
        let (whole, meat) = (i32::from(species.difficulty) + 1, self.nutrition_of(corpse).max(1));
        let worth = if is_fresh { (whole * (meat - i32::from(self[corpse].eaten)) / meat).max(1) } else { 0 };
        if self[corpse].spirit.is_some_and(|spirit| spirit.tameness > 0) {
            self.say("So this is how you repay loyalty?");
            self.adjust_record(-3);
            self.grant(HERO, Property::AggravateMonsters);
            Offering::Insult
        } else if species.is(Trait::KeepsOutOfLine) {
            self.appraise_unicorn(species, worth, god)
        } else {
            Offering::Worth(worth + i32::from(species.is(Trait::Undead) && self.hero.alignment != Alignment::Chaotic))
        }
    }

    /// A god is insulted by his own unicorn, and pleased by any other. The hero's own, offered to a rival, is apostasy.
    fn appraise_unicorn(&mut self, unicorn: &Species, worth: i32, god: Alignment) -> Offering {
        let (side, cause) = match unicorn.alignment {
            1.. => (Alignment::Lawful, "law"),
            0 => (Alignment::Neutral, "balance"),
            _ => (Alignment::Chaotic, "chaos"),
        };
        let own = self.hero.alignment;
        if side == god {
            self.say(format!("Such an action is an insult to {cause}!"));
            self.adjust_attribute_quietly(Attribute::Wisdom, -1);
            return Offering::Insult;
        } else if side == own {
            self.hero.piety.record = -1;
            return Offering::Worth(1);
        } else if god == own {
            self.say(match self.hero.piety.record < self.record_limit() {
                true => format!("You feel appropriately {}.", own.name()),
                false => "You feel you are thoroughly on the right path.".to_owned(),
            });
            self.adjust_record(5);
        }
        Offering::Worth(worth + UNICORN_BONUS)
    }

    pub(super) fn consume_offering(&mut self, corpse: ItemId) {
        let end = match self.hero.alignment {
            _ if self.has(HERO, Property::Hallucinating) => self.rng.pick(&HALLUCINATED_ENDS).unwrap_or_default(),
            Alignment::Lawful => self.seen_or("is consumed in a flash of light!", "disappears!"),
            _ => "is consumed in a burst of flame!",
        };
        self.say(format!("Your sacrifice {end}"));
        self.use_up(corpse);
        self.exercise(Attribute::Wisdom);
    }

    /// It goes to the first of these that needs it: the god's anger, the hero's sins, the wait to pray, and luck.
    fn repay_sacrifice(&mut self, worth: i32) {
        let (piety, is_chaotic) = (self.hero.piety, self.hero.alignment == Alignment::Chaotic);
        if piety.anger > 0 {
            self.mollify(worth * if is_chaotic { 2 } else { 3 } / BEST_OFFERING);
        } else if piety.record < 0 {
            self.adjust_record(worth.min(BEST_OFFERING).min(-piety.record));
            self.say("You feel partially absolved.");
        } else if piety.prayer_timeout > 0 {
            let left = (piety.prayer_timeout - worth * if is_chaotic { 500 } else { 300 } / BEST_OFFERING).max(0);
            self.hero.piety.prayer_timeout = left;
            self.say(match left {
                0 => {
                    self.sober_or("You have a feeling of reconciliation.", "Overall, there is a smell of fried onions.")
                }
                _ => self.sober_or("You have a hopeful feeling.", "You realize that the gods are not like you and I."),
            });
            self.ease_bad_luck(left);
        } else if !self.bestow_gift() {
            self.bring_luck(worth * LUCK_LIMIT / (2 * BEST_OFFERING));
        }
    }

    fn mollify(&mut self, amount: i32) {
        if amount == 0 {
            return self.say(self.sober_or("You have a feeling of inadequacy.", "The gods seem tall."));
        }
        let left = (self.hero.piety.anger - amount).max(0);
        self.hero.piety.anger = left;
        let mood = match left {
            0 => self.sober_or("mollified", "cosmic (not a new fact)"),
            _ => self.sober_or("slightly mollified", "groovy"),
        };
        self.say(format!("{} seems {mood}.", self.own_god()));
        self.ease_bad_luck(left);
    }

    /// By a point, or altogether once nothing more is owed.
    fn ease_bad_luck(&mut self, still_owed: i32) {
        if self.hero.luck < 0 {
            self.hero.luck = if still_owed > 0 { self.hero.luck + 1 } else { 0 };
        }
    }

    fn bring_luck(&mut self, gain: i32) {
        let before = self.hero.luck;
        self.hero.luck = (before + gain).clamp(0, LUCK_LIMIT);
        if self.hero.luck != before {
            let sight = self.sober_or(
                "You glimpse a four-leaf clover at your feet.",
                "You see crabgrass at your feet.  A funny thing in a dungeon.",
            );
            self.say(self.seen_or(sight, "You think something brushed your foot."));
        }
    }

    /// Only chaos welcomes the blood of the hero's own race, however stale.
    fn sacrifice_kin(&mut self, corpse: ItemId, god: Alignment) {
        let (own, altar) = (self.hero.alignment, self.hero_pos());
        if self.species(HERO).is(Trait::Demon) {
            self.say("You find the idea very satisfying.");
            self.exercise(Attribute::Wisdom);
        } else if own != Alignment::Chaotic {
            self.say("You'll regret this infamous offense!");
            self.abuse(Attribute::Wisdom);
        }
        if self.is_marked(altar, Mark::HighAltar) && (own, god) != (Alignment::Chaotic, Alignment::Chaotic) {
            return self.desecrate_high_altar(god);
        }
        self.use_up(corpse);
        match god {
            Alignment::Lawful | Alignment::Neutral => {
                self.say(format!("The altar is stained with {} blood.", self.race().adjective));
                self.set_terrain(altar, Terrain::Altar(Alignment::Chaotic));
                self.outrage_priest();
            }
            Alignment::Chaotic if own != god => {
                self.say("The blood floods the altar, which vanishes in a black cloud!");
                self.set_terrain(altar, Terrain::Floor);
                self.outrage_priest();
                self.raise_demon_lord(god, "The cloud dissipates.");
            }
            Alignment::Chaotic | Alignment::Unaligned => {
                self.say("The blood covers the altar!");
                self.change_luck(if god == own { 2 } else { -2 });
                self.raise_demon_lord(god, "The blood coagulates.");
            }
        }
        if own == Alignment::Chaotic { self.adjust_record(5) } else { self.fall_from_grace(1) }
    }

    fn raise_demon_lord(&mut self, god: Alignment, otherwise: &str) {
        let lord = self.demon_lord(god).or_else(|| self.common_demon(god));
        let Some(demon) = lord.and_then(|lord| self.spawn(Spawn::of(lord).at(self.hero_pos()))) else {
            return self.say(otherwise);
        };
        let name = if self.can_spot(demon) { self.a(demon).text } else { "something dreadful".to_owned() };
        self.say(format!("You have summoned {name}!"));
        self[demon].status |= Status::Familiar;
        if self.allegiance(demon) == self.hero.alignment {
            self.set_attitude(demon, Attitude::Peaceful);
        }
        self.say("You are terrified, and unable to move.");
        self.make_helpless(TERROR_TURNS, Helplessness::Paralysed);
    }
}
