//! Digging by magic.

use crate::effects::Offence;
use crate::effects::digging::Excavation;
use crate::prelude::*;

const FORCE: Dice = Dice::new(1, 18).plus(7);

impl Game<'_> {
    pub(crate) fn shoot_digging(&mut self, digger: Actor, heading: Heading) {
        self.misdeed = self.hero_acts.then_some("destroy");
        let mut pos = self[digger].pos;
        let direction = match heading {
            _ if let Some(engulfer) = self.in_the_way_of(digger, heading) => return self.dig_out_of(engulfer),
            Heading::Compass(direction) if digger == HERO && self.is_in_pit(HERO) => return self.widen_pit(direction),
            Heading::Compass(direction) => direction,
            Heading::Oneself => return,
            Heading::Up | Heading::Down if !self.has_ceiling() => return,
            Heading::Up => return self.dig_overhead(digger),
            Heading::Down => return self.dig_hole(digger),
        };
        let stops_short = self.is_here(LevelTrait::Maze) && !self.is_here(LevelTrait::Earthen);
        let mut force = self.rng.roll(FORCE);
        while force > 0 && (pos + direction).on_map() {
            pos = pos + direction;
            let is_obstacle = self.terrain(pos).blocks_way();
            if is_obstacle && stops_short && self.is_too_hard(pos) {
                return self.show_hardness(pos);
            }
            if digger == HERO && is_obstacle {
                self.offend_the_watch(pos, Offence::Wrecking);
            }
            force -= 1 + self.breach(pos);
            if is_obstacle && stops_short {
                return;
            }
        }
    }

    fn dig_overhead(&mut self, digger: Actor) {
        let ground = self.terrain(self[digger].pos);
        if ground.is_stairs() {
            self.say(format!("The beam bounces off the {} and hits the ceiling.", ground.stairs_name()));
        }
        if digger != HERO {
            return self.loosen_rock(digger);
        }
        self.say("You loosen a rock from the ceiling.");
        self.say_of_body("It falls on your {head}!");
        self.drop_loosened_rock(HERO);
    }

    fn show_hardness(&mut self, pos: Pos) {
        if !self.is_blind(HERO) {
            self.say(match self.terrain(pos) {
                _ if self.is_tree(pos) => "The tree shudders but is unharmed.",
                Terrain::Stone | Terrain::SecretCorridor => "The rock glows then fades.",
                _ => "The wall glows then fades.",
            });
        }
    }

    /// From down in a pit, the beam only opens the next square into it.
    fn widen_pit(&mut self, direction: Direction) {
        let (here, pos) = (self.hero_pos(), self.hero_pos() + direction);
        let obstacle = match self.terrain(pos) {
            terrain if terrain.is_liquid() => return self.flood_pits(here, terrain),
            _ if self.trap_at(pos).is_some_and(|trap| trap.kind.is_pit()) => return self.join_pits(here, direction),
            Terrain::Floor | Terrain::Corridor | Terrain::Ice { .. } => None,
            Terrain::Door(door) if !door.is_shut() => None,
            Terrain::Tree => Some("The tree's roots glow then fade.".to_owned()),
            Terrain::Stone | Terrain::SecretCorridor => Some("The rock glows then fades.".to_owned()),
            Terrain::Bars => Some("The bars go much deeper than your pit.".to_owned()),
            terrain if terrain.blocks_way() => {
                Some("The foundation is too hard to dig through from this angle.".to_owned())
            }
            _ => Some(format!("The {} remains intact.", self.feature_name(pos).unwrap_or("floor".into()))),
        };
        if let Some(obstacle) = obstacle {
            return self.say(obstacle);
        }
        self.excavate(HERO, pos, Excavation::Pit);
        match self.terrain(pos) {
            terrain if terrain.is_liquid() => self.flood_pits(here, terrain),
            _ if self.trap_at(pos).is_some_and(|trap| trap.kind.is_pit()) => self.join_pits(here, direction),
            _ => {}
        }
    }

    /// It runs on into every pit that is joined to the first. The hero meets it last, with nowhere dry but the rim.
    fn flood_pits(&mut self, first: Pos, liquid: Terrain) {
        let mut flooded = vec![first];
        let mut next = 0;
        while let Some(&pos) = flooded.get(next) {
            let onward = Direction::ALL.into_iter().filter(|&way| self.is_joined(pos, way)).map(|way| pos + way);
            flooded.extend(onward.filter(|pos| !flooded.contains(pos)).collect::<Vec<_>>());
            next += 1;
        }
        self.say(format!(
            "Suddenly {} flows in from the adjacent pit!",
            if liquid.is_water() { "water" } else { "lava" }
        ));
        flooded.into_iter().rev().for_each(|pos| self.set_terrain(pos, liquid));
    }

    pub(crate) fn dig_hole(&mut self, digger: Actor) {
        let pos = self[digger].pos;
        if self.terrain(pos).is_stairs() {
            return self.dig_overhead(digger);
        }
        self.excavate(digger, pos, Excavation::Hole);
    }
}
