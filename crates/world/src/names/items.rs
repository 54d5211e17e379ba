//! Names of items, from "dagger" to "2 cursed rusty +1 daggers named Fang (at the ready)".

use std::fmt::Write;

use enumset::{EnumSet, EnumSetType};
use luckstone_content::{Artifact, ItemClass, ItemKind, ItemTrait, Property, RoleTrait};
use luckstone_content::{Skill, Slot, SpeciesId, Trait, WeaponUse};

use super::kinds::Familiarity;
use super::{Noun, Person, article_for, plural, species_with_article};
use crate::things::{HERO, Holder, Item, ItemId, ItemState, Known, Sanctity};
use crate::world::World;

/// A part of a full name that can be left out.
#[derive(Debug, EnumSetType)]
pub enum Detail {
    /// Its blessing, grease, damage and proofing.
    Condition,
    /// "(weapon in hand)".
    Use,
    /// "(unpaid, 10 zorkmids)".
    Debt,
}

/// An item as one name describes it.
struct Described<'a> {
    world: &'a World,
    id: ItemId,
    item: &'a Item,
    count: u32,
    known: EnumSet<Known>,
    kind_known: bool,
    /// An artifact that is fully known, and so goes by its name alone.
    renowned: Option<&'static Artifact>,
    omitted: EnumSet<Detail>,
}

impl World {
    fn describe(&self, id: ItemId, count: u32) -> Described<'_> {
        let item = &self[id];
        let (known, kind_known) = (self.knowledge_of(id), self.knows_kind(item.kind));
        let renowned = self.artifact(id).filter(|_| self.is_fully_identified(id));
        Described { world: self, id, item, count, known, kind_known, renowned, omitted: EnumSet::empty() }
    }

    /// Whether its full name can change while `item_revision` stands: with a keeper's temper, a pet, or foes nearby.
    pub fn has_unsettled_name(&self, item: ItemId) -> bool {
        self[item].kind == ItemKind::LEASH
            || self.artifact(item).is_some_and(|artifact| artifact.glow.is_some()) && self.wielded(HERO) == Some(item)
            || self.is_unpaid(item)
    }

    /// As the inventory lists it: "2 uncursed +0 daggers (at the ready)".
    pub fn full_name(&self, item: ItemId) -> String {
        self.full_name_of_some(item, self[item].quantity)
    }

    pub fn full_name_of_some(&self, item: ItemId, count: u32) -> String {
        self.name_without(item, count, EnumSet::empty())
    }

    /// The full name of that many, less some of its parts.
    pub fn name_without(&self, item: ItemId, count: u32, omitted: EnumSet<Detail>) -> String {
        let name = Described { omitted, ..self.describe(item, count) }.in_full();
        let debt = if omitted.contains(Detail::Debt) { None } else { self.unpaid_note(item, count) };
        name + &debt.unwrap_or_default()
    }

    /// The full name, without what is owed for it.
    pub fn unbilled_name(&self, item: ItemId, count: u32) -> String {
        self.name_without(item, count, Detail::Debt.into())
    }

    /// The full name that it would have if all were known about it.
    pub fn identified_name(&self, item: ItemId) -> String {
        let described = self.describe(item, self[item].quantity);
        Described { known: EnumSet::all(), kind_known: true, renowned: self.artifact(item), ..described }.in_full()
    }

    /// As it seems from across a room, where a stack that has not been looked over is only "some".
    pub(super) fn distant_name(&self, item: ItemId) -> String {
        let is_looked_over = self[item].known.contains(Known::Appearance);
        let (name, count) =
            (if is_looked_over { self.priced_name(item) } else { self.full_name(item) }, self[item].quantity);
        let is_near = self.item_pos(item).is_some_and(|pos| pos.distance(self.hero_pos()) <= 1);
        match name.split_once(' ') {
            Some((_, rest)) if count > 1 && !is_near && !is_looked_over => {
                format!("some {rest}")
            }
            _ => name,
        }
    }

    /// "Contents of the chest:" and a line for each stack in it.
    pub fn list_of_contents(&self, container: ItemId) -> Vec<String> {
        let mut contents: Vec<_> = self.contents(container).collect();
        self.sort_as_loot(&mut contents);
        let heading = [format!("Contents of {}:", self.the_item(container)), String::new()];
        heading.into_iter().chain(contents.into_iter().map(|item| format!("  {}", self.priced_name(item)))).collect()
    }

    /// "a - a +1 long sword (weapon in hand)".
    pub fn lettered_name(&self, item: ItemId) -> String {
        format!("{} - {}", self[item].letter.unwrap_or('#'), self.full_name(item))
    }

    /// With no article, count or condition: "daggers", "pink potion".
    pub fn short_name(&self, item: ItemId) -> String {
        self.short_name_of_some(item, self[item].quantity)
    }

    pub fn short_name_of_some(&self, item: ItemId, count: u32) -> String {
        self.describe(item, count).in_short()
    }

    /// "the daggers".
    pub fn the_item(&self, item: ItemId) -> Noun {
        let described = self.describe(item, 1);
        self.item_noun(item, if described.has_proper_name() || described.is_famous_name() { "" } else { "the " })
    }

    /// "a dagger", "2 daggers".
    pub fn an_item(&self, item: ItemId) -> Noun {
        let described = self.describe(item, self[item].quantity);
        Noun { text: described.determined(described.in_short()), person: described.person() }
    }

    /// "your dagger", "the gnome's dagger", or "the dagger" if no one has it.
    pub fn owned_item(&self, item: ItemId) -> Noun {
        match self[item].holder {
            Holder::Pack(HERO) if self.describe(item, 1).is_famous_name() => self.the_item(item),
            Holder::Pack(owner) => self.item_noun(item, &(self.the(owner).possessive() + " ")),
            _ => self.the_item(item),
        }
    }

    fn item_noun(&self, item: ItemId, lead: &str) -> Noun {
        let described = self.describe(item, self[item].quantity);
        Noun { text: format!("{lead}{}", described.in_short()), person: described.person() }
    }
}

