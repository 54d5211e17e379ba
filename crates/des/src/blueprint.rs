//! A level as a program. `None` stands wherever the file said `random`.

use std::cmp::Ordering;

use enumset::{EnumSet, EnumSetType};
use luckstone_content::{Alignment, LevelTrait, Property};
use luckstone_world::{Direction, DoorState, Glyph, ItemState, Medium, RoomKind, Sanctity, Status, Terrain, TrapKind};

use crate::values::{Expr, Light, Paint, Tile, Variable};

pub type Block = Vec<Statement>;

#[derive(Debug, Default)]
pub struct Blueprint {
    pub name: String,
    pub traits: EnumSet<LevelTrait>,
    pub finishes: EnumSet<Finish>,
    pub body: Block,
    pub functions: Vec<Function>,
    pub variables: usize,
}

/// The flags that bear on the building of a level, and not on its rules.
#[derive(Debug, EnumSetType)]
pub enum Finish {
    Premapped,
    /// Ice lies over pools, not moats.
    IcedPools,
    /// Rock outside the maps can be neither dug nor passed.
    Solidify,
    /// Mazes are corridors in rock.
    CorridorMaze,
    /// Every place that is cut off gets some way out.
    WaysOut,
}

#[derive(Debug)]
pub struct Function {
    pub parameters: Vec<Variable>,
    pub body: Block,
}

#[derive(Debug)]
pub enum Statement {
    Control(Control),
    Ground(Groundwork),
    Room(Box<RoomPlan>),
    Fixture(Fixture),
    Way(Way),
    Monster(Box<MonsterPlan>),
    Item(Box<ItemPlan>),
    Message(Expr),
}

#[derive(Debug)]
pub enum Control {
    /// Several values make an array.
    Assign(Variable, Vec<Expr>),
    Shuffle(Variable),
    If(Test, Block, Block),
    Loop(Expr, Block),
    For(Variable, [Expr; 2], Block),
    /// Each case, or the default, with the statement that it starts at.
    Switch(Expr, Vec<(Option<i32>, usize)>, Block),
    Call(usize, Vec<Expr>),
    Break,
    Exit,
}

