//! Getting wet, and drowning.

use crate::prelude::*;

/// The wettest that a towel gets.
const SOPPING: i32 = 7;

impl Game<'_> {
    /// Blanks, dilutes or rusts an item, unless grease or luck keeps it dry.
    pub(crate) fn soak(&mut self, item: ItemId) {
        if self.luck() + 5 <= self.rng.below(20) || self.def(item).is(ItemTrait::Container) {
            self.soak_through(item);
        }
    }

    /// Like `soak`, for a thing that is held under on purpose.
    pub(crate) fn soak_through(&mut self, item: ItemId) {
        let def = self.def(item);
        if self[item].state.remove(ItemState::Lit) {
            self.set_timer(item, None);
            self.lights_changed();
        }
        if self[item].is(ItemState::Greased) {
            if self.rng.one_in(2) {
                self[item].state -= ItemState::Greased;
            }
        } else if self[item].kind == ItemKind::TOWEL {
            let wetness = self.rng.die(SOPPING) as i8;
            self[item].enchantment = self[item].enchantment.max(wetness);
        } else if def.is(ItemTrait::Container) {
            let is_watertight =
                self[item].kind == ItemKind::OILSKIN_SACK && !self[item].is_cursed() || def.weight > 100;
            if !is_watertight {
                self.soak_all(Holder::Container(item));
            }
        } else {
            match def.class {
                ItemClass::Scroll => self.wash_out(item, ItemKind::SCROLL_OF_BLANK_PAPER),
                ItemClass::Spellbook if !def.is(ItemTrait::Unique) => {
                    self.wash_out(item, ItemKind::SPELLBOOK_OF_BLANK_PAPER)
                }
                ItemClass::Potion if self[item].kind == ItemKind::POTION_OF_ACID => self.destroy(item),
                ItemClass::Potion if self[item].kind == ItemKind::POTION_OF_WATER => {}
                ItemClass::Potion if !self[item].state.insert(ItemState::Diluted) => {
                    self.wash_out(item, ItemKind::POTION_OF_WATER);
                    self[item].sanctity = Sanctity::Uncursed;
                }
                _ => _ = self.erode(item, Erosion::Rust),
            }
        }
    }

    fn soak_all(&mut self, holder: Holder) {
        self.held_by(holder).collect::<Vec<_>>().into_iter().for_each(|item| self.soak(item));
    }

    fn wash_out(&mut self, item: ItemId, blank: ItemKind) {
        if self.is_carried(item) && self[item].kind != blank {
            let verb = if self.def(item).class == ItemClass::Potion { "dilute" } else { "fade" };
            self.say(format!("{}.", self.owned_item(item).does(verb)));
        }
        self[item].kind = blank;
        self[item].state -= ItemState::Diluted;
        self.item_pos(item).into_iter().for_each(|pos| self.touch(pos));
    }

    pub(super) fn enter_water(&mut self, actor: Actor) {
        let species = self.species(actor);
        if self.is_airborne(actor) || self.has(actor, Property::WaterWalking) || species.is(Trait::Swims) {
            return;
        }
        let breathes = !species.traits.is_disjoint(Trait::Amphibious | Trait::Breathless);
        if actor != HERO {
            if !breathes {
                self.slay(actor, &Blame::of(Fate::Drowned, "drowned"));
            }
            return;
        }
        self.interrupt();
        self.say("You fall into the water!");
        self.say(self.sober_or("You sink like a rock.", "You sink like the Titanic."));
        self.soak_all(Holder::Pack(HERO));
        if breathes || self.has(HERO, Property::MagicalBreathing) {
            return self.say("But you aren't drowning.");
        }
        let banks: Vec<Pos> = self.hero_pos().neighbours().filter(|&pos| self.is_safe_landing(HERO, pos)).collect();
        match self
            .rng
            .pick(&banks)
            .filter(|_| self.hero.helpless.is_none() && self.encumbrance() <= Encumbrance::Burdened)
        {
            Some(bank) => {
                self.say("You try to crawl out of the water.");
                self.say("Pheew!  That was close.");
                self.relocate(HERO, bank);
            }
            None => self.drown_hero(&Blame::of(Fate::Drowned, "drowned in a pool of water")),
        }
    }

    pub(crate) fn drown_hero(&mut self, blame: &Blame) {
        self.say("You drown.");
        self.slay(HERO, blame);
        if !self.is_over()
            && let Some(pos) = self.random_landing(HERO, |_, _| true)
        {
            self.say("You find yourself back on land.");
            self.relocate(HERO, pos);
        }
    }
}
