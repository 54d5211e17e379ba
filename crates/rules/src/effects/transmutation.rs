//! Items polymorphed into others of their class, or melted into a golem.

use crate::create::Spawn;
use crate::effects::inventory::LAMP_CAPACITY;
use crate::prelude::*;

/// A pile's loss breeds a golem one time in this many for each thing lost, less often the luckier the hero is.
const GOLEM_ODDS: i32 = 45;
/// Tries at drawing a kind that is as magical as the old one.
const TRIES_FOR_MAGIC: usize = 3;

/// Readings and changes that a book's ink lasts for.
const INK_LASTS: u8 = 3;

/// As in "Some lithic objects meld".
fn stuff_of(golem: SpeciesId, material: Material) -> &'static str {
    match material {
        _ if golem == SpeciesId::STRAW_GOLEM => "",
        _ if golem == SpeciesId::STONE_GOLEM || golem == SpeciesId::CLAY_GOLEM => "lithic ",
        _ if golem == SpeciesId::FLESH_GOLEM => "organic ",
        Material::Wood => "wood ",
        Material::Leather => "leather ",
        Material::Cloth => "cloth ",
        Material::Bone => "bony ",
        Material::Gold => "gold ",
        Material::Glass => "glassy ",
        Material::Paper => "paper ",
        _ if material.is_metallic() => "metal ",
        _ => "",
    }
}

