//! What the symbols of the map stand for.

use crate::prelude::*;

/// With more meanings than this, they are not listed.
const MOST_MEANINGS: usize = 4;

/// "d        a dog or other canine (jackal)".
pub(super) fn explain(world: &World, pos: Pos) -> String {
    let (glyph, here) = (world.shown(pos), world.hero_pos());
    let symbol = symbol_of(world, glyph);
    if pos.distance(here) > 1 && (world.engulfer().is_some() || world.is_in_murk()) {
        return format!("{symbol}        unreconnoitered");
    }
    let mut general = meanings(world, symbol);
    match symbol {
        '/' | '-' | '\\' | '|' => general.insert(0, "the interior of a monster".to_owned()),
        '.' => general.retain(|meaning| meaning != class_description(ItemClass::Venom)),
        '@' if pos != here => general.retain(|meaning| meaning != "you"),
        _ => {}
    }
    if matches!(glyph, Glyph::Statue(_)) {
        general.push(class_description(ItemClass::Rock).to_owned());
    }
    let is_plain = general.len() == 1 && matches!(glyph, Glyph::Terrain(_) | Glyph::Unseen | Glyph::Warning(_));
    let particular = match world.describe_square(pos) {
        _ if is_plain && glyph != Glyph::Terrain(Feature::Forge) => String::new(),
        name if !name.is_empty() => format!(" ({name})"),
        _ if !world.level.explored().contains(pos) => " (unexplored)".to_owned(),
        _ if world.terrain(pos).is_solid() => " (stone)".to_owned(),
        _ => " (dark part of a room)".to_owned(),
    };
    let senses = world.monster_at(pos).filter(|&monster| world.can_spot(monster)).and_then(|it| how_seen(world, it));
    format!("{symbol}        {}{particular}{}", listed(&general), senses.unwrap_or_default())
}

/// Nothing is said of a monster that is known by plain sight alone.
fn how_seen(world: &World, monster: Actor) -> Option<String> {
    let (is_seen, is_invisible) = (world.can_see(monster), world.has(monster, Property::Invisible));
    let is_warm = world.has(HERO, Property::Infravision) && world.species(monster).is(Trait::Infravisible);
    let is_in_light = world.sees(world[monster].pos);
    let warning = format!("warned of {}", plural(&world.species(monster).name));
    let senses = [
        (is_seen && is_in_light && !is_invisible, "normal vision"),
        (is_seen && is_invisible, "see invisible"),
        (is_seen && is_warm, "infravision"),
        (world.senses_mind(monster), "telepathy"),
        (world.has(HERO, Property::MonsterDetection), "monster detection"),
        (world.is_warned_of(monster) || world.scents(monster), &warning),
    ];
    let used: Vec<_> = senses.into_iter().filter(|sense| sense.0).map(|sense| sense.1).collect();
    (!matches!(used[..], [] | ["normal vision"])).then(|| format!(" [seen: {}]", used.join(", ")))
}

pub(super) fn listed(meanings: &[String]) -> String {
    if meanings.len() > MOST_MEANINGS { "can be many things".to_owned() } else { meanings.join(" or ") }
}

pub(super) fn symbol_of(world: &World, glyph: Glyph) -> char {
    if let Some(symbol) = glyph.rogue_symbol(world.content).filter(|_| world.is_here(LevelTrait::Rogue)) {
        return symbol;
    }
    match glyph {
        Glyph::Monster(species)
        | Glyph::Pet(species)
        | Glyph::Detected(species)
        | Glyph::Ridden(species)
        | Glyph::Statue(species) => world.content.species[species].class.symbol(),
        Glyph::Object(kind) => world.content.items[kind].class.symbol(),
        Glyph::Corpse(_) => ItemClass::Food.symbol(),
        Glyph::Innards(_, side) => char::from(b"/-\\||\\-/"[usize::from(side % 8)]),
        Glyph::Unseen => MonsterClass::Invisible.symbol(),
        Glyph::Warning(degree) => char::from(b'0' + degree),
        Glyph::Trap(TrapKind::Web) => '"',
        Glyph::Trap(_) => '^',
        Glyph::Terrain(feature) => feature_symbol(feature),
    }
}

