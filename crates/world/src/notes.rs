//! What an attentive player would write down: prices, the age of corpses, and how far a level has been explored.

use luckstone_content::{ItemClass, ItemDef, ItemKind, Material, SpeciesId};
use serde::{Deserialize, Serialize};

use crate::map::{Level, Pos, Region};
use crate::things::{Holder, Item, ItemId, Known};
use crate::trade::ShopId;
use crate::view::{Feature, Glyph};
use crate::world::{Turn, World};

/// By then a corpse has rotted away, unless it is of a kind that keeps.
const CORPSES_ARE_FORGOTTEN_AFTER: Turn = 1000;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Notes {
    pub prices: Vec<PriceNote>,
    corpses: Vec<CorpseNote>,
}

/// About a kind that was not identified at the time.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PriceNote {
    pub kind: ItemKind,
    /// The last of each, for one item.
    pub asked: Option<u32>,
    pub offered: Option<u32>,
    /// The kinds that some price has ruled out.
    ruled_out: Vec<ItemKind>,
}

/// A corpse goes by its species and its date, since its id does not outlast a change of level.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct CorpseNote {
    corpse: (Option<SpeciesId>, Turn),
    dead_since: Turn,
}

/// What exploring has found out about a level, beyond its map.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Scouting {
    pub trodden: Region,
    pub locked_doors: Vec<Pos>,
}

impl Level {
    /// The terrain of a square as the hero last knew it, even under something else.
    pub fn known_ground(&self, pos: Pos) -> Feature {
        let is_rogue = self.traits.contains(luckstone_content::LevelTrait::Rogue);
        match self.remembered(pos) {
            _ if !self.explored().contains(pos) => Feature::Blank,
            // There a dark floor is drawn as nothing.
            Glyph::Terrain(Feature::Blank) if is_rogue => self.terrain(pos).into(),
            Glyph::Terrain(feature) => feature,
            _ => self.terrain(pos).into(),
        }
    }
}

impl World {
    /// The item that the hero's map of a level shows on a square, by no more than its kind.
    pub fn remembered_item_name(&self, level: &Level, pos: Pos) -> Option<String> {
        let looks = match level.remembered(pos) {
            Glyph::Object(looks) => looks,
            Glyph::Corpse(species) => return Some(format!("{} corpse", self.content.species[species].name)),
            Glyph::Statue(_) => ItemKind::STATUE,
            _ => return None,
        };
        let is_it = |item: &&Item| {
            item.holder == Holder::Floor(pos)
                && self.looks_of(item.kind) == looks
                && item.known.contains(Known::Appearance)
                && !is_amulet_of_yendor(&self.content.items[item.kind])
        };
        let looked_over = match self.other_levels.get(&level.id).filter(|_| level.id != self.level.id) {
            Some(stored) => stored.loose_items().find(is_it),
            None => self.pile(pos).map(|item| &self[item]).find(is_it),
        };
        Some(looked_over.map_or_else(|| self.distant_kind_name(looks), |item| self.kind_name(item.kind)))
    }

    /// Whether the item's name says what it is.
    pub fn is_recognized(&self, item: ItemId) -> bool {
        let (def, known) = (self.def(item), self.knowledge_of(item));
        self.knows_kind(self[item].kind)
            && (def.appearance.is_none() || known.contains(Known::Appearance))
            && (!is_amulet_of_yendor(def) || known.contains(Known::Enchantment))
    }

    /// What an unidentified kind could be, by its looks and its prices. Empty if nothing else ever looks like it.
    pub fn possible_identities(&self, kind: ItemKind) -> Vec<ItemKind> {
        let (items, def, looks) = (&self.content.items, &self.content.items[kind], self.appearance(kind));
        let has_the_looks = |other: &ItemDef| other.class == def.class && other.appearance.as_deref() == looks;
        let is_alike = |other: &ItemDef| match def.shuffle {
            Some(_) => other.shuffle == def.shuffle,
            None => has_the_looks(other) || other.may_look_like.iter().any(|&model| has_the_looks(&items[model])),
        };
        let mut alike: Vec<_> = items.iter().filter(|(_, other)| is_alike(other)).map(|(other, _)| other).collect();
        if alike.len() < 2 || looks.is_none() || is_amulet_of_yendor(def) {
            return Vec::new();
        }
        let ruled_out = self.price_note(kind).map_or(&[][..], |note| &note.ruled_out);
        alike.retain(|&other| !self.knows_kind(other) && !ruled_out.contains(&other));
        alike
    }

    pub fn price_note(&self, kind: ItemKind) -> Option<&PriceNote> {
        self.notes.prices.iter().find(|note| note.kind == kind)
    }

    pub fn note_asking_price(&mut self, shop: ShopId, item: ItemId) {
        let price = self.list_price(shop, item);
        if let Some(note) = self.narrow_down(item, |world, kind| world.could_ask(shop, kind, price)) {
            note.asked = Some(price);
        }
    }

    /// The offer is for the whole stack.
    pub fn note_offer(&mut self, item: ItemId, offer: u32) {
        let units = self.units(item);
        if let Some(note) = self.narrow_down(item, |world, kind| world.could_offer(kind, units, offer)) {
            note.offered = Some(offer / units.max(1));
        }
    }

    /// A price that fits nothing, such as an artifact's, rules nothing out. Nor are jewels priced honestly.
    fn narrow_down(&mut self, item: ItemId, fits: impl Fn(&World, ItemKind) -> bool) -> Option<&mut PriceNote> {
        let (kind, def) = (self[item].kind, self.def(item));
        let is_jewel = def.class == ItemClass::Gem && def.material != Material::Mineral;
        let is_telling = self.settings.assistance.price_notes
            && !self.knows_kind(kind)
            && self.knowledge_of(item).contains(Known::Appearance)
            && !self[item].has_contents()
            && !is_jewel;
        if !is_telling {
            return None;
        }
        let (fitting, unfitting): (Vec<_>, Vec<_>) =
            self.possible_identities(kind).into_iter().partition(|&other| fits(self, other));
        if fitting.is_empty() {
            return None;
        }
        if self.price_note(kind).is_none() {
            self.notes.prices.push(PriceNote { kind, asked: None, offered: None, ruled_out: Vec::new() });
        }
        let note = self.notes.prices.iter_mut().find(|note| note.kind == kind)?;
        note.ruled_out.extend(unfitting);
        Some(note)
    }

    /// The hero knows that a corpse has been dead since that turn, if not longer.
    pub fn note_corpse(&mut self, corpse: ItemId, dead_since: Turn) {
        if self.settings.assistance.safeguards && self.known_age(corpse).is_none() {
            let (now, corpse) = (self.turn, (self[corpse].species, self[corpse].made));
            self.notes.corpses.retain(|note| now.saturating_sub(note.dead_since) < CORPSES_ARE_FORGOTTEN_AFTER);
            self.notes.corpses.push(CorpseNote { corpse, dead_since });
        }
    }

    /// The least that a corpse's age can be, by what the hero has seen.
    pub fn known_age(&self, corpse: ItemId) -> Option<Turn> {
        let note = self.notes.corpses.iter().find(|note| note.corpse == (self[corpse].species, self[corpse].made));
        note.map(|note| self.turn.saturating_sub(note.dead_since))
    }
}

/// The real one or a fake.
fn is_amulet_of_yendor(def: &ItemDef) -> bool {
    def.class == ItemClass::Amulet && def.shuffle.is_none()
}
