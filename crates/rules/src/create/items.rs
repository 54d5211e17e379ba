//! New items, with all that is rolled for them.

use crate::prelude::*;

/// The step in a run of enchantment: each further point has one chance in this many.
const FURTHER_POINT: i32 = 3;
const CURSED_ARMOR: Chance = Chance::new(9, 110);
const CURSED_RING: Chance = Chance::one_in(10);
const PAIR: Chance = Chance::one_in(6);
const SPINACH: Chance = Chance::one_in(6);
const FERTILE_EGG: Chance = Chance::one_in(3);
const AIMED_WAND_CHARGES: Dice = Dice::new(1, 5).plus(3);
const UNAIMED_WAND_CHARGES: Dice = Dice::new(1, 5).plus(10);
const ROTS_AWAY_AFTER: i32 = 250;

impl Game<'_> {
    /// One, uncursed and unenchanted.
    pub(crate) fn plain_item(&mut self, kind: ItemKind) -> ItemId {
        let def = &self.content.items[kind];
        let extra_weight = if def.is(ItemTrait::Glob) { def.weight } else { 0 };
        let mut item = Item::new(kind);
        (item.made, item.species, item.extra_weight) = (self.turn, def.made.from, extra_weight);
        item.fuel = self.rng.roll(def.made.fuel).max(0) as u16;
        self.add_item(item)
    }

    pub(crate) fn new_item(&mut self, kind: ItemKind) -> ItemId {
        let item = self.plain_item(kind);
        let made = &self.def(item).made;
        self[item].quantity = self.roll_quantity(self.def(item));
        self.roll_quality(item);
        for (state, chance) in
            [(ItemState::Poisoned, made.poisoned), (ItemState::Locked, made.locked), (ItemState::Trapped, made.trapped)]
        {
            if self.comes_up(chance) {
                self[item].state |= state;
            }
        }
        self.roll_species(item);
        self.fill(item);
        item
    }

    pub(crate) fn random_item(&mut self, class: Option<ItemClass>) -> ItemId {
        let odds = &self.world.content.switches.items;
        let odds = match self.level.traits {
            traits if traits.contains(LevelTrait::Rogue) => &odds.on_the_rogue_level,
            traits if traits.contains(LevelTrait::Hellish) => &odds.in_gehennom,
            _ => &odds.on_the_floor,
        };
        let class = class.unwrap_or_else(|| self.random_class(odds));
        let kind = self.random_kind(class);
        let item = self.new_item(kind);
        self.roll_for_artifact(item);
        item
    }

    /// Real or glass, but no gray stone.
    pub(crate) fn random_gem(&mut self) -> ItemId {
        let kind = self.random_jewel();
        self.plain_item(kind)
    }

    pub(crate) fn new_gold(&mut self, amount: u32) -> ItemId {
        let gold = self.plain_item(ItemKind::GOLD_PIECE);
        self[gold].quantity = amount.max(1);
        gold
    }

    pub(crate) fn new_corpse(&mut self, species: SpeciesId) -> ItemId {
        let corpse = self.plain_item(ItemKind::CORPSE);
        self[corpse].species = Some(species);
        self.start_rotting(corpse);
        corpse
    }

    /// An empty one.
    pub(crate) fn new_statue(&mut self, species: SpeciesId) -> ItemId {
        let statue = self.plain_item(ItemKind::STATUE);
        self[statue].species = Some(species);
        statue
    }

    /// Sets a corpse's timer by its species and its age.
    pub(crate) fn start_rotting(&mut self, corpse: ItemId) {
        if self.start_reviving(corpse) {
            return;
        }
        let keeps = self[corpse].species.is_some_and(|species| self.content.species[species].is(Trait::NeverRots));
        let (spread, limit) = (if self.is_making_level() { 25 } else { 10 }, self.streak_limit());
        let age = self.turn.saturating_sub(self[corpse].made).min(i32::MAX as u32) as i32;
        let left = if age > ROTS_AWAY_AFTER { spread } else { ROTS_AWAY_AFTER - age };
        let due = self.turn + (left + self.rng.wildly_around(spread, limit) - spread).max(1) as u32;
        self.set_timer(corpse, (!keeps).then_some(Timer { due, event: ItemEvent::RotAway }));
    }

    /// 1 or, ever more rarely, more.
    pub(crate) fn roll_enchantment(&mut self) -> i8 {
        let limit = self.streak_limit();
        self.rng.streak(FURTHER_POINT, limit) as i8
    }

    fn roll_quantity(&mut self, def: &ItemDef) -> u32 {
        match def.made.quantity {
            Some(dice) if self.rng.happens(def.made.several.unwrap_or(Chance::ALWAYS)) => {
                self.rng.roll(dice).max(1) as u32
            }
            None if matches!(def.class, ItemClass::Food | ItemClass::Gem) && self.rng.happens(PAIR) => 2,
            _ => 1,
        }
    }

    /// Blessing, enchantment and charges.
    fn roll_quality(&mut self, item: ItemId) {
        let def = self.def(item);
        let (sanctity, enchantment) = match def.class {
            ItemClass::Weapon if self.rng.one_in(11) => self.fine_quality(),
            ItemClass::Weapon if self.rng.one_in(10) => (Sanctity::Cursed, -self.roll_enchantment()),
            ItemClass::Armor if self.rng.happens(def.made.cursed.unwrap_or(CURSED_ARMOR)) => {
                (Sanctity::Cursed, -self.roll_enchantment())
            }
            ItemClass::Armor if self.rng.one_in(10) => self.fine_quality(),
            ItemClass::Armor => (self.roll_sanctity(def), 0),
            ItemClass::Ring if def.is(ItemTrait::Charged) => self.ring_quality(def),
            class => {
                let cursed = self.comes_up(def.made.cursed.or((class == ItemClass::Ring).then_some(CURSED_RING)));
                let sanctity = if cursed { Sanctity::Cursed } else { self.roll_sanctity(def) };
                (sanctity, self.rng.roll(charges_of(def)).clamp(-1, i8::MAX.into()) as i8)
            }
        };
        self[item].sanctity = sanctity;
        self[item].enchantment = enchantment;
    }

    fn fine_quality(&mut self) -> (Sanctity, i8) {
        (if self.rng.one_in(2) { Sanctity::Blessed } else { Sanctity::Uncursed }, self.roll_enchantment())
    }

    /// The enchantment mostly follows the blessing, is seldom +0, and if negative mostly brings a curse.
    fn ring_quality(&mut self, def: &ItemDef) -> (Sanctity, i8) {
        let sanctity = self.roll_sanctity(def);
        let enchantment = if self.rng.one_in(10) {
            (self.rng.below(4) - self.rng.below(3)) as i8
        } else if sanctity != Sanctity::Uncursed && !self.rng.one_in(10) {
            sanctity.sign() as i8 * self.roll_enchantment()
        } else {
            self.roll_enchantment() * if self.rng.one_in(2) { 1 } else { -1 }
        };
        (if enchantment < 0 && !self.rng.one_in(5) { Sanctity::Cursed } else { sanctity }, enchantment)
    }

    fn roll_sanctity(&mut self, def: &ItemDef) -> Sanctity {
        use ItemClass::*;
        let usual = match def.class {
            Weapon | Armor | Amulet => Chance::one_in(10),
            Potion | Scroll => Chance::one_in(4),
            Spellbook | Wand => Chance::one_in(17),
            Ring if def.is(ItemTrait::Charged) => Chance::one_in(3),
            Ring | Tool | Food | Coin | Gem | Rock | Ball | Chain | Venom | Illegal => Chance::NEVER,
        };
        match self.rng.happens(def.made.blessed_or_cursed.unwrap_or(usual)) {
            true if self.rng.one_in(2) => Sanctity::Cursed,
            true => Sanctity::Blessed,
            false => Sanctity::Uncursed,
        }
    }

    /// Whose corpse, egg, tin, figurine or statue it is.
    fn roll_species(&mut self, item: ItemId) {
        let kind = self[item].kind;
        self[item].species = match kind {
            ItemKind::CORPSE => self.random_meat(|_| true).or(Some(SpeciesId::HUMAN)),
            ItemKind::EGG if self.rng.happens(FERTILE_EGG) => self.random_egg_layer(),
            ItemKind::TIN if self.rng.happens(SPINACH) => return self[item].state |= ItemState::Spinach,
            ItemKind::TIN => self.random_meat(|species| species.nutrition > 0),
            ItemKind::FIGURINE => self.random_species_where(|it| !it.is(Trait::Human)).or(Some(SpeciesId::NEWT)),
            ItemKind::STATUE => self.random_species().or(Some(SpeciesId::HUMAN)),
            _ => return,
        };
        if kind == ItemKind::CORPSE {
            self.start_rotting(item);
        } else if kind == ItemKind::EGG {
            self.start_hatching(item);
        }
    }

    fn fill(&mut self, container: ItemId) {
        if self[container].kind == ItemKind::STATUE {
            return self.hide_book_in(container);
        }
        let made = &self.def(container).made;
        let most = if self[container].is(ItemState::Locked) { made.holds_locked } else { made.holds };
        for _ in 0..self.rng.below(i32::from(most) + 1) {
            // A pack may make boxes that hold boxes.
            self.nested(|game| {
                let item = game.thing_for(game[container].kind);
                game.put_in(container, item);
            });
        }
    }

    fn hide_book_in(&mut self, statue: ItemId) {
        let is_roomy = self[statue].species.is_some_and(|species| self.content.species[species].size > Size::Tiny);
        let depth = self.difficulty();
        if is_roomy && self.rng.below(depth / 2 + 10) > 10 {
            let book = self.random_item(Some(ItemClass::Spellbook));
            self.put_in(statue, book);
        }
    }

    fn thing_for(&mut self, container: ItemKind) -> ItemId {
        if container == ItemKind::ICE_BOX {
            // On ice, `made` is the age at which it was frozen.
            let corpse = self.new_item(ItemKind::CORPSE);
            self[corpse].made = 0;
            self.set_timer(corpse, None);
            return corpse;
        }
        let (content, depth) = (self.content, self.difficulty());
        let class = self.random_class(&content.switches.items.in_boxes);
        if class == ItemClass::Coin {
            let amount = self.rng.die(depth + 2) * self.rng.die(75);
            return self.new_gold(amount as u32);
        }
        let explodes = |kind| container == ItemKind::BAG_OF_HOLDING && kind == ItemKind::WAND_OF_CANCELLATION;
        let kind = self.random_kind_where(class, |kind, _| kind != ItemKind::ROCK && !explodes(kind));
        self.new_item(kind.unwrap_or(ItemKind::ROCK))
    }
}

fn charges_of(def: &ItemDef) -> Dice {
    def.made.charges.unwrap_or(match (def.class, def.aim) {
        (ItemClass::Wand, Some(Aim::None)) => UNAIMED_WAND_CHARGES,
        (ItemClass::Wand, _) => AIMED_WAND_CHARGES,
        _ => Dice::default(),
    })
}
