//! Digging by magic.

use crate::effects::digging::Excavation;
use crate::prelude::*;

impl Game<'_> {
    pub(crate) fn shoot_digging(&mut self, digger: Actor, heading: Heading) {
        let mut pos = self[digger].pos;
        let direction = match heading {
            _ if let Some(engulfer) = self.in_the_way_of(digger, heading) => return self.dig_out_of(engulfer),
            Heading::Compass(direction) => direction,
            Heading::Oneself => return,
            Heading::Up => return self.loosen_rock(digger),
            Heading::Down => return self.dig_hole(digger),
        };
        let mut force = self.rng.between(8..=25);
        while force > 0 && Self::is_diggable(pos + direction) {
            pos = pos + direction;
            force -= 1 + self.breach(pos);
        }
    }

    /// All but the edge of the map.
    pub(crate) fn is_diggable(pos: Pos) -> bool {
        (2..WIDTH - 1).contains(&pos.x) && (1..HEIGHT - 1).contains(&pos.y)
    }

    /// Opens a way through a square, and returns how hard that was: 0 if it was open already.
    pub(crate) fn breach(&mut self, pos: Pos) -> i32 {
        match self.terrain(pos) {
            Terrain::Door(door) | Terrain::SecretDoor(door) if door.is_shut() => {
                if self.sees(pos) && self.door_at(pos).is_some() {
                    self.say("The door is razed!");
                }
                self.set_door(pos, DoorState::Missing);
            }
            Terrain::Wall(shape) => {
                let in_horizontal_wall = shape == WallShape::Horizontal;
                self.set_terrain(
                    pos,
                    Terrain::Door(Door { state: DoorState::Missing, trapped: false, in_horizontal_wall }),
                );
            }
            Terrain::Tree => self.set_terrain(pos, Terrain::Floor),
            Terrain::Stone | Terrain::SecretCorridor => {
                self.set_terrain(pos, Terrain::Corridor);
                return 1;
            }
            _ => return 0,
        }
        2
    }

    pub(crate) fn dig_hole(&mut self, digger: Actor) {
        let pos = self[digger].pos;
        if matches!(self.terrain(pos), Terrain::StairsUp | Terrain::StairsDown) {
            self.say("The beam bounces off the stairs and hits the ceiling.");
            return self.loosen_rock(digger);
        }
        self.excavate(digger, pos, Excavation::Hole);
    }
}
