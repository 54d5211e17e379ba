//! A species of monster.

use std::collections::BTreeMap;

use enumset::{EnumSet, EnumSetType};
use serde::{Deserialize, Serialize};

use super::{Attack, Birth, Color, Habit, Harm, Means, MonsterClass, Properties, Property};
use crate::ids::{ItemKind, LoadoutId, SpeciesId};
use crate::pack::Definition;

const MAX_ATTACKS: usize = 6;
const HIGHEST_TRUE_LEVEL: u8 = 49;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Species {
    /// The key, unless two species share a name.
    #[serde(default)]
    pub name: String,
    pub class: MonsterClass,
    pub color: Color,
    /// Above 49 this encodes fixed hit points, 2 × (level − 6), of which the real level is a quarter.
    pub level: u8,
    /// Twelve is one move a turn.
    pub speed: u8,
    pub armor_class: i8,
    /// In percent.
    #[serde(default)]
    pub magic_resistance: u8,
    /// Positive for lawful, negative for chaotic, −128 for none.
    #[serde(default)]
    pub alignment: i8,
    pub difficulty: u8,
    /// The weight in random generation.
    #[serde(default)]
    pub frequency: u8,
    #[serde(default)]
    pub generation: EnumSet<Generation>,
    #[serde(default)]
    pub attacks: Vec<Attack>,
    pub weight: u16,
    pub nutrition: u16,
    pub size: Size,
    pub voice: Voice,
    #[serde(default)]
    pub resists: Properties,
    /// The resistances that its corpse can give.
    #[serde(default)]
    pub conveys: Properties,
    #[serde(default)]
    pub traits: EnumSet<Trait>,
    pub grows_into: Option<SpeciesId>,
    /// Whose corpse it leaves, if not its own.
    pub corpse_of: Option<SpeciesId>,
    /// What it attacks on meeting, unprovoked.
    pub preys_on: Option<SpeciesId>,
    /// A were-creature's other shape.
    pub other_form: Option<SpeciesId>,
    /// Those that answer a were-creature's call, by their odds.
    #[serde(default)]
    pub pack: BTreeMap<SpeciesId, u8>,
    /// A shapeshifter takes a shape with the first of these traits whose chance comes up, or else any shape.
    #[serde(default)]
    pub apes: Vec<(Trait, crate::odds::Chance)>,
    /// A vampire's other shapes, by their odds.
    #[serde(default)]
    pub guises: BTreeMap<SpeciesId, u8>,
    /// What it really is.
    pub transforms: Option<Transformation>,
    /// What it leaves besides, or for want of, a corpse.
    #[serde(default)]
    pub remains: Vec<Remains>,
    #[serde(default)]
    pub born: Birth,
    pub loadout: Option<LoadoutId>,
    /// What it is dealt besides its loadout.
    #[serde(default)]
    pub gear: Vec<super::Gear>,
    /// Added to its chance of landing a blow.
    #[serde(default)]
    pub to_hit: i8,
    pub prowess: Option<super::Prowess>,
    pub attack_bonus: Option<super::AttackBonus>,
    /// Taken off every blow that it suffers.
    #[serde(default)]
    pub reduction: u8,
    pub command: Option<super::Leadership>,
    /// Those that it fights on sight, and that fight it.
    #[serde(default)]
    pub grudges: Vec<SpeciesId>,
    /// How often its weapon drives the victim back a square.
    pub knocks_back: Option<crate::odds::Chance>,
    /// A template sets this.
    pub breed: Option<Breed>,
    /// Those that are made in its place.
    #[serde(skip)]
    pub breeds: Vec<SpeciesId>,
    /// The least gold that may buy off a mercenary.
    pub bribe: Option<u32>,
    /// Every property that comes with the body.
    #[serde(skip)]
    pub innate: Properties,
    #[serde(skip)]
    pub habits: EnumSet<Habit>,
}

