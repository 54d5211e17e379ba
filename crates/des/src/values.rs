//! The values of the language, and the expressions that give them.

use enumset::{EnumSet, EnumSetType};
use luckstone_content::{ItemClass, ItemKind, MonsterClass, SpeciesId};
use luckstone_world::{Cover, Direction, Region, Terrain};

/// The number of a variable in its level.
pub type Variable = usize;

#[derive(Clone, Debug)]
pub enum Value {
    Number(i32),
    Text(String),
    /// Counted from the corner of the room or map in hand.
    Spot(i32, i32),
    /// Chosen anew at each use; with no ground named, on whatever suits the thing that is put there.
    AnySpot(EnumSet<Ground>),
    /// Left, top, right and bottom, counted like a spot.
    Area([i32; 4]),
    Paint(Paint),
    Monster(MonsterChoice),
    Item(ItemChoice),
    Selection(Box<Region>),
}

#[derive(Clone, Debug)]
pub enum Expr {
    Value(Value),
    /// With an index, which wraps round, if it is an array.
    Variable(Variable, Option<Box<Expr>>),
    Dice(i32, i32),
    Sum(Box<Expr>, Vec<(Operator, Expr)>),
    SpotIn(Box<Expr>),
    Selection(Box<Selection>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Plus,
    Minus,
    Times,
    Over,
    Remainder,
}

#[derive(Debug, EnumSetType)]
pub enum Ground {
    Dry,
    Wet,
    Hot,
    Solid,
    Any,
}

/// What a character of a map stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Terrain(Terrain),
    /// Floor under grass, sand or soil.
    Covered(Cover),
    /// Floor that an irregular region does not spread across.
    Boundary,
    /// Leaves what is there.
    Transparent,
    /// Matches rock and every wall.
    AnyWall,
}

impl Tile {
    /// What it lays down.
    #[inline]
    pub fn terrain(self) -> Option<Terrain> {
        match self {
            Tile::Terrain(terrain) => Some(terrain),
            Tile::Boundary | Tile::Covered(_) => Some(Terrain::Floor),
            Tile::Transparent | Tile::AnyWall => None,
        }
    }

    pub fn cover(self) -> Option<Cover> {
        if let Tile::Covered(cover) = self { Some(cover) } else { None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Light {
    Unchanged,
    Random,
    Lit,
    Unlit,
}

#[derive(Clone, Copy, Debug)]
pub struct Paint {
    pub tile: Tile,
    pub light: Light,
}

#[derive(Clone, Copy, Debug)]
pub enum MonsterChoice {
    Any,
    Class(MonsterClass),
    Species(SpeciesId),
}

#[derive(Clone, Copy, Debug)]
pub enum ItemChoice {
    Any,
    Class(ItemClass),
    Kind(ItemKind),
}

/// A set of squares.
#[derive(Clone, Debug)]
pub enum Selection {
    Spot(Expr),
    Rectangle {
        area: Expr,
        is_filled: bool,
    },
    Line {
        from: Expr,
        to: Expr,
        roughness: Option<Expr>,
    },
    Grown(Vec<Direction>, Expr),
    Sample(i32, Expr),
    Common(Expr, Expr),
    Matching(Expr, Expr),
    Flood(Expr),
    /// A circle has no second radius.
    Ellipse {
        centre: Expr,
        across: Expr,
        down: Option<Expr>,
        is_filled: bool,
    },
    Gradient(Gradient),
    Complement(Expr),
    Union(Vec<Expr>),
}

/// Squares are the likelier the farther they are from a line, between two distances.
#[derive(Clone, Debug)]
pub struct Gradient {
    pub is_round: bool,
    pub distances: [Expr; 2],
    /// Nothing is chosen beyond the two distances.
    pub is_limited: bool,
    pub from: Expr,
    pub to: Option<Expr>,
}
