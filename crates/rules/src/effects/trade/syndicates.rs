//! Levels whose keepers and their staff stand together, and bars that keep a thief from the portal.

use crate::prelude::*;

impl Game<'_> {
    fn staff(&self) -> Vec<Actor> {
        self.monsters().filter(|&it| self[it].is(Status::Staff) && !self[it].is_tame()).collect()
    }

    /// One of the staff has turned on the hero, and so do the rest.
    pub(crate) fn close_ranks(&mut self) {
        let mut others = self.staff();
        others.retain(|&it| !self[it].is_hostile());
        if others.iter().any(|&it| self.can_spot(it)) {
            self.say("The whole market turns on you!");
        }
        for member in others {
            self[member].attitude = Attitude::Hostile;
            self.rouse(member);
            self.touch_creature(member);
        }
    }

    /// A keeper has been paid off. Unless another is still out of pocket, that settles it for all.
    pub(super) fn open_ranks(&mut self) {
        let staff = self.staff();
        if staff.iter().all(|&it| self.robbed_of(it) == 0) {
            for member in staff {
                self.set_attitude(member, Attitude::Peaceful);
                self.change_keeper(member, |books| books.is_pursuing = false);
            }
        }
    }

    pub(super) fn portal_out(&self) -> Option<Pos> {
        self.level.traps().iter().find(|trap| trap.leads_to.is_some()).map(|trap| trap.pos)
    }

    /// Whoever stands there is shoved aside, unless it is the hero.
    pub(super) fn raise_bars(&mut self, portal: Pos) {
        let ring: Vec<_> =
            portal.neighbours().filter(|&pos| self.terrain(pos) == Terrain::Floor && pos != self.hero_pos()).collect();
        ring.iter().for_each(|&pos| self.put_terrain(pos, Terrain::Bars));
        for &pos in &ring {
            if let Some(monster) = self.monster_at(pos)
                && let Some(aside) = self.vacant_near(pos, self[monster].species)
            {
                self.move_creature(monster, aside);
            }
        }
        if !ring.is_empty() && self.sees(portal) {
            self.say("Iron bars rise around the portal!");
        } else if !ring.is_empty() {
            self.hear("iron bars grinding upward.");
        }
    }

    /// They sink once no keeper but `gone` has a loss to recover.
    pub(super) fn lower_bars(&mut self, gone: Option<Actor>) {
        let bars_the_way = |shop: &Business| self.content.shops[shop.kind].police.as_ref().is_some_and(|it| it.bars);
        let is_settled = || self.monsters().all(|it| Some(it) == gone || self.robbed_of(it) == 0);
        let Some(portal) = self.portal_out().filter(|_| self.level.shops.iter().any(bars_the_way) && is_settled())
        else {
            return;
        };
        let ring: Vec<_> = portal.neighbours().filter(|&pos| self.terrain(pos) == Terrain::Bars).collect();
        ring.iter().for_each(|&pos| self.put_terrain(pos, Terrain::Floor));
        if !ring.is_empty() {
            self.hear("iron bars sinking into the floor.");
        }
    }
}
