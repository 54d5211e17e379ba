//! Monsters that pass for something harmless, and show what they are once and for all.

use crate::prelude::*;

const TOO_CLOSE: i32 = 2;

impl Game<'_> {
    /// An impostor keeps up its act until it is hurt or angered, or the hero comes close.
    pub(crate) fn is_found_out(&self, monster: Actor) -> bool {
        let it = &self[monster];
        let is_near = it.pos.distance(self.hero_pos()) <= TOO_CLOSE && self.in_line_of_sight(it.pos);
        !it.is_tame() && (is_near || it.is_hostile() || it.hp < it.max_hp)
    }

    /// It becomes its true self, unhurt, armed and hostile. Returns whether it had one.
    pub(crate) fn drop_pretence(&mut self, monster: Actor) -> bool {
        let Some(change) = &self.species(monster).transforms else { return false };
        if self[monster].true_species.is_some() || self.hero.record.census[change.into].genocided {
            return false;
        }
        let form = an(&self.content.species[change.into].name);
        self.report(monster, |it| format!("{it} transforms into {form}!"));
        self[monster].hp = self[monster].max_hp;
        self.remould(monster, change.into);
        if !self.is_alive(monster) {
            return true;
        }
        let level = change.level.unwrap_or(self[monster].level);
        let hit_points = self.roll_hit_points(change.into, level);
        self.set_stature(monster, level, hit_points);
        let it = &mut self[monster];
        it.attitude = Attitude::Hostile;
        it.status -= Status::BornPeaceful | Status::Waiting | Status::Asleep;
        self.issue(monster, &change.gear);
        self.dress_at_once(monster);
        self.interrupt();
        true
    }
}
