//! Forges: what comes of dipping a thing in one.

use crate::prelude::*;

const WORN_METAL_BURNS: Dice = Dice::new(2, 8);
/// For a hero with good luck and a hammer in one hand.
const HAMMERING_MENDS: Chance = Chance::one_in(2);

impl Game<'_> {
    pub(crate) fn dip_in_forge(&mut self, item: ItemId) {
        if self.reshape_artifact(item, Basin::Forge) {
            return;
        }
        let name = self.owned_item(item);
        if !self.material(item).is_metallic() {
            if !self.erode(item, Erosion::Burn) {
                self.say(format!("{} warm.", name.does("get")));
            }
        } else if self[item].is_worn() && self.has(HERO, Property::FireResistance) {
            self.say(format!("You cannot work {name} while you are wearing it."));
        } else if self[item].is_worn() {
            self.say(format!("{} hot, and you are burned!", name.does("grow")));
            let damage = self.rng.roll(WORN_METAL_BURNS);
            self.hurt(HERO, damage, &Blame::killed_by("a forge"));
        } else if self[item].erosion() > 0 && self.has_hammer_for(item) {
            self.hammer_out(item);
        } else {
            self.say(format!("{} for a moment.", name.does(if self.is_blind(HERO) { "sizzle" } else { "glow" })));
        }
    }

    fn has_hammer_for(&self, work: ItemId) -> bool {
        let is_hammer = |held| self.def(held).skill() == Some(Skill::Hammer) && !self.is_two_handed(held);
        self.wielded(HERO).is_some_and(|held| held != work && is_hammer(held))
    }

    fn hammer_out(&mut self, item: ItemId) {
        let name = self.owned_item(item);
        if self.luck() <= 0 || !self.rng.happens(HAMMERING_MENDS) {
            return self.say(format!("You hammer at {name} in vain."));
        }
        self.say(format!("You hammer some of the damage out of {name}."));
        let record = &mut self[item];
        (record.rust, record.corrosion) = (record.rust.saturating_sub(1), record.corrosion.saturating_sub(1));
    }
}
