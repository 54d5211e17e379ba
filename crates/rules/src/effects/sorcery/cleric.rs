//! The spells of monsters that are clerics.

use super::Sorcery;
use crate::effects::forms::Part;
use crate::prelude::*;

const HIGHEST_CIRCLE: i32 = 15;
/// Of lightning, a pillar of fire and a geyser alike.
const WRATH: Dice = Dice::new(8, 6);
const BLINDNESS: i32 = 200;

impl Game<'_> {
    pub(super) fn choose_clerical_spell(&mut self, caster: Actor) -> Sorcery {
        match self.roll_circle(caster, HIGHEST_CIRCLE) {
            1 => Sorcery::CureSelf,
            2..=3 => Sorcery::Confuse,
            4..=5 => Sorcery::Paralyse,
            6..=7 => Sorcery::Blind,
            8 => Sorcery::SummonInsects,
            9..=10 => Sorcery::CurseItems,
            11 => Sorcery::Lightning,
            12 => Sorcery::FirePillar,
            13 => Sorcery::Geyser,
            14..=15 if self.rng.one_in(3) => Sorcery::Geyser,
            _ => Sorcery::OpenWounds,
        }
    }

    pub(super) fn open_wounds(&mut self, force: i32) -> i32 {
        let damage = if self.is_magic_resistant() { (force + 1) / 2 } else { force };
        self.say(match damage {
            ..=5 => "Your skin itches badly for a moment.",
            6..=10 => "Wounds appear on your body!",
            11..=20 => "Severe wounds appear on your body!",
            _ => "Your body is covered with painful wounds!",
        });
        damage
    }

    pub(super) fn confuse_hero(&mut self, caster: Actor) {
        if self.is_magic_resistant() {
            return self.say("You feel momentarily dizzy.");
        }
        let feeling = match self.has(HERO, Property::Confused) {
            true => self.sober_or("more confused", "trippier"),
            false => self.sober_or("confused", "trippy"),
        };
        self.say(format!("You feel {feeling}!"));
        self.add_timeout(HERO, Property::Confused, self.past_wards(self.hit_dice(caster)));
    }

    pub(super) fn hold_hero(&mut self, caster: Actor) {
        let resists = self.is_magic_resistant() || self.has(HERO, Property::FreeAction);
        if self.hero.helpless.is_none() {
            self.say(if resists { "You stiffen briefly." } else { "You are frozen in place!" });
        }
        let turns = if resists { 1 } else { self.past_wards(4 + self.hit_dice(caster)) };
        self.make_helpless(turns, Helplessness::Paralysed);
    }

    pub(super) fn scale_eyes(&mut self) {
        self.say(format!("Scales cover your {}!", plural(self.part_of(HERO, Part::Eye))));
        self.set_timeout(HERO, Property::Blinded, self.past_wards(BLINDNESS));
    }

    pub(super) fn call_lightning(&mut self, caster: Actor) -> i32 {
        self.say("A bolt of lightning strikes down at you from above!");
        if self.has(HERO, Property::Reflection) {
            self.show_reflection(HERO, |mirror| format!("It bounces off {mirror}."));
            return 0;
        }
        let damage = self.roll_wrath(Element::Shock);
        self.ravage_pack(HERO, Element::Shock, &Blame::by(caster));
        let turns = self.rng.die(100);
        self.dazzle(HERO, turns);
        damage
    }

    pub(super) fn raise_fire_pillar(&mut self, caster: Actor) -> i32 {
        self.say("A pillar of fire strikes all around you!");
        let damage = self.roll_wrath(Element::Fire);
        self.burn_floor(self.hero_pos());
        self.engulf_pack(HERO, Element::Fire, &Blame::by(caster));
        damage
    }

    fn roll_wrath(&mut self, element: Element) -> i32 {
        let damage = self.rng.roll(WRATH);
        if self.shrugs_off_element(HERO, element, damage) { 0 } else { self.past_wards(damage) }
    }

    pub(super) fn raise_geyser(&mut self) -> i32 {
        self.say("A sudden geyser slams into you from nowhere!");
        let damage = self.rng.roll(WRATH);
        if self.has(HERO, Property::HalfPhysicalDamage) { (damage + 1) / 2 } else { damage }
    }
}
