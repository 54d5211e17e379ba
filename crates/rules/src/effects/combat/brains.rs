//! A mind flayer's tentacles.

use super::Blow;
use super::blights::SLIMING_TURNS;
use crate::effects::diet::{Diet, break_fast, offend_kin};
use crate::prelude::*;

const HELMET_BLOCKS: Chance = Chance::new(7, 8);
const MOUTHFUL: Dice = Dice::new(1, 10);
const NUTRITION: Dice = Dice::new(1, 30);
const PETS_NUTRITION: Dice = Dice::new(1, 60);
const PERCENT_FORGOTTEN: usize = 25;
/// The Intelligence at which there is no brain left to eat, and that which a hero is brought back with.
const BRAINLESS: i32 = 3;
const SCARECROWS_WITS: i32 = 5;

impl Game<'_> {
    pub(super) fn eat_brain(&mut self, blow: &Blow, damage: i32) -> i32 {
        let Blow { attacker, defender, .. } = *blow;
        if self.species(defender).is(Trait::Headless) {
            self.report(defender, |victim| format!("{victim} {}n't seem harmed.", victim.verb("do")));
            if attacker == HERO && self.species(defender).does(Harm::Slime) && !self.has(HERO, Property::Sliming) {
                self.start_sliming(defender, SLIMING_TURNS);
                if self.has(HERO, Property::Sliming) {
                    self.say("You suck in some slime and don't feel very well.");
                }
            }
            return if defender == HERO { damage } else { 0 };
        }
        if blow.involves_hero() && self.slips_from_grip(blow) {
            return damage;
        }
        if let Some(helm) = self.equipped(defender, Slot::Helm).filter(|_| self.rng.happens(HELMET_BLOCKS)) {
            let (helm, their) = (armor_noun(self, helm), self.their(defender));
            let whose = if attacker == HERO { "your" } else { "the" };
            self.report(defender, |victim| {
                format!("{} {helm} blocks {whose} attack to {their} head.", victim.possessive())
            });
            return damage;
        }
        if defender == HERO {
            if self.batter(HERO, damage, &Blame::by(attacker)) {
                self.lose_brain();
            }
            return 0;
        }
        self.report(defender, |victim| match attacker {
            HERO => format!("You eat {} brain!", victim.possessive()),
            _ => format!("{} brain is eaten!", victim.possessive()),
        });
        damage + if self.dine_on_brain(attacker, defender) { self.rng.roll(MOUTHFUL) } else { 0 }
    }

    fn lose_brain(&mut self) {
        if !self.wears(HERO, ItemKind::DUNCE_CAP) {
            self.say("Your brain is eaten!");
            if self.hero.attributes.base[Attribute::Intelligence] <= BRAINLESS {
                self.die_brainless();
            }
            self.abuse(Attribute::Wisdom);
        }
        let loss = self.rng.die(2);
        self.adjust_attribute(Attribute::Intelligence, -loss);
        self.forget_levels(PERCENT_FORGOTTEN);
        self.forget_discoveries(PERCENT_FORGOTTEN);
    }

    /// An amulet brings back the life, but not the brain.
    fn die_brainless(&mut self) {
        let blame = Blame::killed_by("brainlessness");
        if self.has(HERO, Property::LifeSaving) {
            self.slay(HERO, &blame);
            self.say("Unfortunately your brain is still gone.");
        } else {
            self.say("Your last thought fades away.");
        }
        self.slay(HERO, &blame);
        let scores = &mut self.hero.attributes;
        scores.base[Attribute::Intelligence] = SCARECROWS_WITS;
        scores.peak[Attribute::Intelligence] = scores.peak[Attribute::Intelligence].max(SCARECROWS_WITS);
        self.say("You feel like a scarecrow.");
    }

    /// Returns whether there was a mind to feed on.
    fn dine_on_brain(&mut self, flayer: Actor, victim: Actor) -> bool {
        let prey = self.species(victim);
        if flayer == HERO {
            break_fast(self, Diet::of_flesh(prey));
        }
        if prey.is(Trait::Mindless) {
            self.report(victim, |victim| format!("{victim} doesn't notice."));
            return false;
        }
        if prey.voice == Voice::Rider {
            self.report(flayer, |_| "Ingesting that is fatal.".to_owned());
            self.slay(flayer, &Blame::of(Fate::Died, format!("unwisely ate the brain of {}", prey.name)));
        } else if flayer == HERO {
            let (nutrition, wits) = (self.rng.roll(NUTRITION), self.rng.die(4));
            self.change_nutrition(nutrition);
            let AttributeScores { base, peak, .. } = &mut self.hero.attributes;
            base[Attribute::Intelligence] = peak[Attribute::Intelligence].min(base[Attribute::Intelligence] + wits);
            self.exercise(Attribute::Wisdom);
            offend_kin(self, prey);
        } else if self[flayer].is_tame() {
            let nutrition = self.rng.roll(PETS_NUTRITION) as Turn;
            self.change_bond(flayer, |pet| pet.hungry_at += nutrition);
            self.revoke(flayer, Property::Confused);
        }
        true
    }
}
