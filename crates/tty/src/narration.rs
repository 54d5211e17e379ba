//! The map in words, for those who read and do not look: what is where, as seen from the hero.

use luckstone_world::{Direction, Feature, Glyph, Pos, Rect, World};

/// In the order of `Direction::ALL`.
const BEARINGS: [&str; 8] = ["west", "north-west", "north", "north-east", "east", "south-east", "south", "south-west"];

/// What a square that is worth a mention shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sight {
    Creature,
    Item,
    /// A door, stairs, furniture or a trap.
    Landmark,
}

/// Lines such as "jackal: 1 north, 3 east", nearest first.
pub fn sightings(world: &World, wanted: Sight) -> impl Iterator<Item = String> {
    let hero = world.hero_pos();
    let is_wanted = |&pos: &Pos| pos != hero && sight_of(world.shown(pos)) == Some(wanted);
    let mut squares: Vec<Pos> = Rect::MAP.squares().filter(is_wanted).collect();
    squares.sort_by_key(|pos| pos.distance_squared(hero));
    squares.into_iter().map(move |pos| format!("{}: {}", world.describe_square(pos), whereabouts(hero, pos)))
}

/// What the hero stands on, as far as they know, and then a line for each square around: "north: wall".
pub fn surroundings(world: &World) -> impl Iterator<Item = String> {
    let hero = world.hero_pos();
    let around = Direction::ALL.into_iter().map(move |direction| {
        let pos = hero + direction;
        let text = if pos.on_map() { world.describe_square(pos) } else { String::new() };
        format!("{}: {}", BEARINGS[direction as usize], if text.is_empty() { "rock or unexplored" } else { &text })
    });
    let ground = crate::feature_number(world.ground_glyph(hero)).map(|number| crate::FEATURES[number].1);
    ground.filter(|name| !name.is_empty()).map(|name| format!("here: {name}")).into_iter().chain(around)
}

/// "2 north, 5 west".
pub fn whereabouts(from: Pos, to: Pos) -> String {
    let legs = [(to.y - from.y, "south", "north"), (to.x - from.x, "east", "west")];
    let words = legs
        .iter()
        .filter(|leg| leg.0 != 0)
        .map(|&(steps, forth, back)| format!("{} {}", steps.abs(), if steps > 0 { forth } else { back }));
    if from == to { "here".to_owned() } else { words.collect::<Vec<_>>().join(", ") }
}

pub(crate) fn sight_of(glyph: Glyph) -> Option<Sight> {
    use Feature::*;
    match glyph {
        Glyph::Monster(_) | Glyph::Pet(_) | Glyph::Detected(_) | Glyph::Ridden(_) => Some(Sight::Creature),
        Glyph::Unseen | Glyph::Warning(_) => Some(Sight::Creature),
        Glyph::Object(_) | Glyph::Corpse(_) | Glyph::Statue(_) => Some(Sight::Item),
        Glyph::Trap(_) => Some(Sight::Landmark),
        Glyph::Terrain(
            Doorway
            | OpenDoor { .. }
            | ClosedDoor { .. }
            | LoweredBridge { .. }
            | RaisedBridge { .. }
            | StairsUp
            | StairsDown
            | LadderUp
            | LadderDown
            | Altar
            | Grave
            | Throne
            | Sink
            | Fountain
            | Forge,
        ) => Some(Sight::Landmark),
        Glyph::Terrain(_) | Glyph::Innards(..) => None,
    }
}
