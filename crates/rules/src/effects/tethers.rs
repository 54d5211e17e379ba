//! A punished hero whose ball is buried, and who is chained to the spot until it comes up.

use crate::prelude::*;

const PULLS: std::ops::RangeInclusive<i32> = 20..=69;
/// A squared distance.
const CHAINS_REACH: i32 = 5;

impl Game<'_> {
    /// The ball is about to be covered over.
    pub(super) fn tether_hero(&mut self, anchor: Pos) {
        self.unpunish();
        self.say("The iron ball gets buried!");
        self.hero.magic.tether = Some(Tether { anchor, pulls_left: self.rng.between(PULLS) as u8 });
        self.review_grounding();
    }

    /// The hero is about to step to that square. Returns whether the chain lets them.
    #[inline]
    pub(crate) fn tether_allows(&mut self, to: Pos) -> bool {
        let Some(Tether { anchor, pulls_left }) = self.hero.magic.tether else { return true };
        let is_slack = anchor.distance_squared(to) <= CHAINS_REACH;
        if is_slack {
            self.say_once("You move within the chain's reach.");
        } else if pulls_left > 1 {
            self.hero.magic.tether = Some(Tether { anchor, pulls_left: pulls_left - 1 });
            self.say_once("You are chained to the buried ball.");
        } else {
            self.say("You finally wrench the ball free.");
            self.haul_up_ball();
        }
        is_slack
    }

    /// A hero who has been moved out of the chain's reach has brought the ball along.
    #[inline]
    pub(super) fn check_tether(&mut self) {
        if self.hero.magic.tether.is_some_and(|it| it.anchor.distance_squared(self.hero_pos()) > CHAINS_REACH) {
            self.haul_up_ball();
        }
    }

    /// The hero is punished in the ordinary way again.
    pub(super) fn haul_up_ball(&mut self) {
        if let Some(ball) = self.untether() {
            let chain = self.plain_item(ItemKind::IRON_CHAIN);
            self.hero.magic.fetters = Some(Fetters { ball, chain });
            self.settle_fetters();
        }
    }

    /// Brings the ball to the surface, with no one chained to it.
    pub(super) fn untether(&mut self) -> Option<ItemId> {
        let Tether { anchor, .. } = self.hero.magic.tether.take()?;
        let is_it = |it: &Buried| it.pos == anchor && it.stored.kind() == ItemKind::HEAVY_IRON_BALL;
        let place = self.level.buried.iter().rposition(is_it)?;
        let stored = self.level.buried.remove(place).stored;
        let ball = self.restore_item(stored);
        self.link(ball, Holder::Floor(anchor));
        Some(ball)
    }
}
