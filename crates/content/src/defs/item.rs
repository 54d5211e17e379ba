//! A kind of item.

use enumset::{EnumSet, EnumSetType};
use serde::{Deserialize, Serialize};
use strum::EnumIter;

use super::{Color, Food, Making, Properties, Property, Skill, Tool};
use crate::ids::ItemKind;
use crate::odds::Dice;
use crate::pack::Definition;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ItemDef {
    /// The key, such as "potion of speed"; "flint stone" where that is what the game says.
    #[serde(default)]
    pub name: String,
    /// The name without "potion of" and the like.
    #[serde(skip)]
    pub short_name: String,
    /// What a Samurai calls it.
    pub japanese_name: Option<String>,
    pub class: ItemClass,
    pub appearance: Option<String>,
    /// Items that name the same group deal out their appearances anew in each game.
    pub shuffle: Option<String>,
    /// Others whose appearance it may have in a game, each as likely as its own.
    #[serde(default)]
    pub may_look_like: Vec<ItemKind>,
    pub color: Color,
    pub material: Material,
    pub only_of: Option<super::OnlyOf>,
    /// A weapon that is larger than its wielder takes both hands.
    pub size: Option<super::Size>,
    /// The weight in random generation, within the class.
    #[serde(default)]
    pub probability: u16,
    pub weight: u16,
    pub cost: u16,
    /// Until it is identified, shops ask the price of one of these.
    #[serde(default)]
    pub passes_for: Vec<ItemKind>,
    pub usage_fee: Option<super::UsageFee>,
    pub nutrition: u16,
    #[serde(default)]
    pub traits: EnumSet<ItemTrait>,
    /// While worn.
    pub confers: Option<Property>,
    #[serde(default)]
    pub also_confers: Properties,
    /// What its wearer cannot have from any source.
    #[serde(default)]
    pub blocks: Properties,
    /// Turns to put on or to eat; for a book, a factor in the time to read.
    #[serde(default)]
    pub delay: u8,
    pub weapon: Option<WeaponStats>,
    #[serde(default)]
    pub favour: Favour,
    pub armor: Option<ArmorStats>,
    pub spell: Option<super::SpellStats>,
    pub script: Option<super::Script>,
    /// The most charges of a marker that writing it takes; 0 if it cannot be written.
    #[serde(default)]
    pub ink: u8,
    pub legend: Option<super::Legend>,
    pub refill: Option<super::Refill>,
    /// What enchanting it as armour makes of it.
    pub hardens_into: Option<ItemKind>,
    #[serde(default)]
    pub food: Food,
    pub tool: Option<Tool>,
    pub in_sink: Option<super::SinkSign>,
    pub picks_locks: Option<LockPicking>,
    /// A launcher fires only ammunition of its own.
    pub calibre: Option<String>,
    pub firearm: Option<super::Firearm>,
    pub explosive: Option<super::Explosive>,
    pub aim: Option<Aim>,
    pub zap: Option<super::Zap>,
    pub draught: Option<super::Draught>,
    #[serde(default)]
    pub mixes: Vec<super::Mixture>,
    #[serde(default)]
    pub made: Making,
}

impl ItemDef {
    #[inline]
    pub fn is(&self, wanted: ItemTrait) -> bool {
        self.traits.contains(wanted)
    }

    pub fn skill(&self) -> Option<Skill> {
        self.weapon.as_ref()?.skill
    }

    pub fn weapon_use(&self) -> Option<WeaponUse> {
        self.weapon.as_ref().map(|weapon| weapon.used_as)
    }

    /// Where it is worn, if anywhere. A ring may go on either hand.
    pub fn worn_in(&self) -> Option<Slot> {
        match self.class {
            ItemClass::Amulet => Some(Slot::Amulet),
            class if class == ItemClass::Ring || self.is(ItemTrait::FitsFinger) => Some(Slot::LeftRing),
            _ if self.is(ItemTrait::Eyewear) => Some(Slot::Eyes),
            _ => self.armor.as_ref().map(|armor| armor.slot),
        }
    }

    /// A weapon, or a tool that is made to be wielded as one.
    pub fn is_weapon_like(&self) -> bool {
        self.class == ItemClass::Weapon || self.class == ItemClass::Tool && self.weapon.is_some()
    }
}

impl Definition for ItemDef {
    fn complete(&mut self, key: &str) -> Result<(), String> {
        if self.name.is_empty() {
            self.name = key.to_owned();
        }
        let prefix = self.class.noun().map(|noun| format!("{noun} of ")).filter(|_| self.class != ItemClass::Amulet);
        self.short_name = prefix.and_then(|prefix| self.name.strip_prefix(&prefix)).unwrap_or(&self.name).to_owned();
        let missing = match self.class {
            ItemClass::Weapon if self.weapon.is_none() => "weapon",
            ItemClass::Armor if self.armor.is_none() => "armor",
            _ if self.tool == Some(Tool::LockTool) && self.picks_locks.is_none() => "picks_locks",
            _ if self.tool == Some(Tool::FireSelector) && self.firearm.is_none() => "firearm",
            _ if self.tool == Some(Tool::Fuse) && self.explosive.is_none() => "explosive",
            _ if self.shuffle.is_some() && self.appearance.is_none() => "appearance",
            _ => return Ok(()),
        };
        Err(format!("needs the field `{missing}`"))
    }
}