fn feature_symbol(feature: Feature) -> char {
    match feature {
        Feature::Blank => ' ',
        Feature::Wall(WallShape::Vertical | WallShape::TeeLeft | WallShape::TeeRight) | Feature::Grave => '|',
        Feature::OpenDoor { in_horizontal_wall: true } => '|',
        Feature::Wall(_) | Feature::OpenDoor { .. } => '-',
        Feature::Doorway | Feature::Floor | Feature::DarkFloor | Feature::Covered(_) => '.',
        Feature::ClosedDoor { .. } => '+',
        Feature::Bars | Feature::Tree | Feature::Corridor | Feature::LitCorridor | Feature::Sink => '#',
        Feature::StairsUp | Feature::LadderUp => '<',
        Feature::StairsDown | Feature::LadderDown => '>',
        Feature::Altar => '_',
        Feature::Throne => '\\',
        Feature::Fountain | Feature::Forge => '{',
        Feature::Pool | Feature::Water | Feature::Lava => '}',
        Feature::Ice | Feature::LoweredBridge { .. } => '.',
        Feature::PoisonCloud | Feature::Cloud | Feature::RaisedBridge { .. } => '#',
        Feature::Air => ' ',
    }
}

/// All that a symbol can stand for.
pub(super) fn meanings(world: &World, symbol: char) -> Vec<String> {
    let is_rogue = world.is_here(LevelTrait::Rogue);
    let is_odd_race = !matches!(world.race().kin, Trait::Human | Trait::Elf) && !world.is_polymorphed();
    let others: &[&str] = match symbol {
        '%' if is_rogue => return vec!["a staircase up".to_owned(), "a staircase down".to_owned()],
        '+' if is_rogue => &["a doorway", "a closed door"],
        ']' if is_rogue => &[class_description(ItemClass::Armor)],
        ',' if is_rogue => &[class_description(ItemClass::Amulet)],
        ':' if is_rogue => &[class_description(ItemClass::Food)],
        '*' if is_rogue => &[class_description(ItemClass::Coin)],
        '@' if is_odd_race => &["you"],
        'I' => return vec!["a remembered, unseen, creature".to_owned()],
        ' ' => &["unexplored", "stone", "the dark part of a room", "air"],
        '|' => &["a wall", "an open door", "a grave"],
        '-' => &["a wall", "an open door"],
        '.' => &["a doorway", "the floor of a room", "the dark part of a room", "ice"],
        '#' => &["iron bars", "a tree", "a corridor", "a sink", "a cloud"],
        '+' => &["a closed door"],
        '<' => &["a staircase up", "a ladder up"],
        '>' => &["a staircase down", "a ladder down"],
        '_' => &["an altar"],
        '\\' => &["an opulent throne"],
        '{' => &["a fountain"],
        '}' => &["water", "molten lava"],
        '^' => &["a trap"],
        '"' => &["a web"],
        '1'..='5' => return vec![warning_name(symbol as u8 - b'0')],
        _ => &[],
    };
    let monster = MonsterClass::from_symbol(symbol).map(|class| an(world.content.class_name(class)));
    let item = ItemClass::from_symbol(symbol).map(class_description);
    monster.into_iter().chain(item.into_iter().chain(others.iter().copied()).map(str::to_owned)).collect()
}

pub(super) fn class_description(class: ItemClass) -> &'static str {
    match class {
        ItemClass::Illegal => "a strange object",
        ItemClass::Weapon => "a weapon",
        ItemClass::Armor => "a suit or piece of armor",
        ItemClass::Ring => "a ring",
        ItemClass::Amulet => "an amulet",
        ItemClass::Tool => "a useful item (pick-axe, key, lamp...)",
        ItemClass::Food => "a piece of food",
        ItemClass::Potion => "a potion",
        ItemClass::Scroll => "a scroll",
        ItemClass::Spellbook => "a spellbook",
        ItemClass::Wand => "a wand",
        ItemClass::Coin => "a pile of coins",
        ItemClass::Gem => "a gem or rock",
        ItemClass::Rock => "a boulder or statue",
        ItemClass::Ball => "an iron ball",
        ItemClass::Chain => "an iron chain",
        ItemClass::Venom => "a splash of venom",
    }
}
