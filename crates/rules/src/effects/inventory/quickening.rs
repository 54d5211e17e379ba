//! Items that come to life: eggs, figurines, and the corpses of trolls and Riders.

use std::ops::RangeInclusive;

use crate::create::Spawn;
use crate::prelude::*;

/// At each age in the range, an egg hatches if a die of that many sides beats the start of it.
const HATCHING_AGES: RangeInclusive<i32> = 151..=200;
const REST_OF_CLUTCH_HATCHES: Dice = Dice::new(1, 12);
const FIGURINE_STIRS: Dice = Dice::new(1, 9000).plus(200);
/// The ages at which a corpse may rise, and the chance at each.
const TROLL_RISES: (RangeInclusive<i32>, Chance) = (2..=50, Chance::one_in(37));
const RIDER_RISES: (RangeInclusive<i32>, Chance) = (12..=500, Chance::one_in(3));

impl Game<'_> {
    fn schedule(&mut self, item: ItemId, event: ItemEvent, turns: Option<i32>) {
        let timer = turns.map(|turns| Timer { due: self.turn + turns as Turn, event });
        self.set_timer(item, timer);
    }

    /// Sets an egg's timer, if it is of some species.
    pub(crate) fn start_hatching(&mut self, egg: ItemId) {
        let mut ages = HATCHING_AGES;
        let age = self[egg].species.and_then(|_| ages.find(|&age| self.rng.die(age) >= *HATCHING_AGES.start()));
        self.schedule(egg, ItemEvent::Hatch, age);
    }

    /// Returns whether the corpse is of a kind that gets up again, and now will.
    pub(crate) fn start_reviving(&mut self, corpse: ItemId) -> bool {
        let (mut ages, chance) = match self[corpse].species.map(|species| &self.content.species[species]) {
            Some(species) if species.voice == Voice::Rider => RIDER_RISES,
            Some(species) if species.class == MonsterClass::Troll => TROLL_RISES,
            _ => return false,
        };
        let age = ages.find(|_| self.rng.happens(chance));
        self.schedule(corpse, ItemEvent::Revive, age);
        age.is_some()
    }

    /// One that gets up at a touch.
    pub(crate) fn is_riders_corpse(&self, item: ItemId) -> bool {
        self[item].kind == ItemKind::CORPSE
            && self[item].species.is_some_and(|species| self.content.species[species].voice == Voice::Rider)
    }

    pub(crate) fn start_stirring(&mut self, figurine: ItemId) {
        let turns = self.rng.roll(FIGURINE_STIRS);
        self.schedule(figurine, ItemEvent::Animate, Some(turns));
    }

    pub(super) fn rise_again(&mut self, corpse: ItemId) {
        if !self.revive(corpse) {
            self.start_rotting(corpse);
        }
    }

    pub(super) fn hatch(&mut self, egg: ItemId) {
        let is_out = !matches!(self[egg].holder(), Holder::Container(_));
        let Some((parent, pos)) = self[egg].species.zip(self.item_pos(egg)).filter(|_| is_out) else { return };
        let young = self.hatchling_of(parent);
        let is_carried = self.is_carried(egg);
        let is_own =
            self[egg].is(ItemState::Homemade) || is_carried && self[HERO].gender == Gender::Male && self.rng.one_in(2);
        let is_tame = is_own || is_carried && self.content.species[young].class == MonsterClass::Dragon;
        let spawn = Spawn::of(young).at(pos).empty_handed();
        let spawn = if is_tame { spawn.attitude(self.newly_tame(young)) } else { spawn };
        let count = if self.is_extinct(young) { 0 } else { self.world.rng.die(self.world[egg].quantity as i32) };
        let brood: Vec<_> = (0..count).map_while(|_| self.spawn(spawn)).collect();
        if brood.is_empty() {
            return;
        }
        self.announce_hatching(egg, &brood, is_own);
        let shells = self.split(egg, brood.len() as u32);
        self.destroy(shells);
        if self.exists(egg) {
            let turns = self.rng.roll(REST_OF_CLUTCH_HATCHES);
            self.schedule(egg, ItemEvent::Hatch, Some(turns));
        }
    }

    fn hatchling_of(&self, parent: SpeciesId) -> SpeciesId {
        let younger = self.content.species.iter().find(|(_, species)| species.grows_into == Some(parent));
        younger.map_or(parent, |(young, _)| young)
    }

    fn announce_hatching(&mut self, egg: ItemId, brood: &[Actor], is_own: bool) {
        self.refresh_view();
        let (species, is_seen) = (self.species(brood[0]), self.can_see(brood[0]));
        let (name, their) = match brood {
            [_] => (an(&species.name), "Its"),
            _ => (format!("some {}", plural(&species.name)), "Their"),
        };
        match self[egg].holder() {
            Holder::Pack(HERO) if is_seen => self.say(format!("You see {name} drop out of your pack!")),
            Holder::Pack(HERO) => self.say("You feel something drop from your pack!"),
            _ if !is_seen => return,
            Holder::Pack(owner) => {
                self.say(format!("You see {name} drop out of {} pack!", self.a(owner).possessive()));
            }
            _ => self.say(format!("You see {name} hatch.")),
        }
        if is_own {
            let parent = if self[HERO].gender == Gender::Female { "mommy" } else { "daddy" };
            self.say(format!("{their} cries sound like \"{parent}?\""));
        } else if species.class == MonsterClass::Dragon && self.is_carried(egg) {
            self.say("\"Gleep!\"");
        }
        if let Some(parent) = self[egg].species.filter(|_| is_seen) {
            self.hero.record.census[parent].egg_is_known = true;
        }
    }

    pub(super) fn stir_figurine(&mut self, figurine: ItemId) {
        let Holder::Pack(owner) = self[figurine].holder() else { return };
        let monster = if self[figurine].is_cursed() { self.animate_figurine(figurine, self[owner].pos) } else { None };
        let Some(monster) = monster else { return self.start_stirring(figurine) };
        self.refresh_view();
        if self.can_see(monster) {
            self.say(format!("You see {} drop out of {} pack!", self.a(monster), self.a(owner).possessive()));
        } else if owner == HERO {
            self.say("You feel something drop from your pack!");
        }
    }

    /// Eight times in ten its blessing decides whether it is tame, peaceful or hostile; otherwise chance does.
    pub(crate) fn animate_figurine(&mut self, figurine: ItemId, pos: Pos) -> Option<Actor> {
        let species = self[figurine].species?;
        let temper = match self.rng.below(10) {
            0 => Sanctity::Blessed,
            1 => Sanctity::Uncursed,
            2 => Sanctity::Cursed,
            _ => self[figurine].sanctity,
        };
        let attitude = match temper {
            Sanctity::Blessed => self.newly_tame(species),
            Sanctity::Uncursed => Attitude::Peaceful,
            Sanctity::Cursed => Attitude::Hostile,
        };
        let monster = self.spawn(Spawn::of(species).at(pos).attitude(attitude).empty_handed())?;
        self[monster].name = self[figurine].name;
        self.destroy(figurine);
        Some(monster)
    }
}
