//! A stream of random numbers that is the same on every machine.

use std::ops::RangeInclusive;

use luckstone_content::{Chance, Dice};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};
use serde::{Deserialize, Serialize};

use crate::map::Region;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Rng(Xoshiro256PlusPlus);

impl Rng {
    /// One of the independent streams of a seed.
    pub fn new(seed: u64, stream: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(scramble(seed, stream)))
    }

    /// From 0 to `bound` − 1; 0 if there is no such number.
    #[inline]
    pub fn below(&mut self, bound: i32) -> i32 {
        ((u128::from(self.0.next_u64()) * bound.max(0) as u128) >> 64) as i32
    }

    /// From 1 to `sides`.
    #[inline]
    pub fn die(&mut self, sides: i32) -> i32 {
        1 + self.below(sides)
    }

    #[inline]
    pub fn between(&mut self, range: RangeInclusive<i32>) -> i32 {
        range.start() + self.below(range.end() - range.start() + 1)
    }

    /// The sum of `count` dice; dice without sides count for nothing.
    pub fn dice(&mut self, count: i32, sides: i32) -> i32 {
        if sides > 0 { (0..count).map(|_| self.die(sides)).sum() } else { 0 }
    }

    pub fn roll(&mut self, dice: Dice) -> i32 {
        self.dice(dice.count.into(), dice.sides.into()) + i32::from(dice.bonus)
    }

    #[inline]
    pub fn one_in(&mut self, tries: i32) -> bool {
        self.below(tries) == 0
    }

    #[inline]
    pub fn percent(&mut self, percent: i32) -> bool {
        self.below(100) < percent
    }

    #[inline]
    pub fn happens(&mut self, chance: Chance) -> bool {
        self.below(chance.out_of.into()) < chance.times.into()
    }

    /// 1, and one more each time that a 1-in-`odds` chance comes up, to at most `limit`.
    pub fn streak(&mut self, odds: i32, limit: i32) -> i32 {
        1 + (1..limit).take_while(|_| self.one_in(odds)).count() as i32
    }

    /// Near `typical`, with long tails on both sides; `limit` is that of the `streak` behind it.
    pub fn wildly_around(&mut self, typical: i32, limit: i32) -> i32 {
        let factor = i64::from((1000 + self.below(1000)) * self.streak(4, limit));
        let typical = i64::from(typical);
        (if self.one_in(2) { typical * factor / 1000 } else { typical * 1000 / factor }) as i32
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        choices.get(self.below(choices.len() as i32) as usize).copied()
    }

    /// One of the choices, by its weight; `None` if they weigh nothing.
    pub fn weighted<T>(&mut self, mut choices: impl Iterator<Item = (T, i32)> + Clone) -> Option<T> {
        let mut left = self.below(choices.clone().map(|(_, weight)| weight).sum());
        choices.find_map(|(choice, weight)| {
            left -= weight;
            (left < 0).then_some(choice)
        })
    }

    /// Keeps each square with odds of so many in a thousand, to the nearest 1 in 1024. It tosses for a row at a time.
    pub fn thinned(&mut self, squares: &Region, thousandths: i32) -> Region {
        let share = (thousandths.clamp(0, 1000) * 1024 + 500) / 1000;
        let mut kept = *squares;
        for row in kept.rows.iter_mut().filter(|row| **row != 0 && share < 1024) {
            *row &= (0..10).fold(0, |odds, bit| {
                let tosses = u128::from(self.0.next_u64()) << 64 | u128::from(self.0.next_u64());
                if share >> bit & 1 == 1 { odds | tosses } else { odds & tosses }
            });
        }
        kept
    }

    pub fn shuffle<T>(&mut self, things: &mut [T]) {
        for last in (1..things.len()).rev() {
            things.swap(last, self.below(last as i32 + 1) as usize);
        }
    }
}

/// Mixes two numbers into one that looks unrelated to either.
pub(crate) fn scramble(a: u64, b: u64) -> u64 {
    rand_xoshiro::SplitMix64::seed_from_u64(a ^ b.wrapping_mul(0xD6E8_FEB8_6659_FD93)).next_u64()
}
