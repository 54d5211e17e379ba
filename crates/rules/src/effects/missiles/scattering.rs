//! Things thrown in all directions by a blast.

use crate::prelude::*;

const STONE_SPLITS: Chance = Chance::new(9, 10);
/// A thing flies a square less for each so much of its weight.
const DRAG: i32 = 40;
const AIM: i32 = 8;
/// A stack comes apart into no more lots than this.
const MOST_LOTS: usize = 12;

impl Game<'_> {
    /// Breaks what is brittle on a square, and most boulders and statues.
    pub(crate) fn shatter_pile(&mut self, pos: Pos) {
        self.refresh_view();
        for item in self.pile(pos).collect::<Vec<_>>() {
            if !self.exists(item) {
                continue;
            }
            if self.is_fetter(item) {
                self.say("The chain shatters!");
                self.unpunish();
            } else if self.def(item).class == ItemClass::Rock && self.rng.happens(STONE_SPLITS) {
                if self.sees(pos) {
                    let fate = if self[item].kind == ItemKind::BOULDER { "breaks apart" } else { "crumbles" };
                    self.say(format!("{} {fate}.", self.the_item(item)));
                } else {
                    self.hear(if self[item].kind == ItemKind::BOULDER {
                        "stone breaking."
                    } else {
                        "stone crumbling."
                    });
                }
                self.fracture(item, pos, None);
            } else if self.gives_way(item) {
                self.smash(item, pos);
            }
        }
    }

    /// Each lot flies off its own way, to hit whoever is there. A ball and chain stay put.
    pub(crate) fn scatter(&mut self, stacks: Vec<ItemId>, from: Pos, force: i32) {
        for stack in stacks {
            for lots_left in (0..MOST_LOTS).rev() {
                if !self.exists(stack) || self.is_fetter(stack) {
                    break;
                }
                let quantity = self[stack].quantity.min(i32::MAX as u32);
                let count = if lots_left == 0 { u32::MAX } else { self.rng.die(quantity as i32 - 1) as u32 };
                let lot = self.take(stack, count);
                self.fling(lot, from, force);
                if lot == stack {
                    break;
                }
            }
        }
    }

    fn fling(&mut self, lot: ItemId, from: Pos, force: i32) {
        let mut pos = from;
        for next in self.flight_path(lot, from, force) {
            pos = next;
            if self.occupant(pos).is_some_and(|target| self.missile_strikes(lot, target, None, AIM)) {
                break;
            }
        }
        self.place(lot, pos);
    }

    /// The same for what has too little force to hurt anyone.
    pub(crate) fn roll_away(&mut self, item: ItemId, from: Pos, force: i32) {
        let end = self.flight_path(item, from, force).pop().unwrap_or(from);
        self.place(item, end);
    }

    fn flight_path(&mut self, lot: ItemId, from: Pos, force: i32) -> Vec<Pos> {
        let (direction, reach) = (self.random_direction(), force - self.weight(lot) / DRAG);
        let line = std::iter::successors(Some(from + direction), |&pos| Some(pos + direction));
        line.take(self.rng.die(reach) as usize).take_while(|&pos| !self.terrain(pos).blocks_way()).collect()
    }
}
