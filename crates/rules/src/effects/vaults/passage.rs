//! The corridor that a guard opens out of a vault, and its closing again.

use crate::prelude::*;

impl Game<'_> {
    pub(crate) fn open_passage(&mut self, pos: Pos) {
        let was = self.terrain(pos);
        let gap = match was {
            Terrain::Wall(shape) => {
                let in_horizontal_wall = shape == WallShape::Horizontal;
                Terrain::Door(Door { state: DoorState::Missing, trapped: false, in_horizontal_wall })
            }
            _ if was.is_solid() => Terrain::Corridor,
            _ => return,
        };
        self.put_terrain(pos, gap);
        self.change_escort(|escort| escort.opened.push((pos, was)));
    }

    pub(crate) fn is_in_passage(&self, pos: Pos) -> bool {
        self.level.vigil.escort.as_ref().is_some_and(|escort| escort.opened.iter().any(|&(open, _)| open == pos))
    }

    /// Gold that has been left in the corridor, for the guard to collect.
    pub(crate) fn gold_in_passage(&self) -> Option<ItemId> {
        let opened = &self.level.vigil.escort.as_ref()?.opened;
        opened.iter().find_map(|&(pos, _)| self.find_held(Holder::Floor(pos), ItemKind::GOLD_PIECE))
    }

    /// Fills the corridor in from the vault's end: out of sight while it is in use, and all at once when it is not.
    pub(crate) fn close_passage(&mut self) {
        let (here, has_guard) = (self.hero_pos(), self.vault_guard().is_some());
        let is_in_use = has_guard || self.is_in_passage(here);
        let is_needed = has_guard && self.level.vigil.turns_in_vault.is_some();
        let mut is_seen = false;
        while let Some(&(pos, was)) = self.level.vigil.escort.as_ref().and_then(|escort| escort.opened.first()) {
            let is_held_open = self.occupant(pos).is_some_and(|it| it == HERO || Some(it) == self.vault_guard())
                || self.pile(pos).any(|item| self.is_fetter(item));
            if is_held_open || is_needed || is_in_use && self.in_line_of_sight(pos) {
                return;
            }
            is_seen |= self.sees(pos) && !matches!(was, Terrain::Wall(_));
            self.change_escort(|escort| _ = escort.opened.remove(0));
            self.fill_in(pos, was);
        }
        if !has_guard {
            self.level.vigil.escort = None;
        }
        if is_seen {
            self.say("The corridor disappears.");
        }
    }

    /// Gold goes back to the vault, and whatever else lay there stays in the rock.
    fn fill_in(&mut self, pos: Pos, was: Terrain) {
        let floor = self.level.vigil.escort.as_ref().map(|escort| self.level.rooms[escort.vault].floor);
        if let Some((gold, floor)) = self.find_held(Holder::Floor(pos), ItemKind::GOLD_PIECE).zip(floor) {
            self.place(gold, Pos::new(floor.left, floor.top));
        }
        self.remove_trap(pos);
        self.put_terrain(pos, was);
        self.map_square(pos);
        if let Some(stray) = self.monster_at(pos) {
            self.warp_beside(stray, pos);
        }
    }

    /// The guard goes, and on the way mends any holes in the vault's walls.
    pub(crate) fn end_escort(&mut self, guard: Actor) {
        let Some(floor) = self.level.vigil.escort.as_ref().map(|escort| self.level.rooms[escort.vault].floor) else {
            return;
        };
        let (name, is_near) = (self.the(guard), self.sees(self[guard].pos));
        self.remove_creature(guard);
        let walls = floor.grown(1);
        let is_breach = |&pos: &Pos| {
            !floor.contains(pos)
                && !self.terrain(pos).is_solid()
                && !self.is_in_passage(pos)
                && self.occupant(pos).is_none()
        };
        let breaches: Vec<_> = walls.squares().filter(is_breach).collect();
        if !breaches.is_empty() {
            if is_near {
                self.say(format!("{name} whispers an incantation."));
            } else {
                self.hear("a distant chant.");
            }
            if breaches.iter().any(|&pos| self.find_held(Holder::Floor(pos), ItemKind::GOLD_PIECE).is_some()) {
                self.say("A mysterious force moves the gold into the vault.");
            }
            self.say("The damaged vault's walls are magically restored!");
        }
        breaches.into_iter().for_each(|pos| self.fill_in(pos, Terrain::Wall(shape_in(walls, pos))));
        self.close_passage();
    }

    /// The hero is about to leave the level. An angry guard stays on it.
    pub(in crate::effects) fn abandon_escort(&mut self) {
        if let Some(guard) = self.vault_guard().filter(|&guard| !self[guard].is_hostile()) {
            self.remove_creature(guard);
        }
        let opened = self.level.vigil.escort.as_ref().map(|escort| escort.opened.clone());
        opened.into_iter().flatten().for_each(|(pos, was)| self.fill_in(pos, was));
        (self.level.vigil.escort, self.level.vigil.turns_in_vault) = (None, None);
    }
}

fn shape_in(walls: Rect, pos: Pos) -> WallShape {
    match (pos.x == walls.left, pos.x == walls.right, pos.y == walls.top, pos.y == walls.bottom) {
        (true, _, true, _) => WallShape::TopLeft,
        (true, _, _, true) => WallShape::BottomLeft,
        (_, true, true, _) => WallShape::TopRight,
        (_, true, _, true) => WallShape::BottomRight,
        (false, false, ..) => WallShape::Horizontal,
        _ => WallShape::Vertical,
    }
}
