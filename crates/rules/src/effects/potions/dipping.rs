//! Dipping things into potions.

use crate::effects::inventory::LAMP_CAPACITY;
use crate::prelude::*;

const FULL_LAMP: u16 = 1000;
const LAMP_BLAST: Dice = Dice::new(6, 6);
const OILY_FINGERS: Dice = Dice::new(2, 10);

/// What became of the potion.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Dip {
    /// Nothing came of it.
    Idle,
    /// Something was said, but it is still there.
    Kept,
    Used,
}

impl Game<'_> {
    /// Dips a carried item into one of a stack of potions, which is used up if anything comes of it.
    pub(crate) fn dip_into(&mut self, item: ItemId, potions: ItemId) {
        let (draught, before) = (self.def(potions).draught, self[item]);
        let dip = match draught {
            Some(Draught::Water) => self.dip_in_water(item, potions),
            _ if [draught, self.def(item).draught].contains(&Some(Draught::Polymorph)) => {
                self.dip_to_change(item, potions)
            }
            _ if self.def(item).class == ItemClass::Potion && before.kind != self[potions].kind => {
                return self.mix(item, potions);
            }
            Some(Draught::Acid) => self.dip_in_acid(item, potions),
            Some(Draught::Sickness) if self.can_be_poisoned(item) && self[item].state.insert(ItemState::Poisoned) => {
                self.say(format!("{} forms a coating on {}.", self.one_of(potions), self.the_item(item)));
                Dip::Used
            }
            Some(Draught::Heal { .. }) if self[item].state.remove(ItemState::Poisoned) => {
                self.say(format!("A coating wears off {}.", self.the_item(item)));
                Dip::Used
            }
            Some(Draught::Oil) => self.dip_in_oil(item, potions),
            _ if self.purify(potions, item) => Dip::Kept,
            _ => Dip::Idle,
        };
        match dip {
            Dip::Idle => self.say("Interesting..."),
            Dip::Kept => {}
            Dip::Used if self.exists(potions) => {
                self.offer_to_call(potions);
                self.use_up(potions);
            }
            Dip::Used => {}
        }
    }

    /// "the pink potion", or "one of the pink potions".
    pub(super) fn one_of(&self, stack: ItemId) -> String {
        format!("{}{}", if self[stack].quantity > 1 { "one of " } else { "" }, self.the_item(stack))
    }

    fn can_be_poisoned(&self, item: ItemId) -> bool {
        let def = self.def(item);
        def.class == ItemClass::Weapon
            && matches!(def.weapon_use(), Some(WeaponUse::Ammunition | WeaponUse::Missile))
            && def.skill() != Some(Skill::Boomerang)
            || def.is(ItemTrait::Poisonable)
    }

    /// Holy and unholy water move a thing one step between cursed and blessed; plain water wets it.
    fn dip_in_water(&mut self, item: ItemId, water: ItemId) -> Dip {
        let (before, pull) = (self[item], self[water].sanctity);
        if pull == Sanctity::Uncursed {
            let is_wetted = self.soak_through(item);
            if before.kind == ItemKind::TOWEL && !before.is(ItemState::Greased) {
                self.say("The towel soaks it up!");
            }
            return if is_wetted { Dip::Used } else { Dip::Idle };
        }
        let (sanctity, glow) = match (before.sanctity, pull) {
            (now, _) if now == pull => return Dip::Idle,
            (Sanctity::Uncursed, Sanctity::Blessed) => (pull, "light blue"),
            (Sanctity::Uncursed, _) => (pull, "black"),
            (Sanctity::Cursed, _) => (Sanctity::Uncursed, "amber"),
            (Sanctity::Blessed, _) => (Sanctity::Uncursed, "brown"),
        };
        let is_seen = !self.is_blind(HERO);
        if is_seen {
            let (glows, hue) = (self.owned_item(item).does("glow"), self.hue(glow));
            self.say(if sanctity == pull {
                format!("{glows} with {} aura.", an(hue))
            } else {
                format!("{glows} {hue}.")
            });
        }
        if before.kind == ItemKind::POTION_OF_WATER && sanctity == Sanctity::Uncursed {
            self.spoil_goods(item, if before.is_cursed() { "uncurse" } else { "unbless" });
        }
        self[item].sanctity = sanctity;
        self.reprice(item);
        if is_seen && !self.has(HERO, Property::Hallucinating) {
            self[item].known |= Known::Sanctity;
        } else if !self.knowledge_of(water).is_superset(Known::Sanctity | Known::Appearance) {
            self[item].known -= Known::Sanctity;
        }
        Dip::Used
    }

    /// A potion of polymorph that is dipped into another is itself what changes, if the other does not resist.
    fn dip_to_change(&mut self, item: ItemId, potions: ItemId) -> Dip {
        let is_reversed = self.def(item).draught == Some(Draught::Polymorph);
        if self.resists_polymorph(if is_reversed { potions } else { item }) {
            self.say("Nothing happens.");
            return Dip::Kept;
        }
        let old = self[item].kind;
        match self.polymorph_item(item) {
            Some(new) if self[new].kind == old => self.say("Nothing seems to happen."),
            new => {
                self.discover(ItemKind::POTION_OF_POLYMORPH);
                new.into_iter().for_each(|new| self.announce_item(new));
            }
        }
        Dip::Used
    }

    fn dip_in_acid(&mut self, item: ItemId, acid: ItemId) -> Dip {
        let is_litmus = self[item].kind == ItemKind::CORPSE && self[item].species == Some(SpeciesId::LICHEN);
        if is_litmus {
            let color = if self[acid].is(ItemState::Diluted) { "orange" } else { "red" };
            let look = self.seen_or(self.hue(color), "wrinkled");
            self.say(format!("{} {look} around the edges.", self.the_item(item).does("turn")));
            self.offer_to_call(acid);
            return Dip::Kept;
        }
        let before = self[item];
        self.erode(item, Erosion::Corrode);
        let is_greased = before.is(ItemState::Greased) && self.can_erode(item);
        if is_greased || self[item].corrosion > before.corrosion { Dip::Used } else { Dip::Idle }
    }

    fn dip_in_oil(&mut self, item: ItemId, oil: ItemId) -> Dip {
        if self[oil].is(ItemState::Lit) {
            self.set_alight(item);
            self.abuse(Attribute::Wisdom);
        } else if self[oil].is_cursed() {
            let hands = if self.equipped(HERO, Slot::Gloves).is_some() { "gloves" } else { "fingers" };
            self.say(format!("The potion spills and covers your {hands} with oil."));
            self.suffer(Property::SlipperyFingers, OILY_FINGERS);
            self.abuse(Attribute::Wisdom);
        } else if matches!(self[item].kind, ItemKind::OIL_LAMP | ItemKind::MAGIC_LAMP) {
            return self.fill_lamp(item, oil);
        } else if self.def(item).is_weapon_like() {
            self.oil_weapon(item);
        } else {
            return Dip::Idle;
        }
        self.recognise(oil);
        Dip::Used
    }

    fn oil_weapon(&mut self, weapon: ItemId) {
        let (name, record) = (self.owned_item(weapon), self[weapon]);
        let is_ammunition = self.def(weapon).weapon_use() == Some(WeaponUse::Ammunition);
        if record.erosion() == 0 || is_ammunition || !self.material(weapon).corrodes() {
            let (seen, felt) =
                (format!("{} with an oily sheen.", name.does("gleam")), format!("{} oily.", name.does("feel")));
            self.say(self.seen_or(seen, felt));
            return self.abuse(Attribute::Wisdom);
        }
        let wear = match (record.rust, record.corrosion) {
            (_, 0) => "rusty",
            (0, _) => "corroded",
            _ => "corroded and rusty",
        };
        self.say(format!("{} less {wear}.", name.does(self.seen_or("are", "feel"))));
        self[weapon].rust = record.rust.saturating_sub(1);
        self[weapon].corrosion = record.corrosion.saturating_sub(1);
        self.exercise(Attribute::Wisdom);
    }

    fn fill_lamp(&mut self, lamp: ItemId, oil: ItemId) -> Dip {
        if self[lamp].is(ItemState::Lit) {
            self.use_up(oil);
            let damage = self.rng.roll(LAMP_BLAST);
            let blame = self.own_undoing("fireball");
            self.explode(self.hero_pos(), &Blast::of(Ray::Fire, "fireball", damage, blame));
            self.abuse(Attribute::Wisdom);
            return Dip::Kept;
        }
        self.recognise(oil);
        // A magic lamp takes oil too, so as not to give itself away: the later it was made, the fuller it seems.
        if self[lamp].kind == ItemKind::MAGIC_LAMP {
            self[lamp].fuel = self[lamp].fuel.max(self[lamp].made.min(LAMP_CAPACITY.into()) as u16);
        }
        if self[lamp].fuel > FULL_LAMP {
            self.say(format!("{} full.", self.owned_item(lamp).does("are")));
            return Dip::Kept;
        }
        self.say(format!("You fill {} with oil.", self.owned_item(lamp)));
        let halves = if self[oil].is(ItemState::Diluted) { 3 } else { 4 };
        self[lamp].fuel = (self[lamp].fuel + halves * self[oil].fuel / 2).min(LAMP_CAPACITY);
        self.exercise(Attribute::Wisdom);
        Dip::Used
    }

    /// Water that is thrown at a thing works as if it had been dipped. Returns whether it did anything.
    pub(super) fn sprinkle(&mut self, item: ItemId, water: ItemId) -> bool {
        self.dip_in_water(item, water) == Dip::Used
    }
}
