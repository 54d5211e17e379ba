//! What the language calls terrain, monsters, items, traps and rooms.

use enumset::EnumSet;
use luckstone_content::{Content, ItemClass, ItemKind, ItemPropertyId, Material, MonsterClass, ShopKind, SpeciesId};
use luckstone_world::{Cover, Door, DoorState, Feature, RoomKind, Terrain, TrapKind, WallShape};

use crate::values::Tile;

/// How alike a known name must be to be suggested.
const LIKENESS: f64 = 0.8;
const TRAPS: [(&str, TrapKind); 12] = [
    ("arrow", TrapKind::Arrow),
    ("dart", TrapKind::Dart),
    ("falling rock", TrapKind::FallingRock),
    ("board", TrapKind::SqueakyBoard),
    ("bear", TrapKind::Bear),
    ("rolling boulder", TrapKind::RollingBoulder),
    ("sleep gas", TrapKind::SleepingGas),
    ("rust", TrapKind::Rust),
    ("fire", TrapKind::Fire),
    ("teleport", TrapKind::Teleport),
    ("level teleport", TrapKind::LevelTeleport),
    ("anti magic", TrapKind::AntiMagic),
];
const ROOMS: [(&str, RoomKind); 24] = [
    ("ordinary", RoomKind::Ordinary),
    ("delphi", RoomKind::Ordinary),
    ("throne", RoomKind::Court),
    ("swamp", RoomKind::Swamp),
    ("vault", RoomKind::Vault),
    ("beehive", RoomKind::Beehive),
    ("morgue", RoomKind::Morgue),
    ("barracks", RoomKind::Barracks),
    ("zoo", RoomKind::Zoo),
    ("temple", RoomKind::Temple),
    ("anthole", RoomKind::Anthole),
    ("cocknest", RoomKind::CockatriceNest),
    ("leprehall", RoomKind::LeprechaunHall),
    ("shop", RoomKind::Shop(ShopKind::GENERAL_STORE)),
    ("armor shop", RoomKind::Shop(ShopKind::USED_ARMOR_DEALERSHIP)),
    ("scroll shop", RoomKind::Shop(ShopKind::SECOND_HAND_BOOKSTORE)),
    ("potion shop", RoomKind::Shop(ShopKind::LIQUOR_EMPORIUM)),
    ("weapon shop", RoomKind::Shop(ShopKind::ANTIQUE_WEAPONS_OUTLET)),
    ("food shop", RoomKind::Shop(ShopKind::DELICATESSEN)),
    ("ring shop", RoomKind::Shop(ShopKind::JEWELERS)),
    ("wand shop", RoomKind::Shop(ShopKind::QUALITY_APPAREL_AND_ACCESSORIES)),
    ("tool shop", RoomKind::Shop(ShopKind::HARDWARE_STORE)),
    ("book shop", RoomKind::Shop(ShopKind::RARE_BOOKS)),
    ("candle shop", RoomKind::Shop(ShopKind::LIGHTING_STORE)),
];
const FEATURES: [(&str, Feature); 16] = [
    ("staircase up", Feature::StairsUp),
    ("staircase down", Feature::StairsDown),
    ("ladder up", Feature::LadderUp),
    ("ladder down", Feature::LadderDown),
    ("altar", Feature::Altar),
    ("grave", Feature::Grave),
    ("opulent throne", Feature::Throne),
    ("sink", Feature::Sink),
    ("fountain", Feature::Fountain),
    ("water", Feature::Pool),
    ("tree", Feature::Tree),
    ("iron bars", Feature::Bars),
    ("wall", Feature::Wall(WallShape::Vertical)),
    ("doorway", Feature::Doorway),
    ("open door", Feature::OpenDoor { in_horizontal_wall: false }),
    ("closed door", Feature::ClosedDoor { in_horizontal_wall: false, look: luckstone_world::DoorLook::Plain }),
];

pub(crate) fn tile(symbol: char) -> Result<Tile, String> {
    let door = |state| Door { state, trapped: false, in_horizontal_wall: false };
    Ok(Tile::Terrain(match symbol {
        ' ' => Terrain::Stone,
        '#' => Terrain::Corridor,
        'H' => Terrain::SecretCorridor,
        '.' => Terrain::Floor,
        '-' => Terrain::Wall(WallShape::Horizontal),
        '|' => Terrain::Wall(WallShape::Vertical),
        '+' => Terrain::Door(door(DoorState::Missing)),
        'S' => Terrain::SecretDoor(door(DoorState::Closed)),
        '{' => Terrain::Fountain,
        '\\' => Terrain::Throne,
        'K' => Terrain::Sink,
        '}' => Terrain::Moat,
        'P' => Terrain::Pool,
        'W' => Terrain::Water,
        'L' => Terrain::Lava,
        'I' => Terrain::Ice { over_moat: true },
        'A' => Terrain::Air,
        'C' => Terrain::Cloud,
        'T' => Terrain::Tree,
        'F' => Terrain::Bars,
        ',' => return Ok(Tile::Covered(Cover::Grass)),
        '~' => return Ok(Tile::Covered(Cover::Sand)),
        ':' => return Ok(Tile::Covered(Cover::Soil)),
        'B' => return Ok(Tile::Boundary),
        'x' => return Ok(Tile::Transparent),
        'w' => return Ok(Tile::AnyWall),
        _ => return Err(format!("{symbol:?} stands for no terrain")),
    }))
}

