//! Fuses, and the blasts that they end in, which may set off more.

use std::collections::VecDeque;

use crate::prelude::*;

const HEARD_WITHIN: i32 = 20;

/// Some explosives of one kind that are going off together.
struct Charge {
    kind: ItemKind,
    count: u32,
    pos: Pos,
}

impl Game<'_> {
    /// Starts the fuse of an explosive, unless it is burning already.
    pub(crate) fn arm(&mut self, item: ItemId, by: Actor) {
        let Some(explosive) = self.def(item).explosive.as_ref().filter(|_| !self[item].is(ItemState::Armed)) else {
            return;
        };
        let fuse = match self[item].sanctity {
            Sanctity::Blessed => explosive.blessed_fuse,
            Sanctity::Uncursed => None,
            Sanctity::Cursed => explosive.cursed_fuse,
        };
        let due = self.turn + self.rng.roll(fuse.unwrap_or(explosive.fuse)).max(1) as Turn;
        let event = if by == HERO { ItemEvent::ExplodeForHero } else { ItemEvent::Explode };
        self[item].state |= ItemState::Armed;
        self.set_timer(item, Some(Timer { due, event }));
    }

    /// The hero arms one of a stack, and keeps hold of it.
    pub(crate) fn arm_in_hand(&mut self, stack: ItemId) -> Outcome {
        if self[stack].is(ItemState::Armed) {
            return self.refuse("It's already armed!");
        }
        self.say(format!("You arm {}.", an(&self.short_name_of_some(stack, 1))));
        if self[stack].quantity == 1 {
            self.arm(stack, HERO);
        } else {
            let one = self.take(stack, 1);
            self.arm(one, HERO);
            self.hold_or_drop(one);
        }
        Ok(Time::Spent)
    }

    /// Wherever it has got to.
    pub(crate) fn fuse_ends(&mut self, item: ItemId, culprit: Option<Actor>) {
        self[item].state -= ItemState::Armed;
        if let Some(pos) = self.item_pos(item).filter(|_| self.def(item).explosive.is_some()) {
            self.detonate(item, pos, culprit);
        }
    }

    pub(super) fn detonate(&mut self, item: ItemId, pos: Pos, culprit: Option<Actor>) {
        let hero_acted = std::mem::replace(&mut self.hero_acts, culprit == Some(HERO));
        let (level, quantity) = (self.level.id, self[item].quantity);
        let mut charges = VecDeque::from([self.ignite(item, quantity, pos)]);
        while let Some(charge) = charges.pop_front().filter(|_| self.level.id == level && !self.is_over()) {
            self.burst_charge(&charge, culprit, &mut charges);
        }
        self.hero_acts = hero_acted;
    }

    fn ignite(&mut self, stack: ItemId, count: u32, pos: Pos) -> Charge {
        let is_known = self.sees(pos) || pos == self.hero_pos();
        let part = self.take(stack, count);
        if is_known {
            self.say(format!("{}!", self.an_item(part).does("explode")));
        }
        let kind = self[part].kind;
        self.destroy(part);
        Charge { kind, count, pos }
    }

    /// Each doubling of the charge reaches a square further.
    fn burst_charge(&mut self, charge: &Charge, culprit: Option<Actor>, pending: &mut VecDeque<Charge>) {
        let def = &self.world.content.items[charge.kind];
        let Some(explosive) = &def.explosive else { return };
        let radius = charge.count.max(1).ilog2() as i8 + 1;
        if explosive.blast == Ray::Fire {
            for pos in self.blast_area(charge.pos, radius) {
                self.cook_off(pos, pending);
            }
        }
        let blame = Blame::killed_by(format!("an exploding {}", def.name)).because_of(culprit);
        let damage = self.rng.roll(explosive.damage);
        self.wake_near(charge.pos, HEARD_WITHIN.pow(2) + 1);
        self.interrupt();
        self.explode(charge.pos, &Blast::of(explosive.blast, &explosive.called, damage, blame).reaching(radius));
    }

    /// Flames reach the ammunition on a square, and on anyone there who does not resist them.
    fn cook_off(&mut self, pos: Pos, pending: &mut VecDeque<Charge>) {
        let bearer = self.occupant(pos).filter(|&it| !self.has(it, Property::FireResistance));
        let exposed: Vec<_> = self.pile(pos).chain(bearer.into_iter().flat_map(|it| self.pack(it))).collect();
        for item in exposed {
            let def = self.def(item);
            if def.is(ItemTrait::Cartridge) {
                if self.is_carried(item) {
                    self.say(format!("{} off!", self.owned_item(item).does("cook")));
                }
                self.destroy(item);
            } else if let Some(chance) = def.explosive.as_ref().and_then(|explosive| explosive.set_off)
                && let count @ 1.. = (0..self[item].quantity).filter(|_| self.rng.happens(chance)).count()
            {
                pending.push_back(self.ignite(item, count as u32, pos));
            }
        }
    }
}
