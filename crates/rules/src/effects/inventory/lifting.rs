//! Getting items into the hero's pack, as far as strength and letters allow.

use crate::prelude::*;

/// No load reaches this many times the hero's capacity.
const LIFTING_LIMIT: i32 = 3;

impl Game<'_> {
    /// Takes some or all of a stack from the floor or from a container. `Cancelled` means to take no more.
    pub(crate) fn pick_up(&mut self, item: ItemId, count: Option<u32>) -> Result<(), Cancelled> {
        if self[item].kind == ItemKind::BOULDER && self.is_puzzling() {
            return self.refuse("You cannot get your hands around this boulder.");
        }
        if !self.exists(item) || count == Some(0) || self.fetters().is_some_and(|fetters| fetters.chain == item) {
            return Ok(());
        }
        self.behold(item);
        if self.is_fatal_to_touch(item) {
            self.touch_fatally(item);
            return Err(Cancelled);
        }
        if self.is_riders_corpse(item) {
            self.say("At your touch, the corpse suddenly moves...");
            self.revive(item);
            self.abuse(Attribute::Wisdom);
            return Err(Cancelled);
        }
        if !self.touch_artifact(item) {
            return Ok(());
        }
        let source = self[item].holder();
        let is_on_floor = matches!(source, Holder::Floor(_));
        let Some(count) = self.agree_to_lift(item, count.unwrap_or(u32::MAX).min(self[item].quantity))? else {
            return Ok(());
        };
        let lifted = self.take_out(item, count);
        if is_on_floor && self[lifted].kind == ItemKind::SCROLL_OF_SCARE_MONSTER && self.wear_out(lifted) {
            return Ok(());
        }
        let was_thrown = self[lifted].is(ItemState::Thrown);
        let stack = self.give(HERO, lifted);
        if was_thrown && stack == lifted {
            self.refill_quiver(stack);
        }
        let trouble = match self.encumbrance() {
            Encumbrance::Unencumbered => "",
            Encumbrance::Burdened if is_on_floor => "You have a little trouble lifting ",
            _ if is_on_floor || self.def(stack).class == ItemClass::Coin => "",
            Encumbrance::Burdened => "You have a little trouble removing ",
            _ => "You have much trouble removing ",
        };
        self.announce_some(trouble, stack, count);
        if !is_on_floor {
            self.notice_smuggling(stack);
        }
        Ok(())
    }

    /// Hands the hero something new. Returns its stack, or `None` if it was too much to hold and fell.
    pub(crate) fn hold_or_drop(&mut self, item: ItemId) -> Option<ItemId> {
        if !self.touch_artifact(item) {
            self.set_down(item);
            return None;
        }
        let load = self.load_with(item, self[item].quantity);
        let is_too_heavy = self.encumbrance_under(load) > self.encumbrance().max(Encumbrance::Stressed);
        if self.has(HERO, Property::Fumbling) || !self.has_room_for(item) || is_too_heavy && !self.clings(item) {
            self.behold(item);
            self.say(format!("Oops!  {} to the floor!", capitalized(&self.the_item(item).does("drop"))));
            self.set_down(item);
            return None;
        }
        let count = self[item].quantity;
        let stack = self.give(HERO, item);
        self.announce_some("", stack, count);
        Some(stack)
    }

    /// A cursed loadstone, which will not leave its bearer.
    pub(crate) fn clings(&self, item: ItemId) -> bool {
        self[item].kind == ItemKind::LOADSTONE && self[item].is_cursed()
    }

    /// What the hero threw and has fetched goes in the quiver, if that is empty and it is the sort of thing to throw.
    fn refill_quiver(&mut self, item: ItemId) {
        let is_for_throwing =
            self.is_made_for_throwing(item) || self.def(item).weapon_use() == Some(WeaponUse::Ammunition);
        let is_wanted = self.settings.pickup_thrown && self.equipped(HERO, Slot::Quiver).is_none();
        if is_wanted && is_for_throwing && !self.is_artifact_that(item, ArtifactTrait::Returns) {
            self.equip(HERO, Slot::Quiver, item);
        }
    }

    /// Those that join the weapon in hand are not said to be it.
    fn announce_some(&mut self, lead: &str, stack: ItemId, count: u32) {
        let omitted = if self.wielded(HERO) == Some(stack) { Detail::Use.into() } else { EnumSet::empty() };
        let letter = self[stack].letter.unwrap_or('#');
        self.say_as_is(&format!("{lead}{letter} - {}.", self.name_without(stack, count, omitted)));
    }

    /// How many the hero can and will lift; `None` to leave this stack and go on to the next.
    fn agree_to_lift(&mut self, item: ItemId, wanted: u32) -> Result<Option<u32>, Cancelled> {
        if self[item].kind == ItemKind::LOADSTONE || self.is_plaything(HERO, item) {
            return self.lift_regardless(item).map(Some);
        }
        let count = self.most_liftable(item, wanted)?;
        if !self.has_room_for(item) {
            let has_gold = self.find_held(self[item].holder(), ItemKind::GOLD_PIECE).is_some();
            let except = if has_gold { " (except gold)" } else { "" };
            return self.refuse(format!("Your knapsack cannot accommodate any more items{except}."));
        }
        let burden = self.encumbrance_under(self.load_with(item, count));
        if burden <= self.encumbrance().max(self.settings.pickup_burden) {
            return Ok(Some(count));
        }
        let trouble = match burden {
            Encumbrance::Overtaxed | Encumbrance::Overloaded => "extreme difficulty",
            Encumbrance::Strained => "much trouble",
            _ => "a little trouble",
        };
        let lifting = if matches!(self[item].holder(), Holder::Floor(_)) { "lifting" } else { "removing" };
        let question = format!("You have {trouble} {lifting} {}.  Continue?", self.full_name_of_some(item, count));
        Ok(self.confirm_or_quit(question)?.then_some(count))
    }

    /// The whole stack comes whatever it weighs, and the first of its kind needs no letter.
    fn lift_regardless(&mut self, item: ItemId) -> Result<u32, Cancelled> {
        if self.has_room_for(item) || self.find_held(Holder::Pack(HERO), self[item].kind).is_none() {
            return Ok(self[item].quantity);
        }
        let more = if self[item].quantity == 1 { "another" } else { "more" };
        self.refuse(format!("You are carrying too much stuff to pick up {more} {}.", self.short_name(item)))
    }

    fn load_with(&self, item: ItemId, count: u32) -> i32 {
        let weight = if self.is_plaything(HERO, item) { 0 } else { self.weight_of_some(item, count) };
        let already_borne = match self[item].holder() {
            Holder::Container(bag) if self.is_carried(bag) => self.weight_within(bag, weight),
            _ => 0,
        };
        self.load(HERO).saturating_add(weight - already_borne)
    }

    fn most_liftable(&mut self, item: ItemId, wanted: u32) -> Result<u32, Cancelled> {
        let fits = |count| self.load_with(item, count) < LIFTING_LIMIT * self.capacity();
        if fits(wanted) {
            return Ok(wanted);
        }
        let bits = (0..u32::BITS).rev().map(|bit| 1 << bit);
        let most = bits.fold(0, |most, bit| if most + bit < wanted && fits(most + bit) { most + bit } else { most });
        let (verb, place) = match self[item].holder() {
            Holder::Container(container) => ("carry", format!("in {}", self.the_item(container))),
            _ => ("lift", (if most > 0 { "lying here" } else { "here" }).to_owned()),
        };
        let (name, is_one) = (self.full_name(item), self[item].quantity == 1);
        if most > 0 {
            self.say(format!("You can only {verb} {} of the {name} {place}.", if most == 1 { "one" } else { "some" }));
            return Ok(most);
        }
        let reason = match self.pack(HERO).next() {
            Some(_) => format!("you cannot {verb} any more"),
            None => format!("{} is too heavy for you to {verb}", if is_one { "it" } else { "even one" }),
        };
        self.refuse(format!("There {} {name} {place}, but {reason}.", if is_one { "is" } else { "are" }))
    }

    /// A scroll of scare monster bears only so much handling. Returns whether it crumbled.
    fn wear_out(&mut self, scroll: ItemId) -> bool {
        match self[scroll].sanctity {
            Sanctity::Blessed => self[scroll].sanctity = Sanctity::Uncursed,
            Sanctity::Uncursed if !self[scroll].is(ItemState::Handled) => self[scroll].state |= ItemState::Handled,
            Sanctity::Uncursed | Sanctity::Cursed => {
                self.say(match self[scroll].quantity {
                    1 => "The scroll turns to dust as you pick it up.",
                    _ => "The scrolls turn to dust as you pick them up.",
                });
                self.offer_to_call(scroll);
                self.destroy(scroll);
                return true;
            }
        }
        false
    }

    pub(crate) fn require_bearable_load(&mut self) -> Result<(), Cancelled> {
        if self.encumbrance() >= Encumbrance::Overtaxed {
            return self.refuse("You can't do that while carrying so much stuff.");
        }
        Ok(())
    }
}