/// What a weapon does to warn of that many foes.
pub fn glow_verb(foes: usize) -> &'static str {
    match foes {
        0 => "quiver",
        1..=4 => "flicker",
        5..=12 => "glimmer",
        _ => "gleam",
    }
}

impl Described<'_> {
    fn knows(&self, fact: Known) -> bool {
        self.known.contains(fact)
    }

    fn person(&self) -> Person {
        if self.count == 1 { Person::Singular } else { Person::Plural }
    }

    fn is_identified(&self) -> bool {
        self.kind_known && (self.knows(Known::Appearance) || self.world.def(self.id).appearance.is_none())
    }

    fn species(&self) -> Option<&'static luckstone_content::Species> {
        self.item.species.map(|species| &self.world.content.species[species])
    }

    fn has_proper_name(&self) -> bool {
        self.item.kind == ItemKind::CORPSE && self.species().is_some_and(|species| species.is(Trait::ProperName))
    }

    /// "Excalibur", which unlike "the Orb of Fate" can stand with no article.
    fn is_famous_name(&self) -> bool {
        self.renowned.is_some_and(|artifact| artifact.bare_name() == artifact.name)
    }

    fn is_one_of_a_kind(&self) -> bool {
        match self.item.kind {
            _ if self.renowned.is_some() => true,
            ItemKind::CORPSE => self.species().is_some_and(|species| species.is_unique()),
            ItemKind::AMULET_OF_YENDOR => self.knows(Known::Appearance),
            ItemKind::CHEAP_PLASTIC_IMITATION_OF_THE_AMULET_OF_YENDOR => {
                self.knows(Known::Appearance) && !self.knows(Known::Enchantment)
            }
            _ => self.world.def(self.id).is(ItemTrait::Unique) && self.is_identified(),
        }
    }

    /// After its article or its count.
    fn determined(&self, mut phrase: String) -> String {
        let mut digits = itoa::Buffer::new();
        let determiner = match self.count {
            1 if self.has_proper_name() => return phrase,
            1 if self.is_one_of_a_kind() => "the",
            1 => article_for(&phrase),
            count => digits.format(count),
        };
        phrase.insert(0, ' ');
        phrase.insert_str(0, determiner);
        phrase
    }

    fn in_short(&self) -> String {
        let poisoned = if self.item.is(ItemState::Poisoned) { "poisoned " } else { "" };
        [poisoned, &self.noun()].concat()
    }

    fn noun(&self) -> String {
        if let Some(artifact) = self.renowned {
            return artifact.bare_name().to_owned();
        }
        let mut noun = self.singular();
        if !self.item.make.is_usual() {
            noun.insert_str(0, &self.world.words_of_make(self.id, self.known, self.known == EnumSet::all()));
        }
        if self.count != 1 {
            noun = plural(&noun);
        }
        if let Some(name) = self.item.name.filter(|_| self.knows(Known::Appearance)) {
            noun = noun + " named " + self.world.text(name);
        }
        noun
    }

    fn singular(&self) -> String {
        let (item, def) = (self.item, self.world.def(self.id));
        let tells_apart =
            item.kind != ItemKind::CHEAP_PLASTIC_IMITATION_OF_THE_AMULET_OF_YENDOR || self.knows(Known::Enchantment);
        let familiarity = match self.knows(Known::Appearance) {
            _ if self.is_identified() && tells_apart => Familiarity::Identified,
            true => Familiarity::Seen,
            false => Familiarity::Unseen,
        };
        let kind = self.world.name_kind(item.kind, familiarity);
        let looked_inside = self.knows(Known::Enchantment);
        let name = match (item.kind, self.species()) {
            (ItemKind::CORPSE, Some(species)) if species.is_unique() || species.is(Trait::ProperName) => {
                format!("{} corpse", Noun::singular(&species.name).possessive())
            }
            (ItemKind::CORPSE, _) if item.species == Some(SpeciesId::ALIGNED_PRIEST) => "priest corpse".to_owned(),
            (ItemKind::CORPSE, Some(species)) => format!("{} corpse", species.name),
            (ItemKind::EGG, Some(species)) if looked_inside || self.is_familiar_egg() => {
                format!("{} egg", species.name)
            }
            (ItemKind::STATUE | ItemKind::FIGURINE, Some(species)) => {
                let is_scholar = self.world.hero.role == luckstone_content::RoleId::ARCHEOLOGIST;
                let historic = if item.is(ItemState::Historic) && is_scholar { "historic " } else { "" };
                format!("{historic}{kind} of {}", species_with_article(species))
            }
            (ItemKind::TIN, Some(species)) if looked_inside => {
                format!("tin of {}{}", species.name, if species.is(Trait::Vegetarian) { "" } else { " meat" })
            }
            (ItemKind::TIN, None) if looked_inside => {
                (if item.is(ItemState::Spinach) { "tin of spinach" } else { "empty tin" }).to_owned()
            }
            (ItemKind::POTION_OF_WATER, _) if self.is_holy_or_unholy() => {
                format!("potion of {} water", if item.is_blessed() { "holy" } else { "unholy" })
            }
            (ItemKind::TOWEL, _) if item.enchantment > 0 => {
                format!("{} {kind}", if item.enchantment < 3 { "moist" } else { "wet" })
            }
            (ItemKind::SLIME_MOLD, _) => self.world.inherited_fruit(item).map_or(kind, str::to_owned),
            (ItemKind::HEAVY_IRON_BALL, _) if item.extra_weight > 0 => format!("very {kind}"),
            _ if def.is(ItemTrait::Glob) => match item.extra_weight {
                ..=100 => format!("small {kind}"),
                101..=300 => kind,
                301..=500 => format!("large {kind}"),
                _ => format!("very large {kind}"),
            },
            _ => kind,
        };
        if item.is(ItemState::Diluted) && self.knows(Known::Appearance) { format!("diluted {name}") } else { name }
    }

    fn is_familiar_egg(&self) -> bool {
        self.item.species.is_some_and(|species| self.world.hero.record.census[species].egg_is_known)
    }

    fn is_holy_or_unholy(&self) -> bool {
        self.item.kind == ItemKind::POTION_OF_WATER
            && self.is_identified()
            && self.knows(Known::Sanctity)
            && self.item.sanctity != Sanctity::Uncursed
    }

    fn in_full(&self) -> String {
        let mut name = String::with_capacity(80);
        self.write_condition(&mut name);
        let noun = self.noun();
        if self.item.kind == ItemKind::CORPSE
            && self.is_one_of_a_kind()
            && let Some((owner, rest)) = noun.split_once(" corpse")
        {
            // "Medusa's uncursed corpse".
            name = format!("{owner} {name}corpse{rest}");
        } else {
            name += &noun;
        }
        self.write_details(&mut name);
        if !self.omitted.contains(Detail::Use) {
            self.write_use(&mut name);
        }
        self.determined(name)
    }

    fn write_condition(&self, name: &mut String) {
        let (item, def) = (self.item, self.world.def(self.id));
        let mut add = |applies: bool, word: &str| {
            if applies {
                name.push_str(word);
                name.push(' ');
            }
        };
        let is_detailed = !self.omitted.contains(Detail::Condition);
        let holds_things = def.is(ItemTrait::Container) && !def.is(ItemTrait::Charged) || item.kind == ItemKind::STATUE;
        add(holds_things && self.knows(Known::Contents) && !item.has_contents(), "empty");
        add(is_detailed && self.tells_sanctity(), item.sanctity.name());
        if def.is(ItemTrait::Lockable) && self.knows(Known::Lock) {
            let shut = if item.is(ItemState::Locked) { "locked" } else { "unlocked" };
            add(true, if item.is(ItemState::BrokenLock) { "broken" } else { shut });
        }
        add(is_detailed && item.is(ItemState::Greased), "greased");
        add(item.is(ItemState::Poisoned), "poisoned");
        if is_detailed && self.world.can_erode(self.id) {
            let material = self.world.material(self.id);
            let kinds = [
                (item.rust, if material.rusts() { "rusty" } else { "burnt" }),
                (item.corrosion, if material.corrodes() { "corroded" } else { "rotted" }),
            ];
            for (degree, word) in kinds {
                add(degree == 2, "very");
                add(degree >= 3, "thoroughly");
                add(degree > 0, word);
            }
            let proofed = match material {
                _ if item.kind == ItemKind::CRYSKNIFE => "fixed",
                _ if self.world.is_brittle(self.id) => "shatterproof",
                material if material.rusts() => "rustproof",
                material if material.corrodes() => "corrodeproof",
                _ => "fireproof",
            };
            add(item.is(ItemState::Proofed) && self.knows(Known::Proofing), proofed);
        }
        add(item.eaten > 0 || item.is(ItemState::Tasted), "partly eaten");
        add(def.is(ItemTrait::Candle) && u32::from(item.fuel) < 20 * u32::from(def.cost), "partly used");
        if self.knows(Known::Enchantment) && self.is_enchanted() {
            name.extend([
                if item.enchantment < 0 { "" } else { "+" },
                itoa::Buffer::new().format(item.enchantment),
                " ",
            ]);
        }
    }

    fn is_enchanted(&self) -> bool {
        let def = self.world.def(self.id);
        def.is_weapon_like()
            || def.class == ItemClass::Armor
            || def.class == ItemClass::Ring && def.is(ItemTrait::Charged)
    }

    /// "Uncursed" goes without saying where a known enchantment or a priest's sense implies it.
    fn tells_sanctity(&self) -> bool {
        let def = self.world.def(self.id);
        let implied = self.world.role().is(RoleTrait::SensesCurses)
            || self.knows(Known::Enchantment)
                && def.is(ItemTrait::Charged)
                && !matches!(def.class, ItemClass::Armor | ItemClass::Ring)
            || def.class == ItemClass::Amulet && def.shuffle.is_none();
        self.knows(Known::Sanctity)
            && def.class != ItemClass::Coin
            && !self.is_holy_or_unholy()
            && (self.item.sanctity != Sanctity::Uncursed || !implied || !self.world.settings.implicit_uncursed)
    }

    fn write_details(&self, name: &mut String) {
        let (item, def) = (self.item, self.world.def(self.id));
        if self.knows(Known::Contents) && item.has_contents() {
            let stacks = self.world.contents(self.id).count();
            let _ = write!(name, " containing {stacks} item{}", if stacks == 1 { "" } else { "s" });
        }
        if def.is(ItemTrait::Charged) && !self.is_enchanted() && self.knows(Known::Enchantment) {
            let _ = write!(name, " ({}:{})", item.recharges, item.enchantment);
        }
        if item.kind == ItemKind::EGG && item.is(ItemState::Homemade) && self.knows(Known::Enchantment) {
            name.push_str(" (laid by you)");
        }
        if item.kind == ItemKind::CANDELABRUM_OF_INVOCATION {
            let candles = if item.enchantment == 0 { "no".to_owned() } else { item.enchantment.to_string() };
            let state = if item.is(ItemState::Lit) { ", lit" } else { " attached" };
            let _ = write!(name, " ({candles} candle{}{state})", if item.enchantment == 1 { "" } else { "s" });
        } else if item.is(ItemState::Lit) {
            name.push_str(" (lit)");
        } else if item.is(ItemState::Armed) {
            name.push_str(" (armed)");
        } else if item.is(ItemState::Burst) {
            name.push_str(" (burst)");
        } else if item.is(ItemState::SingleShot) {
            name.push_str(" (single shot)");
        } else if let Some(pet) = self.world.leashed_by(self.id) {
            let _ = write!(name, " (attached to {})", self.world.true_name(pet));
        }
    }

    fn write_use(&self, name: &mut String) {
        let (world, def) = (self.world, self.world.def(self.id));
        if def.class == ItemClass::Ball && world.is_fetter(self.id) {
            name.push_str(" (chained to you)");
        }
        let Some(slot) = self.item.slot else { return };
        let used_as = def.weapon_use();
        name.push_str(match slot {
            Slot::Skin => " (embedded in your skin)",
            Slot::LeftRing => " (on left hand)",
            Slot::RightRing => " (on right hand)",
            Slot::Weapon if self.count != 1 => " (wielded)",
            Slot::Weapon if self.item.kind == ItemKind::AKLYS => " (tethered weapon in hand)",
            Slot::Weapon if world.is_two_handed(self.id) => " (weapon in hands)",
            Slot::Weapon => " (weapon in hand)",
            Slot::AlternateWeapon if world.hero.two_weapons => " (wielded in other hand)",
            Slot::AlternateWeapon => " (alternate weapon; not wielded)",
            Slot::Quiver => match def.class {
                ItemClass::Weapon if used_as != Some(WeaponUse::Ammunition) => " (at the ready)",
                ItemClass::Weapon if def.skill() == Some(Skill::Bow) => " (in quiver)",
                ItemClass::Weapon | ItemClass::Ring | ItemClass::Amulet | ItemClass::Wand => " (in quiver pouch)",
                ItemClass::Coin | ItemClass::Gem => " (in quiver pouch)",
                _ => " (at the ready)",
            },
            Slot::Gloves if world.is_carried(self.id) && world.has(HERO, Property::SlipperyFingers) => {
                " (being worn; slippery)"
            }
            _ => " (being worn)",
        });
        if let Some(colour) = world.artifact(self.id).and_then(|artifact| artifact.glow.as_ref())
            && world.wielded(HERO) == Some(self.id)
            && world.artifacts.foes_sensed > 0
            && !world.is_blind(HERO)
        {
            name.pop();
            let _ = write!(name, ", {}ing {colour})", glow_verb(world.artifacts.foes_sensed));
        }
    }
}
