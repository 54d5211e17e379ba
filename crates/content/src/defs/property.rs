//! Everything that a creature can have or suffer for a while, or by grace of what it wears.

use enum_map::Enum;
use enumset::{EnumSet, EnumSetType};
use serde::{Deserialize, Serialize};

pub type Properties = EnumSet<Property>;

#[derive(Debug, EnumSetType, Enum, Serialize, Deserialize)]
#[enumset(serialize_repr = "list")]
#[serde(rename_all = "kebab-case")]
pub enum Property {
    FireResistance,
    ColdResistance,
    SleepResistance,
    DisintegrationResistance,
    ShockResistance,
    PoisonResistance,
    AcidResistance,
    StoningResistance,
    DrainResistance,
    SicknessResistance,
    MagicResistance,
    HallucinationResistance,
    LycanthropyResistance,
    BlindingResistance,
    Invulnerable,

    Stunned,
    Confused,
    Blinded,
    /// Blind for as long as something is worn over the eyes.
    Blindfolded,
    Deaf,
    Sick,
    FoodPoisoned,
    Stoning,
    Strangled,
    Sliming,
    Vomiting,
    SlipperyFingers,
    Hallucinating,
    Fumbling,
    WoundedLegs,
    Sleepy,
    Hunger,

    SeeInvisible,
    Telepathy,
    Warning,
    WarningOfTarget,
    Searching,
    Clairvoyance,
    Infravision,
    XRayVision,
    MonsterDetection,
    FoodDetection,

    Adornment,
    Invisible,
    Displacement,
    Stealth,
    AggravateMonsters,
    Conflict,

    Jumping,
    Teleportitis,
    TeleportControl,
    Levitation,
    Flying,
    WaterWalking,
    Swimming,
    MagicalBreathing,
    Phasing,

    SlowDigestion,
    HalfSpellDamage,
    HalfPhysicalDamage,
    Regeneration,
    EnergyRegeneration,
    Protection,
    ProtectionFromShapeChangers,
    Polymorphitis,
    PolymorphControl,
    Unchanging,
    Fast,
    /// Speed from boots, a potion or a spell.
    VeryFast,
    Slow,
    Reflection,
    FreeAction,
    SustainAbility,
    LifeSaving,
    Luck,
}
