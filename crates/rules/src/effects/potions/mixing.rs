//! Dipping things into potions.

use crate::prelude::*;

const MIXTURE_EXPLODES: Chance = Chance::one_in(10);

impl Game<'_> {
    /// Dips a carried item into one of a stack of potions, which is used up if anything comes of it.
    pub(crate) fn dip_into(&mut self, item: ItemId, potions: ItemId) {
        let draught = self.def(potions).draught;
        let is_used = match draught {
            Some(Draught::Water) => self.dip_in_water(item, potions),
            _ if draught == Some(Draught::Polymorph) || self.def(item).draught == Some(Draught::Polymorph) => {
                self.polymorph_item(item);
                if !self.exists(item) {
                    self.recognise(potions);
                }
                true
            }
            _ if self.def(item).class == ItemClass::Potion && self[item].kind != self[potions].kind => {
                return self.mix(item, potions);
            }
            Some(Draught::Acid) => self.erode(item, Erosion::Corrode),
            Some(Draught::Sickness) if self.can_be_poisoned(item) && self[item].state.insert(ItemState::Poisoned) => {
                self.say(format!("The potion forms a coating on {}.", self.the_item(item)));
                true
            }
            Some(Draught::Heal { .. }) if self[item].state.remove(ItemState::Poisoned) => {
                self.say(format!("A coating wears off {}.", self.the_item(item)));
                true
            }
            Some(Draught::Oil) => self.dip_in_oil(item, potions),
            _ => return self.purify(potions, item),
        };
        if is_used {
            self.offer_to_call(potions);
            self.use_up(potions);
        } else {
            self.say("Interesting...");
        }
    }

    fn can_be_poisoned(&self, item: ItemId) -> bool {
        let def = self.def(item);
        def.class == ItemClass::Weapon
            && matches!(def.weapon_use(), Some(WeaponUse::Ammunition | WeaponUse::Missile))
            && def.skill() != Some(Skill::Boomerang)
    }

    /// Holy and unholy water move a thing one step between cursed and blessed; plain water wets it.
    fn dip_in_water(&mut self, item: ItemId, water: ItemId) -> bool {
        let (before, pull) = (self[item], self[water].sanctity);
        if pull == Sanctity::Uncursed {
            self.soak_through(item);
            return !self.exists(item) || self[item] != before;
        }
        if before.sanctity == pull {
            return false;
        }
        let (sanctity, glow) = match (before.sanctity, pull) {
            (Sanctity::Uncursed, Sanctity::Blessed) => (pull, "with a light blue aura"),
            (Sanctity::Uncursed, _) => (pull, "with a black aura"),
            (Sanctity::Cursed, _) => (Sanctity::Uncursed, "amber"),
            (Sanctity::Blessed, _) => (Sanctity::Uncursed, "brown"),
        };
        self[item].sanctity = sanctity;
        self[item].known -= Known::Sanctity;
        if !self.is_blind(HERO) {
            self.say(format!("{} {glow}.", self.owned_item(item).does("glow")));
            self[item].known |= Known::Sanctity;
            self.recognise(water);
        }
        true
    }

    fn dip_in_oil(&mut self, item: ItemId, oil: ItemId) -> bool {
        let is_lamp = self[item].kind == ItemKind::OIL_LAMP;
        if self[oil].is_cursed() {
            self.say("The potion spills and covers your fingers with oil.");
            let turns = self.rng.dice(2, 10);
            self.add_timeout(HERO, Property::SlipperyFingers, turns);
        } else if is_lamp && !self[item].is(ItemState::Lit) {
            self.say(format!("You fill {} with oil.", self.owned_item(item)));
            self[item].fuel = (self[item].fuel + 2 * self[oil].fuel).min(1500);
        } else if !self.def(item).is_weapon_like() {
            return false;
        } else if self[item].erosion() > 0 && self.material(item).corrodes() {
            self.say(format!(
                "{} less {}.",
                self.owned_item(item).does("are"),
                if self[item].rust > 0 { "rusty" } else { "corroded" }
            ));
            let record = &mut self[item];
            (record.rust, record.corrosion) = (record.rust.saturating_sub(1), record.corrosion.saturating_sub(1));
        } else {
            self.say(format!("{} with an oily sheen.", self.owned_item(item).does("gleam")));
        }
        self.recognise(oil);
        true
    }

    /// A unicorn horn or an amethyst turns one potion of a stack into something harmless.
    fn purify(&mut self, potions: ItemId, charm: ItemId) {
        let Some(kind) = self.recipe_for(self[potions].kind, self[charm].kind) else {
            return self.say("Interesting...");
        };
        let potion = self.take(potions, 1);
        self.say(format!("{} changes.", self.the_item(potion)));
        self[potion].sanctity = if kind != ItemKind::POTION_OF_WATER && self[charm].is_cursed() {
            Sanctity::Cursed
        } else {
            Sanctity::Uncursed
        };
        self.become_potion(potion, kind);
    }

    fn recipe_for(&mut self, one: ItemKind, other: ItemKind) -> Option<ItemKind> {
        let items = &self.world.content.items;
        let fitting =
            |base: ItemKind, added| items[base].mixes.iter().filter(move |recipe| recipe.with.contains(&added));
        let mut recipes = fitting(one, other).chain(fitting(other, one));
        recipes.find(|recipe| self.rng.happens(recipe.chance.unwrap_or(Chance::ALWAYS))).map(|recipe| recipe.makes)
    }

    /// Only a few of a large stack take part.
    fn mix(&mut self, dipped: ItemId, into: ItemId) {
        let most =
            if self.def(dipped).is(ItemTrait::Magic) { self.rng.between(3..=8) } else { self.rng.between(7..=9) };
        let (batch, added) = (self.take(dipped, most as u32), self[into].kind);
        self.say("The potions mix...");
        self.use_up(into);
        if self[batch].is_cursed() || self[batch].kind == ItemKind::POTION_OF_ACID || self.rng.happens(MIXTURE_EXPLODES)
        {
            self.say("BOOM!  They explode!");
            self.make_noise();
            self.abuse(Attribute::Strength);
            self.breathe_vapour(batch);
            let damage = self[batch].quantity as i32 + self.rng.die(9);
            self.destroy(batch);
            self.batter(HERO, damage, &Blame::killed_by("an alchemic blast"));
            return;
        }
        let roll = if self[batch].is(ItemState::Diluted) { 1 } else { self.rng.die(8) };
        let kind = match (self.recipe_for(self[batch].kind, added), roll) {
            (Some(kind), _) => kind,
            (None, 1) => ItemKind::POTION_OF_WATER,
            (None, 2 | 3) => ItemKind::POTION_OF_SICKNESS,
            (None, 4) => self.random_kind(ItemClass::Potion),
            (None, _) => {
                self.say("The mixture glows brightly and evaporates.");
                return self.destroy(batch);
            }
        };
        self.say(format!("The mixture looks {}.", self.appearance(kind).unwrap_or_default()));
        self[batch].sanctity = Sanctity::Uncursed;
        self[batch].state |= ItemState::Diluted;
        self.become_potion(batch, kind);
    }

    fn become_potion(&mut self, potion: ItemId, kind: ItemKind) {
        self[potion].kind = kind;
        self[potion].known = EnumSet::empty();
        if kind == ItemKind::POTION_OF_WATER {
            self[potion].state -= ItemState::Diluted;
        }
        self.hold_or_drop(potion);
    }
}
