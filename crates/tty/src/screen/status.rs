//! The figures on the status lines.

use enum_map::EnumMap;
use enumset::enum_set;
use luckstone_content::{Alignment, Attribute, ItemKind, LevelTrait, Properties, Property, SpeciesId};
use luckstone_world::{Depth, Encumbrance, HERO, Holder, Hunger, ItemId, Turn, World};

/// Each condition's word and its causes, in the order of the status line and of NLE's bits.
const CONDITIONS: [(&str, Properties); 13] = [
    ("Stone", enum_set!(Property::Stoning)),
    ("Slime", enum_set!(Property::Sliming)),
    ("Strngl", enum_set!(Property::Strangled)),
    ("FoodPois", enum_set!(Property::FoodPoisoned)),
    ("TermIll", enum_set!(Property::Sick)),
    ("Blind", enum_set!(Property::Blinded | Property::Blindfolded)),
    ("Deaf", enum_set!(Property::Deaf)),
    ("Stun", enum_set!(Property::Stunned)),
    ("Conf", enum_set!(Property::Confused)),
    ("Hallu", enum_set!(Property::Hallucinating)),
    ("Lev", enum_set!(Property::Levitation)),
    ("Fly", enum_set!(Property::Flying)),
    ("Ride", enum_set!()),
];

const RIDING_BIT: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Status {
    pub attributes: EnumMap<Attribute, i32>,
    /// Strength on the scale of the other attributes.
    pub strength_rating: i32,
    pub alignment: Alignment,
    pub score: u64,
    pub depth: Depth,
    /// What the level is called, and the number that follows, where that is not its depth.
    pub place: Option<(&'static str, Option<u8>)>,
    pub gold: u32,
    pub gold_symbol: u8,
    pub hp: i32,
    pub max_hp: i32,
    pub energy: i32,
    pub max_energy: i32,
    pub armor_class: i32,
    pub level: i32,
    /// Only in a monster's form.
    pub hit_dice: Option<u8>,
    pub experience: u64,
    /// What the hero is called after, with the level.
    pub species: SpeciesId,
    pub gender: luckstone_content::Gender,
    pub turn: Turn,
    pub hunger: Hunger,
    pub encumbrance: Encumbrance,
    /// A bit for each condition.
    pub conditions: u16,
}

impl Status {
    pub(super) fn condition_words(&self) -> impl Iterator<Item = &'static str> {
        let bits = self.conditions;
        CONDITIONS.iter().enumerate().filter(move |(bit, _)| bits >> bit & 1 == 1).map(|(_, (word, _))| *word)
    }
}

/// Reads the status, going through the pack only when something that matters has changed.
#[derive(Clone, Debug, Default)]
pub struct StatusWatch(Option<(Causes, Carried)>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Causes {
    item_revision: u64,
    footing: luckstone_world::Footing,
    /// A change of form can wait at `--More--` before it has raised the revision.
    body: (SpeciesId, bool),
    base: EnumMap<Attribute, i32>,
    temporary: EnumMap<Attribute, i32>,
    protection: i32,
}

/// What depends on the pack.
#[derive(Clone, Copy, Debug)]
struct Carried {
    attributes: EnumMap<Attribute, i32>,
    strength_rating: i32,
    gold: u32,
    gold_with_bagged: u64,
    armor_class: i32,
    encumbrance: Encumbrance,
    conditions: u16,
}

impl StatusWatch {
    #[inline]
    pub fn read(&mut self, world: &World) -> Status {
        let hero = &world.hero;
        let causes = Causes {
            item_revision: world.item_revision(),
            footing: world.footing(),
            body: (world[HERO].species, world.is_polymorphed()),
            base: hero.attributes.base,
            temporary: hero.attributes.temporary,
            protection: world.divine_protection() + hero.magic.haze.points,
        };
        let carried = match &self.0 {
            Some((known, carried)) if *known == causes => carried,
            _ => &self.0.insert((causes, Carried::of(world))).1,
        };
        Status {
            attributes: carried.attributes,
            strength_rating: carried.strength_rating,
            alignment: hero.alignment,
            score: score_so_far(world, carried.gold_with_bagged),
            depth: world.depth(),
            place: place(world),
            gold: carried.gold,
            gold_symbol: if world.is_here(LevelTrait::Rogue) { b'*' } else { b'$' },
            hp: world[HERO].hp.max(0),
            max_hp: world[HERO].max_hp,
            energy: hero.energy,
            max_energy: hero.max_energy,
            armor_class: carried.armor_class,
            level: world.hero_level(),
            hit_dice: hero.form.map(|_| world.species(HERO).level),
            experience: hero.experience,
            species: world[HERO].species,
            gender: world[HERO].gender,
            turn: world.turn,
            hunger: hero.hunger,
            encumbrance: carried.encumbrance,
            conditions: carried.conditions,
        }
    }
}

impl Carried {
    fn of(world: &World) -> Self {
        let active = world[HERO].properties.active();
        let bit = |(bit, (_, causes)): (usize, &(&str, Properties))| u16::from(!active.is_disjoint(*causes)) << bit;
        Self {
            attributes: EnumMap::from_fn(|attribute| world.attribute(attribute)),
            strength_rating: world.strength_rating(),
            gold: world.gold(HERO),
            gold_with_bagged: gold_in(world, Holder::Pack(HERO)),
            armor_class: world.armor_class(HERO),
            encumbrance: world.encumbrance(),
            conditions: CONDITIONS.iter().enumerate().map(bit).sum::<u16>()
                | u16::from(world.steed().is_some()) << RIDING_BIT,
        }
    }
}

fn gold_in(world: &World, holder: Holder) -> u64 {
    let worth = |item: ItemId| match world[item].kind {
        ItemKind::GOLD_PIECE => world[item].quantity.into(),
        _ => gold_in(world, Holder::Container(item)),
    };
    world.held_by(holder).map(worth).sum()
}

#[inline]
fn place(world: &World) -> Option<(&'static str, Option<u8>)> {
    let id = world.level.id;
    if id.branch == luckstone_content::BranchId::MAIN {
        return None;
    }
    let own = world.landmark_of(id).and_then(|landmark| landmark.label.as_deref()).map(|label| (label, None));
    own.or(world.branch().label.as_deref().map(|label| (label, Some(id.number))))
}

fn score_so_far(world: &World, gold: u64) -> u64 {
    let record = &world.hero.record;
    let for_depth = 50 * (record.deepest - 1).max(0) + 1000 * (record.deepest - 20).clamp(0, 10);
    record.points + gold.saturating_sub(record.starting_gold.into()) + for_depth as u64
}
