//! Disturbing a den, and the waves that come out of it.

use crate::create::Spawn;
use crate::prelude::*;

const LARGEST_WAVE: i32 = 20;

impl Game<'_> {
    /// Once a turn.
    #[inline]
    pub(crate) fn stir_dens(&mut self) {
        for index in 0..self.level.dens.len() {
            self.stir_den(index);
        }
    }

    #[cold]
    fn stir_den(&mut self, index: usize) {
        let (den, here) = (self.level.dens[index], self.hero_pos());
        if !den.is_roused && (!self.terrain(den.door).is_shut_door() || den.floor.contains(here)) {
            self.level.dens[index].is_roused = true;
        } else if !den.is_roused && den.waves_left > 0 && here.is_beside(den.door) && self.is_heard_passing() {
            self.say("You have been heard: a door in the wall bursts open!");
            self.open_den(index);
        }
        let inhabitant = self.content.dens[den.kind].inhabitant;
        let is_of_a_wave =
            |it: Actor| self[it].is(Status::OfAWave) && self[it].is_hostile() && self.is_of_rank(it, inhabitant);
        if self.level.dens[index].is_roused && den.waves_left > 0 && !self.monsters().any(is_of_a_wave) {
            self.send_wave(index);
        }
    }

    fn is_of_rank(&self, monster: Actor, rank: Option<SpeciesId>) -> bool {
        rank == Some(self.content.rank_of(self[monster].nature()))
    }

    fn is_heard_passing(&mut self) -> bool {
        let is_audible = self.hero.moved && !self.has(HERO, Property::Stealth) && !self.is_airborne(HERO);
        is_audible && self.comes_up(self.content.switches.doors.dens.map(|rules| rules.heard))
    }

    /// A search looks into any den whose door is beside the hero.
    pub(crate) fn inspect_dens(&mut self) {
        for index in 0..self.level.dens.len() {
            let den = self.level.dens[index];
            if !den.is_roused && den.door.is_beside(self.hero_pos()) {
                self.say("You inspect the door in the wall, and it swings open.");
                self.open_den(index);
            }
        }
    }

    fn open_den(&mut self, index: usize) {
        self.level.dens[index].is_roused = true;
        self.set_door(self.level.dens[index].door, DoorState::Open);
        self.interrupt();
    }

    fn send_wave(&mut self, index: usize) {
        self.level.dens[index].waves_left -= 1;
        let DenState { kind, floor, .. } = self.level.dens[index];
        let den = &self.world.content.dens[kind];
        let Some(species) = den.inhabitant else { return };
        let deeper = (self.depth() - i32::from(den.depths[0])).max(0);
        let size = self.rng.roll(den.each_wave) + den.more_every.map_or(0, |levels| deeper / i32::from(levels.get()));
        let mut wave = Vec::new();
        for _ in 0..size.min(LARGEST_WAVE) {
            let vacant: Vec<Pos> = floor.squares().filter(|&pos| self.occupant(pos).is_none()).collect();
            let pos = self.rng.pick(&vacant).unwrap_or(floor.corner());
            wave.extend(self.spawn(Spawn::of(species).at(pos).attitude(Attitude::Hostile)));
        }
        for &monster in &wave {
            self[monster].status = (self[monster].status - Status::Asleep) | Status::OfAWave;
        }
        self.refresh_view();
        match wave[..] {
            [] => return,
            _ if !wave.iter().any(|&it| self.can_spot(it)) => _ = self.hear("something stirring in a lair."),
            [only] => self.say(format!("{} comes out of the back of the lair!", self.a(only))),
            _ => self.say(format!("{} come out of the back of the lair!", plural(&self.content.species[species].name))),
        }
        self.interrupt();
    }
}
