//! The hero hits with something that is no weapon, or with a weapon in a way that it was not made for.

use super::{Blow, Delivery, Wound};
use crate::effects::forms::Part;
use crate::prelude::*;

/// However heavy a thing is, it does no more than this.
const MOST_FROM_WEIGHT: i32 = 6;
const PIE_BLINDNESS: Dice = Dice::new(1, 25).plus(20);
const GARLIC_FLIGHT: Dice = Dice::new(2, 4);
/// The age from which an egg can no longer hatch.
const STALE_EGG: Turn = 400;

impl Game<'_> {
    pub(super) fn improvise(&mut self, blow: &Blow, item: ItemId) -> Wound {
        let (target, def) = (blow.defender, self.def(item));
        let is_aware = matches!(self[item].kind, ItemKind::MIRROR | ItemKind::CLOVE_OF_GARLIC);
        let mut wound = match (self[item].kind, def.class) {
            (_, ItemClass::Potion) => self.bash_with_potion(item, target),
            _ if self.is_beyond_touch(Some(item), target) && !is_aware => return Wound::untold(0),
            (ItemKind::MIRROR, _) if self.gives_way(item) => return self.break_mirror(item),
            (ItemKind::EXPENSIVE_CAMERA, _) => return self.break_camera(item),
            (ItemKind::EGG, _) => return self.break_eggs_on(item, target),
            (ItemKind::CREAM_PIE | ItemKind::BLINDING_VENOM, _) => return self.blind_with(item, target),
            (ItemKind::ACID_VENOM, _) => return self.burn_with(item, target),
            (ItemKind::CORPSE, _) => self.swing_corpse(item, target),
            (ItemKind::CLOVE_OF_GARLIC, _) => self.repel_with_garlic(target),
            (ItemKind::BOULDER, _) | (_, ItemClass::Ball | ItemClass::Chain) => {
                Wound::untold(self.weapon_damage(item, target))
            }
            _ if def.is_weapon_like() || def.class == ItemClass::Gem => self.misuse_weapon(blow, item),
            _ => Wound::untold(self.damage_by_weight(item) + self.silver_damage(item, target)),
        };
        let bonus = self.worn_bonus(HERO, ItemKind::RING_OF_INCREASE_DAMAGE) + self.strength_damage();
        wound.damage = (wound.damage + bonus).max(1);
        wound
    }

    /// A wet towel is heavier than it looks, and is wrung out a little by the blow.
    pub(crate) fn damage_by_weight(&mut self, item: ItemId) -> i32 {
        let mut die = self.weight(item) / 100;
        if self.def(item).tool == Some(Tool::Towel) && self[item].enchantment > 0 {
            die = 1 + i32::from(self[item].enchantment);
            self[item].enchantment -= i8::from(!self.rng.one_in(die));
        }
        self.rng.die(die).min(MOST_FROM_WEIGHT)
    }

    fn silver_damage(&mut self, item: ItemId, target: Actor) -> i32 {
        if self.sears(item, target) { self.rng.die(20) } else { 0 }
    }

    fn misuse_weapon(&mut self, blow: &Blow, item: ItemId) -> Wound {
        let damage = self.rng.die(2) + self.silver_damage(item, blow.defender);
        let is_boomerang = self.def(item).skill() == Some(Skill::Boomerang) && blow.delivery == Delivery::Melee;
        if !is_boomerang || self.lucky_roll(4) < 3 {
            return Wound::untold(damage);
        }
        let share = if self[item].quantity > 1 { "one of " } else { "" };
        self.say(format!(
            "As you hit {}, {share}{} breaks into splinters.",
            self.the(blow.defender),
            self.owned_item(item)
        ));
        self.use_up(item);
        Wound::told(damage + 1)
    }

    fn bash_with_potion(&mut self, potions: ItemId, target: Actor) -> Wound {
        let potion = self.take(potions, 1);
        self.splash(potion, target, HERO);
        Wound::told(1)
    }

    fn break_mirror(&mut self, mirror: ItemId) -> Wound {
        self.say(format!("You break {}.  That's bad luck!", self.owned_item(mirror)));
        self.rue_breaking(mirror);
        self.use_up(mirror);
        Wound::told(1)
    }

    fn break_camera(&mut self, camera: ItemId) -> Wound {
        self.say(format!("You succeed in destroying {}.  Congratulations!", self.owned_item(camera)));
        self.release_camera_demon(camera, self.hero_pos());
        self.use_up(camera);
        Wound::told(0)
    }

    fn swing_corpse(&mut self, corpse: ItemId, target: Actor) -> Wound {
        if self.is_petrifying(corpse) {
            self.say(format!("You hit {} with {}.", self.the(target), self.the_item(corpse)));
            self.start_petrifying(target, HERO);
            return Wound::told(1);
        }
        Wound::untold(1 + self[corpse].species.map_or(0, |body| self.content.species[body].size as i32))
    }

    /// A cockatrice's egg turns its target to stone, and a cockatrice turns a live egg to stone.
    fn break_eggs_on(&mut self, eggs: ItemId, target: Actor) -> Wound {
        let (record, name) = (self[eggs], self.the(target));
        let (some, s) = if record.quantity == 1 { ("a", "") } else { ("some", "s") };
        self.rue_breaking(eggs);
        if record.species.is_some_and(|layer| self.content.species[layer].is(Trait::PetrifiesOnTouch)) {
            self.say(format!("Splat!  You hit {name} with {some} petrifying egg{s}!"));
            self.destroy(eggs);
            self.start_petrifying(target, HERO);
            return Wound::told(1);
        }
        self.say(format!("You hit {name} with {}.", if record.quantity == 1 { "an egg" } else { "some eggs" }));
        if self.species(target).is(Trait::PetrifiesOnTouch) && self.turn <= record.made + STALE_EGG {
            self.say(format!("The egg{s} {}n't alive any more...", if record.quantity == 1 { "is" } else { "are" }));
            self.set_timer(eggs, None);
            let rocks = &mut self[eggs];
            (rocks.kind, rocks.species, rocks.eaten) = (ItemKind::ROCK, None, 0);
            (rocks.known, rocks.state) = Default::default();
        } else {
            self.say("Splat!");
            self.destroy(eggs);
            self.abuse(Attribute::Wisdom);
        }
        Wound::told(1)
    }

    fn repel_with_garlic(&mut self, target: Actor) -> Wound {
        if self.species(target).is(Trait::Undead) {
            let turns = self.rng.roll(GARLIC_FLIGHT);
            self.frighten(target, turns);
        }
        Wound::untold(1)
    }

    fn blind_with(&mut self, mess: ItemId, target: Actor) -> Wound {
        let (is_pie, name) = (self[mess].kind == ItemKind::CREAM_PIE, self.the(target));
        let has_eyes = !self.species(target).is(Trait::Eyeless);
        self.say(match is_pie {
            true if !has_eyes || self.is_blind(HERO) => "Splat!".to_owned(),
            false if !has_eyes || self.is_blind(HERO) => "Splash!".to_owned(),
            true if self.species(target).is(Trait::Headless) => format!("The cream pie splashes over {name}!"),
            true => format!("The cream pie splashes over {} {}!", name.possessive(), self.part_of(target, Part::Face)),
            false => format!("The venom blinds {name}{}!", if self.is_blind(target) { " further" } else { "" }),
        });
        if has_eyes {
            let turns = self.rng.roll(PIE_BLINDNESS);
            self.add_timeout(target, Property::Blinded, turns);
        }
        self.use_up(mess);
        Wound::told(0)
    }

    fn burn_with(&mut self, venom: ItemId, target: Actor) -> Wound {
        let (resists, name) = (self.has(target, Property::AcidResistance), self.the(target));
        self.say(if resists {
            format!("Your venom hits {name} harmlessly.")
        } else {
            format!("Your venom burns {name}!")
        });
        let damage = if resists { 0 } else { self.weapon_damage(venom, target) };
        self.use_up(venom);
        Wound::told(damage)
    }
}
