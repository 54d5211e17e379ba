//! Where this game's branches and special levels lie, and which level leads to which.

use enumset::EnumSet;
use luckstone_content::{Alignment, Branch, BranchId, ItemKind, Landmark, LandmarkId, LevelTrait, Passage};
use serde::{Deserialize, Serialize};

use super::{Depth, Level, LevelId, Pos, Rect, Terrain};
use crate::hero::Achievement;
use crate::things::{Actor, HERO, Holder};
use crate::world::World;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Dungeon {
    pub branches: Vec<Extent>,
    pub landmarks: Vec<(LandmarkId, LevelId)>,
    /// The notes, from `A` to `G`, that work the Castle's drawbridge.
    pub tune: [u8; 5],
    /// The stairs to the Sanctum have been opened.
    pub is_invoked: bool,
}

/// A branch as this game has it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Extent {
    pub branch: BranchId,
    pub levels: u8,
    /// The depth of its first level.
    pub top: Depth,
    /// Its end of the way in, and the other end, once that has a place.
    pub entry: LevelId,
    pub entrance: Option<LevelId>,
}

impl Extent {
    pub fn bottom(&self) -> Depth {
        self.top + Depth::from(self.levels) - 1
    }

    /// The level nearest to that depth.
    pub fn level_at(&self, depth: Depth) -> LevelId {
        LevelId { branch: self.branch, number: (depth.clamp(self.top, self.bottom()) - self.top + 1) as u8 }
    }
}

/// One end of the way between two branches.
#[derive(Clone, Copy, Debug)]
pub struct Link {
    pub by: Passage,
    pub to: LevelId,
    /// This is the end in the branch that it leads to.
    pub is_way_back: bool,
}

impl Link {
    pub fn is_portal(self) -> bool {
        matches!(self.by, Passage::Portal | Passage::VaultPortal)
    }

    /// The stairs at this end, if there are any.
    pub fn stairs(self) -> Option<Terrain> {
        match (self.by, self.is_way_back) {
            (Passage::StairsDown, false) | (Passage::StairsUp, true) => Some(Terrain::StairsDown),
            (Passage::StairsDown | Passage::Holes, true) | (Passage::StairsUp | Passage::Ascent, false) => {
                Some(Terrain::StairsUp)
            }
            (Passage::Holes, false) | (Passage::Ascent, true) | (Passage::Portal | Passage::VaultPortal, _) => None,
        }
    }
}

impl Dungeon {
    /// One that the plan lacks has a single level, and no way in.
    pub fn extent(&self, branch: BranchId) -> Extent {
        let found = self.branches.iter().find(|extent| extent.branch == branch).copied();
        found.unwrap_or(Extent { branch, levels: 1, top: 1, entry: LevelId { branch, number: 1 }, entrance: None })
    }

    pub fn depth_of(&self, level: LevelId) -> Depth {
        self.extent(level.branch).top + Depth::from(level.number) - 1
    }

    pub fn level_of(&self, landmark: LandmarkId) -> Option<LevelId> {
        self.landmarks.iter().find(|(other, _)| *other == landmark).map(|&(_, level)| level)
    }

    pub fn landmark_at(&self, level: LevelId) -> Option<LandmarkId> {
        self.landmarks.iter().find(|(_, other)| *other == level).map(|&(landmark, _)| landmark)
    }

    pub fn is_bottom(&self, level: LevelId) -> bool {
        level.number >= self.extent(level.branch).levels
    }

    /// The last maze, where the vibrating square is.
    pub fn is_above_the_sanctum(&self, level: LevelId) -> bool {
        self.level_of(LandmarkId::SANCTUM) == Some(level.below())
    }
}

impl World {
    /// A level of solid rock, with what the plan says of it.
    pub fn planned_level(&self, id: LevelId) -> Level {
        let of_landmark = self.landmark_of(id).map_or(EnumSet::new(), |landmark| landmark.traits);
        let traits = self.content.branches[id.branch].traits | of_landmark;
        Level { depth: self.dungeon.depth_of(id), traits, ..Level::solid(id) }
    }

    #[inline]
    pub fn is_here(&self, wanted: LevelTrait) -> bool {
        self.level.traits.contains(wanted)
    }