/// One of the races that a species comes in. All are counted, and genocided, as that species.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Breed {
    pub of: SpeciesId,
    /// It is no longer drawn once this is genocided or extinct.
    pub stock: Option<SpeciesId>,
    /// On a level with this trait, only the breeds that name it are drawn.
    pub native_to: Option<super::LevelTrait>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Transformation {
    pub into: SpeciesId,
    pub level: Option<u8>,
    /// What it is dealt as it changes.
    #[serde(default)]
    pub gear: Vec<super::Gear>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Remains {
    pub item: ItemKind,
    pub count: crate::odds::Dice,
    pub chance: Option<crate::odds::Chance>,
}

impl Species {
    #[inline]
    pub fn is(&self, wanted: Trait) -> bool {
        self.traits.contains(wanted)
    }

    pub fn attack_by(&self, means: Means) -> Option<&Attack> {
        self.attacks.iter().find(|attack| attack.means == means)
    }

    pub fn does(&self, harm: Harm) -> bool {
        self.attacks.iter().any(|attack| attack.harm == harm)
    }

    pub fn is_unique(&self) -> bool {
        self.generation.contains(Generation::Unique)
    }

    pub fn has_hands(&self) -> bool {
        !self.is(Trait::Handless)
    }

    pub fn is_large(&self) -> bool {
        self.size >= Size::Large
    }

    /// Whether holy water burns it.
    pub fn is_unholy(&self) -> bool {
        !self.traits.is_disjoint(Trait::Undead | Trait::Demon | Trait::Were)
    }

    /// Whether death magic has no hold on it.
    pub fn is_deathless(&self) -> bool {
        self.is_lifeless() || self.is(Trait::Demon) || self.is(Trait::Deathless)
    }

    /// Whether it is destroyed rather than killed.
    pub fn is_lifeless(&self) -> bool {
        self.traits.contains(Trait::Undead) || self.is(Trait::Lifeless)
    }
}

impl Definition for Species {
    fn complete(&mut self, key: &str) -> Result<(), String> {
        if self.attacks.len() > MAX_ATTACKS {
            return Err(format!("has more than the limit of {MAX_ATTACKS} attacks"));
        }
        if self.transforms.as_ref().and_then(|change| change.level).is_some_and(|level| level > HIGHEST_TRUE_LEVEL) {
            return Err(format!("`transforms.level` is at most {HIGHEST_TRUE_LEVEL}"));
        }
        if self.name.is_empty() {
            self.name = key.to_owned();
        }
        let implied = [
            (Trait::Flies, Property::Flying),
            (Trait::Swims, Property::Swimming),
            (Trait::PassesWalls, Property::Phasing),
            (Trait::Regenerates, Property::Regeneration),
            (Trait::SeesInvisible, Property::SeeInvisible),
            (Trait::Infravision, Property::Infravision),
            (Trait::Teleports, Property::Teleportitis),
            (Trait::TeleportControl, Property::TeleportControl),
            (Trait::Telepathic, Property::Telepathy),
            (Trait::Undead, Property::DrainResistance),
            (Trait::Demon, Property::DrainResistance),
            (Trait::Were, Property::DrainResistance),
        ];
        self.habits = self.derive_habits();
        self.innate = self.resists;
        self.innate.extend(implied.into_iter().filter(|&(cause, _)| self.traits.contains(cause)).map(|(_, gift)| gift));
        Ok(())
    }
}

#[derive(Debug, EnumSetType, Serialize, Deserialize)]
#[enumset(serialize_repr = "list")]
#[serde(rename_all = "kebab-case")]
pub enum Generation {
    SmallGroups,
    LargeGroups,
    Genocidable,
    NeverRandom,
    NoCorpse,
    NotInGehennom,
    OnlyInGehennom,
    Unique,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Size {
    Tiny,
    Small,
    Medium,
    Large,
    Huge,
    Gigantic,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Voice {
    Silent,
    Bark,
    Mew,
    Roar,
    Growl,
    Squeak,
    Squawk,
    Hiss,
    Buzz,
    Grunt,
    Neigh,
    Wail,
    Gurgle,
    Burble,
    Shriek,
    Bones,
    Laugh,
    Mumble,
    Imitate,
    Humanoid,
    Arrest,
    Soldier,
    Guard,
    Djinni,
    Nurse,
    Seduce,
    Vampire,
    Bribe,
    Cuss,
    Rider,
    Leader,
    Nemesis,
    Guardian,
    Sell,
    Oracle,
    Priest,
    Spell,
    Were,
    Boast,
}

#[derive(Debug, EnumSetType, Serialize, Deserialize)]
#[enumset(serialize_repr = "list")]
#[serde(rename_all = "kebab-case")]
pub enum Trait {
    // The body.
    Flies,
    Floats,
    Swims,
    Amorphous,
    PassesWalls,
    Clings,
    Tunnels,
    NeedsPick,
    HidesUnder,
    Hides,
    Amphibious,
    Breathless,
    CannotCarry,
    Eyeless,
    Handless,
    Limbless,
    Headless,
    Mindless,
    Humanoid,
    Animal,
    Slithers,
    Unsolid,
    Whirly,
    Fiery,
    ThickHide,
    LaysEggs,
    Regenerates,
    SeesInvisible,
    Teleports,
    TeleportControl,
    Telepathic,
    Infravision,
    Infravisible,
    Glows,
    Strong,
    Lifeless,
    /// Death magic has no hold on it, though it lives.
    Deathless,
    NoDiagonals,
    PetrifiesOnTouch,
    HatesSilver,
    HatesIron,
    MetalBody,
    Horned,
    /// Too many arms, or wings, for armour.
    OddlyBuilt,
    /// Armour is made to its measure, however large it is.
    Tailored,
    /// Its way of moving stuns a hero who takes its form.
    Giddy,
    SpinsWebs,
    SlithersUnderDoors,
    /// Destroys a locked door rather than go round.
    BreaksLocks,
    /// Too strong for a web, as giants and grown dragons are in any case.
    TearsWebs,
    BreedsInWater,
    GrowsATail,
    /// Fire is the end of it.
    Kindling,
    /// Decay is the end of it.
    Perishable,
    // As food, and at table.
    Acidic,
    Poisonous,
    NeverRots,
    Vegan,
    Vegetarian,
    Carnivore,
    Herbivore,
    Metallivore,
    EatsOrganics,
    // Kinship.
    NoPolymorph,
    Undead,
    Were,
    Human,
    Elf,
    Dwarf,
    Gnome,
    Orc,
    Demon,
    Mercenary,
    Watch,
    Lord,
    Prince,
    Minion,
    Giant,
    Shapeshifter,
    /// One of the nasty things that a mage calls up.
    Summoned,
    Adventurer,
    Male,
    Female,
    Neuter,
    ProperName,
    // Temper.
    AlwaysHostile,
    AlwaysPeaceful,
    Domestic,
    Wanders,
    Erratic,
    Follows,
    Nasty,
    ThrowsRocks,
    LikesGold,
    LikesGems,
    Collects,
    LikesMagic,
    KeepsOutOfLine,
    WantsAmulet,
    WantsBell,
    WantsBook,
    WantsCandelabrum,
    WantsQuestArtifact,
    WaitsToSeeHero,
    WaitsUntilAdjacent,
    Displaces,
    /// A demon that calls on no other.
    FightsAlone,
    /// Even the stealthy mostly wake it.
    Wary,
    /// Teleports instead of walking, one time in five.
    Blinks,
    /// Finds an unseen hero who has gold.
    SmellsGold,
    /// Makes nothing of Elbereth.
    Unlettered,
    /// Hunts the hero through any lock, fright or conflict, and the Amulet to any level.
    Relentless,
}
