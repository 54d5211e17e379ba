//! Working out expressions. A variable that no statement has reached yet gives nothing, or something at random.

use luckstone_des::{Expr, Ground, Light, MonsterChoice, Operator, Paint, Tile, Value};

use super::Builder;
use crate::prelude::*;

const TRIES: usize = 100;

impl Builder<'_, '_> {
    pub(super) fn value(&mut self, expr: &Expr) -> Value {
        match expr {
            Expr::Value(value) => value.clone(),
            Expr::Variable(variable, index) => {
                let index = index.as_ref().map_or(0, |index| self.number(index));
                let values = &self.variables[*variable];
                index.checked_rem_euclid(values.len() as i32).map_or(Value::Number(0), |at| values[at as usize].clone())
            }
            &Expr::Dice(count, sides) => {
                Value::Number(if self.step().is_ok() { self.game.rng.dice(count, sides) } else { 0 })
            }
            Expr::Sum(first, rest) => {
                let first = self.number(first);
                let term =
                    |sum, (operator, term): &(_, _)| self.step().map(|()| apply(*operator, sum, self.number(term)));
                Value::Number(rest.iter().try_fold(first, term).unwrap_or(0))
            }
            Expr::SpotIn(selection) => {
                let (squares, origin) = (self.squares(selection), self.origin());
                match self.game.spot_among(&squares) {
                    Some(pos) => Value::Spot((pos.x - origin.x).into(), (pos.y - origin.y).into()),
                    None => Value::AnySpot(EnumSet::new()),
                }
            }
            Expr::Selection(selection) => Value::Selection(Box::new(self.select(selection))),
        }
    }

    pub(super) fn number(&mut self, expr: &Expr) -> i32 {
        if let Value::Number(number) = self.value(expr) { number } else { 0 }
    }

    pub(super) fn text(&mut self, expr: &Expr) -> String {
        if let Value::Text(text) = self.value(expr) { text } else { String::new() }
    }

    pub(super) fn squares(&mut self, expr: &Expr) -> Region {
        if let Value::Selection(squares) = self.value(expr) { *squares } else { Region::default() }
    }

    pub(super) fn paint(&mut self, expr: &Expr) -> Paint {
        let nothing = Paint { tile: Tile::Transparent, light: Light::Unchanged };
        if let Value::Paint(paint) = self.value(expr) { paint } else { nothing }
    }

    pub(super) fn monster_choice(&mut self, expr: &Expr) -> MonsterChoice {
        if let Value::Monster(choice) = self.value(expr) { choice } else { MonsterChoice::Any }
    }

    pub(super) fn area(&mut self, expr: &Expr) -> Rect {
        let corners = if let Value::Area(corners) = self.value(expr) { corners } else { [0; 4] };
        area_from(self.origin(), corners)
    }

    pub(super) fn origin(&self) -> Pos {
        self.scope().corner()
    }

    /// The room in hand, or else the last map.
    fn scope(&self) -> Rect {
        self.room.map_or(self.frame, |room| self.game.level.rooms[room].floor)
    }

    /// A square of any kind.
    pub(super) fn spot(&mut self, expr: &Expr) -> Pos {
        self.spot_that(expr, |_, _| true).unwrap_or(self.origin())
    }

    /// Bare ground, if it is left to chance.
    pub(super) fn free_spot(&mut self, expr: &Expr) -> Option<Pos> {
        self.spot_that(expr, |world, pos| is_ground(world.terrain(pos), Ground::Dry) && world.trap_at(pos).is_none())
    }

    /// `suits` has a say only in a random spot.
    pub(super) fn spot_that(&mut self, expr: &Expr, suits: impl Fn(&World, Pos) -> bool) -> Option<Pos> {
        match self.value(expr) {
            Value::Spot(x, y) => Some(spot_from(self.origin(), x, y)),
            Value::AnySpot(grounds) if !grounds.is_empty() => {
                self.random_spot(|world, pos| grounds.iter().any(|ground| is_ground(world.terrain(pos), ground)))
            }
            _ => self.random_spot(suits),
        }
    }

    pub(super) fn random_spot(&mut self, suits: impl Fn(&World, Pos) -> bool) -> Option<Pos> {
        let (scope, room) = (self.scope(), self.room);
        let is_fit = |world: &World, pos| {
            let is_outside = |room: usize| {
                let (own, later) = (&world.level.rooms[room], &world.level.rooms[room + 1..]);
                !own.contains(pos) || own.has_rooms && later.iter().any(|inner| inner.touches(pos))
            };
            suits(world, pos) && !room.is_some_and(is_outside)
        };
        let tried = (0..TRIES).find_map(|_| Some(self.game.spot_in(scope)).filter(|&pos| is_fit(self.game, pos)));
        tried.or_else(|| self.game.spot_where(scope, is_fit))
    }

    pub(super) fn is_lit(&mut self, light: Light) -> bool {
        light == Light::Lit || light == Light::Random && self.game.rolls_lit()
    }
}

pub(super) fn is_ground(terrain: Terrain, ground: Ground) -> bool {
    match ground {
        Ground::Dry => matches!(terrain, Terrain::Floor | Terrain::Corridor) || terrain.is_ice() || terrain.is_air(),
        Ground::Wet => terrain.is_water(),
        Ground::Hot => terrain == Terrain::Lava,
        Ground::Solid => terrain.is_solid(),
        Ground::Any => true,
    }
}

/// What lies off the map is moved to its edge.
pub(super) fn spot_from(origin: Pos, x: i32, y: i32) -> Pos {
    let along =
        |from: i8, by: i32, first: i8, last: i8| by.saturating_add(from.into()).clamp(first.into(), last.into()) as i8;
    Pos::new(along(origin.x, x, Rect::MAP.left, Rect::MAP.right), along(origin.y, y, Rect::MAP.top, Rect::MAP.bottom))
}

pub(super) fn area_from(origin: Pos, [left, top, right, bottom]: [i32; 4]) -> Rect {
    Rect::spanning(spot_from(origin, left, top), spot_from(origin, right, bottom))
}

fn apply(operator: Operator, left: i32, right: i32) -> i32 {
    match operator {
        Operator::Plus => left.saturating_add(right),
        Operator::Minus => left.saturating_sub(right),
        Operator::Times => left.saturating_mul(right),
        Operator::Over => left.checked_div(right).unwrap_or(0),
        Operator::Remainder => left.checked_rem(right).unwrap_or(0),
    }
}