/// In NetHack's order, which NLE numbers from 1.
#[derive(Debug, PartialOrd, Ord, EnumSetType, EnumIter, Serialize, Deserialize)]
#[enumset(serialize_repr = "list")]
#[serde(rename_all = "kebab-case")]
pub enum ItemClass {
    Illegal,
    Weapon,
    Armor,
    Ring,
    Amulet,
    Tool,
    Food,
    Potion,
    Scroll,
    Spellbook,
    Wand,
    Coin,
    Gem,
    Rock,
    Ball,
    Chain,
    Venom,
}

impl ItemClass {
    pub fn symbol(self) -> char {
        b"])[=\"(%!?+/$*`0_."[self as usize].into()
    }

    pub fn from_symbol(symbol: char) -> Option<Self> {
        EnumSet::<Self>::all().iter().find(|class| class.symbol() == symbol)
    }

    /// The word that names every member, for the classes that have one.
    pub fn noun(self) -> Option<&'static str> {
        match self {
            Self::Ring => Some("ring"),
            Self::Amulet => Some("amulet"),
            Self::Potion => Some("potion"),
            Self::Scroll => Some("scroll"),
            Self::Spellbook => Some("spellbook"),
            Self::Wand => Some("wand"),
            _ => None,
        }
    }

    /// The class's heading in menus.
    pub fn heading(self) -> &'static str {
        match self {
            Self::Illegal => "Illegal objects",
            Self::Weapon => "Weapons",
            Self::Armor => "Armor",
            Self::Ring => "Rings",
            Self::Amulet => "Amulets",
            Self::Tool => "Tools",
            Self::Food => "Comestibles",
            Self::Potion => "Potions",
            Self::Scroll => "Scrolls",
            Self::Spellbook => "Spellbooks",
            Self::Wand => "Wands",
            Self::Coin => "Coins",
            Self::Gem => "Gems/Stones",
            Self::Rock => "Boulders/Statues",
            Self::Ball => "Iron balls",
            Self::Chain => "Chains",
            Self::Venom => "Venoms",
        }
    }
}

/// In NetHack's order, which NLE numbers from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumIter, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Material {
    None,
    Liquid,
    Wax,
    Veggy,
    Flesh,
    Paper,
    Cloth,
    Leather,
    Wood,
    Bone,
    DragonHide,
    Iron,
    Metal,
    Copper,
    Silver,
    Gold,
    Platinum,
    Mithril,
    Plastic,
    Glass,
    Gemstone,
    Mineral,
    /// Only packs have it.
    Obsidian,
}

impl Material {
    /// What goes before the name of a thing that is made of it.
    pub fn adjective(self) -> &'static str {
        match self {
            Self::None => "insubstantial",
            Self::Liquid => "liquid",
            Self::Wax => "wax",
            Self::Veggy => "vegetable",
            Self::Flesh => "flesh",
            Self::Paper => "paper",
            Self::Cloth => "cloth",
            Self::Leather => "leather",
            Self::Wood => "wooden",
            Self::Bone => "bone",
            Self::DragonHide => "dragonhide",
            Self::Iron => "iron",
            Self::Metal => "metallic",
            Self::Copper => "copper",
            Self::Silver => "silver",
            Self::Gold => "golden",
            Self::Platinum => "platinum",
            Self::Mithril => "mithril",
            Self::Plastic => "plastic",
            Self::Glass => "glass",
            Self::Gemstone => "gemstone",
            Self::Mineral => "stone",
            Self::Obsidian => "obsidian",
        }
    }

    /// By its adjective, or as a pack's files spell it.
    pub fn named(word: &str) -> Option<Self> {
        let word = word.trim().replace('-', "");
        let is_it =
            |it: &Self| [it.adjective(), &format!("{it:?}")].iter().any(|name| name.eq_ignore_ascii_case(&word));
        <Self as strum::IntoEnumIterator>::iter().find(is_it)
    }

    pub fn is_organic(self) -> bool {
        self <= Self::Wood
    }

    pub fn is_metallic(self) -> bool {
        (Self::Iron..=Self::Mithril).contains(&self)
    }

    pub fn rusts(self) -> bool {
        self == Self::Iron
    }

    pub fn corrodes(self) -> bool {
        matches!(self, Self::Iron | Self::Copper)
    }

    pub fn burns(self) -> bool {
        self.rots() || self == Self::Plastic
    }

    pub fn rots(self) -> bool {
        self.is_organic() && self != Self::Liquid
    }
}

