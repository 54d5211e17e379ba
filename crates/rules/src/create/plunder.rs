//! The loot of a sacked town, which turns up on the raiders' kin until their chief is found with the rest.

use crate::prelude::*;

const SOUNDS_IN_A_NAME: std::ops::RangeInclusive<i32> = 3..=4;
const FENCE_IS_KNOWN: Chance = Chance::one_in(2);

impl Game<'_> {
    #[inline]
    pub(super) fn share_plunder(&mut self, monster: Actor) {
        if self.hero.record.plunder.is_none()
            || self.species(monster).class != self.content.species[self.content.switches.raid.chief].class
        {
            return;
        }
        let share = self.hero.record.plunder.as_mut().and_then(|it| Some((it.gang, it.loot.pop()?)));
        let Some((gang, piece)) = share else { return };
        let piece = self.restore_item(piece);
        self.give(monster, piece);
        if self.is_here(LevelTrait::Mines) {
            self.christen_raider(monster, &format!("of {}", self.text(gang)));
        } else if self.rng.happens(FENCE_IS_KNOWN) {
            self.christen_raider(monster, "the Fence");
        }
    }

    /// A monster has come to the hero's level. The chief goes by the name of the gang.
    pub(crate) fn claim_leftover_plunder(&mut self, monster: Actor) {
        let name = self[monster].name.filter(|_| self[monster].nature() == self.content.switches.raid.chief);
        let Some(plunder) = self.hero.record.plunder.take_if(|plunder| name == Some(plunder.gang)) else { return };
        for piece in plunder.loot {
            let piece = self.restore_item(piece);
            self.give(monster, piece);
        }
    }

    pub(crate) fn christen_raider(&mut self, raider: Actor, epithet: &str) {
        let name = format!("{} {epithet}", self.coin_raiders_name());
        self[raider].name = self.intern(&name);
    }

    pub(crate) fn coin_raiders_name(&mut self) -> String {
        let rules = &self.world.content.switches.raid;
        let (first, length) = (self.rng.below(2), self.rng.between(SOUNDS_IN_A_NAME));
        let sound = |place: i32| self.random_line(if place % 2 == 0 { &rules.vowels } else { &rules.consonants });
        capitalized(&(first..first + length).map(sound).collect::<String>())
    }
}
