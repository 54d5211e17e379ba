//! Sets of squares.

use luckstone_des::{Gradient, Light, Selection, Tile};

use super::Builder;
use crate::prelude::*;

/// A rough line is bent this many times over.
const BENDS: u8 = 12;

impl Builder<'_, '_> {
    pub(super) fn select(&mut self, selection: &Selection) -> Region {
        if self.step().is_err() {
            return Region::default();
        }
        match selection {
            Selection::Spot(spot) => Region::from_iter([self.spot(spot)]),
            Selection::Rectangle { area, is_filled: true } => self.area(area).into(),
            Selection::Rectangle { area, is_filled: false } => rim(&self.area(area).into()),
            Selection::Line { from, to, roughness: None } => {
                let (from, to) = (self.spot(from), self.spot(to));
                from.line_to(to).chain([from]).collect()
            }
            Selection::Line { from, to, roughness: Some(roughness) } => {
                let (from, to, roughness) = (self.spot(from), self.spot(to), self.number(roughness));
                let mut line = Region::default();
                self.draw_line(&mut line, [from, to], roughness, BENDS);
                line
            }
            Selection::Grown(ways, inner) => grow(&self.squares(inner), ways),
            Selection::Sample(percent, inner) => {
                self.squares(inner).iter().filter(|_| self.game.rng.percent(*percent)).collect()
            }
            Selection::Common(one, other) => &self.squares(one) & &self.squares(other),
            Selection::Matching(paint, inner) => {
                let (paint, squares) = (self.paint(paint), self.squares(inner));
                let alike = &squares & &self.squares_like(paint.tile);
                if paint.light == Light::Unchanged {
                    return alike;
                }
                alike.iter().filter(|&pos| self.is_lit_like(pos, paint.light)).collect()
            }
            Selection::Flood(start) => {
                let start = self.spot(start);
                let alike = self.squares_like(Tile::Terrain(self.game.terrain(start)));
                alike.reached_straight_from(&Region::from_iter([start]))
            }
            Selection::Ellipse { centre, across, down, is_filled } => {
                let (centre, across) = (self.spot(centre), self.number(across));
                let disc = ellipse(centre, across, down.as_ref().map_or(across, |down| self.number(down)));
                if *is_filled { disc } else { rim(&disc) }
            }
            Selection::Gradient(gradient) => self.gradient(gradient),
            Selection::Complement(inner) => !&self.squares(inner),
            Selection::Union(parts) => {
                let mut all = Region::default();
                parts.iter().for_each(|part| all |= &self.squares(part));
                all
            }
        }
    }

    pub(super) fn squares_like(&self, tile: Tile) -> Region {
        match tile {
            Tile::Terrain(wanted) => &self.game.squares_where(|it| is_same_kind(it, wanted)) & &!&self.boundaries,
            Tile::Covered(_) => {
                Rect::MAP.squares().filter(|&pos| self.game.level.cover_at(pos) == tile.cover()).collect()
            }
            Tile::Boundary => self.boundaries,
            Tile::Transparent => Rect::MAP.into(),
            Tile::AnyWall => self.game.squares_where(|terrain| matches!(terrain, Terrain::Stone | Terrain::Wall(_))),
        }
    }

    fn is_lit_like(&mut self, pos: Pos, light: Light) -> bool {
        match light {
            Light::Unchanged => true,
            Light::Random => self.game.rng.one_in(2),
            light => self.game.level.is_lit(pos) == (light == Light::Lit),
        }
    }

    /// Takes the middle, moved aside by up to the roughness, and does the same to each half. So an end may be left out.
    fn draw_line(&mut self, line: &mut Region, [from, to]: [Pos; 2], roughness: i32, bends: u8) {
        if from == to || bends == 0 {
            return;
        }
        let roughness = roughness.clamp(1, from.distance(to));
        let mut middle = |one: i8, other: i8| {
            (i32::from(one) + i32::from(other)) / 2 + self.game.rng.below(roughness) - roughness / 2
        };
        let middle = super::values::spot_from(Pos::default(), middle(from.x, to.x), middle(from.y, to.y));
        line.insert(middle);
        if roughness > 1 || middle != from && middle != to {
            self.draw_line(line, [from, middle], roughness * 2 / 3, bends - 1);
            self.draw_line(line, [middle, to], roughness * 2 / 3, bends - 1);
        }
    }

    fn gradient(&mut self, gradient: &Gradient) -> Region {
        let [one, other] = gradient.distances.each_ref().map(|distance| self.number(distance).clamp(0, WIDTH.into()));
        let (nearest, farthest, from) = (one.min(other), one.max(other), self.spot(&gradient.from));
        let to = gradient.to.as_ref().map_or(from, |to| self.spot(to));
        let spine: Vec<_> = from.line_to(to).chain([from]).collect();
        let measure =
            |pos: Pos, on: Pos| if gradient.is_round { pos.distance_squared(on).isqrt() } else { pos.distance(on) };
        let is_chosen = |&pos: &Pos| {
            let distance = spine.iter().map(|&on| measure(pos, on)).min().unwrap_or(0);
            (distance <= farthest || !gradient.is_limited)
                && distance - nearest > self.game.rng.below(farthest - nearest)
        };
        Rect::MAP.squares().filter(is_chosen).collect()
    }
}

/// Doors are alike whatever their state, and ice whatever it covers.
fn is_same_kind(one: Terrain, other: Terrain) -> bool {
    one == other || !matches!(one, Terrain::Wall(_)) && std::mem::discriminant(&one) == std::mem::discriminant(&other)
}

/// Growing two ways at right angles also grows the way between them.
fn grow(squares: &Region, ways: &[Direction]) -> Region {
    let is_taken = |way: &Direction| {
        ways.contains(way) || way.is_diagonal() && [-1, 1].iter().all(|&turn| ways.contains(&way.turned(turn)))
    };
    let mut grown = *squares;
    Direction::ALL.iter().filter(|way| is_taken(way)).for_each(|&way| grown |= &squares.shifted(way));
    grown
}

fn rim(squares: &Region) -> Region {
    squares.iter().filter(|&pos| Direction::STRAIGHT.iter().any(|&way| !squares.contains(pos + way))).collect()
}

fn ellipse(centre: Pos, across: i32, down: i32) -> Region {
    // In half squares, so that the radii reach the far edge of their last square.
    let [across, down] = [across, down].map(|radius| i64::from(2 * radius.clamp(0, WIDTH.into()) + 1).pow(2));
    let offset = |at: i8, from: i8| (2 * i64::from(at - from)).pow(2);
    Rect::MAP
        .squares()
        .filter(|pos| offset(pos.x, centre.x) * down + offset(pos.y, centre.y) * across <= across * down)
        .collect()
}
