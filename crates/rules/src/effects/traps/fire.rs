//! The tower of flame, from the floor or from a chest.

use crate::prelude::*;

const FLAME: Dice = Dice::new(2, 4);

impl Game<'_> {
    pub(super) fn flame(&mut self, victim: Actor) {
        let pos = self[victim].pos;
        let surface = self.surface_name(pos);
        let is_seen = self.witness(victim, |who| match victim {
            HERO => format!("A tower of flame erupts from the {surface}!"),
            _ => format!("A tower of flame erupts from the {surface} under {who}!"),
        });
        if !is_seen && self.sees(pos) {
            self.say(format!("You see a tower of flame erupt from the {surface}!"));
            self.reveal_trap(pos);
        }
        self.engulf_in_flame(victim);
        self.burn_floor(pos);
        self.melt_ice(pos, "The ice crackles and melts.");
    }

    /// What comes of a flame under water.
    pub(super) fn scald(&mut self, source: &str) {
        self.say(format!("A cascade of steamy bubbles erupts from {source}!"));
        if self.has(HERO, Property::FireResistance) {
            return self.say("You are uninjured.");
        }
        let damage = self.rng.die(3);
        self.hurt(HERO, damage, &Blame::killed_by("boiling water"));
    }

    /// Some of the hit points that it takes never come back.
    pub(super) fn engulf_in_flame(&mut self, victim: Actor) {
        let (damage, blame, body) =
            (self.roll_flame(victim), Blame::killed_by("a tower of flame"), self[victim].species);
        if damage == 0 {
            self.report(victim, |victim| format!("{} uninjured.", victim.does("are")));
        }
        if !self.hurt(victim, damage, &blame) {
            return;
        }
        let is_spared = self.has(victim, Property::FireResistance)
            || self[victim].species != body
            || victim == HERO && self[HERO].max_hp <= self.hero_level();
        let scars = if is_spared { 0 } else { self.rng.below(damage + 1) };
        self[victim].max_hp = (self[victim].max_hp - scars).max(1);
        self[victim].hp = self[victim].hp.min(self[victim].max_hp);
        self.burn_away_slime(victim);
        if self.erode_armor(victim, Erosion::Burn) || !self.rng.one_in(3) {
            self.ravage_pack(victim, Element::Fire, &blame);
        }
    }

    /// A golem of stuff that burns loses a share of itself.
    fn roll_flame(&mut self, victim: Actor) -> i32 {
        if self.has(victim, Property::FireResistance) {
            return if victim == HERO { self.rng.below(2) } else { 0 };
        }
        let share = match self[victim].species {
            SpeciesId::PAPER_GOLEM => 1,
            SpeciesId::STRAW_GOLEM => 2,
            SpeciesId::WOOD_GOLEM => 4,
            SpeciesId::LEATHER_GOLEM => 8,
            _ => i32::MAX,
        };
        self.rng.roll(FLAME).max(self[victim].max_hp / share)
    }
}
