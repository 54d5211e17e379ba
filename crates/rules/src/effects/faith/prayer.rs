//! Prayer: whether it is heard, and how much comes of it.

use super::{DEVOUT, STRIDENT};
use crate::prelude::*;

const PRAYER_TURNS: i32 = 3;
const NEUTRAL_GOD_NOTICES_UNDEAD: Chance = Chance::one_in(10);
const UNDEAD_TURNING: Dice = Dice::new(1, 20);
const USUAL_TIMEOUT: i32 = 350;
/// Added for being crowned, and again for having crossed the Wizard of Yendor.
const TIMEOUT_FOR_THE_MIGHTY: i32 = 1000;
/// The most troubles mended in one prayer, which ends the work even if one will not yield.
const MOST_MAJOR_MENDINGS: usize = 10;
const MOST_MENDINGS: usize = 80;

/// How far a pleased god will go.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Grace {
    None,
    WorstMajorTrouble,
    MajorTroubles,
    /// And the worst minor one, if there was nothing graver.
    SomeTroubles,
    AllTroubles,
    AllTroublesAndAFavour,
}

impl Game<'_> {
    pub(crate) fn begin_prayer(&mut self) -> Outcome {
        self.hero.record.breaches[Conduct::Atheist] += 1;
        let (god, body) = (self.god_in_earshot(), self.species(HERO));
        if body.is(Trait::Demon) && god != Alignment::Chaotic {
            return self.refuse(format!("The very idea of praying to {} god is repugnant to you.", an(god.name())));
        }
        self.say(format!("You begin praying to {}.", self.god_of(god)));
        let is_noticed =
            body.is(Trait::Undead) && god == Alignment::Neutral && self.rng.happens(NEUTRAL_GOD_NOTICES_UNDEAD);
        let mut reception = if is_noticed { Reception::Abhorred } else { self.reception() };
        if self.is_wizard() && reception != Reception::Abhorred && self.confirm("Force the gods to be pleased?") {
            let piety = &mut self.hero.piety;
            (piety.prayer_timeout, piety.anger, piety.record) = (0, 0, piety.record.max(1));
            self.hero.luck = self.hero.luck.max(0);
            if reception != Reception::Misdirected {
                reception = Reception::Welcome;
            }
        }
        self.hero.piety.prayer = Some(Prayer { god, reception, began_in_trouble: self.worst_trouble().is_some() });
        self.make_helpless(PRAYER_TURNS, Helplessness::Praying);
        if reception == Reception::Welcome && !self.is_here(LevelTrait::Hellish) {
            if !self.is_blind(HERO) {
                self.say("You are surrounded by a shimmering light.");
            }
            self.grant(HERO, Property::Invulnerable);
        }
        Ok(Time::Spent)
    }

    pub(crate) fn finish_prayer(&mut self) {
        self.revoke(HERO, Property::Invulnerable);
        let Some(prayer) = self.hero.piety.prayer.take() else { return };
        if self.is_here(LevelTrait::Hellish) {
            return self.go_unheard(prayer.god);
        }
        let own = self.hero.alignment;
        let is_astray = prayer.god != own && prayer.reception != Reception::Welcome;
        let has_spoilt_water =
            is_astray && prayer.reception != Reception::Abhorred && self.consecrate_water(Sanctity::Cursed);
        match prayer.reception {
            Reception::Abhorred => self.spurn_the_undead(prayer.god),
            Reception::Undeserved => self.suffer_wrath(own),
            Reception::Misdirected if !has_spoilt_water => self.answer_prayer(prayer),
            Reception::TooSoon | Reception::Misdirected => {
                self.change_luck(-3);
                self.offend(own);
            }
            Reception::Welcome => {
                self.consecrate_water(Sanctity::Blessed);
                self.answer_prayer(prayer);
            }
        }
    }

    /// Moloch is the likelier to answer, the more devout the hero is.
    fn go_unheard(&mut self, god: Alignment) {
        self.say(format!("Since you are in Gehennom, {} can't help you.", self.god_of(god)));
        let record = self.hero.piety.record;
        if record <= 0 || self.lucky_roll(record) > 0 {
            self.suffer_wrath(Alignment::Unaligned);
        }
    }

    fn spurn_the_undead(&mut self, god: Alignment) {
        self.proclaim(
            god,
            match god {
                Alignment::Lawful => "Vile creature, thou durst call upon me?",
                _ => "Walk no more, perversion of nature!",
            },
        );
        self.say("You feel like you are falling apart.");
        self.return_to_own_form();
        let damage = self.rng.roll(UNDEAD_TURNING);
        self.hurt(HERO, damage, &Blame::killed_by("a residual undead turning effect"));
        self.abuse(Attribute::Constitution);
    }

    /// Blesses or curses the water on the altar underfoot; returns whether any changed.
    fn consecrate_water(&mut self, sanctity: Sanctity) -> bool {
        let potions = self.pile(self.hero_pos()).filter(|&item| self.def(item).class == ItemClass::Potion);
        let (water, others): (Vec<_>, Vec<_>) =
            potions.partition(|&it| self[it].kind == ItemKind::POTION_OF_WATER && self[it].sanctity != sanctity);
        if water.is_empty() || self.altar_underfoot().is_none() {
            return false;
        }
        for &potion in &water {
            self[potion].sanctity = sanctity;
            self[potion].known -= Known::Sanctity;
            if !self.is_blind(HERO) && !self.has(HERO, Property::Hallucinating) {
                self.learn(potion, Known::Sanctity);
            }
        }
        if !self.is_blind(HERO) {
            let are_several = water.iter().map(|&potion| self[potion].quantity).sum::<u32>() > 1;
            let sight = match (others.is_empty(), are_several) {
                (true, true) => "The potions on the altar glow",
                (true, false) => "The potion on the altar glows",
                (false, true) => "Some of the potions on the altar glow",
                (false, false) => "One of the potions on the altar glows",
            };
            let hue = if sanctity == Sanctity::Blessed { "light blue" } else { "black" };
            self.say(format!("{sight} {hue} for a moment."));
        }
        true
    }

    fn answer_prayer(&mut self, prayer: Prayer) {
        let (trouble, record) = (self.worst_trouble(), self.hero.piety.record);
        let mood = match record {
            DEVOUT.. => self.sober_or("well-pleased", "pleased as punch"),
            STRIDENT.. => self.sober_or("pleased", "ticklish"),
            _ => self.sober_or("satisfied", "full"),
        };
        self.say(format!("You feel that {} is {mood}.", self.god_of(prayer.god)));
        if prayer.god != self.hero.alignment {
            return self.adjust_record(-1);
        } else if record < 2 && !trouble.is_some_and(Trouble::is_major) {
            self.adjust_record(1);
        }
        let grace = match trouble {
            None if record >= DEVOUT && prayer.began_in_trouble => Grace::None,
            None if record >= DEVOUT => Grace::AllTroublesAndAFavour,
            _ => self.roll_grace(),
        };
        self.show_grace(grace);
        let eminence = i32::from(self.hero.piety.crowned_by.is_some()) + i32::from(self.is_demigod());
        self.hero.piety.prayer_timeout =
            self.divine_delay(USUAL_TIMEOUT) + eminence * self.divine_delay(TIMEOUT_FOR_THE_MIGHTY);
    }

    /// Luck, an altar and a temple each help, but only those with a fair record.
    fn roll_grace(&mut self) -> Grace {
        let record = self.hero.piety.record;
        if record < STRIDENT {
            return if record > 0 || self.lucky_roll(2) == 0 { Grace::WorstMajorTrouble } else { Grace::None };
        }
        let is_at_altar = self.altar_underfoot().is_some();
        let favour = self.luck().max(-1) + 2 + i32::from(is_at_altar) + i32::from(self.is_shrine(self.hero_pos()));
        match self.rng.die(favour) {
            1 => Grace::WorstMajorTrouble,
            2 => Grace::MajorTroubles,
            4 if is_at_altar => Grace::AllTroubles,
            5.. if is_at_altar => Grace::AllTroublesAndAFavour,
            _ => Grace::SomeTroubles,
        }
    }

    fn show_grace(&mut self, grace: Grace) {
        let (of_any_kind, in_all) = match grace {
            Grace::None => (0, 0),
            Grace::WorstMajorTrouble => (0, 1),
            Grace::MajorTroubles => (0, MOST_MAJOR_MENDINGS),
            Grace::SomeTroubles => (1, MOST_MAJOR_MENDINGS),
            Grace::AllTroubles | Grace::AllTroublesAndAFavour => (MOST_MENDINGS, MOST_MENDINGS),
        };
        for mended in 0..in_all {
            let Some(trouble) = self.worst_trouble().filter(|it| it.is_major() || mended < of_any_kind) else { break };
            self.mend_trouble(trouble);
        }
        if grace == Grace::AllTroublesAndAFavour {
            self.grant_favour();
        }
    }
}
