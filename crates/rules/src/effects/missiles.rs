//! Things in flight: thrown, fired, kicked, shot from a trap or rolled.

use super::combat::{Blow, Delivery};
use super::pets::Appeal;
use crate::prelude::*;

/// Nothing heavier flies between iron bars.
const SLIPS_THROUGH_BARS: i32 = 15;

impl Game<'_> {
    /// A missile with that aim meets a creature, and is left for the caller to put down. Returns whether it hit.
    pub(crate) fn missile_strikes(&mut self, missile: ItemId, target: Actor, shooter: Option<Actor>, aim: i32) -> bool {
        let name = self.an_item(missile).text;
        if self.armor_class(target) + aim <= self.rng.die(20) {
            self.report(target, |target| format!("{} almost hit by {name}.", target.does("are")));
            return false;
        }
        let damage = self.weapon_damage(missile, target).max(1);
        self.report(target, |target| {
            format!("{} hit by {name}{}", target.does("are"), if damage > 4 { "!" } else { "." })
        });
        let blame = Blame::killed_by(name).because_of(shooter);
        if self.batter(target, damage, &blame) && self[missile].is(ItemState::Poisoned) {
            let source = &format!("the {}", self.def(missile).name);
            self.poison(target, Poison { source, saps: Attribute::Strength, deadly_one_in: 30, blame: &blame });
        }
        true
    }

    /// A boulder rolls over all in its way, and through doors.
    pub(crate) fn roll(&mut self, boulder: ItemId, from: Pos, direction: Direction, distance: i32) {
        let mut pos = from;
        for _ in 0..distance {
            let next = pos + direction;
            if self.terrain(next).is_solid() || self.terrain(next) == Terrain::Bars || self.has_boulder(next) {
                break;
            }
            pos = next;
            if self.terrain(pos).is_shut_door() {
                self.set_door(pos, DoorState::Broken);
            }
            if let Some(target) = self.occupant(pos) {
                self.missile_strikes(boulder, target, None, 9);
            }
            let sinks = self.trap_at(pos).is_some_and(|trap| trap.kind.is_pit() || trap.kind.is_hole());
            if sinks || self.terrain(pos) == Terrain::Pool {
                break;
            }
        }
        self.place(boulder, pos);
    }

    /// Sends one thing, held by nothing, flying from a creature until it hits or runs out of range.
    pub(crate) fn hurl(&mut self, thrower: Actor, missile: ItemId, direction: Direction, range: i32) {
        self.fly(missile, self[thrower].pos, direction, range, thrower);
    }

    pub(crate) fn fly(&mut self, missile: ItemId, from: Pos, direction: Direction, range: i32, sender: Actor) {
        let mut pos = from;
        for _ in 0..range {
            let ahead = self.terrain(pos + direction);
            if ahead.blocks_sight() || ahead == Terrain::Bars && self.weight(missile) > SLIPS_THROUGH_BARS {
                break;
            }
            pos = pos + direction;
            if let Some(target) = self.occupant(pos) {
                let hit = if sender == HERO {
                    self.heros_missile_meets(missile, target)
                } else {
                    self.stray_missile_meets(missile, target, sender)
                };
                if hit && self.exists(missile) && self.is_spent_by_hit(missile) {
                    self.destroy(missile);
                }
                if hit || sender == HERO {
                    break;
                }
            }
            if ahead == Terrain::Sink {
                break;
            }
        }
        if self.exists(missile) && self[missile].holder() == Holder::Nothing {
            self.drop_hard(missile, pos);
        }
    }

    fn stray_missile_meets(&mut self, missile: ItemId, target: Actor, sender: Actor) -> bool {
        let closeness = (3 - self[sender].pos.distance(self[target].pos)).max(-4);
        let aim = if target == HERO { 8 + closeness } else { 5 } + i32::from(self[missile].enchantment);
        self.missile_strikes(missile, target, Some(sender), aim)
    }

    /// Food may be caught and eaten instead.
    fn heros_missile_meets(&mut self, missile: ItemId, target: Actor) -> bool {
        let is_gift = self.species(target).is(Trait::Domestic) || self[target].is_tame();
        if is_gift && self.appeal(target, missile) <= Appeal::Edible && !self[target].is_inert() && self.tame(target) {
            self.feed(target, missile);
            return true;
        }
        if self.def(missile).class == ItemClass::Potion && self.attribute(Attribute::Dexterity) > self.rng.die(25) {
            self.splash(missile, target, HERO);
            return true;
        }
        let blow = Blow::by_hero(target, Some(missile), Delivery::Thrown);
        let can_harm = self.def(missile).weapon.is_some() || self.is_petrifying(missile);
        let hit = can_harm && self.accuracy(&blow) >= self.rng.die(20);
        if hit {
            self.exercise(Attribute::Dexterity);
            self.land_blow(&blow);
        } else {
            self.say(format!("{} {}.", self.the_item(missile).does("miss"), self.the(target)));
            if self.rng.one_in(3) {
                self.provoke(target);
            }
        }
        hit
    }

    /// Ammunition mostly breaks on hitting: less so when enchanted or blessed, more so when worn.
    fn is_spent_by_hit(&mut self, missile: ItemId) -> bool {
        let (item, def) = (self[missile], self.def(missile));
        if !matches!(def.weapon_use(), Some(WeaponUse::Ammunition | WeaponUse::Missile)) || def.is(ItemTrait::Magic) {
            return false;
        }
        let frailty = 3 + i32::from(item.erosion()) - i32::from(item.enchantment);
        let breaks = if frailty > 1 { !self.rng.one_in(frailty) } else { self.rng.one_in(4) };
        breaks && !(item.is_blessed() && self.lucky_roll(4) == 0)
    }

    pub(crate) fn is_fragile(&self, item: ItemId) -> bool {
        let def = self.def(item);
        self.material(item) == Material::Glass && !matches!(def.class, ItemClass::Gem | ItemClass::Armor)
            || matches!(
                self[item].kind,
                ItemKind::EGG | ItemKind::CREAM_PIE | ItemKind::MELON | ItemKind::EXPENSIVE_CAMERA
            )
            || def.class == ItemClass::Venom
    }

    /// An item hits the floor with some force.
    pub(crate) fn drop_hard(&mut self, item: ItemId, pos: Pos) {
        if self.is_fragile(item) && self.terrain(pos) != Terrain::Pool {
            self.smash(item, pos);
        } else {
            self.place(item, pos);
        }
    }

    pub(crate) fn smash(&mut self, item: ItemId, pos: Pos) {
        match (self.sees(pos), self.def(item).class) {
            (_, ItemClass::Food | ItemClass::Venom) => self.say("Splat!"),
            (true, _) => self.say(format!("{}!", self.an_item(item).does("shatter"))),
            (false, _) => _ = self.hear("something shatter!"),
        }
        if self[item].kind == ItemKind::POTION_OF_OIL && self[item].is(ItemState::Lit) {
            self.ignite_oil(self[item], pos, HERO);
        } else if self.def(item).class == ItemClass::Potion && pos.distance(self.hero_pos()) <= 1 {
            self.say("You smell a peculiar odor...");
            self.breathe_vapour(item);
        }
        self.destroy(item);
    }
}
