//! What each kind of item looks like in this game, what the hero knows of it, and the names that the player gave.

use enumset::EnumSet;
use luckstone_content::{Color, ItemClass, ItemKind, ItemTrait, Material, RoleTrait, Slot};
use serde::{Deserialize, Serialize};

use super::{HERO, Holder, Item, ItemId, Known};
use crate::sparse::PerId;
use crate::world::World;

/// The longest name that a thing can be given.
pub const MAX_NAME_LENGTH: usize = 62;

/// A name or other text, kept once in the world.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TextId(u32);

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Lore {
    kinds: PerId<ItemKind, KindLore>,
    /// In the order of discovery.
    listed: Vec<ItemKind>,
    texts: Vec<String>,
    /// What the heroes whose bones have been found called their fruit.
    #[serde(default)]
    fruits: Vec<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
struct KindLore {
    looks_like: Option<ItemKind>,
    identified: bool,
    from_the_start: bool,
    called: Option<TextId>,
}

impl World {
    /// The kind whose appearance, colour and glyph this one has.
    #[inline]
    pub fn looks_of(&self, kind: ItemKind) -> ItemKind {
        self.lore.kinds[kind].looks_like.unwrap_or(kind)
    }

    pub fn set_looks(&mut self, kind: ItemKind, looks_like: ItemKind) {
        self.lore.kinds[kind].looks_like = Some(looks_like).filter(|&other| other != kind);
    }

    pub fn appearance(&self, kind: ItemKind) -> Option<&'static str> {
        self.content.items[self.looks_of(kind)].appearance.as_deref()
    }

    pub fn item_color(&self, kind: ItemKind) -> Color {
        self.content.items[self.looks_of(kind)].color
    }

    /// A ring or a wand is made of what it appears to be; armour is not.
    pub fn material(&self, item: ItemId) -> Material {
        let def = self.def(item);
        let model = if def.armor.is_some() { def } else { &self.content.items[self.looks_of(self[item].kind)] };
        self[item].make.material.unwrap_or(model.material)
    }

    #[inline]
    pub fn knows_kind(&self, kind: ItemKind) -> bool {
        self.lore.kinds[kind].identified || self.content.items[kind].appearance.is_none()
    }

    /// Notes a kind as identified; returns whether that is news.
    pub fn learn_kind(&mut self, kind: ItemKind) -> bool {
        let is_news = !self.knows_kind(kind);
        if is_news {
            self.list(kind);
            self.lore.kinds[kind].identified = true;
        }
        is_news
    }

    /// Forgets what a kind is, and what it was called.
    pub fn forget_kind(&mut self, kind: ItemKind) {
        self.lore.kinds[kind] = KindLore { looks_like: self.lore.kinds[kind].looks_like, ..KindLore::default() };
        self.lore.listed.retain(|&other| other != kind);
        self.notes.prices.retain(|note| note.kind != kind);
        self.item_revision += 1;
    }

    /// Notes a kind as one that the hero has always known.
    pub fn know_from_the_start(&mut self, kind: ItemKind) {
        if self.learn_kind(kind) {
            self.lore.kinds[kind].from_the_start = true;
        }
    }

    pub fn knew_from_the_start(&self, kind: ItemKind) -> bool {
        self.lore.kinds[kind].from_the_start
    }

    /// The kinds that are identified or called something, in the order of their discovery.
    pub fn discoveries(&self) -> &[ItemKind] {
        &self.lore.listed
    }

    pub fn called(&self, kind: ItemKind) -> Option<&str> {
        self.lore.kinds[kind].called.map(|text| self.text(text))
    }

    /// A blank name forgets the old one.
    pub fn call_kind(&mut self, kind: ItemKind, name: &str) {
        self.list(kind);
        self.lore.kinds[kind].called = self.intern(name);
        let lore = self.lore.kinds[kind];
        self.lore.listed.retain(|&other| other != kind || lore.identified || lore.called.is_some());
    }

    /// For a kind that is about to be identified or called something.
    fn list(&mut self, kind: ItemKind) {
        self.item_revision += 1;
        let lore = self.lore.kinds[kind];
        if !lore.identified && lore.called.is_none() {
            self.lore.listed.push(kind);
        }
    }

    /// Keeps a name, tidied and cut to length; `None` if it is blank.
    pub fn intern(&mut self, name: &str) -> Option<TextId> {
        let words = name.split_whitespace().collect::<Vec<_>>().join(" ");
        let name: String = words.chars().filter(|letter| !letter.is_control()).take(MAX_NAME_LENGTH).collect();
        if name.is_empty() {
            return None;
        }
        let texts = &mut self.lore.texts;
        let index = texts.iter().position(|other| *other == name).unwrap_or_else(|| {
            texts.push(name);
            texts.len() - 1
        });
        Some(TextId(index as u32))
    }

    pub fn text(&self, id: TextId) -> &str {
        &self.lore.texts[id.0 as usize]
    }

    /// The name that a slime mold from another game came with.
    pub(crate) fn inherited_fruit(&self, fruit: &Item) -> Option<&str> {
        let place = usize::try_from(fruit.enchantment).ok()?.checked_sub(1)?;
        self.lore.fruits.get(place).map(String::as_str)
    }

    /// Every name that fruit has in this game, in the order of their numbers.
    pub(crate) fn fruit_names(&self) -> impl Iterator<Item = &String> {
        std::iter::once(&self.settings.fruit).chain(&self.lore.fruits)
    }

    /// The number by which a slime mold has that name. Once the numbers run out, it is the hero's own fruit.
    pub(crate) fn number_fruit(&mut self, name: &str) -> i8 {
        let known = self.fruit_names().position(|other| other == name);
        let Ok(number) = i8::try_from(known.unwrap_or(self.lore.fruits.len() + 1)) else { return 0 };
        if known.is_none() {
            self.lore.fruits.push(name.to_owned());
        }
        number
    }

    /// What the hero has learnt of an item, and what is plain at this moment.
    pub fn knowledge_of(&self, item: ItemId) -> EnumSet<Known> {
        let mut known = self[item].known;
        if !known.contains(Known::Appearance) && self.appearance_is_plain(item) {
            known |= Known::Appearance;
        }
        if self.role().is(RoleTrait::SensesCurses) {
            known |= Known::Sanctity;
        }
        known
    }

    fn appearance_is_plain(&self, item: ItemId) -> bool {
        use ItemClass::*;
        let needs_a_close_look = matches!(self.def(item).class, Wand | Ring | Potion | Scroll | Gem | Spellbook | Tool);
        let is_close = match self[item].holder {
            Holder::Floor(pos) => pos.distance(self.hero_pos()) <= 2,
            _ => true,
        };
        let def = self.def(item);
        let is_told_by_touch = matches!(def.class, Amulet | Armor | Rock) && def.worn_in() != Some(Slot::Shield);
        is_told_by_touch || !self.is_blind(HERO) && (is_close || !needs_a_close_look)
    }

    /// A number that looks random, and stays the same for as long as the item is carried.
    pub fn serial_number(&self, item: ItemId) -> u64 {
        crate::random::scramble(self.seeds.display, item.slot_number().into())
    }

    /// What there is to learn about an item.
    pub fn knowable(&self, item: ItemId) -> EnumSet<Known> {
        let def = self.def(item);
        let hides_species = matches!(self[item].kind, ItemKind::TIN | ItemKind::EGG);
        let facts = [
            (Known::Appearance, true),
            (Known::Sanctity, def.class != ItemClass::Coin),
            (Known::Enchantment, def.is(ItemTrait::Charged) || def.is(ItemTrait::Unique) || hides_species),
            (Known::Proofing, self.can_erode(item)),
            (Known::Contents, def.is(ItemTrait::Container) || self[item].kind == ItemKind::STATUE),
            (Known::Lock, def.is(ItemTrait::Lockable)),
        ];
        facts.into_iter().filter(|&(_, applies)| applies).map(|(fact, _)| fact).collect()
    }

    pub fn is_fully_identified(&self, item: ItemId) -> bool {
        self.knows_kind(self[item].kind)
            && self.knowledge_of(item).is_superset(self.knowable(item))
            && self[item].artifact.is_none_or(|artifact| self.artifacts.discovered.contains(&artifact))
    }

    /// Whether rust, fire, rot or acid can leave a mark on it, or it can be proofed against shattering.
    pub fn can_erode(&self, item: ItemId) -> bool {
        let (def, material) = (self.def(item), self.material(item));
        (def.is_weapon_like() || matches!(def.class, ItemClass::Armor | ItemClass::Ball | ItemClass::Chain))
            && (material.corrodes()
                || material.burns()
                || self[item].kind == ItemKind::CRYSKNIFE
                || self.is_brittle(item))
    }
}
