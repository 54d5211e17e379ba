//! The weather of the Planes: drifting clouds, bubbles that carry all that is in them, and fumes from the lava.

use crate::prelude::*;

/// A cloud moves one turn in this many.
const CLOUD_PACE: i32 = 6;
const TURNS_WHEN_MOVING: Chance = Chance::one_in(20);
const TURNS_WHEN_STILL: Chance = Chance::one_in(5);
const WHOOSH_IS_LOUD_WITHIN: i32 = 15;

impl Game<'_> {
    /// Once a turn.
    #[inline]
    pub(crate) fn stir_the_elements(&mut self) {
        if !self.level.drifts.is_empty() {
            self.move_drifts();
        } else if self.is_here(LevelTrait::Fiery) {
            self.vent_fumes();
        }
    }

    fn vent_fumes(&mut self) {
        let mut nearest = None;
        for _ in 0..self.rng.between(2..=4) {
            let pos = Pos::new(self.rng.between(3..=78) as i8, self.rng.between(3..=19) as i8);
            if self.terrain(pos) == Terrain::Lava {
                let (reach, potency) = (self.rng.between(4..=8) as u8, self.rng.between(5..=14) as u8);
                self.release_gas(pos, reach, potency, None);
                nearest = nearest.into_iter().chain([pos.distance_squared(self.hero_pos())]).min();
            }
        }
        // Only the first of a run of them is remarked on.
        if let Some(distance) = nearest.filter(|_| self.level.clouds.len() <= 1) {
            self.hear(if distance < WHOOSH_IS_LOUD_WITHIN { "a loud whoosh!" } else { "a whoosh!" });
        }
    }

    fn move_drifts(&mut self) {
        let (before, carries) = (self.level.drifts.clone(), self.is_here(LevelTrait::Submerged));
        for (index, &drift) in before.iter().enumerate() {
            if carries || self.rng.one_in(CLOUD_PACE) {
                self.level.drifts[index] = drifted(&mut self.rng, drift);
            }
        }
        let was_underwater = self.terrain(self.hero_pos()).is_water();
        self.redraw_drifts(&before);
        if carries {
            self.carry_along(&before);
            if was_underwater != self.terrain(self.hero_pos()).is_water() {
                self.land(HERO);
            }
        }
    }

    /// What lies in two bubbles goes with the first.
    fn carry_along(&mut self, before: &[Drift]) {
        let (mut claimed, mut moves) = (Region::default(), Vec::new());
        for (old, new) in before.iter().zip(&self.level.drifts) {
            let (squares, way) = (&old.squares() & &!&claimed, old.corner.direction_to(new.corner));
            claimed |= &squares;
            moves.extend(way.into_iter().flat_map(|way| squares.iter().map(move |pos| (pos, pos + way))));
        }
        let items: Vec<_> = moves.iter().flat_map(|&(from, to)| self.pile(from).map(move |item| (item, to))).collect();
        let traps: Vec<_> = moves.iter().filter_map(|&(from, to)| Some((self.trap_at(from)?, to))).collect();
        let riders =
            moves.iter().filter_map(|&(from, to)| Some((self.occupant(from).filter(|&it| self[it].pos == from)?, to)));
        let mut riders: Vec<_> = riders.collect();
        items.into_iter().rev().for_each(|(item, to)| self.link(item, Holder::Floor(to)));
        traps.iter().for_each(|(trap, _)| self.remove_trap(trap.pos));
        traps.into_iter().for_each(|(trap, pos)| self.put_trap(Trap { pos, ..trap }));
        while let Some(free) = riders.iter().position(|&(_, to)| self.occupant(to).is_none()) {
            let (rider, to) = riders.swap_remove(free);
            self.move_creature(rider, to);
        }
        // Those who were run into keep to the air if there is any beside them.
        for (rider, _) in riders {
            let is_refuge = |&pos: &Pos| self.terrain(pos).is_air() && self.occupant(pos).is_none();
            if let Some(refuge) =
                self[rider].pos.neighbours().find(is_refuge).filter(|_| self.terrain(self[rider].pos).is_water())
            {
                self.move_creature(rider, refuge);
            }
        }
        if self.hero.held_by.is_some_and(|holder| !self[holder].pos.is_beside(self.hero_pos())) {
            self.expel_hero();
            self.hero.held_by = None;
        }
        self.settle_fetters();
    }
}

/// It mostly keeps its heading, and bounces off the edge.
fn drifted(rng: &mut Rng, drift: Drift) -> Drift {
    let wavering =
        |rng: &mut Rng, pace: i8| if pace == 0 { rng.between(-1..=1) as i8 } else { pace * i8::from(!rng.one_in(3)) };
    let (dx, dy) = (wavering(rng, drift.heading.0), wavering(rng, drift.heading.1));
    let moved = Drift { corner: drift.corner.offset(dx, dy), ..drift };
    if !moved.is_in_bounds() {
        return Drift { heading: (-dx, -dy), ..drift };
    }
    let turns = rng.happens(if drift.heading == (0, 0) { TURNS_WHEN_STILL } else { TURNS_WHEN_MOVING });
    Drift {
        heading: if turns { (rng.between(-1..=1) as i8, rng.between(-1..=1) as i8) } else { drift.heading },
        ..moved
    }
}