#[derive(Debug, EnumSetType, Serialize, Deserialize)]
#[enumset(serialize_repr = "list")]
#[serde(rename_all = "kebab-case")]
pub enum ItemTrait {
    /// Known for what it is from the start.
    Familiar,
    Stacks,
    /// Has an enchantment or charges.
    Charged,
    /// A two-handed weapon, or armour too big to squeeze by in.
    Bulky,
    Magic,
    Hard,
    Unique,
    NoWish,
    /// Only an appearance, for the shuffle to leave over.
    Spare,
    /// Named "a pair of".
    Pair,
    /// Named "a set of".
    Set,
    /// A gem that is called a stone once known.
    CalledStone,
    Elven,
    Orcish,
    Dwarvish,
    Container,
    /// A container with a lid and a lock.
    Lockable,
    /// Worn on the face.
    Eyewear,
    /// Worn like a ring, though it is none.
    FitsFinger,
    Candle,
    Lamp,
    Glob,
    /// Ammunition that is used up by firing it, and by the flames of an explosive.
    Cartridge,
    BlocksSight,
    /// A weapon that takes a coat of poison, and delivers it by hand.
    Poisonable,
    /// Engraving does not dull it.
    KeepsEdge,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WeaponStats {
    /// The die rolled against small monsters, and what is added to it.
    pub small: u8,
    #[serde(default)]
    pub small_extra: Dice,
    pub large: u8,
    #[serde(default)]
    pub large_extra: Dice,
    /// Ammunition has the skill of its launcher.
    pub skill: Option<Skill>,
    #[serde(default)]
    pub to_hit: i8,
    #[serde(default)]
    pub used_as: WeaponUse,
    #[serde(default)]
    pub strike: EnumSet<Strike>,
    /// It does a further point of damage for each so many of enchantment.
    pub bonus_every: Option<std::num::NonZeroU8>,
    #[serde(default)]
    pub expert: EnumSet<super::ExpertTrait>,
}

/// How monsters rank a weapon against others for the same use: they take the highest, and never one left at 0.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Favour {
    pub melee: u8,
    pub missile: u8,
    pub launcher: u8,
    pub polearm: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum WeaponUse {
    #[default]
    Melee,
    Polearm,
    Launcher,
    Ammunition,
    /// Made to be thrown by hand.
    Missile,
}

/// A weapon that does neither is blunt.
#[derive(Debug, EnumSetType, Serialize, Deserialize)]
#[enumset(serialize_repr = "list")]
#[serde(rename_all = "kebab-case")]
pub enum Strike {
    Pierce,
    Slash,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ArmorStats {
    pub slot: Slot,
    pub protection: i8,
    #[serde(default)]
    pub cancellation: u8,
    /// Taken off a blow that lands on a part that it covers.
    #[serde(default)]
    pub reduction: u8,
    #[serde(default)]
    pub reduction_against: super::ByAlignment,
    /// Instead of what is usual for its slot.
    pub covers: Option<EnumSet<super::BodyPart>>,
}

/// Where a creature has an item in use.
#[derive(Debug, EnumSetType, enum_map::Enum, Serialize, Deserialize)]
#[enumset(serialize_repr = "list")]
#[serde(rename_all = "kebab-case")]
pub enum Slot {
    Suit,
    Shield,
    Helm,
    Gloves,
    Boots,
    Cloak,
    Shirt,
    Amulet,
    LeftRing,
    RightRing,
    Eyes,
    Saddle,
    /// Dragon scales that their wearer has merged with.
    Skin,
    Weapon,
    AlternateWeapon,
    Quiver,
}

impl Slot {
    pub const ARMOR: EnumSet<Slot> = enumset::enum_set!(
        Slot::Suit | Slot::Shield | Slot::Helm | Slot::Gloves | Slot::Boots | Slot::Cloak | Slot::Shirt
    );

    /// Worn, as against held or kept ready.
    pub fn is_worn(self) -> bool {
        !matches!(self, Slot::Weapon | Slot::AlternateWeapon | Slot::Quiver)
    }
}

/// The percent chance, each action, that a tool turns a lock.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LockPicking {
    pub door: LockOdds,
    #[serde(rename = "box")]
    pub chest: LockOdds,
    pub can_lock: bool,
    /// Whether the work is called picking the lock, rather than locking and unlocking.
    pub picks: bool,
}

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct LockOdds {
    pub base: u8,
    pub per_dexterity: u8,
    /// Added for roles with a knack for locks.
    pub knack: u8,
}

/// How a wand or a spell is aimed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Aim {
    /// Asks no direction.
    None,
    Beam,
    /// Bounces off walls.
    Ray,
}
