//! The spells of monsters that are mages.

use super::Sorcery;
use crate::create::Spawn;
use crate::effects::forms::Part;
use crate::prelude::*;

const HIGHEST_CIRCLE: i32 = 24;
/// The touch of death works if a roll below the caster's level is above this.
const DEATH_FAILS_UP_TO: i32 = 12;

impl Game<'_> {
    pub(super) fn choose_mage_spell(&mut self, caster: Actor) -> Sorcery {
        match self.roll_circle(caster, HIGHEST_CIRCLE) {
            1 => Sorcery::CureSelf,
            2 => Sorcery::HasteSelf,
            3 => Sorcery::Stun,
            4..=5 => Sorcery::Disappear,
            6..=7 => Sorcery::Weaken,
            8..=9 => Sorcery::DestroyArmor,
            10..=12 => Sorcery::CurseItems,
            13..=14 => Sorcery::Aggravate,
            15..=17 => Sorcery::SummonNasties,
            18..=19 => Sorcery::DoubleTrouble,
            20..=22 => Sorcery::TouchOfDeath,
            23..=24 if !self.is_magic_resistant() && !self.has(HERO, Property::Hallucinating) => Sorcery::TouchOfDeath,
            _ => Sorcery::PsiBolt,
        }
    }

    pub(super) fn loose_psi_bolt(&mut self, force: i32) -> i32 {
        let damage = if self.is_magic_resistant() { (force + 1) / 2 } else { force };
        let head = self.part_of(HERO, Part::Head);
        self.say(match damage {
            ..=5 => format!("You get a slight {head}ache."),
            6..=10 => "Your brain is on fire!".to_owned(),
            11..=20 => format!("Your {head} suddenly aches painfully!"),
            _ => format!("Your {head} suddenly aches very painfully!"),
        });
        damage
    }

    pub(super) fn haste_caster(&mut self, caster: Actor) {
        if self.has(caster, Property::Slow) {
            self.revoke(caster, Property::Slow);
        } else {
            self.grant(caster, Property::Fast);
        }
        self.report(caster, |caster| format!("{caster} is suddenly moving faster."));
    }

    pub(super) fn hide_caster(&mut self, caster: Actor) {
        let fades = if self.has(HERO, Property::SeeInvisible) { "becomes transparent" } else { "disappears" };
        let was_seen = self.report(caster, |caster| format!("{caster} suddenly {fades}!"));
        self.grant(caster, Property::Invisible);
        if was_seen {
            self.mark_if_unseen(caster);
        }
    }

    pub(super) fn set_hero_reeling(&mut self) {
        let is_stunned = self.has(HERO, Property::Stunned);
        if self.is_magic_resistant() || self.has(HERO, Property::FreeAction) {
            if !is_stunned {
                self.say("You feel momentarily disoriented.");
            }
            return self.set_timeout(HERO, Property::Stunned, 1);
        }
        self.say(if is_stunned { "You struggle to keep your balance." } else { "You reel..." });
        let dice = if self.attribute(Attribute::Dexterity) < 12 { 6 } else { 4 };
        let turns = self.rng.dice(dice, 4);
        self.add_timeout(HERO, Property::Stunned, self.past_wards(turns));
    }

    pub(super) fn weaken_hero(&mut self, caster: Actor) {
        if self.is_magic_resistant() {
            return self.say("You feel momentarily weakened.");
        }
        self.say("You suddenly feel weaker!");
        let most = self.past_wards(self.hit_dice(caster) - 6);
        let loss = self.rng.die(most);
        self.lose_strength(loss);
    }

    pub(super) fn blast_armor(&mut self) {
        if self.is_magic_resistant() {
            return self.say("A field of force surrounds you!");
        }
        match self.some_armor(HERO).filter(|&armor| !self.withstands(armor, 0, 90)) {
            Some(armor) => self.disintegrate_armor(armor),
            None => self.say("Your skin itches."),
        }
    }

    pub(super) fn double_caster(&mut self, caster: Actor) {
        self.say("Double Trouble...");
        let double = Spawn::of(self[caster].species).at(self.hero_pos()).attitude(Attitude::Hostile);
        let Some(double) = self.spawn(double) else { return };
        self.rouse(double);
        if !self.bears_the_amulet() && self.rng.one_in(2) {
            let fake = self.new_item(ItemKind::CHEAP_PLASTIC_IMITATION_OF_THE_AMULET_OF_YENDOR);
            self.give(double, fake);
        }
        if !self.has(HERO, Property::ProtectionFromShapeChangers) {
            self[double].guise = self.world.rng.pick(&self.world.content.switches.wizard.guises);
        }
    }

    pub(super) fn cast_touch_of_death(&mut self, caster: Actor) {
        self.say(format!("Oh no, {}'s using the touch of death!", self.they(caster)));
        let level = self.hit_dice(caster);
        if self.species(HERO).is_deathless() {
            self.say("You seem no deader than before.");
        } else if self.is_magic_resistant() || self.rng.below(level) <= DEATH_FAILS_UP_TO {
            self.say("Lucky for you, it didn't work!");
        } else if self.has(HERO, Property::Hallucinating) {
            self.say("You have an out of body experience.");
        } else {
            self.slay(HERO, &Blame::killed_by("a touch of death"));
        }
    }
}
