//! Making a way through rock, walls and trees.

use crate::create::Spawn;
use crate::prelude::*;

const BLESSED_PICK_OPENS_A_CAVE: Chance = Chance::one_in(3);
const CURSED_PICK_BRINGS_IT_DOWN: Chance = Chance::one_in(4);
const DEBRIS_COMES_ALIVE: Chance = Chance::one_in(3);
const CAVE_RADIUS: i8 = 2;

impl Game<'_> {
    /// A wall, rock or bars that nothing gets through: at the edge of the map, or where the level says so.
    pub(crate) fn is_too_hard(&self, pos: Pos) -> bool {
        let is_inland = (2..WIDTH - 1).contains(&pos.x) && (1..HEIGHT - 1).contains(&pos.y);
        match self.terrain(pos) {
            Terrain::RaisedBridge { .. } => true,
            Terrain::SecretDoor(_) | Terrain::SecretCorridor => false,
            terrain => {
                (terrain.is_solid() || terrain == Terrain::Bars) && (!is_inland || self.level.undiggable.contains(pos))
            }
        }
    }

    /// Whether one who walks through walls can be on a square.
    pub(crate) fn admits_phasing(&self, pos: Pos) -> bool {
        pos.on_map() && !(self.terrain(pos).is_solid() && self.level.unphasable.contains(pos))
    }

    /// In a forest, what would be rock is trees.
    pub(crate) fn is_tree(&self, pos: Pos) -> bool {
        self.terrain(pos) == Terrain::Tree || self.terrain(pos) == Terrain::Stone && self.is_here(LevelTrait::Arboreal)
    }

    /// Not in the open air, and not under water.
    pub(crate) fn has_ceiling(&self) -> bool {
        !self.is_here(LevelTrait::Airborne) && !self.is_here(LevelTrait::Submerged) && !self.hero.is_underwater
    }

    /// Opens a way through a square, and returns how hard that was: 0 if it was open already, or cannot be opened.
    pub(crate) fn breach(&mut self, pos: Pos) -> i32 {
        let opened = match self.terrain(pos) {
            _ if self.is_too_hard(pos) => return 0,
            Terrain::Door(door) | Terrain::SecretDoor(door) if door.is_shut() => {
                if self.sees(pos) && self.door_at(pos).is_some() {
                    self.say("The door is razed!");
                }
                Terrain::Door(door.with(DoorState::Missing))
            }
            _ if self.is_tree(pos) => Terrain::Floor,
            Terrain::Wall(_) if self.is_here(LevelTrait::Maze) => Terrain::Floor,
            Terrain::Wall(_) if self.is_here(LevelTrait::Cavern) && !self.in_town(pos) => Terrain::Corridor,
            Terrain::Wall(shape) => {
                let in_horizontal_wall = shape == WallShape::Horizontal;
                Terrain::Door(Door { state: DoorState::Missing, trapped: false, in_horizontal_wall })
            }
            Terrain::Stone | Terrain::SecretCorridor => {
                self.set_terrain(pos, Terrain::Corridor);
                return 1;
            }
            _ => return 0,
        };
        self.set_terrain(pos, opened);
        2
    }

    /// On the Plane of Earth a blessed pick may open a whole cave, and a cursed one bring the roof in.
    /// Returns whether either happened.
    pub(crate) fn shifts_the_earth(&mut self, pick: ItemId) -> bool {
        let opens = self[pick].is_blessed() && self.rng.happens(BLESSED_PICK_OPENS_A_CAVE);
        let collapses = self[pick].is_cursed() && self.rng.happens(CURSED_PICK_BRINGS_IT_DOWN);
        if !opens && !collapses {
            return false;
        }
        self.say(match opens {
            true => "A mysterious force creates a cave around you!",
            false => "Crash!  The ceiling collapses around you!",
        });
        for pos in disc(self.hero_pos(), CAVE_RADIUS).iter() {
            let is_spared = pos == self.hero_pos() || self.trap_at(pos).is_some() || self.terrain(pos).is_furniture();
            if opens && self.terrain(pos).is_solid() && !self.is_too_hard(pos) {
                self.set_terrain(pos, Terrain::Floor);
            } else if collapses && !is_spared {
                self.set_terrain(pos, Terrain::Stone);
                if let Some(monster) = self.monster_at(pos).filter(|&it| !self.has(it, Property::Phasing)) {
                    self.teleport_at_random(monster);
                }
            }
        }
        true
    }

    pub(crate) fn stir_debris(&mut self, pos: Pos) {
        if self.is_here(LevelTrait::Earthen) && self.rng.happens(DEBRIS_COMES_ALIVE) {
            let species = if self.rng.one_in(2) { SpeciesId::EARTH_ELEMENTAL } else { SpeciesId::XORN };
            if self.spawn(Spawn::of(species).at(pos)).is_some() {
                self.say("The debris from your digging comes to life!");
            }
        }
    }
}
