//! Travel: walking to a chosen square by the shortest way that the hero knows.

use std::collections::VecDeque;

use super::stepping::step;
use crate::prelude::*;

pub(super) fn travel(game: &mut Game) -> Outcome {
    let start = game.hero.last_destination.unwrap_or(game.hero_pos());
    let chosen = game.ask_position("Where do you want to travel to?", "the desired destination", start)?;
    if chosen == game.hero_pos() {
        return Err(Cancelled);
    }
    game.hero.last_destination = Some(chosen);
    // Where no way is known, the nearest square that can be reached will do.
    let ways = Ways::from(game, game.hero_pos(), chosen);
    let reached = Rect::MAP.squares().filter(|&pos| ways.0[pos].is_some());
    let to = reached.min_by_key(|pos| (pos.distance(chosen), pos.distance_squared(chosen))).ok_or(Cancelled)?;
    advance(game, to)
}

pub(crate) fn travel_step(game: &mut Game, to: Pos) -> Outcome {
    let is_stranger = |&monster: &Actor| game.can_spot(monster) && !game[monster].is_tame();
    if let Some(stranger) = game.hero_pos().neighbours().filter_map(|pos| game.monster_at(pos)).find(is_stranger) {
        return super::running::stop_for(game, stranger);
    }
    if game.has(HERO, Property::Confused) || game.has(HERO, Property::Stunned) {
        return Err(Cancelled);
    }
    advance(game, to)
}

fn advance(game: &mut Game, to: Pos) -> Outcome {
    let direction = Ways::from(game, game.hero_pos(), to).0[to].ok_or(Cancelled)?;
    let is_last = game.hero_pos() + direction == to;
    if is_last {
        game.hero.last_destination.take_if(|destination| *destination == to);
    } else {
        game.hero.activity = Some(Activity::Travelling { to });
    }
    step(game, direction, if is_last { Pickup::Auto } else { Pickup::None })
}

/// For each square that can be reached, the first step toward it.
struct Ways(Grid<Option<Direction>>);

impl Ways {
    /// Searches until `goal` is found. A shut door is taken only where there is no way round.
    fn from(game: &Game, start: Pos, goal: Pos) -> Self {
        let mut first_steps: Grid<Option<Direction>> = Grid::default();
        let (mut open, mut doors) = (VecDeque::from([start]), VecDeque::new());
        while let Some(pos) = open.pop_front().or_else(|| doors.pop_front()).filter(|_| first_steps[goal].is_none()) {
            let slanting = Direction::STRAIGHT.map(|direction| direction.turned(1));
            for direction in Direction::STRAIGHT.into_iter().chain(slanting) {
                let next = pos + direction;
                if next.on_map()
                    && next != start
                    && first_steps[next].is_none()
                    && is_passable(game, pos, direction, goal)
                {
                    first_steps[next] = first_steps[pos].or(Some(direction));
                    if game.terrain(next).is_shut_door() { &mut doors } else { &mut open }.push_back(next);
                }
            }
        }
        Self(first_steps)
    }
}

fn is_passable(game: &Game, from: Pos, direction: Direction, goal: Pos) -> bool {
    let (to, terrain) = (from + direction, game.terrain(from + direction));
    let is_askew = || game.slants_through_doorway(from, to) || !game.can_squeeze(HERO, from, to);
    (terrain.is_walkable() || terrain.is_shut_door() || terrain.is_liquid() && !game.is_known_hazard(to))
        && game.level.explored().contains(to)
        && (to == goal || !game.is_known_hazard(to) && game.level.remembered(to) != Glyph::Object(ItemKind::BOULDER))
        && !(direction.is_diagonal() && is_askew())
}
