//! What a god gives unasked to a hero with nothing to complain of. The luckier the hero, the more there is to draw from.

use super::PIOUS;
use crate::prelude::*;

const GLOW_HIT_POINTS: i32 = 5;
const FIRST_PROTECTION: std::ops::RangeInclusive<i32> = 2..=4;
/// Given in this order, and after them protection.
const TALENTS: [(Property, &str); 3] =
    [(Property::Telepathy, "Telepathy"), (Property::Fast, "Speed"), (Property::Stealth, "Stealth")];

impl Game<'_> {
    pub(super) fn grant_favour(&mut self) {
        let (reach, piety) = ((self.luck() / 2 + 3).max(1), self.hero.piety);
        match self.rng.below(reach) {
            0 => {}
            1 => self.hallow_weapon(),
            3 if self.hero.knows_tune < TuneLore::Known && !self.is_past_the_castle() => self.hint_at_tune(),
            2 | 3 => self.bathe_in_golden_glow(),
            4 => self.lift_all_curses(),
            5 => self.grant_talent(),
            7.. if piety.record >= PIOUS && piety.crowned_by.is_none() => self.crown(),
            _ => self.grant_spellbook(),
        }
    }

    /// It loses a curse or gains a blessing, and is repaired, though not proofed.
    fn hallow_weapon(&mut self) {
        let Some(weapon) = self.wielded(HERO).filter(|&it| self.def(it).is_weapon_like() || self.is_welded(it)) else {
            return;
        };
        let (name, before, god) = (self.owned_item(weapon), self[weapon], self.own_god());
        let repair =
            if before.erosion() > 0 { format!(" and {} now as good as new", name.verb("are")) } else { String::new() };
        let glows = format!("{name} softly {}", name.verb("glow"));
        match before.sanctity {
            Sanctity::Cursed => {
                self.say(
                    self.seen_or(
                        format!("{glows} amber{repair}."),
                        format!("You feel the power of {god} over {name}."),
                    ),
                );
            }
            Sanctity::Uncursed => self.say(self.seen_or(
                format!("{glows} with a light blue aura{repair}."),
                format!("You feel the blessing of {god} over {name}."),
            )),
            Sanctity::Blessed if repair.is_empty() => return,
            Sanctity::Blessed => self.say(format!("{} as good as new!", name.does(self.seen_or("look", "feel")))),
        }
        let record = &mut self[weapon];
        record.sanctity = if before.is_cursed() { Sanctity::Uncursed } else { Sanctity::Blessed };
        (record.rust, record.corrosion) = (0, 0);
        self.learn(weapon, Known::Sanctity);
        self.lights_changed();
    }

    fn is_past_the_castle(&self) -> bool {
        self.hero.record.has_opened_castle
            || self.dungeon.level_of(LandmarkId::VALLEY).is_some_and(|valley| self.has_visited(valley))
    }

    fn hint_at_tune(&mut self) {
        if self.hero.knows_tune == TuneLore::Nothing {
            self.proclaim(self.hero.alignment, &format!("Hark, {}!", self.mortal()));
            self.go_on_to_say("To enter the castle, thou must play the right tune!");
            self.hero.knows_tune = TuneLore::HeardOf;
        } else {
            self.hear("a divine music...");
            self.say(format!("It sounds like:  \"{}\".", String::from_utf8_lossy(&self.dungeon.tune)));
            self.hero.knows_tune = TuneLore::Known;
        }
    }

    /// It gives back a level that was drained, or else adds hit points; and it heals, feeds and ends bad luck.
    fn bathe_in_golden_glow(&mut self) {
        if !self.is_blind(HERO) {
            self.say("You are surrounded by a golden glow.");
        }
        if self[HERO].level < self.hero.peak_level {
            self.hero.peak_level -= 1;
            self.gain_level();
        } else {
            self[HERO].max_hp += if self.is_polymorphed() { GLOW_HIT_POINTS } else { 0 };
            *self.own_hit_points().1 += GLOW_HIT_POINTS;
        }
        self.heal_both_bodies();
        self.hero.attributes.base[Attribute::Strength] = self.hero.attributes.peak[Attribute::Strength];
        self.fill_stomach();
        self.hero.luck = self.hero.luck.max(0);
        self.cure(Property::Blinded);
    }

    /// The hero's own, and any that is borrowed.
    pub(crate) fn heal_both_bodies(&mut self) {
        self[HERO].hp = self[HERO].max_hp;
        let (hp, max_hp) = self.own_hit_points();
        *hp = *max_hp;
    }

    fn lift_all_curses(&mut self) {
        let felt = format!("You feel the power of {}.", self.own_god());
        self.say(self.seen_or("You are surrounded by a light blue aura.", &felt));
        let cursed = self.pack(HERO).filter(|&item| self[item].is_cursed() && !self.keeps_hero_in_the_fold(item));
        cursed.collect::<Vec<_>>().into_iter().for_each(|item| self.lift_curse_on(item));
    }

    fn grant_talent(&mut self) {
        self.proclaim(self.hero.alignment, "Thou hast pleased me with thy progress,");
        let owned = self[HERO].properties.intrinsic | self[HERO].properties.from_experience;
        let lacking = TALENTS.into_iter().find(|&(talent, _)| !owned.contains(talent));
        match lacking {
            Some((talent, _)) => self.grant(HERO, talent),
            None => self.extend_protection(),
        }
        self.go_on_to_say(format!("and thus I grant thee the gift of {}!", lacking.map_or("my protection", |it| it.1)));
        self.go_on_to_say("Use it wisely in my name!");
    }

    /// A few points the first time, and one after that. What a gremlin has stolen comes back whole.
    pub(super) fn extend_protection(&mut self) {
        if self[HERO].properties.intrinsic.contains(Property::Protection) {
            self.hero.piety.protection += 1;
        } else if self.hero.piety.protection == 0 {
            self.hero.piety.protection = self.rng.between(FIRST_PROTECTION);
        }
        self.grant(HERO, Property::Protection);
        self.note_change_of_body();
    }

    /// The god takes more trouble over finding a useful one for a hero of higher level.
    fn grant_spellbook(&mut self) {
        let mut kind = self.random_kind(ItemClass::Spellbook);
        for _ in 0..self.hero_level() {
            if !self.is_welcome_book(kind) {
                kind = self.random_kind(ItemClass::Spellbook);
            }
        }
        let book = self.new_item(kind);
        self[book].sanctity = Sanctity::Blessed;
        self.lay_at_heros_feet(book, "A spellbook");
    }

    fn is_welcome_book(&self, kind: ItemKind) -> bool {
        if kind == ItemKind::SPELLBOOK_OF_BLANK_PAPER {
            return !self.knows_kind(kind) || self.find_held(Holder::Pack(HERO), ItemKind::MAGIC_MARKER).is_some();
        }
        let school = self.content.items[kind].spell.as_ref().and_then(|spell| spell.school);
        self.place_of_spell(kind).is_none() && school.is_some_and(|it| self.skill_level(it) != SkillLevel::Restricted)
    }
}
