//! The rolling boulder trap, and the boulder's run.

use super::a_trap;
use crate::prelude::*;

const AIM: i32 = 9;
const GIANT_CATCHES: Chance = Chance::one_in(3);
const SETS_OFF_MINE: Chance = Chance::new(7, 10);

impl Game<'_> {
    /// The boulder rolls from where it waits to as far beyond the trap, or back again.
    pub(super) fn roll_boulder_at(&mut self, victim: Actor, trap: Trap) {
        if victim != HERO && self.has(victim, Property::Flying) {
            return;
        }
        let click = |victim: Noun| format!("Click!  {} a rolling boulder trap!", capitalized(&victim.does("trigger")));
        self.witness(victim, click);
        let mirrored = |pos: Pos| trap.pos.offset(trap.pos.x - pos.x, trap.pos.y - pos.y);
        let start = trap.launch.into_iter().flat_map(|pos| [pos, mirrored(pos)]).find(|&pos| self.has_boulder(pos));
        let course = start.and_then(|start| Some((start, self.pile(start).next()?, start.direction_to(trap.pos)?)));
        let Some((start, boulder, direction)) = course else {
            self.clear_trap(trap.pos);
            if victim == HERO {
                self.say("Fortunately for you, no boulder was released.");
            }
            return;
        };
        if !self.sees(start) {
            let distance = if start.distance_squared(self.hero_pos()) <= 16 { "nearby" } else { "in the distance" };
            self.hear(self.sober_or(format!("rumbling {distance}."), "someone bowling.".to_owned()));
        }
        let boulder = self.take(boulder, 1);
        self.roll(boulder, start, direction, 2 * start.distance(trap.pos));
    }

    /// It goes over all in its way and through doors, and hands its motion on to another that it meets.
    fn roll(&mut self, mut boulder: ItemId, mut pos: Pos, direction: Direction, distance: i32) {
        for _ in 0..distance {
            let next = pos + direction;
            if self.terrain(next).is_solid() || self.terrain(next) == Terrain::Bars {
                break;
            }
            pos = next;
            if self.terrain(pos).is_shut_door() {
                self.set_door(pos, DoorState::Broken);
                if self.sees(pos) {
                    self.say("The boulder crashes through a door.");
                }
            }
            if self.occupant(pos).is_some_and(|target| self.is_caught_by(boulder, target)) {
                return;
            }
            let is_dud = self.trap_at(pos).is_some_and(|trap| trap.kind == TrapKind::LandMine)
                && !self.rng.happens(SETS_OFF_MINE);
            if !is_dud && self.springs_under_boulder(boulder, pos, None) {
                return;
            }
            if self.terrain(pos).is_liquid() || self.trap_at(pos).is_some_and(|trap| trap.kind.gapes()) {
                break;
            }
            if let Some(other) = self.find_held(Holder::Floor(pos), ItemKind::BOULDER) {
                let how = if self.sees(pos) { " as one boulder sets another in motion" } else { "" };
                self.hear(format!("a loud crash{how}!"));
                let other = self.take(other, 1);
                self.place(std::mem::replace(&mut boulder, other), pos);
            }
        }
        self.place(boulder, pos);
    }

    fn is_caught_by(&mut self, boulder: ItemId, target: Actor) -> bool {
        let catches = target != HERO && self.species(target).is(Trait::ThrowsRocks) && self.rng.happens(GIANT_CATCHES);
        if catches {
            self.report(target, |giant| format!("{giant} snatches the boulder."));
            self.give(target, boulder);
        } else {
            self.missile_strikes(boulder, target, None, AIM);
        }
        catches
    }

    /// A boulder comes onto a square. Returns whether a mine or a teleporter there has disposed of it.
    pub(crate) fn springs_under_boulder(&mut self, boulder: ItemId, pos: Pos, pusher: Option<Actor>) -> bool {
        let Some(trap) = self.trap_at(pos) else { return false };
        let is_seen = self.sees(pos) || pusher.is_some();
        match trap.kind {
            TrapKind::LandMine => {
                let name = if pusher.is_some() { "boulder" } else { "rolling boulder" };
                let cause = if is_seen { format!("  The {name} triggers {}.", a_trap(trap)) } else { String::new() };
                self.say(format!("KAABLAMM!!!{cause}"));
                self.place(boulder, pos);
                self.blow_up_mine(pos);
                return true;
            }
            TrapKind::Teleport => {
                let elsewhere = self.random_landing(HERO, |_, _| true).unwrap_or(pos);
                self.place(boulder, elsewhere);
            }
            TrapKind::LevelTeleport => {
                let Some(level) = self.random_other_level() else { return false };
                let stored = self.store_item(boulder);
                self.migrants.push((level, Migrant::Item(stored)));
            }
            _ => return false,
        }
        if is_seen {
            self.say(match pusher {
                Some(pusher) => format!(
                    "{} the boulder and suddenly it disappears!",
                    self.your(self.bearer_of(pusher)).does("push")
                ),
                None => "Suddenly the rolling boulder disappears!".to_owned(),
            });
            self.reveal_trap(pos);
        }
        true
    }
}
