//! What a hero can be skilled at.

use enum_map::Enum;
use serde::{Deserialize, Serialize};
use strum::{EnumIter, EnumString, IntoStaticStr, VariantNames};

/// Listed as `#enhance` lists them within each group; packs spell them as it does.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Enum,
    EnumIter,
    EnumString,
    IntoStaticStr,
    VariantNames,
    Serialize,
    Deserialize,
)]
#[serde(try_from = "String", into = "&str")]
#[strum(serialize_all = "lowercase")]
pub enum Skill {
    Dagger,
    Knife,
    Axe,
    #[strum(serialize = "pick-axe")]
    PickAxe,
    #[strum(serialize = "short sword")]
    ShortSword,
    Broadsword,
    #[strum(serialize = "long sword")]
    LongSword,
    #[strum(serialize = "two-handed sword")]
    TwoHandedSword,
    Scimitar,
    Saber,
    Club,
    Mace,
    #[strum(serialize = "morning star")]
    MorningStar,
    Flail,
    Hammer,
    Quarterstaff,
    Polearms,
    Spear,
    Trident,
    Lance,
    Bow,
    Sling,
    Crossbow,
    Firearm,
    Dart,
    Shuriken,
    Boomerang,
    Whip,
    #[strum(serialize = "unicorn horn")]
    UnicornHorn,
    #[strum(serialize = "attack spells")]
    AttackSpells,
    #[strum(serialize = "healing spells")]
    HealingSpells,
    #[strum(serialize = "divination spells")]
    DivinationSpells,
    #[strum(serialize = "enchantment spells")]
    EnchantmentSpells,
    #[strum(serialize = "clerical spells")]
    ClericalSpells,
    #[strum(serialize = "escape spells")]
    EscapeSpells,
    #[strum(serialize = "matter spells")]
    MatterSpells,
    /// Shown as martial arts for the roles that know them.
    #[strum(serialize = "bare handed combat")]
    BareHands,
    #[strum(serialize = "two weapon combat")]
    TwoWeapons,
    Riding,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SkillGroup {
    Fighting,
    Weapon,
    Spellcasting,
}

impl Skill {
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn group(self) -> SkillGroup {
        match self {
            skill if skill >= Skill::BareHands => SkillGroup::Fighting,
            skill if skill >= Skill::AttackSpells => SkillGroup::Spellcasting,
            _ => SkillGroup::Weapon,
        }
    }
}

impl TryFrom<String> for Skill {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        let advice = || crate::suggestion(&name, Self::VARIANTS);
        name.trim().to_lowercase().parse().map_err(|_| format!("there is no skill named {name:?}; {}", advice()))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SkillLevel {
    #[default]
    Restricted,
    Unskilled,
    Basic,
    Skilled,
    Expert,
    Master,
    GrandMaster,
}
