//! What came of a clash, and what is to be expected of it over many rounds.

use std::ops::RangeInclusive;

use luckstone_content::{Attribute, Property};
use luckstone_world::{Creature, Item};

use super::clash::{Clash, Side};
use crate::sampling::assert_odds;

const FEW: usize = 5;
const SEVERAL: usize = 24;
const MANY: usize = 200;
/// For what is bound to happen in the end.
const PATIENCE: usize = 10_000;

impl Clash {
    pub(super) fn said(&self, text: &str) -> bool {
        self.game.said(text)
    }

    pub(super) fn now(&self, side: Side) -> &Creature {
        &self.world()[self.actor(side)]
    }

    pub(super) fn was(&self, side: Side) -> &Creature {
        &self.start()[self.actor(side)]
    }

    pub(super) fn item(&self) -> &Item {
        &self.world()[self.item_id()]
    }

    pub(super) fn is_gone(&self, side: Side) -> bool {
        !self.world().is_present(self.actor(side))
    }

    pub(super) fn has(&self, side: Side, property: Property) -> bool {
        self.world().has(self.actor(side), property)
    }

    pub(super) fn turns_of(&self, side: Side, property: Property) -> i32 {
        self.now(side).properties.turns_left(property)
    }

    pub(super) fn hp_lost(&self, side: Side) -> i32 {
        self.was(side).hp - self.now(side).hp
    }

    pub(super) fn abused(&self, attribute: Attribute) -> bool {
        self.world().hero.attributes.exercise[attribute] < self.start().hero.attributes.exercise[attribute]
    }

    #[track_caller]
    pub(super) fn holds_for(&mut self, rounds: usize, rule: impl Fn(&Self) -> bool) -> &mut Self {
        for _ in 0..rounds {
            assert!(rule(self.fight()), "the rule does not hold after {:?}", self.game.messages());
        }
        self
    }

    #[track_caller]
    pub(super) fn always(&mut self, rule: impl Fn(&Self) -> bool) -> &mut Self {
        self.holds_for(SEVERAL, rule)
    }

    #[track_caller]
    pub(super) fn never(&mut self, event: impl Fn(&Self) -> bool) -> &mut Self {
        self.always(|it| !event(it))
    }

    #[track_caller]
    pub(super) fn sometimes(&mut self, event: impl Fn(&Self) -> bool) -> &mut Self {
        assert!((0..PATIENCE).any(|_| event(self.fight())), "it never happens; at last {:?}", self.game.messages());
        self
    }

    #[track_caller]
    pub(super) fn at_odds(&mut self, odds: f64, event: impl Fn(&Self) -> bool) -> &mut Self {
        let hits = (0..MANY).filter(|_| event(self.fight())).count();
        assert_odds(&self.game.messages(), hits, MANY, odds);
        if hits == 0 { self.sometimes(event) } else { self }
    }

    /// Where there is a measure, it keeps within the bounds, and reaches both.
    #[track_caller]
    pub(super) fn ranges(&mut self, bounds: RangeInclusive<i32>, measure: impl Fn(&Self) -> Option<i32>) -> &mut Self {
        let mut seen = Vec::new();
        for _ in 0..PATIENCE {
            let Some(value) = measure(self.fight()) else { continue };
            assert!(bounds.contains(&value), "{value} is not in {bounds:?} after {:?}", self.game.messages());
            seen.push(value);
            if seen.len() >= FEW && seen.contains(bounds.start()) && seen.contains(bounds.end()) {
                return self;
            }
        }
        panic!("it does not span {bounds:?}; at last {:?}", self.game.messages());
    }

    #[track_caller]
    pub(super) fn wounds(&mut self, bounds: RangeInclusive<i32>) -> &mut Self {
        self.ranges(bounds, |it| Some(it.hp_lost(Side::Defender)))
    }

    /// The wounds of the rounds in which that is said.
    #[track_caller]
    pub(super) fn wounds_saying(&mut self, text: &str, bounds: RangeInclusive<i32>) -> &mut Self {
        self.ranges(bounds, |it| it.said(text).then(|| it.hp_lost(Side::Defender)))
    }

    /// How long the defender has a property, in the rounds in which that is said.
    #[track_caller]
    pub(super) fn afflicts(&mut self, text: &str, property: Property, turns: RangeInclusive<i32>) -> &mut Self {
        self.ranges(turns, |it| it.said(text).then(|| it.turns_of(Side::Defender, property)))
    }

    #[track_caller]
    pub(super) fn says(&mut self, text: &str) -> &mut Self {
        self.holds_for(FEW, |it| it.said(text))
    }

    #[track_caller]
    pub(super) fn may_say(&mut self, text: &str) -> &mut Self {
        self.sometimes(|it| it.said(text))
    }

    #[track_caller]
    pub(super) fn never_says(&mut self, text: &str) -> &mut Self {
        self.never(|it| it.said(text))
    }

    #[track_caller]
    pub(super) fn says_at_odds(&mut self, text: &str, odds: f64) -> &mut Self {
        self.at_odds(odds, |it| it.said(text))
    }
}
