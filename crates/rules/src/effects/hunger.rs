//! Nutrition, and the states of hunger that go with it.

use crate::prelude::*;

fn hunger_at(nutrition: i32) -> Hunger {
    match nutrition {
        1001.. => Hunger::Satiated,
        151.. => Hunger::NotHungry,
        51.. => Hunger::Hungry,
        1.. => Hunger::Weak,
        _ => Hunger::Fainting,
    }
}

impl Game<'_> {
    #[inline]
    pub(crate) fn change_nutrition(&mut self, change: i32) {
        self.hero.nutrition += change;
        let state = hunger_at(self.hero.nutrition);

        if state == Hunger::Fainting && change <= 0 && !self.is_eating() {
            self.starve();
        } else if state != self.hero.hunger {
            self.enter_hunger(state);
        }
    }

    /// A mouthful of a meal, whose relief is felt only at the end.
    pub(crate) fn nourish(&mut self, nutrition: i32) {
        self.hero.nutrition += nutrition;
        let state = hunger_at(self.hero.nutrition);
        if state < self.hero.hunger {
            self.set_hunger(state);
        }
    }

    /// At the end of a meal that gave that much.
    pub(crate) fn feel_relief(&mut self, nutrition: i32) {
        if hunger_at(self.hero.nutrition - nutrition) > self.hero.hunger {
            self.tell_of_hunger(false);
        }
    }

    /// One turn's worth, or one blow's: the body burns food, and so do loads and some magic.
    pub(crate) fn digest(&mut self) {
        if self.has(HERO, Property::Invulnerable) {
            return;
        }
        let eats = !self.species(HERO).traits.is_disjoint(Trait::Carnivore | Trait::Herbivore | Trait::Metallivore);
        let burns = (eats || !self.is_polymorphed())
            && !self.has(HERO, Property::SlowDigestion)
            && (!self.is_unconscious() || self.rng.one_in(10));
        let extra = if self.turn % 2 == 1 {
            i32::from(self.runs_on_food(Property::Regeneration))
                + i32::from(self.hero.encumbrance > Encumbrance::Burdened)
        } else {
            i32::from(self.runs_on_food(Property::Hunger))
                + i32::from(self.runs_on_food(Property::Conflict))
                + i32::from(self.jewellery_hungers())
                + i32::from(self.turn % 20 == 16 && self.bears_the_amulet())
        };
        self.change_nutrition(-i32::from(burns) - extra);
    }

    /// What only an artifact confers costs no food.
    #[inline]
    fn runs_on_food(&self, property: Property) -> bool {
        self.has(HERO, property)
            && (self.worn(HERO).any(|item| self.def(item).confers == Some(property))
                || !self.pack(HERO).any(|item| self.artifact_gifts(item).contains(property)))
    }

    /// Work under a crushing load costs a hit point, or consciousness.
    pub(crate) fn overexert(&mut self) {
        if self[HERO].hp > 1 {
            self[HERO].hp -= 1;
        } else {
            self.say("You pass out from exertion!");
            self.abuse(Attribute::Constitution);
            self.make_helpless(10, Helplessness::Asleep);
        }
    }

    /// Each ring and amulet takes a point every twenty turns, but a ring of +0 is inert.
    fn jewellery_hungers(&self) -> bool {
        let slot = match self.turn % 20 {
            4 => Slot::LeftRing,
            8 => Slot::Amulet,
            12 => Slot::RightRing,
            _ => return false,
        };
        self.equipped(HERO, slot)
            .is_some_and(|item| self[item].enchantment != 0 || !self.def(item).is(ItemTrait::Charged))
    }

    pub(crate) fn is_eating(&self) -> bool {
        matches!(self.hero.activity, Some(Activity::Chore(chore)) if chore.is_meal())
    }

    fn enter_hunger(&mut self, state: Hunger) {
        let worsened = state > self.hero.hunger;
        self.set_hunger(state);
        self.tell_of_hunger(worsened);
    }

    fn set_hunger(&mut self, state: Hunger) {
        let before = std::mem::replace(&mut self.hero.hunger, state);
        let weakness = i32::from(state >= Hunger::Weak) - i32::from(before >= Hunger::Weak);
        self.hero.attributes.temporary[Attribute::Strength] -= weakness;
    }

    fn tell_of_hunger(&mut self, worsened: bool) {
        let message = match self.hero.hunger {
            Hunger::Hungry if !worsened => {
                self.sober_or("You only feel hungry now.", "You now have a lesser case of the munchies.")
            }
            Hunger::Hungry if self.hero.nutrition < 145 => {
                self.sober_or("You feel hungry.", "You are getting the munchies.")
            }
            Hunger::Hungry => self.sober_or("You are beginning to feel hungry.", "You are getting the munchies."),
            Hunger::Weak if !worsened => self.sober_or("You feel weak now.", "You still have the munchies."),
            Hunger::Weak if self.has(HERO, Property::Hallucinating) => {
                "The munchies are interfering with your motor capabilities."
            }
            Hunger::Weak if self.hero.role == RoleId::WIZARD => "Wizard needs food, badly!",
            Hunger::Weak if self.hero.role == RoleId::VALKYRIE => "Valkyrie needs food, badly!",
            Hunger::Weak if self.race().kin == Trait::Elf => "Elf needs food, badly!",
            Hunger::Weak if self.hero.nutrition < 45 => "You feel weak.",
            Hunger::Weak => "You are beginning to feel weak.",
            _ => return,
        };
        self.say(message);
        if worsened && !self.is_eating() {
            self.interrupt();
        }
    }

    fn starve(&mut self) {
        let deficit = (5 - self.hero.nutrition) / 10;
        let is_new = self.hero.hunger < Hunger::Fainting;
        if is_new || self.rng.below(20 + deficit) >= 19 {
            if self.hero.helpless.is_some() {
                return self.enter_hunger(self.hero.hunger.max(Hunger::Fainting));
            }
            self.interrupt();
            self.say("You faint from lack of food.");
            self.enter_hunger(Hunger::Fainted);
            self.add_timeout(HERO, Property::Deaf, 10 + deficit);
            self.make_helpless(10 + deficit, Helplessness::Fainted);
            if !self.has(HERO, Property::Levitation) {
                self.fall_on_weapon(HERO);
            }
        } else if self.hero.nutrition < -100 - 10 * self.attribute(Attribute::Constitution) {
            self.hero.hunger = Hunger::Starved;
            self.say("You die from starvation.");
            self.slay(HERO, &Blame::of(Fate::Starved, "died of starvation"));
        }
    }
}