#[derive(Debug)]
pub enum Test {
    Percent(i32),
    /// The orders for which it holds.
    Compare(Expr, &'static [Ordering], Expr),
}

#[derive(Debug)]
pub enum Groundwork {
    Fill(Paint),
    MazeGrid(Tile),
    RogueRooms,
    Caves(Caves),
    Map(Map),
    /// Later spots are counted from the corner of the level.
    NoMap,
    Paint(Expr, Expr),
    Replace {
        area: Expr,
        from: Expr,
        to: Expr,
        percent: i32,
    },
    MazeWalk {
        start: Expr,
        heading: Direction,
        is_stocked: bool,
        floor: Option<Tile>,
    },
    Wallify(Option<Expr>),
    Undiggable(Expr),
    Unphasable(Expr),
    /// The odds of kelp in pools and in moats, and of gold and of gems in rock.
    Minerals(Option<[Expr; 4]>),
    RandomCorridors,
    Corridor([CorridorEnd; 2]),
}

#[derive(Clone, Copy, Debug)]
pub struct Caves {
    pub floor: Terrain,
    pub rock: Terrain,
    pub is_smoothed: bool,
    pub is_joined: bool,
    pub light: Light,
    pub is_walled: Option<bool>,
}

#[derive(Debug)]
pub struct Map {
    pub anchor: Anchor,
    pub width: usize,
    pub rows: Vec<Vec<Tile>>,
    /// Later spots are counted from its corner.
    pub is_frame: bool,
}

#[derive(Debug)]
pub enum Anchor {
    /// In quarters of the way across and down.
    Aligned(i32, i32),
    At(Expr),
}

/// A room by its order in the file, and one of its doors by its wall and its order along that.
#[derive(Clone, Copy, Debug)]
pub struct CorridorEnd {
    pub room: usize,
    pub door: Option<(Direction, usize)>,
}

#[derive(Debug)]
pub struct RoomPlan {
    pub outline: Outline,
    pub kind: RoomKind,
    /// The odds that it is of that kind, and not ordinary.
    pub percent: i32,
    pub light: Light,
    pub is_filled: bool,
    pub is_joined: bool,
    pub body: Block,
}

#[derive(Debug)]
pub enum Outline {
    /// In a cell of a grid of five by five, aligned there like a map.
    Placed { cell: Option<[i32; 2]>, alignment: Option<[i32; 2]>, size: Option<[i32; 2]> },
    /// Inside the room in hand.
    Inner { corner: Option<[i32; 2]>, size: Option<[i32; 2]> },
    /// Squares that are there already. An irregular one is the floor that its first square is part of.
    Marked { area: Expr, is_irregular: bool },
}

#[derive(Debug)]
pub enum Fixture {
    Furniture(Terrain, Expr),
    Door(DoorPlan, Expr),
    RoomDoor {
        door: DoorPlan,
        walls: Vec<Direction>,
        along: Option<i32>,
    },
    Drawbridge {
        span: Expr,
        gate: Direction,
        is_lowered: Option<bool>,
    },
    Altar {
        spot: Expr,
        creed: Creed,
        rank: Option<AltarRank>,
    },
    /// With its epitaph.
    Grave(Expr, Option<Expr>),
    Engraving(Expr, Option<Medium>, Expr),
    Trap(Option<TrapKind>, Expr),
    /// One on each bare square of a selection.
    Traps(TrapKind, Expr),
    Gold(Option<Expr>, Expr),
}

#[derive(Clone, Copy, Debug)]
pub struct DoorPlan {
    pub is_secret: Option<bool>,
    pub state: Option<DoorState>,
}

#[derive(Clone, Copy, Debug)]
pub enum Creed {
    Fixed(Alignment),
    Heros,
    NotHeros,
    /// One of the three, in an order that is shuffled for the level.
    Shuffled(usize),
    Random,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AltarRank {
    Plain,
    Shrine,
    High,
}

#[derive(Debug)]
pub enum Way {
    Stairs(Terrain, Expr),
    /// Somewhere in the first area and not in the second, once all else is built.
    Within([Bounds; 2], Opening),
}

#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    pub area: [i32; 4],
    /// It is counted from the corner of the level.
    pub is_absolute: bool,
}

#[derive(Clone, Debug)]
pub enum Opening {
    Stairs(Terrain),
    Portal(String),
    Branch,
    Landing { from_above: bool, from_below: bool },
}

#[derive(Debug)]
pub struct MonsterPlan {
    pub choice: Expr,
    pub spot: Expr,
    pub details: MonsterDetails,
    /// What it has in place of its usual gear.
    pub pack: Option<Block>,
}

#[derive(Debug, Default)]
pub struct MonsterDetails {
    pub name: Option<Expr>,
    pub is_peaceful: Option<bool>,
    pub is_asleep: Option<bool>,
    pub is_female: bool,
    pub creed: Option<Creed>,
    pub disguise: Option<Glyph>,
    pub status: EnumSet<Status>,
    pub properties: EnumSet<Property>,
    pub fleeing: Option<Expr>,
    pub blinded: Option<Expr>,
    pub paralyzed: Option<Expr>,
    pub known_traps: EnumSet<TrapKind>,
}

#[derive(Debug, Default)]
pub struct ItemDetails {
    pub spot: Option<Expr>,
    pub sanctity: Option<Sanctity>,
    pub enchantment: Option<Expr>,
    pub species: Option<Expr>,
    pub name: Option<Expr>,
    pub quantity: Option<Expr>,
    pub erosion: Option<Expr>,
    pub recharges: Option<Expr>,
    pub make: luckstone_world::Make,
    pub with: EnumSet<ItemState>,
    pub without: EnumSet<ItemState>,
    pub is_buried: bool,
}

#[derive(Debug)]
pub struct ItemPlan {
    pub choice: Expr,
    pub details: ItemDetails,
    /// What it holds in place of what it would.
    pub contents: Option<Block>,
}
