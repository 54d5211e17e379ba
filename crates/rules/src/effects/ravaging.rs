//! What fire, cold and lightning destroy, in a pack or on the floor.

use crate::prelude::*;

const EACH_ITEM_PERISHES: Chance = Chance::one_in(3);
const ACID_FINDS_GEAR: Chance = Chance::one_in(6);

/// The classes that an element can destroy, and how often a passing ray gets at each.
fn prey_of(element: Element) -> &'static [(ItemClass, Chance)] {
    use ItemClass::*;
    const THIRD: Chance = Chance::one_in(3);
    const FIFTH: Chance = Chance::one_in(5);
    match element {
        Element::Fire => &[(Potion, THIRD), (Scroll, THIRD), (Spellbook, FIFTH), (Food, Chance::ALWAYS)],
        Element::Cold => &[(Potion, THIRD)],
        Element::Shock => &[(Wand, THIRD), (Ring, THIRD)],
        Element::Acid => &[],
    }
}

/// What a tombstone calls a thing that perished in the hero's pack.
fn killer(element: Element, class: ItemClass) -> &'static str {
    match (element, class) {
        (Element::Cold, _) => "a shattered potion",
        (_, ItemClass::Potion) => "a boiling potion",
        (_, ItemClass::Scroll) => "a burning scroll",
        (_, ItemClass::Spellbook) => "a burning book",
        (_, ItemClass::Wand) => "an exploding wand",
        _ => "an exploding glob of slime",
    }
}

