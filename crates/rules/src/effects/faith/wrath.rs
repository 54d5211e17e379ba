//! What an angry god does, from a frown to disintegration.

use super::STRIDENT;
use crate::prelude::*;

const GREATEST_FURY: i32 = 15;
const TIMEOUT_AFTER_WRATH: i32 = 300;
/// Those that are sent after a hero who outlives a god's worst in sight of a high altar.
const AVENGERS: usize = 3;

impl Game<'_> {
    /// Offending another's god takes the edge off the anger of the hero's own.
    pub(super) fn offend(&mut self, god: Alignment) {
        let change = if god == self.hero.alignment { 1 } else { -1 };
        self.hero.piety.anger = (self.hero.piety.anger + change).max(0);
        self.suffer_wrath(god);
    }

    pub(super) fn suffer_wrath(&mut self, god: Alignment) {
        let god = if self.is_here(LevelTrait::Hellish) { Alignment::Unaligned } else { god };
        self.forfeit_protection();
        let fury = self.fury_of(god);
        match self.rng.below(fury) {
            0 | 1 => {
                self.say(format!("You feel that {} is {}.", self.god_of(god), self.sober_or("displeased", "bummed")))
            }
            2 | 3 => self.humble_hero(god),
            7 | 8 => {
                let deed = if self.god_in_earshot() != god && self.altar_underfoot().is_some() {
                    "scorn"
                } else {
                    "call upon"
                };
                self.proclaim(god, &format!("Thou durst {deed} me?"));
                self.go_on_to_say(format!("Then die, {}!", self.mortal()));
                self.send_minion(god);
            }
            degree => {
                self.proclaim(god, "Thou hast angered me.");
                match degree {
                    6 if self.fetters().is_none() => self.punish(Sanctity::Uncursed),
                    4..=6 => self.blacken_pack(),
                    _ => self.strike_down(god),
                }
            }
        }
        self.hero.piety.prayer_timeout = self.divine_delay(TIMEOUT_AFTER_WRATH);
    }

    pub(crate) fn forfeit_protection(&mut self) {
        self.hero.piety.protection = 0;
        self.note_change_of_body();
    }

    /// The hero's own god goes by anger, and another by how well the hero has served a rival. Bad luck feeds both.
    fn fury_of(&self, god: Alignment) -> i32 {
        let (piety, luck, is_own) = (self.hero.piety, self.luck(), god == self.hero.alignment);
        let grudge = if is_own { 3 * piety.anger } else { piety.record / 2 };
        let fortune = if luck > 0 || is_own && piety.record >= STRIDENT { luck / 3 } else { luck };
        (grudge - fortune).clamp(1, GREATEST_FURY)
    }

    fn humble_hero(&mut self, god: Alignment) {
        let has_strayed = self.hero.piety.record < 0 && god == self.hero.alignment;
        let fault = if has_strayed { "hast strayed from the path" } else { "art arrogant" };
        self.proclaim(god, &format!("Thou {fault}, {}.", self.mortal()));
        self.go_on_to_say("Thou must relearn thy lessons!");
        self.adjust_attribute(Attribute::Wisdom, -1);
        self.lose_level(None);
    }

    fn blacken_pack(&mut self) {
        if !self.is_blind(HERO) && !self.has(HERO, Property::MagicResistance) {
            self.say("A black glow surrounds you.");
        }
        self.curse_pack();
    }

    /// Lightning, and then disintegration. A monster that has swallowed the hero takes both.
    pub(super) fn strike_down(&mut self, god: Alignment) {
        self.hurl_thunderbolt(god);
        self.say(format!("{} is not deterred...", self.god_of(god)));
        if let Some(engulfer) = self.engulfer() {
            self.say(format!("A wide-angle disintegration beam aimed at you hits {}!", self.the(engulfer)));
            let (resistance, blame) = (Property::DisintegrationResistance, Blame::by(HERO).without_remains());
            return self.take_blow_for_hero(engulfer, resistance, "disintegrates into a pile of dust", &blame);
        }
        self.say("A wide-angle disintegration beam hits you!");
        self.blast_armor_away();
        if self.has(HERO, Property::DisintegrationResistance) {
            self.say("You bask in its black glow for a minute...");
            self.proclaim(god, "I believe it not!");
        } else {
            self.perish_by_wrath(god, "You disintegrate into a pile of dust!");
        }
        if !self.is_over() && (self.is_here(LevelTrait::Astral) || self.is_here(LevelTrait::Sanctum)) {
            self.go_on_to_say("Thou cannot escape my wrath, mortal!");
            (0..AVENGERS).for_each(|_| _ = self.send_minion(god));
            let them = if self[HERO].gender == Gender::Female { "her" } else { "him" };
            self.go_on_to_say(format!("Destroy {them}, my servants!"));
        }
    }

    fn hurl_thunderbolt(&mut self, god: Alignment) {
        if let Some(engulfer) = self.engulfer() {
            self.say("Suddenly a bolt of lightning comes down at you from the heavens!");
            self.say(format!("It strikes {}!", self.the(engulfer)));
            return self.take_blow_for_hero(engulfer, Property::ShockResistance, "fries to a crisp", &Blame::by(HERO));
        }
        self.say("Suddenly, a bolt of lightning strikes you!");
        if self.has(HERO, Property::Reflection) {
            self.show_reflection(HERO, |mirror| format!("It reflects from {mirror}."));
        } else if self.has(HERO, Property::ShockResistance) {
            self.say("It seems not to affect you.");
        } else {
            self.perish_by_wrath(god, "You fry to a crisp!");
        }
    }

    /// The hero has the credit for its death, but is no less a pacifist.
    fn take_blow_for_hero(&mut self, engulfer: Actor, resistance: Property, fate: &str, blame: &Blame) {
        if self.has(engulfer, resistance) {
            return self.say(format!("{} seems unaffected.", self.the(engulfer)));
        }
        self.say(format!("{} {fate}!", self.the(engulfer)));
        let kills = self.hero.record.breaches[Conduct::Pacifist];
        self.slay(engulfer, blame);
        self.hero.record.breaches[Conduct::Pacifist] = kills;
    }

    /// The shield goes, and each layer on the body down to the first that turns the beam aside.
    fn blast_armor_away(&mut self) {
        for layers in [&[Slot::Shield][..], &[Slot::Cloak, Slot::Suit, Slot::Shirt]] {
            for &slot in layers {
                let Some(armor) = self.equipped(HERO, slot).filter(|_| !self.is_over()) else { continue };
                if matches!(self.def(armor).confers, Some(Property::Reflection | Property::DisintegrationResistance)) {
                    break;
                }
                self.disintegrate_armor(armor);
            }
        }
    }

    pub(super) fn perish_by_wrath(&mut self, god: Alignment, manner: &str) {
        self.say(manner);
        self.slay(HERO, &Blame::killed_by(format!("the wrath of {}", self.god_of(god))).already_told());
    }
}
