//! What water does to things.

use crate::prelude::*;

/// The wettest that a towel gets.
const SOPPING: i32 = 7;
const WET: i8 = 3;

impl Game<'_> {
    /// Using a wet towel dries it a little.
    pub(crate) fn wring(&mut self, towel: ItemId) {
        if self[towel].enchantment > 0 {
            self[towel].enchantment -= 1;
            self.say(if self[towel].enchantment == 0 { "Your towel dries out." } else { "Your towel dries." });
        }
    }

    /// Blanks, dilutes or rusts an item, unless grease or luck keeps it dry.
    pub(crate) fn soak(&mut self, item: ItemId) {
        if self.luck() + 5 <= self.rng.below(20) || self.def(item).is(ItemTrait::Container) {
            self.soak_through(item);
        }
    }

    /// Like `soak`, for a thing that is held under on purpose. Returns whether the water did anything to it.
    pub(crate) fn soak_through(&mut self, item: ItemId) -> bool {
        let (def, before) = (self.def(item), self[item]);
        if before.is(ItemState::Lit) {
            self.extinguish(item);
        } else if before.is(ItemState::Greased) {
            if self.rng.one_in(2) {
                self[item].state -= ItemState::Greased;
            }
        } else if self[item].kind == ItemKind::TOWEL {
            let wetness = self.rng.die(SOPPING) as i8;
            if wetness > before.enchantment && self.is_carried(item) {
                let state = [["damp", "damper"], ["wet", "wetter"]][usize::from(wetness >= WET)]
                    [usize::from(before.enchantment > 0)];
                self.say(format!("Your towel gets {state}."));
            }
            self[item].enchantment = self[item].enchantment.max(wetness);
        } else if def.is(ItemTrait::Container) && !def.is(ItemTrait::Lockable) && before.kind != ItemKind::ICE_BOX {
            self.soak_bag(item);
        } else {
            match def.class {
                ItemClass::Scroll => self.wash_out(item, ItemKind::SCROLL_OF_BLANK_PAPER),
                ItemClass::Spellbook if def.is(ItemTrait::Unique) => {
                    self.say(format!("Steam rises from {}.", self.the_item(item)));
                }
                ItemClass::Spellbook => self.wash_out(item, ItemKind::SPELLBOOK_OF_BLANK_PAPER),
                ItemClass::Potion => self.dilute(item),
                _ => _ = self.erode(item, Erosion::Rust),
            }
            let state = |item: Item| (item.kind, item.state, item.rust);
            return !self.exists(item) || state(self[item]) != state(before);
        }
        true
    }

    /// Oilskin keeps water out, but not always if it is cursed.
    fn soak_bag(&mut self, bag: ItemId) {
        let is_watertight = self[bag].kind == ItemKind::OILSKIN_SACK && !(self[bag].is_cursed() && self.rng.one_in(3));
        if self.is_carried(bag) {
            let name = self.owned_item(bag);
            self.say(match is_watertight {
                true => format!("Some water slides right off {name}."),
                false => format!("Water gets into {name}!"),
            });
        }
        if !is_watertight {
            self.soak_all(Holder::Container(bag));
        }
    }

    fn dilute(&mut self, potion: ItemId) {
        if self[potion].kind == ItemKind::POTION_OF_ACID {
            self.say(format!("{}!", self.an_item(potion).does("explode")));
            self.destroy(potion);
        } else if self[potion].is(ItemState::Diluted) {
            self.wash_out(potion, ItemKind::POTION_OF_WATER);
            self[potion].sanctity = Sanctity::Uncursed;
        } else if self[potion].kind != ItemKind::POTION_OF_WATER {
            if self.is_carried(potion) {
                self.say(format!("{}.", self.owned_item(potion).does("dilute")));
            }
            self.spoil_goods(potion, "dilute");
            self[potion].state |= ItemState::Diluted;
        }
    }

    pub(super) fn soak_all(&mut self, holder: Holder) {
        self.held_by(holder).collect::<Vec<_>>().into_iter().for_each(|item| self.soak(item));
    }

    fn wash_out(&mut self, item: ItemId, blank: ItemKind) {
        if self.is_carried(item) && self[item].kind != blank {
            let name = self.owned_item(item);
            self.say(match self.def(item).class {
                ItemClass::Potion => format!("{} further.", name.does("dilute")),
                _ => format!("{}.", name.does("fade")),
            });
        }
        if self[item].kind != blank {
            self.spoil_goods(item, if self.def(item).class == ItemClass::Potion { "dilute" } else { "erase" });
        }
        self[item].kind = blank;
        self[item].state -= ItemState::Diluted;
        self.item_pos(item).into_iter().for_each(|pos| self.touch(pos));
    }
}