impl Game<'_> {
    /// An element gets at all that it can destroy in a pack.
    pub(crate) fn ravage_pack(&mut self, victim: Actor, element: Element, blame: &Blame) {
        prey_of(element).iter().for_each(|&(class, _)| self.ravage_class(victim, element, class, blame));
    }

    /// Like `ravage_pack`, for one who is wrapped in the element: fire also burns armour, and slime away.
    pub(crate) fn engulf_pack(&mut self, victim: Actor, element: Element, blame: &Blame) {
        if element == Element::Fire {
            self.burn_away_slime(victim);
            self.erode_armor(victim, Erosion::Burn);
        }
        self.ravage_pack(victim, element, blame);
    }

    /// A ray gets at only some classes, and fire only if no piece of armour takes it.
    pub(crate) fn lick_at_pack(&mut self, victim: Actor, element: Element, blame: &Blame) {
        if element == Element::Acid {
            if let Some(weapon) = self.wielded(victim).filter(|_| self.rng.happens(ACID_FINDS_GEAR)) {
                self.erode(weapon, Erosion::Corrode);
            }
            if self.rng.happens(ACID_FINDS_GEAR) {
                self.erode_armor(victim, Erosion::Corrode);
            }
        } else if element == Element::Fire {
            self.burn_away_slime(victim);
            if !self.erode_armor(victim, Erosion::Burn) {
                return;
            }
        }
        for &(class, chance) in prey_of(element) {
            if self.rng.happens(chance) {
                self.ravage_class(victim, element, class, blame);
            }
        }
    }

    pub(crate) fn burn_away_slime(&mut self, victim: Actor) {
        if victim == HERO && self.has(HERO, Property::Sliming) {
            self.set_timeout(HERO, Property::Sliming, 0);
            self.say("The slime that covers you is burned away!");
        }
    }

    /// What perishes may hurt its owner as it goes.
    pub(super) fn ravage_class(&mut self, victim: Actor, element: Element, class: ItemClass, blame: &Blame) {
        for item in self.pack(victim).filter(|&item| self.def(item).class == class).collect::<Vec<_>>() {
            if victim == HERO
                && element == Element::Fire
                && self[item].kind == ItemKind::BOOK_OF_THE_DEAD
                && !self.is_blind(HERO)
            {
                self.say(format!(
                    "{} glows a strange {}, but remains intact.",
                    self.the_item(item),
                    self.hue("dark red")
                ));
            }
            let Some((one, many, damage)) = self.fate_of(item, element).filter(|_| self.is_alive(victim)) else {
                continue;
            };
            let (quantity, lost) = (self[item].quantity, self.roll_losses(item));
            // A monster suffers a point for each stack at risk, whatever becomes of it.
            if victim != HERO && class != ItemClass::Ring && !self.hurt(victim, 1, blame) {
                return;
            }
            let share = match lost {
                0 => continue,
                1 if quantity == 1 => "",
                1 => "one of ",
                2 if quantity == 2 => "both of ",
                _ if lost == quantity => "all of ",
                _ => "some of ",
            };
            self.tell_owner(item, |name| format!("{share}{name} {}!", if lost == 1 { one } else { many }));
            let part = self.take(item, lost);
            if victim == HERO && class == ItemClass::Potion && element != Element::Cold {
                self.breathe_vapour(part);
            }
            self.destroy(part);
            let is_shielded =
                !matches!(class, ItemClass::Potion | ItemClass::Food) && self.has(victim, element.resisted_by());
            match self.rng.roll(damage) {
                0 => {}
                _ if victim != HERO => {}
                _ if is_shielded => self.say("You aren't hurt!"),
                damage => {
                    self.abuse(Attribute::Strength);
                    self.hurt(HERO, damage, &Blame::killed_by(killer(element, class)).because_of(blame.culprit));
                }
            }
        }
    }

    fn roll_losses(&mut self, stack: ItemId) -> u32 {
        (0..self[stack].quantity.min(100)).filter(|_| self.rng.happens(EACH_ITEM_PERISHES)).count() as u32
    }

    /// How one and several of these perish, and the damage that does; `None` if the element spares them.
    fn fate_of(&self, item: ItemId, element: Element) -> Option<(&'static str, &'static str, Dice)> {
        use ItemKind as Kind;
        let (kind, def) = self.exists(item).then(|| (self[item].kind, self.def(item)))?;
        let is_immune = match element {
            Element::Fire => matches!(kind, Kind::SCROLL_OF_FIRE | Kind::SPELLBOOK_OF_FIREBALL),
            Element::Cold => kind == Kind::POTION_OF_OIL,
            Element::Shock => matches!(kind, Kind::RING_OF_SHOCK_RESISTANCE | Kind::WAND_OF_LIGHTNING),
            Element::Acid => true,
        };
        let blast = Dice::new(1, 6);
        Some(match (element, def.class) {
            _ if is_immune || def.is(ItemTrait::Unique) => return None,
            (Element::Cold, ItemClass::Potion) => ("freezes and shatters", "freeze and shatter", Dice::new(1, 4)),
            (Element::Fire, _) if kind == Kind::POTION_OF_OIL => ("ignites and explodes", "ignite and explode", blast),
            (Element::Fire, ItemClass::Potion) => ("boils and explodes", "boil and explode", blast),
            (Element::Fire, _) if kind == Kind::GLOB_OF_GREEN_SLIME => ("boils and explodes", "", Dice::new(1, 1)),
            (Element::Fire, ItemClass::Scroll | ItemClass::Spellbook) => {
                ("catches fire and burns", "catch fire and burn", Dice::new(1, 1))
            }
            (Element::Shock, ItemClass::Ring) => ("turns to dust and vanishes", "", Dice::default()),
            (Element::Shock, ItemClass::Wand) => ("breaks apart and explodes", "", Dice::new(1, 10)),
            _ => return None,
        })
    }

    /// Burns the scrolls, books and slime on a square.
    pub(crate) fn burn_floor(&mut self, pos: Pos) {
        for item in self.pile(pos).filter(|&item| self.def(item).class != ItemClass::Potion).collect::<Vec<_>>() {
            if let lost @ 1.. = self.fate_of(item, Element::Fire).map_or(0, |_| self.roll_losses(item)) {
                let part = self.take(item, lost);
                if self.sees(pos) {
                    self.say(format!("{}.", self.an_item(part).does("burn")));
                }
                self.use_up_in_place(part);
            }
        }
    }

    /// A thing is held in a flame.
    pub(crate) fn set_alight(&mut self, item: ItemId) {
        let is_light = matches!(self.def(item).tool, Some(Tool::Light)) && self[item].kind != ItemKind::BRASS_LANTERN;
        if is_light
            && !self[item].is(ItemState::Lit)
            && (self[item].fuel > 0 || self[item].kind == ItemKind::MAGIC_LAMP)
        {
            self.say(format!("{} light!", self.owned_item(item).does("catch")));
            self.spoil_goods(item, "burn");
            return self.kindle(item);
        }
        match self.fate_of(item, Element::Fire) {
            Some((one, many, _)) => {
                let name = self.owned_item(item);
                self.say(format!("{name} {}!", if self[item].quantity == 1 { one } else { many }));
                self.destroy(item);
            }
            None => _ = self.erode(item, Erosion::Burn),
        }
    }
}
