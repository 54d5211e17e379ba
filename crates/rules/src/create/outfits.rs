//! What a new monster carries, and what any monster chooses to wear.

use super::Dealer;
use crate::prelude::*;

/// A monster gets each with odds of its level in this many.
const OFFENSIVE_ODDS: i32 = 75;
const DEFENSIVE_ODDS: i32 = 50;
const MISCELLANEOUS_ODDS: i32 = 100;
const PURSE: Chance = Chance::one_in(5);
const SADDLED: Chance = Chance::one_in(100);
const DRESSING_ORDER: [Slot; 8] =
    [Slot::Amulet, Slot::Shirt, Slot::Cloak, Slot::Helm, Slot::Shield, Slot::Gloves, Slot::Boots, Slot::Suit];
/// Points of protection that a monster would trade for speed.
const WORTH_OF_SPEED: i32 = 20;

impl Game<'_> {
    pub(super) fn outfit(&mut self, monster: Actor) {
        let (content, species) = (self.content, self.species(monster));
        if let Some(loadout) = species.loadout {
            self.issue(monster, &content.loadouts[loadout].gear);
        }
        if !species.gear.is_empty() {
            self.issue(monster, &species.gear);
        }
        if species.attack_by(Means::Weapon).is_some() {
            self.issue_magic(monster, LoadoutId::OFFENSIVE_ITEM, OFFENSIVE_ODDS);
        }
        if self.rng.happens(species.born.with_magic.unwrap_or(Chance::ALWAYS)) {
            self.issue_magic(monster, LoadoutId::DEFENSIVE_ITEM, DEFENSIVE_ODDS);
            self.issue_magic(monster, LoadoutId::MISCELLANEOUS_ITEM, MISCELLANEOUS_ODDS);
            self.issue_gold(monster);
        }
        self.dress_at_once(monster);
        if species.is(Trait::Domestic) && species.class == MonsterClass::Unicorn && self.rng.happens(SADDLED) {
            self.saddle(monster);
        }
    }

    /// It is wearing the best that it has, with no time taken.
    pub(crate) fn dress_at_once(&mut self, monster: Actor) {
        let has_armor =
            self.pack(monster).any(|item| matches!(self.def(item).class, ItemClass::Armor | ItemClass::Amulet));
        for slot in DRESSING_ORDER.into_iter().filter(|_| has_armor) {
            if let Some(item) = self.better_for(monster, slot) {
                self.put_in_slot(monster, slot, item);
            }
        }
    }

    /// Deals a monster some gear.
    pub(crate) fn issue(&mut self, monster: Actor, gear: &[Gear]) {
        for item in Dealer::to(monster).all(self, gear) {
            self.befit(self.species(monster), item);
            let item = self.give(monster, item);
            let is_gnomes_candle = self.species(monster).is(Trait::Gnome) && self.def(item).is(ItemTrait::Candle);
            if is_gnomes_candle && !self.level.is_lit(self[monster].pos) && !self[item].is(ItemState::Lit) {
                self.kindle(item);
            }
        }
    }

    pub(crate) fn saddle(&mut self, steed: Actor) -> ItemId {
        let saddle = self.new_item(ItemKind::SADDLE);
        let saddle = self.give(steed, saddle);
        self.put_in_slot(steed, Slot::Saddle, saddle);
        saddle
    }

    /// Demons own nothing blessed, lawful minions nothing flawed, and princes nothing shoddy.
    fn befit(&mut self, owner: &Species, id: ItemId) {
        let class = self.def(id).class;
        let item = &mut self[id];
        if owner.is(Trait::Demon) && item.is_blessed() {
            item.sanctity = Sanctity::Cursed;
        } else if owner.is(Trait::Minion) && owner.alignment > 0 {
            item.sanctity = if item.is_cursed() { Sanctity::Uncursed } else { item.sanctity };
            item.enchantment = item.enchantment.max(0);
            item.state |= ItemState::Proofed;
        }
        if owner.is(Trait::Prince) && matches!(class, ItemClass::Weapon | ItemClass::Armor) {
            item.enchantment = item.enchantment.max((class == ItemClass::Weapon).into());
        }
    }

    fn issue_magic(&mut self, monster: Actor, loadout: LoadoutId, odds: i32) {
        let (content, species) = (self.content, self.species(monster));
        let has_wits = species.traits.is_disjoint(Trait::Animal | Trait::Mindless)
            && species.attack_by(Means::Explode).is_none()
            && !matches!(species.class, MonsterClass::Ghost | MonsterClass::Kop);
        if has_wits && self.rng.below(odds) < self[monster].level.into() {
            self.issue(monster, &content.loadouts[loadout].gear);
        }
    }

    fn issue_gold(&mut self, monster: Actor) {
        let (species, depth) = (self.species(monster), self.difficulty());
        let sides = if species.class == MonsterClass::Leprechaun {
            30
        } else if species.is(Trait::LikesGold) && self.gold(monster) == 0 && self.rng.happens(PURSE) {
            if self.pack(monster).next().is_some() { 5 } else { 10 }
        } else {
            return;
        };
        let amount = self.rng.dice(depth, sides);
        let gold = self.new_gold(amount as u32);
        self.give(monster, gold);
    }

    /// Changes into anything better that it carries, which takes it some turns.
    pub(crate) fn wear_best_armor(&mut self, monster: Actor) {
        if self.species(monster).is(Trait::Mindless) {
            return;
        }
        for slot in DRESSING_ORDER {
            if self[monster].mind.frozen == 0
                && let Some(item) = self.better_for(monster, slot)
            {
                self.change_into(monster, slot, item);
            }
        }
    }

    fn change_into(&mut self, monster: Actor, slot: Slot, item: ItemId) {
        let old = self.equipped(monster, slot);
        let removing = old.map(|old| format!(" removes {} and", self.an_item(old))).unwrap_or_default();
        let new = self.an_item(item);
        self.report(monster, |it| format!("{it}{removing} puts on {new}."));
        let is_under_cloak = matches!(slot, Slot::Suit | Slot::Shirt) && self.equipped(monster, Slot::Cloak).is_some();
        let delay = old.map_or(0, |old| self.def(old).delay).saturating_add(self.def(item).delay);
        self[monster].mind.frozen = delay.saturating_add(if is_under_cloak { 2 } else { 0 });
        let (name, was_seen) = (self.the(monster), self.can_see(monster));
        self.equip(monster, slot, item);
        if matches!(self[item].kind, ItemKind::HELM_OF_OPPOSITE_ALIGNMENT | ItemKind::DUNCE_CAP) {
            self[item].sanctity = Sanctity::Cursed;
        }
        if was_seen && !self.can_see(monster) {
            self.say(format!("Suddenly you cannot see {name}."));
            self.discover(self[item].kind);
        } else if is_swift(self.def(item)) && self.report(monster, |it| format!("{it} is suddenly moving faster.")) {
            self.discover(self[item].kind);
        }
    }

    fn better_for(&self, monster: Actor, slot: Slot) -> Option<ItemId> {
        let worn = self.equipped(monster, slot);
        if worn.is_some_and(|worn| self[worn].is_cursed() || slot == Slot::Amulet) {
            return None;
        }
        let spare = self.pack(monster).filter(|&item| self[item].slot().is_none() && self.fits(monster, slot, item));
        let best = spare.max_by_key(|&item| self.worth_as_armor(item))?;
        worn.is_none_or(|worn| self.worth_as_armor(worn) < self.worth_as_armor(best)).then_some(best)
    }

    fn worth_as_armor(&self, item: ItemId) -> i32 {
        let def = self.def(item);
        let protection = def.armor.as_ref().map_or(0, |armor| i32::from(armor.protection));
        (protection - i32::from(self[item].erosion())).max(0)
            + i32::from(self[item].enchantment)
            + if is_swift(def) { WORTH_OF_SPEED } else { 0 }
    }

    fn fits(&self, monster: Actor, slot: Slot, item: ItemId) -> bool {
        let (species, def) = (self.species(monster), self.def(item));
        let remembers_how = species.class == MonsterClass::Mummy || species.attack_by(Means::Weapon).is_some();
        let dresses = species.size > Size::Tiny
            && species.traits.is_disjoint(Trait::Handless | Trait::Animal)
            && (!species.is(Trait::Mindless) || species.is(Trait::Undead) && remembers_how);
        let is_its_place = match slot {
            Slot::Amulet => {
                def.class == ItemClass::Amulet
                    && matches!(def.confers, Some(Property::LifeSaving | Property::Reflection))
            }
            _ => def.armor.as_ref().is_some_and(|armor| armor.slot == slot),
        };
        is_its_place
            && dresses
            && match slot {
                Slot::Shirt if self.equipped(monster, Slot::Suit).is_some() => false,
                Slot::Cloak if species.size == Size::Small => true,
                Slot::Shield => {
                    // A weapon that is too large for one hand is worth more than a shield.
                    let counts = |it: &ItemId| self.def(*it).size.is_some() || self.wielded(monster) == Some(*it);
                    !self.pack(monster).filter(counts).any(|weapon| self.is_two_handed(weapon))
                }
                // The faithful know better.
                _ if self[item].kind == ItemKind::HELM_OF_OPPOSITE_ALIGNMENT && is_devout(species) => false,
                _ => self.fits_body(monster, item),
            }
    }
}

fn is_swift(armor: &ItemDef) -> bool {
    matches!(armor.confers, Some(Property::Fast | Property::VeryFast))
}

fn is_devout(species: &Species) -> bool {
    species.is(Trait::Minion) || species.voice == Voice::Priest
}
