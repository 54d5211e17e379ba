//! The tails of long worms. A worm is the occupant of every square of its tail.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::Actor;
use crate::map::Pos;
use crate::world::World;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Tail {
    pub(crate) worm: Actor,
    /// From the neck to the tip.
    pub(crate) squares: VecDeque<Pos>,
}

impl World {
    /// From the neck to the tip; nothing for any other creature.
    pub fn tail_of(&self, worm: Actor) -> impl Iterator<Item = Pos> {
        self.tails.iter().filter(move |tail| tail.worm == worm).flat_map(|tail| tail.squares.iter().copied())
    }

    /// Whether any part of one creature is next to the other.
    #[inline]
    pub fn is_within_reach(&self, actor: Actor, other: Actor) -> bool {
        let pos = self[actor].pos;
        pos.is_beside(self[other].pos) || self.tail_of(other).any(|square| pos.is_beside(square))
    }

    #[inline]
    pub fn has_tails(&self) -> bool {
        !self.tails.is_empty()
    }

    /// Whether a diagonal step passes between two segments of a worm that are joined to each other.
    pub fn crosses_worm(&self, from: Pos, to: Pos) -> bool {
        let (one, other) = (Pos::new(from.x, to.y), Pos::new(to.x, from.y));
        from.distance_squared(to) == 2
            && self.tails.iter().any(|tail| {
                let body = std::iter::once(&self[tail.worm].pos).chain(&tail.squares);
                body.zip(&tail.squares).any(|(&fore, &aft)| [(one, other), (other, one)].contains(&(fore, aft)))
            })
    }

    /// Lays a tail along vacant squares, in place of any that the worm had.
    pub fn lay_tail(&mut self, worm: Actor, squares: impl IntoIterator<Item = Pos>) {
        self.drop_tail(worm);
        let squares: VecDeque<Pos> = squares.into_iter().take_while(|&pos| self.occupant(pos).is_none()).collect();
        for &pos in &squares {
            self.index.occupants[pos] = Some(worm);
            self.index.occupied.insert(pos);
            self.touch(pos);
        }
        self.tails.push(Tail { worm, squares });
    }

    /// Takes a worm's tail off the map. It unwinds again as the worm crawls on.
    #[inline]
    pub fn drop_tail(&mut self, worm: Actor) {
        if let Some(place) = self.tails.iter().position(|tail| tail.worm == worm) {
            for pos in self.tails.remove(place).squares {
                self.index.occupants[pos] = None;
                self.index.occupied.remove(pos);
                self.touch(pos);
            }
        }
    }
}
