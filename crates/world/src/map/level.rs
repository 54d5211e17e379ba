//! One level's map: its terrain, rooms, traps and engravings, and what the hero remembers of it.

use enumset::EnumSet;
use luckstone_content::{BranchId, LevelTrait};
use serde::{Deserialize, Serialize};

use super::{Grid, Pos, Rect, Region, Room, Terrain, Trap, WallShape};
use crate::view::Glyph;
use crate::world::{Turn, World};

/// How far below the surface: 1 is the first level.
pub type Depth = i32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct LevelId {
    pub branch: BranchId,
    /// From 1, at the top of the branch.
    pub number: u8,
}

impl LevelId {
    pub const FIRST: LevelId = LevelId::main(1);

    pub const fn main(number: u8) -> Self {
        Self { branch: BranchId::MAIN, number }
    }

    pub fn above(self) -> Self {
        Self { number: self.number.saturating_sub(1), ..self }
    }

    pub fn below(self) -> Self {
        Self { number: self.number.saturating_add(1), ..self }
    }
}

/// A rectangle, less another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Zone {
    pub within: Rect,
    pub except: Option<Rect>,
}

impl Zone {
    pub fn contains(self, pos: Pos) -> bool {
        self.within.contains(pos) && !self.except.is_some_and(|hole| hole.contains(pos))
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Level {
    pub id: LevelId,
    pub depth: Depth,
    pub traits: EnumSet<LevelTrait>,
    pub(crate) terrain: Grid<Terrain>,
    pub(crate) lit: Region,
    pub(crate) traps: Vec<Trap>,
    pub(crate) remembered: Grid<Glyph>,
    /// The squares that the hero has seen, felt or mapped.
    pub(crate) explored: Region,
    /// What was on the hero's map from the start, and has not been in view since.
    #[serde(default)]
    pub(crate) charted: Option<Box<Region>>,
    #[serde(default)]
    pub scouting: Option<Box<crate::Scouting>>,
    pub rooms: Vec<Room>,
    #[serde(default)]
    pub shops: Vec<crate::Business>,
    #[serde(default)]
    pub vigil: crate::Vigil,
    pub engravings: Vec<Engraving>,
    #[serde(default)]
    pub(crate) marks: Vec<(Pos, super::Mark)>,
    #[serde(default)]
    pub covers: Vec<(super::Cover, Region)>,
    /// When each square of ice will melt.
    pub thaws: Vec<(Pos, Turn)>,
    #[serde(default)]
    pub clouds: Vec<super::Cloud>,
    #[serde(default)]
    pub drawbridges: Vec<super::Drawbridge>,
    #[serde(default)]
    pub buried: Vec<super::Buried>,
    pub drifts: Vec<super::Drift>,
    #[serde(default)]
    pub dens: Vec<super::DenState>,
    pub stairs_up: Option<Pos>,
    pub stairs_down: Option<Pos>,
    pub ladder_up: Option<Pos>,
    pub ladder_down: Option<Pos>,
    /// Stairs to another branch, besides the two that lead on through this one.
    pub branch_stairs: Option<Pos>,
    /// Where those who fall or teleport onto the level may land.
    pub landing_from_above: Option<Zone>,
    pub landing_from_below: Option<Zone>,
    /// Where walls and rock resist digging, and where they stop those who walk through walls.
    pub undiggable: Region,
    pub unphasable: Region,
    /// What the hero is told on first arriving.
    pub greeting: Vec<String>,
    pub annotation: Option<String>,
    /// Where earlier heroes died, with who they were and how it happened.
    #[serde(default)]
    pub fallen: Vec<(Pos, String)>,
    pub last_visited: Turn,
}

impl Level {
    pub(crate) fn solid(id: LevelId) -> Self {
        Self {
            id,
            depth: id.number.into(),
            traits: EnumSet::new(),
            terrain: Grid::default(),
            lit: Region::default(),
            traps: Vec::new(),
            remembered: Grid::default(),
            explored: Region::default(),
            charted: None,
            scouting: None,
            rooms: Vec::new(),
            shops: Vec::new(),
            vigil: crate::Vigil::default(),
            engravings: Vec::new(),
            marks: Vec::new(),
            covers: Vec::new(),
            thaws: Vec::new(),
            clouds: Vec::new(),
            drawbridges: Vec::new(),
            buried: Vec::new(),
            drifts: Vec::new(),
            dens: Vec::new(),
            stairs_up: None,
            stairs_down: None,
            ladder_up: None,
            ladder_down: None,
            branch_stairs: None,
            landing_from_above: None,
            landing_from_below: None,
            undiggable: Region::default(),
            unphasable: Region::default(),
            greeting: Vec::new(),
            annotation: None,
            fallen: Vec::new(),
            last_visited: 0,
        }
    }

    /// Stone, off the map.
    #[inline]
    pub fn terrain(&self, pos: Pos) -> Terrain {
        self.terrain.get(pos).unwrap_or_default()
    }

    /// The first square of an area, going down each column in turn, that is not stone.
    pub fn leftmost_built(&self, area: Rect) -> Option<Pos> {
        let (left, mut end, mut found) =
            (area.left.max(1) as usize, area.right.min(Rect::MAP.right) as usize + 1, None);
        for y in area.top.max(0)..area.bottom.min(Rect::MAP.bottom) + 1 {
            if let Some(step) = self.terrain.row(y)[left..end].iter().position(|it| !matches!(it, Terrain::Stone)) {
                end = left + step;
                found = Some(Pos::new(end as i8, y));
            }
        }
        found
    }

    pub fn is_lit(&self, pos: Pos) -> bool {
        self.lit.contains(pos)
    }

    /// Where its stairs and ladders are.
    pub fn stairways(&self) -> impl DoubleEndedIterator<Item = Pos> + use<> {
        [self.branch_stairs, self.stairs_up, self.stairs_down, self.ladder_up, self.ladder_down].into_iter().flatten()
    }

    pub fn way_up(&self) -> Option<Pos> {
        self.stairs_up.or(self.ladder_up)
    }

    pub fn way_down(&self) -> Option<Pos> {
        self.stairs_down.or(self.ladder_down)
    }

    pub fn traps(&self) -> &[Trap] {
        &self.traps
    }

    pub fn remembered(&self, pos: Pos) -> Glyph {
        self.remembered.get(pos).unwrap_or_default()
    }

    pub fn explored(&self) -> &Region {
        &self.explored
    }

    /// Blanks the squares of the hero's map that `is_lost` picks, and hides every trap again.
    pub(crate) fn forget(&mut self, mut is_lost: impl FnMut(Pos) -> bool) {
        for pos in Rect::MAP.squares().filter(|&pos| is_lost(pos)) {
            self.remembered[pos] = Glyph::default();
            self.explored.remove(pos);
        }
        self.scouting = None;
        self.traps.iter_mut().for_each(|trap| trap.seen = trap.kind == super::TrapKind::Hole);
    }

    /// The innermost room with that square among its floor, walls or doors.
    pub fn room_at(&self, pos: Pos) -> Option<&Room> {
        self.rooms.iter().rfind(|room| room.touches(pos))
    }

    pub fn den_behind(&self, door: Pos) -> Option<&super::DenState> {
        self.dens.iter().find(|den| den.door == door)
    }

    pub fn engraving_at(&self, pos: Pos) -> Option<&Engraving> {
        self.engravings.iter().find(|engraving| engraving.pos == pos)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Engraving {
    pub pos: Pos,
    pub text: String,
    pub medium: Medium,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Medium {
    Dust,
    Carved,
    Burned,
    Graffiti,
    Blood,
    Headstone,
}

/// The current level, with the indexes and the view that follow it.
impl World {
    #[inline]
    pub fn terrain(&self, pos: Pos) -> Terrain {
        self.level.terrain(pos)
    }

    #[inline]
    pub fn depth(&self) -> Depth {
        self.level.depth
    }

    /// Whether a square is a doorway that cannot be entered or left diagonally. On the Rogue level they all are.
    #[inline]
    pub fn is_strait(&self, pos: Pos) -> bool {
        matches!(self.terrain(pos), Terrain::Door(door) if door.is_hung() || self.is_here(LevelTrait::Rogue))
    }

    /// Whether a step is one that a doorway at either end forbids.
    #[inline]
    pub fn slants_through_doorway(&self, from: Pos, to: Pos) -> bool {
        from.x != to.x && from.y != to.y && (self.is_strait(from) || self.is_strait(to))
    }

    /// Writes terrain, with no regard for what stands there.
    #[inline]
    pub fn put_terrain(&mut self, pos: Pos, terrain: Terrain) {
        if !self.level.marks.is_empty() && self.level.terrain[pos] != terrain {
            self.level.marks.retain(|&(marked, _)| marked != pos);
        }
        self.level.terrain[pos] = terrain;
        self.reindex_square(pos);
    }

    /// The same for many squares at once, on a level that is being made.
    pub fn fill_terrain(&mut self, squares: &Region, terrain: Terrain) {
        self.level.marks.retain(|&(marked, _)| !squares.contains(marked));
        self.level.terrain.fill(squares, terrain);
        let shines_through = if terrain.blocks_sight() { 0 } else { u128::MAX };
        for ((clear, boulders), row) in
            self.index.clear.rows.iter_mut().zip(&self.index.boulders.rows).zip(&squares.rows)
        {
            *clear = *clear & !row | row & !boulders & shines_through;
        }
        self.touch_all();
    }

    /// The same for a rectangle.
    pub fn fill_rect(&mut self, area: Rect, terrain: Terrain) {
        self.level.marks.retain(|&(marked, _)| !area.contains(marked));
        let row = super::grid::columns(area.left.into(), area.right.into());
        for y in area.top as usize..=area.bottom as usize {
            let shines_through = if terrain.blocks_sight() { 0 } else { row & !self.index.boulders.rows[y] };
            self.index.clear.rows[y] = self.index.clear.rows[y] & !row | shines_through;
        }
        self.level.terrain.rows_of(area).for_each(|row| row.fill(terrain));
        self.touch_all();
    }

    /// The same, as `draw` changes each row of the area, given its first square.
    pub fn draw_terrain(&mut self, area: Rect, mut draw: impl FnMut(Pos, &mut [Terrain])) {
        self.level.terrain.rows_of(area).zip(area.top..).for_each(|(row, y)| draw(Pos::new(area.left, y), row));
        self.index.clear = &self.squares_where(|terrain| !terrain.blocks_sight()) & &!&self.index.boulders;
        self.touch_all();
    }

    /// Gives each of those walls the shape, if any, whose index has a bit for each of the `ties` that it is in.
    pub fn shape_walls(&mut self, walls: &Region, ties: &[Region; 4], shapes: [Option<WallShape>; 16]) {
        self.level.marks.retain(|&(marked, _)| !walls.contains(marked));
        for (y, row) in self.level.terrain.rows_of(Rect { left: 0, ..Rect::MAP }).enumerate() {
            for (squares, start) in row.chunks_mut(64).zip([0, 64]) {
                let (mut left, ties) =
                    ((walls.rows[y] >> start) as u64, ties.each_ref().map(|it| (it.rows[y] >> start) as u64));
                while left != 0 {
                    let x = left.trailing_zeros();
                    let pattern = ties.iter().rev().fold(0, |pattern, tied| pattern << 1 | tied >> x & 1);
                    squares[x as usize] = shapes[pattern as usize].map_or(squares[x as usize], Terrain::Wall);
                    left &= left - 1;
                }
            }
        }
        self.touch_all();
    }

    /// Lights or darkens many squares at once, on a level that is being made.
    pub fn fill_light(&mut self, squares: &Region, lit: bool) {
        self.level.lit = &self.level.lit & &!squares;
        if lit {
            self.level.lit |= squares;
        }
        self.touch_all();
    }

    #[inline]
    pub fn squares_where(&self, is_wanted: impl Fn(Terrain) -> bool) -> Region {
        self.level.terrain.squares_where(is_wanted)
    }

    #[inline]
    pub fn set_lit(&mut self, pos: Pos, lit: bool) {
        self.level.lit.set(pos, lit);
        self.view.sight_is_stale = true;
        self.touch(pos);
    }

    #[inline]
    pub fn trap_at(&self, pos: Pos) -> Option<Trap> {
        if !self.index.trapped.contains(pos) {
            return None;
        }
        self.level.traps.iter().find(|trap| trap.pos == pos).copied()
    }

    /// Adds a trap, or replaces the one on its square.
    pub fn put_trap(&mut self, trap: Trap) {
        self.remove_trap(trap.pos);
        self.level.traps.push(trap);
        self.index.trapped.insert(trap.pos);
    }

    pub fn remove_trap(&mut self, pos: Pos) {
        self.level.traps.retain(|trap| trap.pos != pos);
        self.index.trapped.remove(pos);
        self.touch(pos);
    }

    pub fn squares_of(&self, wanted: Terrain) -> impl Iterator<Item = Pos> {
        Rect::MAP.squares().filter(move |&pos| self.level.terrain[pos] == wanted)
    }
}
