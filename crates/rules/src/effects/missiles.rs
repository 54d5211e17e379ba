//! Things in flight: thrown, fired, kicked, shot from a trap or rolled.

use crate::prelude::*;

impl Game<'_> {
    /// A missile with that aim meets a creature, and is left for the caller to put down. Returns whether it hit.
    pub(crate) fn missile_strikes(&mut self, missile: ItemId, target: Actor, shooter: Option<Actor>, aim: i32) -> bool {
        let name = self.an_item(missile).text;
        if self.armor_class(target) + aim <= self.rng.die(20) {
            self.report(target, |target| format!("{} almost hit by {name}.", target.does("are")));
            return false;
        }
        let damage = self.weapon_damage(missile, target).max(1);
        self.report(target, |target| {
            format!("{} hit by {name}{}", target.does("are"), if damage > 4 { "!" } else { "." })
        });
        let blame = Blame::killed_by(name).because_of(shooter);
        if self.batter(target, damage, &blame) && self[missile].is(ItemState::Poisoned) {
            let source = &format!("the {}", self.def(missile).name);
            self.poison(target, Poison { source, saps: Attribute::Strength, deadly_one_in: 30, blame: &blame });
        }
        true
    }

    /// A boulder rolls over all in its way, and through doors.
    pub(crate) fn roll(&mut self, boulder: ItemId, from: Pos, direction: Direction, distance: i32) {
        let mut pos = from;
        for _ in 0..distance {
            let next = pos + direction;
            if self.terrain(next).is_solid() || self.terrain(next) == Terrain::Bars || self.has_boulder(next) {
                break;
            }
            pos = next;
            if self.terrain(pos).is_shut_door() {
                self.set_door(pos, DoorState::Broken);
            }
            if let Some(target) = self.occupant(pos) {
                self.missile_strikes(boulder, target, None, 9);
            }
            let sinks = self.trap_at(pos).is_some_and(|trap| trap.kind.is_pit() || trap.kind.is_hole());
            if sinks || self.terrain(pos) == Terrain::Pool {
                break;
            }
        }
        self.place(boulder, pos);
    }
}
