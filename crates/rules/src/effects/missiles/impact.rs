//! Something that the hero threw, fired or kicked reaches a monster.

use crate::effects::combat::{Blow, Delivery};
use crate::prelude::*;

/// Potions, eggs, pies and venom hit if Dexterity beats a roll of this die, whatever the target.
const LOBBING_DIE: i32 = 25;
const MISS_IS_NOTICED: Chance = Chance::one_in(3);

impl Game<'_> {
    /// The missile, held by nothing, may be used up or caught; if not it is the caller's to put down.
    pub(crate) fn missile_meets(&mut self, missile: ItemId, target: Actor, delivery: Delivery) {
        if self.sees(self[target].pos) {
            self.mark_if_unseen(target);
        }
        let def = self.def(missile);
        let blow = Blow { roll: self.rng.die(20), ..Blow::by_hero(target, Some(missile), delivery) };
        let is_weighty = matches!(self[missile].kind, ItemKind::HEAVY_IRON_BALL | ItemKind::BOULDER);
        let is_lobbed = matches!(def.class, ItemClass::Potion | ItemClass::Venom)
            || matches!(self[missile].kind, ItemKind::EGG | ItemKind::CREAM_PIE);
        if def.class == ItemClass::Coin {
            self.offer_gold(missile, target);
        } else if self.is_leader(target) && self.is_own_quest_artifact(missile) {
            self.present_artifact(missile, target);
        } else if def.class == ItemClass::Gem && self.is_unicorn(target) {
            self.offer_gem(missile, target);
        } else if def.is_weapon_like() || def.class == ItemClass::Gem || is_weighty {
            if is_weighty {
                self.exercise(Attribute::Strength);
            }
            self.aim_missile(&blow, missile);
        } else if is_lobbed
            && (self.engulfer().is_some() || self.attribute(Attribute::Dexterity) > self.rng.die(LOBBING_DIE))
        {
            if def.class == ItemClass::Potion { self.splash(missile, target, HERO) } else { self.land_blow(&blow) }
        } else if self.engulfer() == Some(target) {
            let depths = if self.species(target).is(Trait::Animal) { "entrails" } else { "currents" };
            self.say(format!(
                "{} into {} {depths}.",
                self.the_item(missile).does("vanish"),
                self.the(target).possessive()
            ));
        } else if !self.offer_food(missile, target) {
            self.miss_with(missile, target);
        }
    }

    fn aim_missile(&mut self, blow: &Blow, missile: ItemId) {
        if self.accuracy(blow) < blow.roll && self.engulfer().is_none() {
            return self.miss_with(missile, blow.defender);
        }
        self.land_blow(blow);
        self.exercise(Attribute::Dexterity);
        self.mulch(missile);
        self.wear_by_contact(missile, blow.defender);
    }

    /// "the dagger", "the 2nd arrow".
    pub(crate) fn the_missile(&self, missile: ItemId) -> Noun {
        match self.shot {
            Some(place) => Noun::singular(format!("the {} {}", ordinal(place), self.short_name(missile))),
            None => self.the_item(missile),
        }
    }

    pub(super) fn miss_with(&mut self, missile: ItemId, target: Actor) {
        self.describe_missing(missile, target);
        if self.rng.happens(MISS_IS_NOTICED) {
            self.provoke(target);
        }
    }

    pub(super) fn describe_missing(&mut self, missile: ItemId, target: Actor) {
        let misses = self.the_missile(missile).does("miss");
        let is_plain = self.can_see(target) && self[target].disguise.is_none();
        self.say(if is_plain { format!("{misses} {}.", self.the(target)) } else { format!("{misses}.") });
    }
}
