//! The spell of protection: a haze that thickens less with each casting, and thins with time.

use crate::prelude::*;

const TURNS_PER_POINT: u8 = 10;

impl Game<'_> {
    /// The better the hero's own armour, the sooner more castings add nothing.
    pub(crate) fn thicken_haze(&mut self, skill: SkillLevel) {
        let had = self.hero.magic.haze.points;
        let own_armor = (10 - self.armor_class(HERO) - had) / 10;
        let gain = self.hero_level().ilog2() as i32 + 1 - had / (4 - own_armor.min(3));
        if gain <= 0 {
            return self.say("Your skin feels warm for a moment.");
        }
        if !self.is_blind(HERO) {
            let hue = self.hue("golden");
            self.say(match had {
                0 => format!("The air around you begins to shimmer with {} haze.", an(hue)),
                _ => format!("The {hue} haze around you becomes more dense."),
            });
        }
        let haze = &mut self.hero.magic.haze;
        haze.points += gain;
        haze.turns_per_point = if skill >= SkillLevel::Expert { 2 * TURNS_PER_POINT } else { TURNS_PER_POINT };
        if had == 0 {
            haze.turns_left = haze.turns_per_point;
        }
    }

    #[inline]
    pub(super) fn thin_haze(&mut self) {
        let haze = &mut self.hero.magic.haze;
        if haze.points == 0 {
            return;
        }
        haze.turns_left = haze.turns_left.saturating_sub(1);
        if haze.turns_left == 0 {
            (haze.points, haze.turns_left) = (haze.points - 1, haze.turns_per_point);
            let change = if haze.points > 0 { "becomes less dense" } else { "disappears" };
            if !self.is_blind(HERO) {
                self.say(format!("The {} haze around you {change}.", self.hue("golden")));
            }
        }
    }
}
