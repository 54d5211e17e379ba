//! The monsters on a level that an earlier game has left to this one.

use crate::prelude::*;

impl Game<'_> {
    /// They count as born in this game, unless their kind can be no more, and make up their minds about the new hero.
    pub(super) fn admit_survivors(&mut self) {
        for monster in self.monsters().collect::<Vec<_>>() {
            let rank = self.content.rank_of(self[monster].nature());
            if self.is_extinct(rank) {
                self.take_leave(monster);
                continue;
            }
            let tally = &mut self.hero.record.census[rank];
            tally.born = tally.born.saturating_add(1);
            let is_friend = self.takes_to_new_hero(monster);
            self[monster].attitude = if is_friend { Attitude::Peaceful } else { Attitude::Hostile };
        }
    }

    fn takes_to_new_hero(&mut self, monster: Actor) -> bool {
        let Creature { attitude, species, mind, vow, keeper, .. } = self[monster];
        match vow {
            _ if keeper.is_some() || mind.post.is_some() && attitude == Attitude::Peaceful => true,
            Some(vow) => mind.post.is_some() || vow.god == self.hero.alignment,
            None => self.rolls_peaceful(species),
        }
    }
}
