//! What the hero holds, and what it does to the hands.

use crate::prelude::*;

impl Game<'_> {
    /// Wields a tool in order to use it; returns whether it is now in hand.
    pub(crate) fn ready_to_hand(&mut self, item: ItemId, verb: &str) -> bool {
        if self.wielded(HERO) == Some(item) {
            return true;
        }
        if let Some(obstacle) = self.obstacle_to_using(item, verb) {
            self.say(obstacle);
            return false;
        }
        if self[item].slot() == Some(Slot::AlternateWeapon) {
            _ = self.swap_weapons();
        } else if self[item].is_cursed() && !self.def(item).is(ItemTrait::Lamp) || self[item].artifact.is_some() {
            _ = self.wield(Some(item));
        } else {
            self.unequip(item);
            self.say(format!("You now wield {}.", self.full_name(item)));
            self.equip(HERO, Slot::Weapon, item);
        }
        self.hero.two_weapons = false;
        self.is_alive(HERO) && self.wielded(HERO) == Some(item)
    }

    fn obstacle_to_using(&mut self, item: ItemId, verb: &str) -> Option<String> {
        let name = self.owned_item(item);
        if self[item].is_worn() {
            Some(format!("You can't {verb} {name} while wearing {}.", name.pronoun()))
        } else if let Some(weapon) = self.find_welded() {
            let (hand, name) = (self.hands_on(weapon), self.short_name(item));
            let that = if self[item].quantity == 1 { "that" } else { "those" };
            Some(format!("Since your weapon is welded to your {hand}, you cannot {verb} {that} {name}."))
        } else if !self.species(HERO).can_wield() {
            Some(format!("You can't hold {} strongly enough.", name.pronoun()))
        } else if self.is_two_handed(item) && self.equipped(HERO, Slot::Shield).is_some() {
            let noun = if self.def(item).class == ItemClass::Weapon { "weapon" } else { "tool" };
            Some(format!("You cannot {verb} a two-handed {noun} while wearing a shield."))
        } else {
            None
        }
    }

    /// Takes an item in hand, or with `None` empties it. What is there now must be free to go.
    pub(crate) fn wield(&mut self, item: Option<ItemId>) -> Outcome {
        let Some(item) = item else { return self.empty_hands() };
        if self.is_fatal_to_touch(item) {
            self.say(format!("You wield {} in your bare hands.", self.the_item(item)));
            self.petrify_by(&format!("wielding {} bare-handed", self.an_item(item)));
            return Ok(Time::Spent);
        }
        if !self.handle(item) {
            return Ok(Time::Spent);
        }
        if self.is_two_handed(item) && self.equipped(HERO, Slot::Shield).is_some() {
            let noun = match self.def(item).skill() {
                Some(Skill::TwoHandedSword) => "sword",
                Some(Skill::Axe) => "axe",
                _ => "weapon",
            };
            return self.refuse(format!("You cannot wield a two-handed {noun} while wearing a shield."));
        }
        self.equip(HERO, Slot::Weapon, item);
        if self.find_welded().is_some() {
            let itself = if self[item].quantity == 1 { "itself" } else { "themselves" };
            self.say(format!("{} {itself} to your {}!", self.the_item(item).does("weld"), self.hands_on(item)));
        } else {
            self.announce_item(item);
            if self[item].kind == ItemKind::AKLYS {
                self.say("You secure the tether.");
            }
        }
        self.notice_artifact_in_hand(item);
        Ok(Time::Spent)
    }

    fn empty_hands(&mut self) -> Outcome {
        let Some(weapon) = self.wielded(HERO) else { return self.refuse("You are already empty handed.") };
        self.say("You are empty handed.");
        self.unequip(weapon);
        Ok(Time::Spent)
    }

    pub(crate) fn swap_weapons(&mut self) -> Outcome {
        self.require_unwelded()?;
        let old = self.wielded(HERO);
        let outcome = self.wield(self.equipped(HERO, Slot::AlternateWeapon));
        if let Some(old) = old.filter(|&old| self[old].slot().is_none()) {
            self.equip(HERO, Slot::AlternateWeapon, old);
        }
        match self.equipped(HERO, Slot::AlternateWeapon) {
            _ if old.is_some() && self.wielded(HERO) == old => {}
            Some(alternate) => self.announce_item(alternate),
            None => self.say("You have no secondary weapon readied."),
        }
        outcome
    }

    /// The weapon that is welded to the hand, whose curse the hero thereby finds out.
    pub(crate) fn find_welded(&mut self) -> Option<ItemId> {
        let weapon = self.wielded(HERO).filter(|&weapon| self.is_welded(weapon))?;
        self.learn(weapon, Known::Sanctity);
        Some(weapon)
    }

    pub(crate) fn require_unwelded(&mut self) -> Result<(), Cancelled> {
        let Some(weapon) = self.find_welded() else { return Ok(()) };
        self.refuse(format!("{} welded to your {}!", self.owned_item(weapon).does("are"), self.hands_on(weapon)))
    }

    /// "hand" or "hands".
    pub(crate) fn hands_on(&self, weapon: ItemId) -> &'static str {
        if self.is_two_handed(weapon) { "hands" } else { "hand" }
    }

    /// False only when curses hold both hands.
    pub(crate) fn has_free_hand(&self) -> bool {
        let shield_sticks = self.equipped(HERO, Slot::Shield).is_some_and(|shield| self[shield].is_cursed());
        !self.wielded(HERO).is_some_and(|held| self.is_welded(held) && (self.is_two_handed(held) || shield_sticks))
    }

    /// A corpse that turns bare flesh to stone.
    pub(crate) fn is_petrifying(&self, item: ItemId) -> bool {
        self[item].kind == ItemKind::CORPSE
            && self[item].species.is_some_and(|species| self.content.species[species].is(Trait::PetrifiesOnTouch))
    }

    pub(crate) fn is_fatal_to_touch(&self, item: ItemId) -> bool {
        self.is_petrifying(item)
            && self.equipped(HERO, Slot::Gloves).is_none()
            && !self.has(HERO, Property::StoningResistance)
    }

    pub(crate) fn touch_fatally(&mut self, corpse: ItemId) {
        let name = an(&self.short_name_of_some(corpse, 1));
        self.say(format!("Touching {name} is a fatal mistake."));
        self.petrify_by(&name);
    }

    pub(crate) fn petrify_by(&mut self, cause: &str) {
        self.petrify(HERO, &Blame::of(Fate::Petrified, format!("petrified by {cause}")));
    }
}