impl Game<'_> {
    pub(crate) fn resists_polymorph(&mut self, item: ItemId) -> bool {
        self.is_agent_of_change(self[item].kind) || self.withstands(item, 5, 95)
    }

    fn is_agent_of_change(&self, kind: ItemKind) -> bool {
        matches!(kind, ItemKind::WAND_OF_POLYMORPH | ItemKind::POTION_OF_POLYMORPH | ItemKind::SPELLBOOK_OF_POLYMORPH)
    }

    /// Some things shudder into nothing instead. Returns whether the hero saw that happen.
    pub(crate) fn polymorph_pile(&mut self, pos: Pos, pile: &[ItemId]) -> bool {
        let (mut has_shuddered, mut stuff) = (false, None);
        for &item in pile {
            if !self.exists(item) || self.resists_polymorph(item) {
                continue;
            }
            if !self.shudders(item) {
                self.polymorph_item(item);
                continue;
            }
            has_shuddered = true;
            self.hero.record.breaches[Conduct::Polypileless] += 1;
            let (quantity, odds) = (self[item].quantity.min(1000) as i32, GOLEM_ODDS + self.luck());
            if (0..quantity).any(|_| self.rng.one_in(odds)) {
                stuff = stuff.or(Some(self.material(item)));
            }
            let lost = self.rng.die(quantity - 1) as u32;
            let part = self.take(item, lost);
            self.destroy(part);
        }
        stuff.into_iter().for_each(|material| self.meld(pos, material));
        if has_shuddered {
            self.say_once("You feel shuddering vibrations.");
        }
        has_shuddered && self.sees(pos)
    }

    fn shudders(&mut self, item: ItemId) -> bool {
        let sturdiness =
            if self.def(item).class == ItemClass::Wand { 3 } else { [3, 8, 12][self[item].sanctity as usize] };
        let halves = self[item].quantity > 4;
        self.rng.one_in(if halves { sturdiness / 2 } else { sturdiness })
    }

    /// A golem rises from a pile, taking up to its own weight of what it is made from.
    fn meld(&mut self, pos: Pos, material: Material) {
        let species = self.content.species.iter();
        let kinds: Vec<_> =
            species.filter(|(_, kind)| kind.born.melded_from.contains(&material)).map(|(id, _)| id).collect();
        let golem = self.rng.pick(&kinds).unwrap_or(SpeciesId::STRAW_GOLEM);
        let has_enough = self.number_lying_at(pos) > 1;
        let Some(golem) = has_enough.then(|| self.spawn(Spawn::of(golem).at(pos))).flatten() else { return };
        let mut wanted = i32::from(self.species(golem).weight);
        for item in self.pile(pos).collect::<Vec<_>>() {
            let is_taken = wanted > 0 && (self.material(item) == material) != self.rng.one_in(wanted + 1);
            if is_taken && !self.is_fetter(item) && !self.withstands(item, 0, 0) {
                wanted -= self[item].quantity.min(u16::MAX.into()) as i32;
                self.destroy(item);
            }
        }
        if self.can_see(golem) {
            let stuff = stuff_of(self[golem].species, material);
            self.say(format!("Some {stuff}objects meld, and {} arises from the pile!", self.a(golem)));
        }
    }

    /// Returns what it became, unless that was lost at once.
    pub(crate) fn polymorph_item(&mut self, id: ItemId) -> Option<ItemId> {
        self.hero.record.breaches[Conduct::Polypileless] += 1;
        let (old, kind) = (self[id], self.new_kind_for(id));
        if old.kind == ItemKind::BOULDER {
            self.cheat_at_puzzle();
        }
        let new = self.new_item(if kind == ItemKind::MAGIC_LAMP { ItemKind::OIL_LAMP } else { kind });
        if kind == ItemKind::MAGIC_LAMP {
            self[new].fuel = LAMP_CAPACITY;
        }
        self.contents(new).collect::<Vec<_>>().into_iter().for_each(|inner| self.destroy(inner));
        self.inherit(new, id);
        self.resent_transmuting(id);
        self.destroy(id);
        self[new].letter = old.letter;
        let stack = self.send_to(new, old.holder())?;
        if let (Some(slot), Holder::Pack(owner)) = (old.slot(), old.holder()) {
            let fits = self.def(stack).worn_in() == Some(if slot == Slot::RightRing { Slot::LeftRing } else { slot });
            let is_too_big = self.is_two_handed(stack) && self.equipped(owner, Slot::Shield).is_some();
            if fits || !slot.is_worn() && !is_too_big {
                self.equip(owner, slot, stack);
            }
        }
        self.exists(stack).then_some(stack)
    }

    fn new_kind_for(&mut self, item: ItemId) -> ItemKind {
        let def = self.def(item);
        if def.class == ItemClass::Coin {
            return self[item].kind;
        }
        if self[item].kind == ItemKind::CORPSE && self[item].species == Some(SpeciesId::CROCODILE) {
            return ItemKind::LOW_BOOTS;
        }
        if self[item].kind == ItemKind::EGG && self[item].is(ItemState::Homemade) {
            return ItemKind::EGG;
        }
        let is_magic = def.is(ItemTrait::Magic) && !self[item].is(ItemState::Regrown);
        let mut kind = self.random_kind(def.class);
        for _ in 1..TRIES_FOR_MAGIC {
            if self.content.items[kind].is(ItemTrait::Magic) != is_magic {
                kind = self.random_kind(def.class);
            }
        }
        while kind == ItemKind::WAND_OF_WISHING || self.is_agent_of_change(kind) {
            kind = self.random_kind(def.class);
        }
        let is_many_stones = def.class == ItemClass::Gem
            && def.material == Material::Mineral
            && self[item].quantity as i32 > self.rng.die(4);
        if is_many_stones && self.content.items[kind].material != Material::Mineral { ItemKind::ROCK } else { kind }
    }

    /// What a thing keeps of its old self.
    fn inherit(&mut self, new: ItemId, old: ItemId) {
        let (def, was) = (self.def(new), self[old]);
        let stays_a_stack = def.is(ItemTrait::Stacks) && i64::from(was.quantity) <= self.rng.below(1000).into();
        let is_crushed = self[new].kind == ItemKind::ROCK && was.kind != ItemKind::ROCK;
        self[new].quantity = if stays_a_stack { (was.quantity / (1 + u32::from(is_crushed))).max(1) } else { 1 };
        self[new].sanctity = was.sanctity;
        self[new].readings = was.readings.saturating_add((def.class == ItemClass::Spellbook).into());
        self[new].recharges = match def.class {
            ItemClass::Wand => was.recharges + u8::from(i32::from(was.recharges) < self.rng.below(7)),
            _ if self[new].kind == ItemKind::MAGIC_MARKER => 1,
            _ => was.recharges,
        };
        if matches!(def.class, ItemClass::Wand | ItemClass::Weapon | ItemClass::Armor) {
            self[new].enchantment = was.enchantment;
        }
        if self.can_erode(new) {
            (self[new].rust, self[new].corrosion) = (was.rust, was.corrosion);
            self[new].state = (self[new].state - ItemState::Proofed) | (was.state & ItemState::Proofed);
        }
        if was.kind == ItemKind::CORPSE && def.class == ItemClass::Armor {
            self[new].state |= ItemState::Proofed;
            (self[new].quantity, self[new].enchantment) = (1, 0);
            self[new].sanctity = if was.is_cursed() { Sanctity::Uncursed } else { was.sanctity };
        }
        if def.is(ItemTrait::Poisonable) {
            self[new].state |= was.state & ItemState::Poisoned;
        }
        if def.class == ItemClass::Spellbook && self[new].readings > INK_LASTS {
            self[new].kind = ItemKind::SPELLBOOK_OF_BLANK_PAPER;
            self[new].readings = self.world.rng.below(i32::from(was.readings) + 1) as u8;
        }
        if was.kind == ItemKind::EGG && was.is(ItemState::Homemade) {
            self[new].species = self.random_egg_layer();
            self[new].state |= ItemState::Homemade;
            self.start_hatching(new);
        }
        if def.is(ItemTrait::Lockable) {
            self[new].state |= was.state & ItemState::Trapped;
        }
    }
}