pub(crate) fn monster_class(symbol: char) -> Result<MonsterClass, String> {
    MonsterClass::from_symbol(symbol).ok_or_else(|| format!("{symbol:?} is no class of monster"))
}

pub(crate) fn item_class(symbol: char) -> Result<ItemClass, String> {
    ItemClass::from_symbol(symbol).ok_or_else(|| format!("{symbol:?} is no class of item"))
}

pub(crate) fn species(content: &Content, class: Option<MonsterClass>, name: &str) -> Result<SpeciesId, String> {
    let keyed = content.find::<SpeciesId>(name);
    if let Some(id) = keyed.filter(|&id| class.is_none_or(|class| content.species[id].class == class)) {
        return Ok(id);
    }
    let members = content.species.iter().filter(|(_, species)| class.is_none_or(|class| species.class == class));
    find(
        if class.is_some() { "monster of that class" } else { "monster" },
        name,
        members.map(|(id, it)| (&*it.name, id)),
    )
}

/// A potion, scroll, ring, wand or book may go by what follows its "of".
pub(crate) fn item(content: &Content, class: Option<ItemClass>, name: &str) -> Result<ItemKind, String> {
    use ItemClass::*;
    let keyed = content.find::<ItemKind>(name);
    if let Some(kind) = keyed.filter(|&kind| class.is_none_or(|class| content.items[kind].class == class)) {
        return Ok(kind);
    }
    let members = content.items.iter().filter(|(_, def)| class.is_none_or(|class| def.class == class));
    let names = members.flat_map(|(kind, def)| {
        let key = content.key(kind);
        let short = matches!(def.class, Potion | Scroll | Ring | Wand | Spellbook).then(|| key.split_once(" of "));
        [Some(key), Some(&*def.name), short.flatten().map(|(_, short)| short)]
            .into_iter()
            .flatten()
            .map(move |name| (name, kind))
    });
    find(if class.is_some() { "item of that class" } else { "item" }, name, names)
}

pub(crate) fn material(name: &str) -> Result<Material, String> {
    Material::named(name).ok_or_else(|| format!("there is no material named {name:?}"))
}

pub(crate) fn item_property(content: &Content, name: &str) -> Result<ItemPropertyId, String> {
    find("property", name, content.item_properties.iter().map(|(id, it)| (&*it.name, id)))
}

pub(crate) fn trap(name: &str) -> Result<TrapKind, String> {
    let in_play = EnumSet::<TrapKind>::all().into_iter().map(|kind| (kind.name().trim_end_matches(" trap"), kind));
    find("trap", name, TRAPS.into_iter().chain(in_play))
}

pub(crate) fn room(content: &Content, name: &str) -> Result<RoomKind, String> {
    let shops = content.shops.iter().map(|(kind, _)| (content.key(kind), RoomKind::Shop(kind)));
    let health_food = ("health food shop", RoomKind::Shop(ShopKind::HEALTH_FOOD_STORE));
    find("kind of room", name, ROOMS.into_iter().chain([health_food]).chain(shops))
}

pub(crate) fn feature(name: &str) -> Result<Feature, String> {
    find("feature", name, FEATURES.into_iter())
}

fn find<'a, T>(noun: &str, name: &str, known: impl Iterator<Item = (&'a str, T)> + Clone) -> Result<T, String> {
    let wanted = name.trim();
    let found = known.clone().find(|(other, _)| other.eq_ignore_ascii_case(wanted));
    found
        .map(|(_, it)| it)
        .ok_or_else(|| format!("there is no {noun} named {name:?}{}", hint(name, known.map(|it| it.0))))
}

/// "; did you mean ...?", if any of the names is near enough.
pub(crate) fn hint<'a>(name: &str, known: impl Iterator<Item = &'a str>) -> String {
    let name: String = name.to_lowercase().chars().take(100).collect();
    let scored = known.map(|other| (strsim::jaro_winkler(&name, &other.to_lowercase()), other));
    let best = scored.filter(|(score, _)| *score > LIKENESS).max_by(|one, other| one.0.total_cmp(&other.0));
    best.map(|(_, other)| format!("; did you mean {other:?}?")).unwrap_or_default()
}
