//! Things in flight: thrown, fired, kicked, shot from a trap or rolled.

mod breakage;
mod explosives;
mod falling;
mod firearms;
mod gifts;
mod impact;
mod recoil;
mod scattering;
mod skipping;
mod volleys;

use self::skipping::Skip;
use crate::prelude::*;

/// How often a thing that could pass between iron bars hits one, unless they are right beside its sender.
const HITS_A_BAR: Chance = Chance::one_in(5);

/// What splashes in water, rather than plops.
const SPLASHING_WEIGHT: i32 = 10;

/// Where a flight ended, and on whom.
#[derive(Clone, Copy)]
pub(crate) struct Landing {
    pub(crate) pos: Pos,
    pub(crate) target: Option<Actor>,
}

/// Whether a thing is slim enough to fly between iron bars.
fn fits_between_bars(world: &World, item: ItemId) -> bool {
    use ItemKind as Kind;
    let def = world.def(item);
    match def.class {
        ItemClass::Weapon if def.explosive.is_some() => false,
        ItemClass::Weapon => {
            matches!(def.skill(), Some(Skill::Spear | Skill::Knife | Skill::Dart | Skill::Shuriken))
                || def.weapon_use() == Some(WeaponUse::Ammunition)
        }
        ItemClass::Armor => def.worn_in() == Some(Slot::Gloves),
        ItemClass::Tool => def.picks_locks.is_some() || def.is(ItemTrait::Candle) || def.weight <= 3,
        ItemClass::Food if world[item].kind == Kind::CORPSE => {
            world[item].species.is_some_and(|body| world.content.species[body].size == Size::Tiny)
        }
        ItemClass::Food => !matches!(world[item].kind, Kind::MEAT_STICK | Kind::HUGE_CHUNK_OF_MEAT),
        ItemClass::Rock | ItemClass::Spellbook | ItemClass::Wand | ItemClass::Ball | ItemClass::Chain => false,
        ItemClass::Ring | ItemClass::Amulet | ItemClass::Potion | ItemClass::Scroll | ItemClass::Coin => true,
        ItemClass::Gem | ItemClass::Venom | ItemClass::Illegal => true,
    }
}

impl Game<'_> {
    /// Follows a missile from a square as far as the first creature in its way, and leaves it in the air.
    pub(crate) fn fly(&mut self, missile: ItemId, from: Pos, direction: Direction, range: i32) -> Landing {
        if let Some(engulfer) = self.engulfer().filter(|_| from == self.hero_pos()) {
            return Landing { pos: self[engulfer].pos, target: Some(engulfer) };
        }
        let is_pebble = from == self.hero_pos() && self[missile].kind == ItemKind::ROCK;
        let (mut pos, mut skip) = (from, is_pebble.then(|| Skip::roll(&mut self.rng, range)).flatten());
        for left in (0..range).rev() {
            let ahead = self.terrain(pos + direction);
            if ahead.blocks_way() || ahead == Terrain::Bars && self.is_stopped_by_bars(missile, pos == from) {
                break;
            }
            pos = pos + direction;
            if skip.as_mut().is_some_and(|skip| self.skims_past(skip, pos, left)) {
                continue;
            }
            match self.occupant(pos) {
                Some(target) if self.passes_through(missile, target) => {}
                Some(target) => return Landing { pos, target: Some(target) },
                None if self.def(missile).class == ItemClass::Ball && left > 0 && self.has_boulder(pos) => {
                    if self.sees(pos) {
                        self.say(format!("{} hits a boulder.", self.the_item(missile)));
                    }
                    break;
                }
                None if ahead == Terrain::Sink => break,
                None => {}
            }
        }
        Landing { pos, target: None }
    }

    /// A boomerang goes round in a ring, to the left, and may come back to the hero.
    pub(crate) fn fly_round(&mut self, mut direction: Direction) -> Landing {
        let mut pos = self.hero_pos();
        for step in 0..10 {
            if self.terrain(pos + direction).blocks_way() {
                break;
            }
            pos = pos + direction;
            if let Some(target) = self.occupant(pos) {
                return Landing { pos, target: Some(target) };
            }
            if self.terrain(pos) == Terrain::Sink {
                self.say("Klonk!");
                break;
            }
            direction = direction.turned(if step % 5 == 0 { 0 } else { -1 });
        }
        Landing { pos, target: None }
    }

    fn is_stopped_by_bars(&mut self, missile: ItemId, is_point_blank: bool) -> bool {
        let stopped = !fits_between_bars(self, missile) || !is_point_blank && self.rng.happens(HITS_A_BAR);
        if stopped && !self.is_fragile(missile) && !self.has(HERO, Property::Deaf) {
            self.say(match self.material(missile) {
                _ if matches!(self.def(missile).class, ItemClass::Rock | ItemClass::Ball) => "Whang!",
                Material::Gold | Material::Silver => "Clink!",
                _ => "Clonk!",
            });
        }
        stopped
    }

    fn passes_through(&mut self, missile: ItemId, target: Actor) -> bool {
        let passes = self.is_beyond_touch(Some(missile), target);
        if passes {
            let passes = self.the_item(missile).does("pass");
            self.report(target, |shade| format!("{passes} harmlessly through {shade}."));
        }
        passes
    }

    /// A missile that is still in the air comes down with some force: it may break, sink, or drop to the next level.
    pub(crate) fn come_to_rest(&mut self, item: ItemId, pos: Pos, sender: Option<Actor>) {
        if !self.exists(item) || self[item].holder() != Holder::Nothing {
            return;
        }
        if let Some(engulfer) =
            self.engulfer().filter(|_| sender == Some(HERO) && self.def(item).class != ItemClass::Venom)
        {
            return self.lose_to_engulfer(item, engulfer);
        }
        if self.terrain(pos).is_water() {
            let is_overhead = pos == self.hero_pos() && self.is_airborne(HERO);
            if is_overhead && !self.has(HERO, Property::Deaf) && self[item].kind != ItemKind::BOULDER {
                self.say(if self.weight(item) >= SPLASHING_WEIGHT { "Splash!" } else { "Plop!" });
            }
        }
        let is_soft = self.terrain(pos).is_liquid() || self.terrain(pos).is_air();
        if (!is_soft || self.def(item).class == ItemClass::Venom) && self.gives_way(item) {
            return self.smash_by(item, pos, sender);
        }
        if !is_soft {
            self.jolt_contents(item);
        }
        if self[item].is(ItemState::Lit) && self.def(item).is(ItemTrait::Candle) {
            self.extinguish(item);
        }
        // What the hero throws at a monster stays at its feet.
        let is_stopped = sender == Some(HERO) && pos != self.hero_pos() && self.monster_at(pos).is_some();
        if is_stopped || !self.falls_through(item, pos) {
            self.place(item, pos);
        }
    }
}
