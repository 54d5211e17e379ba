//! The ground shaking, and opening into chasms.

use crate::prelude::*;

/// A square gives way one time in this many, less the force of the quake.
const FIRMNESS: i32 = 14;

impl Game<'_> {
    /// Shakes all within twice `force` steps of the hero.
    pub(crate) fn quake(&mut self, force: i32) {
        for pos in Rect::around(self.hero_pos(), 2 * force as i8).squares() {
            if let Some(monster) = self.monster_at(pos) {
                self.provoke(monster);
                if self[monster].is(Status::Hidden) && self.species(monster).is(Trait::Hides) {
                    self.unmask(monster);
                    if self.sees(pos) {
                        self.say(format!("{} is shaken loose from the ceiling!", self.a(monster)));
                    } else {
                        self.hear("a thumping sound.");
                    }
                }
            }
            if self.rng.one_in(FIRMNESS - force) {
                self.give_way(pos);
            }
        }
    }

    fn give_way(&mut self, pos: Pos) {
        let (sight, opens) = match self.terrain(pos) {
            Terrain::Fountain => ("The fountain falls into a chasm.", true),
            Terrain::Forge => ("The forge falls into a chasm.", true),
            Terrain::Sink => ("The kitchen sink falls into a chasm.", true),
            Terrain::Altar(_) if self.is_marked(pos, Mark::HighAltar) => return,
            Terrain::Altar(_) => ("The altar falls into a chasm.", true),
            Terrain::Grave => ("The headstone topples into a chasm.", true),
            Terrain::Throne => ("The throne falls into a chasm.", true),
            Terrain::Door(door) if door.state != DoorState::Missing => ("The door collapses.", false),
            Terrain::Floor | Terrain::Corridor | Terrain::Door(_) => return self.open_chasm(pos),
            _ => return,
        };
        if self.sees(pos) {
            self.say(sight);
        }
        if opens { self.open_chasm(pos) } else { self.set_door(pos, DoorState::Missing) }
    }

    fn open_chasm(&mut self, pos: Pos) {
        if self.trap_at(pos).is_some_and(|trap| trap.kind == TrapKind::MagicPortal) {
            return;
        }
        let victim = self.occupant(pos).map(|victim| (victim, self.is_in_pit(victim)));
        self.sink_floor(pos, TrapKind::Pit);
        if let Some(boulder) = self.find_held(Holder::Floor(pos), ItemKind::BOULDER) {
            if self.sees(pos) {
                self.say("KADOOM!  The boulder falls into a chasm!");
            }
            self.place(boulder, pos);
        } else if let Some((victim, was_in_pit)) = victim {
            self.fall_into_chasm(victim, was_in_pit);
        }
    }

    fn fall_into_chasm(&mut self, victim: Actor, was_in_pit: bool) {
        if self.is_airborne(victim) {
            if victim == HERO {
                self.say("A chasm opens up under you!");
                self.say("You don't fall in!");
            }
            return;
        }
        let fall = if was_in_pit { "jostled around violently" } else { "into a chasm" };
        let is_seen = self.report(victim, |it| format!("{} {fall}!", it.does(if was_in_pit { "are" } else { "fall" })));
        if !is_seen && self.species(victim).is(Trait::Humanoid) {
            self.hear("a scream!");
        }
        self[victim].trapped = self.rng.between(2..=7) as u8;
        let damage = self.rng.die(if was_in_pit { 4 } else { 6 });
        self.batter(victim, damage, &Blame::of(Fate::Died, "fell into a chasm").because_of(Some(HERO)));
    }
}
