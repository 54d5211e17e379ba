//! Alchemy: one potion made into another.

use crate::prelude::*;

const MIXTURE_EXPLODES: Chance = Chance::one_in(10);

impl Game<'_> {
    /// A unicorn horn or an amethyst turns one potion of a stack into something harmless. Returns whether it did.
    pub(super) fn purify(&mut self, potions: ItemId, charm: ItemId) -> bool {
        let Some(kind) = self.recipe_for(self[potions].kind, self[charm].kind) else { return false };
        let which = if self[potions].quantity > 1 { " that you dipped into" } else { "" };
        let potion = self.take(potions, 1);
        if !self.is_blind(HERO) {
            let (old, new) = (self.color_of(self[potion].kind), self.color_of(kind));
            let change = if kind == ItemKind::POTION_OF_WATER { "clears".to_owned() } else { format!("turns {new}") };
            self.say(format!("The {old} potion{which} {change}."));
            self.offer_to_call(potion);
        }
        let is_tainted = kind != ItemKind::POTION_OF_WATER && self[charm].is_cursed();
        self[potion].sanctity = if is_tainted { Sanctity::Cursed } else { Sanctity::Uncursed };
        self.become_potion(potion, kind);
        true
    }

    fn color_of(&self, potion: ItemKind) -> &'static str {
        self.sober_or(self.appearance(potion).unwrap_or_default(), "kaleidoscopic")
    }

    fn recipe_for(&mut self, one: ItemKind, other: ItemKind) -> Option<ItemKind> {
        let items = &self.world.content.items;
        let fitting =
            |base: ItemKind, added| items[base].mixes.iter().filter(move |recipe| recipe.with.contains(&added));
        let mut recipes = fitting(one, other).chain(fitting(other, one));
        recipes.find(|recipe| self.rng.happens(recipe.chance.unwrap_or(Chance::ALWAYS))).map(|recipe| recipe.makes)
    }

    pub(super) fn mix(&mut self, dipped: ItemId, into: ItemId) {
        let (first, second) = (self[dipped].kind, self[into].kind);
        let product = self.recipe_for(first, second);
        let is_magic = |kind| self.content.items[kind].is(ItemTrait::Magic);
        let is_magic = product.map_or(is_magic(first) || is_magic(second), is_magic);
        let count = self.batch_size(dipped, is_magic);
        let share = if count < self[dipped].quantity { format!("{count} of ") } else { String::new() };
        let batch = self.take(dipped, count);
        self.say(format!("{share}{} with {}...", self.the_item(batch).does("mix"), self.one_of(into)));
        self.use_up(into);
        if self[batch].is_cursed() || first == ItemKind::POTION_OF_ACID || self.rng.happens(MIXTURE_EXPLODES) {
            return self.blow_up_mixture(batch);
        }
        let Some(kind) = product.or_else(|| self.chance_mixture(batch)) else {
            self.say(self.seen_or("The mixture glows brightly and evaporates.", "The mixture evaporates."));
            return self.destroy(batch);
        };
        if kind == ItemKind::POTION_OF_WATER && !self.has(HERO, Property::Hallucinating) {
            self.say(self.seen_or("The mixture bubbles, then clears.", "The mixture bubbles."));
        } else if !self.is_blind(HERO) {
            self.say(format!("The mixture looks {}.", self.color_of(kind)));
        }
        self[batch].sanctity = Sanctity::Uncursed;
        self[batch].state |= ItemState::Diluted;
        self.become_potion(batch, kind);
    }

    /// Only a few of a large stack take part.
    fn batch_size(&mut self, stack: ItemId, is_magic: bool) -> u32 {
        let (least, most) = if is_magic { (3, 8) } else { (7, i32::MAX as u32) };
        let quantity = self[stack].quantity.min(most) as i32;
        self.rng.between(quantity.min(least)..=quantity) as u32
    }

    fn blow_up_mixture(&mut self, batch: ItemId) {
        self.say(if self.has(HERO, Property::Deaf) { "They explode!" } else { "BOOM!  They explode!" });
        self.wake_near(self.hero_pos(), 81);
        self.abuse(Attribute::Strength);
        self.breathe_vapour(batch);
        let damage = self[batch].quantity as i32 + self.rng.die(9);
        self.destroy(batch);
        self.hurt(HERO, damage, &Blame::killed_by("an alchemic blast"));
    }

    fn chance_mixture(&mut self, batch: ItemId) -> Option<ItemKind> {
        match if self[batch].is(ItemState::Diluted) { 1 } else { self.rng.die(8) } {
            1 => Some(ItemKind::POTION_OF_WATER),
            2 | 3 => Some(ItemKind::POTION_OF_SICKNESS),
            4 => Some(self.random_kind(ItemClass::Potion)),
            _ => None,
        }
    }

    fn become_potion(&mut self, potion: ItemId, kind: ItemKind) {
        self.extinguish(potion);
        self.spoil_goods(potion, "neutralize");
        self[potion].kind = kind;
        let fuel = self.def(potion).made.fuel;
        self[potion].fuel = self.rng.roll(fuel) as u16;
        self[potion].known = EnumSet::empty();
        if kind == ItemKind::POTION_OF_WATER {
            self[potion].state -= ItemState::Diluted;
        }
        self.hold_or_drop(potion);
    }
}
