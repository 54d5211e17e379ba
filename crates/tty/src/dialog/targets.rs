//! The squares that the cursor's shortcuts visit.

use luckstone_world::{CursorFilter, Direction, Feature, Glyph, Pos, Rect, Region, World};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Target {
    Monster,
    Item,
    Door,
    /// Known ground beside the unknown.
    Unexplored,
    /// Anything but walls and bare ground.
    Interesting,
    /// What the command would accept, if it says.
    Valid,
}

impl Target {
    pub(super) fn of_key(key: u8) -> Option<Self> {
        Some(match key.to_ascii_lowercase() {
            b'm' => Self::Monster,
            b'o' => Self::Item,
            b'd' => Self::Door,
            b'x' => Self::Unexplored,
            b'a' => Self::Interesting,
            b'z' => Self::Valid,
            _ => return None,
        })
    }

    pub(super) fn noun(self) -> &'static str {
        match self {
            Self::Monster => "a monster",
            Self::Item => "an item",
            Self::Door => "a door",
            Self::Unexplored => "an unexplored area",
            Self::Interesting => "anything interesting",
            Self::Valid => "a valid location",
        }
    }

    /// The hero's own square, and the rest outwards from it.
    pub(super) fn stops(self, world: &World, valid: Option<&Region>) -> Vec<Pos> {
        let (hero, filter) = (world.hero_pos(), world.settings.cursor.filter);
        let area = (filter == CursorFilter::InArea).then(|| area_around(world));
        let passes = |pos| match &area {
            Some(area) => area.contains(pos),
            None => filter == CursorFilter::None || world.sees(pos),
        };
        let is_stop = |&pos: &Pos| pos == hero || self.includes(world, valid, pos) && passes(pos);
        let mut stops: Vec<Pos> = Rect::MAP.squares().filter(is_stop).collect();
        stops.sort_by_key(|pos| pos.distance(hero));
        stops
    }

    fn includes(self, world: &World, valid: Option<&Region>, pos: Pos) -> bool {
        let glyph = world.shown(pos);
        match (self, valid) {
            (Self::Monster, _) => matches!(glyph, Glyph::Monster(_) | Glyph::Pet(_) | Glyph::Detected(_)),
            (Self::Item, _) => glyph.is_item(),
            (Self::Door, _) => is_door(glyph),
            (Self::Unexplored, _) => {
                let is_unknown = |near: Pos| near.on_map() && !world.level.explored().contains(near);
                let ground = Glyph::Terrain(world.level.known_ground(pos));
                (is_door(ground) || is_floor(ground) || is_corridor(ground))
                    && Direction::STRAIGHT.into_iter().any(|direction| is_unknown(pos + direction))
            }
            (Self::Valid, Some(valid)) => valid.contains(pos),
            (Self::Interesting | Self::Valid, _) => is_door(glyph) || is_landmark(glyph) && !is_scenery(glyph),
        }
    }
}

/// The room or the corridors that the hero is in, with their doors.
fn area_around(world: &World) -> Region {
    let (hero, ground) = (world.hero_pos(), |pos| Glyph::Terrain(world.level.known_ground(pos)));
    let (mut area, mut open) = (Region::from_iter([hero]), vec![hero]);
    while let Some(pos) = open.pop() {
        for near in pos.neighbours().filter(|near| near.on_map()) {
            let is_solid = matches!(ground(near), Glyph::Terrain(Feature::Blank | Feature::Wall(_)));
            if !area.contains(near) && !is_solid && !is_door(ground(near)) {
                open.push(near);
            }
            area.insert(near);
        }
    }
    area
}

fn is_door(glyph: Glyph) -> bool {
    matches!(glyph, Glyph::Terrain(Feature::Doorway | Feature::OpenDoor { .. } | Feature::ClosedDoor { .. }))
}

fn is_floor(glyph: Glyph) -> bool {
    matches!(glyph, Glyph::Terrain(Feature::Floor | Feature::DarkFloor))
}

fn is_corridor(glyph: Glyph) -> bool {
    matches!(glyph, Glyph::Terrain(Feature::Corridor | Feature::LitCorridor))
}

/// What comes by the acre.
fn is_scenery(glyph: Glyph) -> bool {
    use Feature::*;
    matches!(glyph, Glyph::Terrain(Tree | Bars | Ice | Air | Cloud | Pool | Water | Lava | Covered(_)))
}

pub(super) fn is_landmark(glyph: Glyph) -> bool {
    let is_solid = matches!(glyph, Glyph::Terrain(Feature::Blank | Feature::Wall(_)));
    !(is_solid || is_door(glyph) || is_floor(glyph) || is_corridor(glyph))
}