    /// Whether the plan keeps pets out of a level.
    pub fn bars_pets(&self, level: LevelId) -> bool {
        let own = self.landmark_of(level).map(|landmark| landmark.traits).unwrap_or_default();
        (own | self.content.branches[level.branch].traits).contains(LevelTrait::NoPets)
    }

    pub fn is_on(&self, landmark: LandmarkId) -> bool {
        self.dungeon.landmark_at(self.level.id) == Some(landmark)
    }

    pub fn branch(&self) -> &'static Branch {
        &self.content.branches[self.level.id.branch]
    }

    /// Only a portal leads to this branch, so that no teleport leaves it.
    pub fn is_world_apart(&self) -> bool {
        self.branch().entrance.as_ref().is_some_and(|entrance| entrance.by == Passage::Portal)
    }

    pub fn extent(&self) -> Extent {
        self.dungeon.extent(self.level.id.branch)
    }

    pub fn landmark_of(&self, level: LevelId) -> Option<&'static Landmark> {
        self.dungeon.landmark_at(level).map(|landmark| &self.content.landmarks[landmark])
    }

    /// The name of a level in the plan, with the hero's role filled in.
    pub fn for_role(&self, name: &str) -> String {
        name.strip_prefix("{role}").map_or_else(|| name.to_owned(), |rest| self.role().code.clone() + rest)
    }

    /// The number that the player knows a level by.
    pub fn shown_depth(&self, level: &Level) -> Depth {
        if self.content.branches[level.id.branch].label.is_some() { level.id.number.into() } else { level.depth }
    }

    pub fn level_alignment(&self) -> Option<Alignment> {
        self.landmark_of(self.level.id).and_then(|landmark| landmark.alignment).or(self.branch().alignment)
    }

    /// The level's way to another branch.
    pub fn link_at(&self, level: LevelId) -> Option<Link> {
        self.dungeon.branches.iter().find_map(|extent| {
            let (entrance, by) = (extent.entrance?, self.content.branches[extent.branch].entrance.as_ref()?.by);
            let to = if level == entrance { Some(extent.entry) } else { (level == extent.entry).then_some(entrance) };
            Some(Link { by, to: to?, is_way_back: level != entrance })
        })
    }

    /// Where the stairs or ladder on a square lead.
    pub fn stairs_lead_to(&self, pos: Pos) -> Option<LevelId> {
        self.stairs_of_lead_to(&self.level, pos)
    }

    /// The same on any level.
    pub fn stairs_of_lead_to(&self, level: &super::Level, pos: Pos) -> Option<LevelId> {
        let (here, terrain) = (level.id, level.terrain(pos));
        let is_at_end = if terrain.leads_up() { here.number == 1 } else { self.dungeon.is_bottom(here) };
        match terrain {
            _ if !terrain.is_stairs() => None,
            _ if is_at_end || level.branch_stairs == Some(pos) => self.link_at(here).map(|link| link.to),
            _ if terrain.leads_up() => Some(here.above()),
            _ => Some(here.below()),
        }
    }

    /// The stairs or portal of this level that lead to another.
    pub fn way_to(&self, other: LevelId) -> Option<Pos> {
        self.level.stairways().find(|&pos| self.stairs_lead_to(pos) == Some(other)).or_else(|| self.portal_to(other))
    }

    /// Where someone comes out who left another level from that terrain: stairs, a ladder, or else a portal.
    pub fn far_end(&self, from: LevelId, left_by: Terrain) -> Option<Pos> {
        match left_by {
            Terrain::LadderUp | Terrain::LadderDown => self.ladder_to(from).or(self.way_to(from)),
            Terrain::StairsUp | Terrain::StairsDown => self.way_to(from),
            _ => self.portal_to(from),
        }
    }

    pub fn ladder_to(&self, other: LevelId) -> Option<Pos> {
        [self.level.ladder_up, self.level.ladder_down]
            .into_iter()
            .flatten()
            .find(|&pos| self.stairs_lead_to(pos) == Some(other))
    }

    pub fn portal_to(&self, other: LevelId) -> Option<Pos> {
        self.level.traps.iter().find(|trap| trap.leads_to == Some(other)).map(|trap| trap.pos)
    }

    /// Where a hole would lead.
    pub fn level_below(&self) -> Option<LevelId> {
        let here = self.level.id;
        if self.dungeon.is_bottom(here) {
            return self
                .link_at(here)
                .filter(|link| link.by == Passage::Holes && !link.is_way_back)
                .map(|link| link.to);
        }
        let is_closed = self.is_here(LevelTrait::Endgame) || self.dungeon.is_above_the_sanctum(here);
        (!is_closed).then(|| here.below())
    }

    pub fn can_dig_down(&self) -> bool {
        !self.is_here(LevelTrait::HardFloor) && !self.dungeon.is_bottom(self.level.id) && self.level_below().is_some()
    }

    pub fn can_fall_through(&self) -> bool {
        self.can_dig_down() || self.is_here(LevelTrait::Stronghold)
    }

    /// Where something that rose through the ceiling above a square would come out.
    pub fn level_above(&self, pos: Pos) -> Option<LevelId> {
        let here = self.level.id;
        let is_under_the_roof = self.is_on(LandmarkId::WIZARD1) && self.is_warded(pos);
        match self.link_at(here) {
            _ if self.is_here(LevelTrait::Sealed) || is_under_the_roof => None,
            _ if here.number > 1 => Some(here.above()),
            link => {
                link.filter(|link| link.is_way_back && link.stairs() == Some(Terrain::StairsUp)).map(|link| link.to)
            }
        }
    }

    /// This level's floor of the Wizard's tower.
    pub fn warded_area(&self) -> Option<Rect> {
        self.level.landing_from_above?.except.filter(|_| self.is_here(LevelTrait::Warded))
    }

    pub fn is_warded(&self, pos: Pos) -> bool {
        self.warded_area().is_some_and(|area| area.contains(pos))
    }

    /// No teleport crosses into or out of a part of the level that arrivals are kept from.
    pub fn can_teleport_between(&self, from: Pos, to: Pos) -> bool {
        let zones = [self.level.landing_from_above, self.level.landing_from_below];
        zones.into_iter().flatten().filter_map(|zone| zone.except).all(|keep| keep.contains(from) == keep.contains(to))
    }

    /// A town is the rooms that hold others, or the whole of a level that has none such.
    pub fn in_town(&self, pos: Pos) -> bool {
        let mut quarters = self.level.rooms.iter().filter(|room| room.has_rooms).peekable();
        self.is_here(LevelTrait::Town) && (quarters.peek().is_none() || quarters.any(|room| room.touches(pos)))
    }

    /// The depth that things are made for. It rises on the way up a branch that is entered from below.
    pub fn difficulty(&self) -> Depth {
        if self.is_here(LevelTrait::Endgame) {
            return self.dungeon.extent(BranchId::GEHENNOM).bottom() + self.hero_level() / 2;
        } else if self.bears_the_amulet() {
            return self.hero.record.deepest.max(self.depth());
        }
        let extent = self.extent();
        let climbed = Depth::from(extent.entry.number) - Depth::from(self.level.id.number) + 1;
        self.depth() + if extent.entry.number > 1 { 2 * climbed } else { 0 }
    }

    #[inline]
    pub fn bears_the_amulet(&self) -> bool {
        self.hero.record.achievements.contains(Achievement::Amulet) && self.has_the_amulet(HERO)
    }

    pub fn has_the_amulet(&self, actor: Actor) -> bool {
        self.find_held(Holder::Pack(actor), ItemKind::AMULET_OF_YENDOR).is_some()
    }

    pub fn has_visited(&self, level: LevelId) -> bool {
        level == self.level.id || self.other_levels.contains_key(&level)
    }

    /// What this level is called in every game, and so which bones fit it: "main-05", "mines-minetn".
    pub fn site(&self) -> String {
        let id = self.level.id;
        let level = match self.dungeon.landmark_at(id) {
            Some(landmark) => self.content.key(landmark).to_owned(),
            None => format!("{:02}", id.number),
        };
        let role = if self.is_here(LevelTrait::Quest) { format!("-{}", self.role().code) } else { String::new() };
        format!("{}{role}-{level}", self.content.key(id.branch))
    }
}
