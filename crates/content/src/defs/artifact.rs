//! An artifact: one item of some kind, with a name and powers of its own.

use enumset::{EnumSet, EnumSetType};
use serde::{Deserialize, Serialize};

use super::{Alignment, MonsterClass, Properties, Property, Trait};
use crate::ids::{ItemKind, RaceId, RoleId};
use crate::odds::Dice;
use crate::pack::Definition;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Artifact {
    /// The key, such as "The Orb of Fate".
    #[serde(default)]
    pub name: String,
    pub base: ItemKind,
    /// The kinds that it can be besides.
    #[serde(default)]
    pub forms: Vec<ItemKind>,
    /// Where it is dipped to take another of its forms.
    pub reshaped_in: Option<Basin>,
    pub material: Option<super::Material>,
    pub weight: Option<u16>,
    /// Its powers in use are only for a hero who began the game as this.
    pub gender: Option<super::Gender>,
    /// For a hero of its `role`, it has the alignment that they started with instead.
    pub alignment: Option<Alignment>,
    pub role: Option<RoleId>,
    pub race: Option<RaceId>,
    /// Monsters of this species handle it freely.
    pub bearer: Option<crate::ids::SpeciesId>,
    pub cost: u32,
    #[serde(default)]
    pub traits: EnumSet<ArtifactTrait>,
    /// Those that its attack is kept for, that it warns of, and that cannot handle it safely.
    pub foes: Option<Foes>,
    pub attack: Option<ArtifactAttack>,
    /// While it is wielded or, if it can be, worn.
    #[serde(default)]
    pub in_use: Properties,
    /// What its user cannot have from any source.
    #[serde(default)]
    pub blocks: Properties,
    /// Anywhere in the open pack.
    #[serde(default)]
    pub carried: Properties,
    pub invoked: Option<Invocation>,
    /// The colour in which it warns of its foes.
    pub glow: Option<String>,
}

impl Artifact {
    #[inline]
    pub fn is(&self, wanted: ArtifactTrait) -> bool {
        self.traits.contains(wanted)
    }

    pub fn can_be(&self, kind: ItemKind) -> bool {
        self.base == kind || self.forms.contains(&kind)
    }

    /// "Orb of Fate".
    pub fn bare_name(&self) -> &str {
        self.name.strip_prefix("The ").unwrap_or(&self.name)
    }
}

impl Definition for Artifact {
    fn complete(&mut self, key: &str) -> Result<(), String> {
        self.name = key.to_owned();
        if self.in_use.contains(Property::WarningOfTarget) && self.foes.is_none() {
            return Err("needs the field `foes`, to have something to warn of".to_owned());
        }
        Ok(())
    }
}

#[derive(Debug, EnumSetType, Serialize, Deserialize)]
#[enumset(serialize_repr = "list")]
#[serde(rename_all = "kebab-case")]
pub enum ArtifactTrait {
    /// Never found lying about, nor given for a sacrifice.
    NeverRandom,
    /// Made by giving its name to an item of its kind; such a one minds no one's alignment.
    Nameable,
    /// Blasts the wrong hands without fail, and harder.
    Wilful,
    /// The prize of its role's quest, which a hero of that role cannot wish for.
    Quest,
    /// Has no quarrel with those of other roles than its own.
    ServesAnyRole,
    /// Made by dipping an item of its kind in a fountain.
    FromFountain,
    /// Whispers a rumour when wielded or applied.
    Speaks,
    /// Attacks pets and the peaceful unasked.
    Bloodthirsty,
    /// Also strikes to either side of its target.
    Cleaves,
    /// Thrown only from the hand and with the greatest strength; it comes back to a hero of its role.
    Returns,
    /// Gives light while wielded.
    Shines,
    CutsWebs,
    /// Gives its wielder the greatest Constitution.
    Fortifies,
    /// Takes on itself most curses that are laid on its wielder's pack.
    AbsorbsCurses,
    /// Doubles the damage of the spells and beams of a hero of its role who carries it.
    DoublesSpells,
    /// Grows warm in a bare hand near hidden traps.
    SensesTraps,
    /// Its damage is for everyone, though its aim is better only against its foes.
    HarmsAll,
    /// While it is wielded, no demon can call another.
    BafflesDemons,
    /// A hero who is among its foes can wield it, though it may blast them.
    SuffersFoes,
    /// Wielded, it makes spells easier, more skilful and twice as harmful, at a cost in sanity.
    ChannelsSpells,
    /// The crowning gift of a hero of its race and alignment.
    Crowning,
    NoWish,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Basin {
    Forge,
    Fountain,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Foes {
    Kin(Trait),
    Class(MonsterClass),
    OtherAlignments,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ArtifactAttack {
    #[serde(default)]
    pub to_hit: Dice,
    /// Without it, the weapon's damage is doubled.
    pub damage: Option<Dice>,
    pub effect: Option<Smiting>,
    /// Its fire or cold adds half as much against those who resist it, and twice as much against those who resist
    /// only the other; and it is as accurate against all.
    #[serde(default)]
    pub graded: bool,
    #[serde(default)]
    pub adds: Vec<super::ExtraDamage>,
    /// The movement points that a hit takes from its victim.
    #[serde(default)]
    pub slows: u8,
    /// What messages call it as it strikes, if not by its name: "the fiery blade".
    pub called: Option<String>,
}

/// What an artifact's blow does besides its damage. One that is resisted adds no damage either.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Smiting {
    Fire,
    Cold,
    Shock,
    DrainLife,
    /// Probes, stuns, scares or cancels.
    Unbalance,
    Behead,
    Bisect,
    /// Beheads its foes or, failing that, drains their life.
    Execute,
}

/// What `#invoke` does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Invocation {
    /// Gives a property until it is invoked again or leaves the pack.
    Toggle(Property),
    Heal,
    Energize,
    Enlighten,
    Ammunition(ItemKind),
    Untrap,
    Charge,
    LevelTeleport,
    Portal,
    /// Polymorphs what it holds.
    Transmute,
}
