//! Items that come to life: eggs and figurines.

use std::ops::RangeInclusive;

use crate::create::Spawn;
use crate::prelude::*;

/// At each age in the range, an egg hatches if a die of that many sides beats the start of it.
const HATCHING_AGES: RangeInclusive<i32> = 151..=200;
const REST_OF_CLUTCH_HATCHES: Dice = Dice::new(1, 12);
const FIGURINE_STIRS: Dice = Dice::new(1, 9000).plus(200);
/// How tame a hatchling is that came out of its parent's pack.
const IMPRINTED: u8 = 20;

impl Game<'_> {
    pub(super) fn schedule(&mut self, item: ItemId, event: ItemEvent, turns: Option<i32>) {
        let timer = turns.map(|turns| Timer { due: self.turn + turns as Turn, event });
        self.set_timer(item, timer);
    }

    /// Sets an egg's timer, if it is of some species.
    pub(crate) fn start_hatching(&mut self, egg: ItemId) {
        let mut ages = HATCHING_AGES;
        let age = self[egg].species.and_then(|_| ages.find(|&age| self.rng.die(age) >= *HATCHING_AGES.start()));
        self.schedule(egg, ItemEvent::Hatch, age);
    }

    pub(crate) fn start_stirring(&mut self, figurine: ItemId) {
        let turns = self.rng.roll(FIGURINE_STIRS);
        self.schedule(figurine, ItemEvent::Animate, Some(turns));
    }

    pub(super) fn hatch(&mut self, egg: ItemId) {
        let is_out = !matches!(self[egg].holder(), Holder::Container(_));
        let Some((parent, pos)) = self[egg].species.zip(self.item_pos(egg)).filter(|_| is_out) else { return };
        let young = self.hatchling_of(parent);
        let is_carried = self.is_carried(egg);
        let is_own =
            self[egg].is(ItemState::Homemade) || is_carried && self[HERO].gender == Gender::Male && self.rng.one_in(2);
        let is_dragon = self.content.species[young].class == MonsterClass::Dragon;
        let is_tame = is_own || is_carried && is_dragon;
        let spawn = Spawn::of(young).at(pos).empty_handed();
        let spawn = if is_tame { spawn.attitude(self.newly_tame(young)) } else { spawn };
        let count = if self.is_extinct(young) { 0 } else { self.world.rng.die(self.world[egg].quantity as i32) };
        let brood: Vec<_> = (0..count).map_while(|_| self.spawn(spawn)).collect();
        if brood.is_empty() {
            return;
        }
        if is_own && is_carried && !is_dragon {
            brood.iter().for_each(|&hatchling| self.change_bond(hatchling, |pet| pet.tameness = IMPRINTED));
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
        let gait = self.gait_of(brood[0], "drop");
        match self[egg].holder() {
            Holder::Pack(HERO) if is_seen => self.say(format!("You see {name} {gait} out of your pack!")),
            Holder::Pack(HERO) => self.say(format!("You feel something {gait} from your pack!")),
            _ if !is_seen => return,
            Holder::Pack(owner) => self.say(format!("You see {name} {gait} out of {}!", self.pack_as_seen(owner))),
            _ => self.say(format!("You see {name} hatch.")),
        }
        if is_own && self.is_carried(egg) {
            let parent = if self[HERO].gender == Gender::Female { "mommy" } else { "daddy" };
            let stop = if self[egg].is(ItemState::Homemade) { '.' } else { '?' };
            self.say(format!("{their} cries sound like \"{parent}{stop}\""));
        } else if species.class == MonsterClass::Dragon && self.is_carried(egg) && !self.has(HERO, Property::Deaf) {
            self.say("\"Gleep!\"");
        }
        if let Some(parent) = self[egg].species.filter(|_| is_seen) {
            self.hero.record.census[parent].egg_is_known = true;
        }
    }

    /// Where something that comes out of a pack seems to come from.
    fn pack_as_seen(&self, owner: Actor) -> String {
        match owner {
            HERO => "your pack".to_owned(),
            _ if self.can_see(owner) => format!("{} pack", self.a(owner).possessive()),
            _ if self.terrain(self[owner].pos).is_water() => "empty water".to_owned(),
            _ => "thin air".to_owned(),
        }
    }

    pub(super) fn stir_figurine(&mut self, figurine: ItemId) {
        let Holder::Pack(owner) = self[figurine].holder() else { return };
        let monster = if self[figurine].is_cursed() { self.animate_figurine(figurine, self[owner].pos) } else { None };
        let Some(monster) = monster else { return self.start_stirring(figurine) };
        self.refresh_view();
        let gait = self.gait_of(monster, "drop");
        if self.can_see(monster) {
            self.say(format!("You see {} {gait} out of {}!", self.a(monster), self.pack_as_seen(owner)));
        } else if owner == HERO {
            self.say(format!("You feel something {gait} from your pack!"));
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
