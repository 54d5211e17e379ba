//! Species and kinds of item as NLE's tables give them, under its names for the fields.

use luckstone_content::{Generation, Id, ItemClass, ItemDef, ItemKind, ItemTrait, Properties, Property};
use luckstone_content::{Size, Species, Trait, Voice};

/// Sets of flags, each as runs of consecutive bits: the first bit of the run, and what each stands for.
type Flags<T> = &'static [(u32, &'static [T])];

#[rustfmt::skip]
const TRAITS: [Flags<Trait>; 3] = {
    use Trait::*;
    [
        &[(0, &[
            Flies, Swims, Amorphous, PassesWalls, Clings, Tunnels, NeedsPick, HidesUnder, Hides, Amphibious, Breathless,
            CannotCarry, Eyeless, Handless, Limbless, Headless, Mindless, Humanoid, Animal, Slithers, Unsolid,
            ThickHide, LaysEggs, Regenerates, SeesInvisible, Teleports, TeleportControl, Acidic, Poisonous, Carnivore,
            Herbivore, Metallivore,
        ])],
        &[
            (0, &[
                NoPolymorph, Undead, Were, Human, Elf, Dwarf, Gnome, Orc, Demon, Mercenary, Lord, Prince, Minion, Giant,
                Shapeshifter,
            ]),
            (16, &[
                Male, Female, Neuter, ProperName, AlwaysHostile, AlwaysPeaceful, Domestic, Wanders, Follows, Nasty,
                Strong, ThrowsRocks, LikesGold, LikesGems, Collects, LikesMagic,
            ]),
        ],
        &[
            (0, &[WantsAmulet, WantsBell, WantsBook, WantsCandelabrum, WantsQuestArtifact]),
            (6, &[WaitsToSeeHero, WaitsUntilAdjacent, Infravision, Infravisible, Displaces]),
        ],
    ]
};

const GENERATION: Flags<Generation> = {
    use Generation::*;
    &[
        (4, &[NoCorpse, Genocidable, LargeGroups, SmallGroups]),
        (9, &[NeverRandom, OnlyInGehennom, NotInGehennom, Unique]),
    ]
};

/// In the order of NLE's numbers for them, from 1. The first eight are also its bits for resistances.
#[rustfmt::skip]
const PROPERTIES: [Property; 67] = {
    use Property::*;
    [
        FireResistance, ColdResistance, SleepResistance, DisintegrationResistance, ShockResistance, PoisonResistance,
        AcidResistance, StoningResistance, DrainResistance, SicknessResistance, Invulnerable, MagicResistance, Stunned,
        Confused, Blindfolded, Deaf, Sick, Stoning, Strangled, Vomiting, SlipperyFingers, Sliming, Hallucinating,
        HallucinationResistance, Fumbling, WoundedLegs, Sleepy, Hunger, SeeInvisible, Telepathy, Warning,
        WarningOfTarget, WarningOfTarget, Searching, Clairvoyance, Infravision, MonsterDetection, Adornment, Invisible,
        Displacement, Stealth, AggravateMonsters, Conflict, Jumping, Teleportitis, TeleportControl, Levitation, Flying,
        WaterWalking, Swimming, MagicalBreathing, Phasing, SlowDigestion, HalfSpellDamage, HalfPhysicalDamage,
        Regeneration, EnergyRegeneration, Protection, ProtectionFromShapeChangers, Polymorphitis, PolymorphControl,
        Unchanging, VeryFast, Reflection, FreeAction, SustainAbility, LifeSaving,
    ]
};
const RESISTANCES: Flags<Property> = &[(0, PROPERTIES.split_at(8).0)];

pub fn class_number(class: ItemClass) -> u8 {
    class as u8 + 1
}

/// The numbers of a `permonst`.
pub fn species_figures(species: &Species) -> [(&'static str, i64); 16] {
    let traits = |flags| bits(flags, |wanted| species.is(wanted));
    let resistances = |properties: Properties| bits(RESISTANCES, |wanted| properties.contains(wanted));
    [
        ("mlet", species.class as i64 + 1),
        ("mlevel", species.level.into()),
        ("mmove", species.speed.into()),
        ("ac", species.armor_class.into()),
        ("mr", species.magic_resistance.into()),
        ("geno", bits(GENERATION, |wanted| species.generation.contains(wanted)) | i64::from(species.frequency)),
        ("cwt", species.weight.into()),
        ("cnutrit", species.nutrition.into()),
        ("msound", species.voice as i64 + i64::from(species.voice as u8 >= Voice::Shriek as u8)),
        ("msize", if species.size == Size::Gigantic { 7 } else { species.size as i64 }),
        ("mresists", resistances(species.resists)),
        ("mconveys", resistances(species.conveys)),
        ("mflags1", traits(TRAITS[0])),
        ("mflags2", traits(TRAITS[1])),
        ("mflags3", traits(TRAITS[2])),
        ("difficulty", species.difficulty.into()),
    ]
}

/// The numbers of an `objclass`.
pub fn item_figures(kind: ItemKind, def: &ItemDef) -> [(&'static str, i64); 9] {
    // NLE's table credits blindness to the potion and not to eyewear, and is read before rings get their odds.
    let confers = match kind {
        ItemKind::POTION_OF_BLINDNESS => Some(Property::Blindfolded),
        ItemKind::BLINDFOLD | ItemKind::TOWEL => None,
        _ => def.confers,
    };
    let property = PROPERTIES.iter().position(|&property| Some(property) == confers);
    let probability = if def.class == ItemClass::Ring { 0 } else { def.probability };
    [
        ("oc_name_idx", kind.index() as i64),
        ("oc_descr_idx", kind.index() as i64),
        ("oc_oprop", property.map_or(0, |index| index as i64 + 1)),
        ("oc_class", class_number(def.class).into()),
        ("oc_delay", def.delay.into()),
        ("oc_color", def.color as i64),
        ("oc_prob", probability.into()),
        ("oc_weight", def.weight.into()),
        ("oc_cost", def.cost.into()),
    ]
}

/// A spare appearance has no name.
pub fn item_name(def: &ItemDef) -> Option<&str> {
    (!def.is(ItemTrait::Spare)).then_some(&def.short_name)
}

fn bits<T: Copy>(flags: Flags<T>, is_set: impl Fn(T) -> bool) -> i64 {
    let numbered = flags.iter().flat_map(|&(first, run)| (first..).zip(run));
    numbered.filter(|&(_, &flag)| is_set(flag)).map(|(bit, _)| 1 << bit).sum()
}
