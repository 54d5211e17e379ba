//! A pet's hunger, and what a meal does for it.

use super::Appeal;
use crate::effects::digestion::effects_of;
use crate::effects::trade::zorkmids;
use crate::prelude::*;

/// Turns past hunger at which a pet weakens, and at which it dies.
pub(super) const WEAKENS_AFTER: Turn = 500;
pub(super) const STARVES_AFTER: Turn = 750;
const MAX_TAMENESS: u8 = 20;
/// What a treat adds to keenness to fetch, divided by the turns and the squared distance since the last delivery.
const REWARD: Turn = 200;
/// How often a dog will have nothing to do with the hero under a full moon.
const MOONSTRUCK: Chance = Chance::new(5, 6);
/// A pet that is eating a mimic has this many thoughts, of which the first that is apt to it takes shape.
const DAYDREAMS: usize = 5;
const FANCIES: [(SpeciesId, SpeciesId); 7] = [
    (SpeciesId::LITTLE_DOG, SpeciesId::KITTEN),
    (SpeciesId::DOG, SpeciesId::HOUSECAT),
    (SpeciesId::LARGE_DOG, SpeciesId::LARGE_CAT),
    (SpeciesId::KITTEN, SpeciesId::LITTLE_DOG),
    (SpeciesId::HOUSECAT, SpeciesId::DOG),
    (SpeciesId::LARGE_CAT, SpeciesId::LARGE_DOG),
    (SpeciesId::HOUSECAT, SpeciesId::GIANT_RAT),
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Manners {
    Eats,
    /// In half the time, for three quarters of the good.
    Devours,
}

impl Game<'_> {
    /// A pet that has gone long without food weakens, and then dies. Returns whether it lives.
    #[inline]
    pub(crate) fn bears_hunger(&mut self, monster: Actor, pet: Pet) -> bool {
        if self.turn > pet.hungry_at + WEAKENS_AFTER {
            self.go_hungry(monster, pet);
        }
        self.is_alive(monster)
    }

    fn go_hungry(&mut self, monster: Actor, pet: Pet) {
        if !self.needs_food(monster) {
            let hungry_at = self.turn + WEAKENS_AFTER;
            self.change_bond(monster, |pet| pet.hungry_at = hungry_at);
        } else if pet.wasted == 0 {
            let Creature { hp, max_hp, pos, .. } = self[monster];
            let left = (max_hp / 3).max(1);
            self.change_bond(monster, |pet| pet.wasted = (max_hp - left).max(1));
            (self[monster].max_hp, self[monster].hp) = (left, hp.min(left));
            self.grant(monster, Property::Confused);
            if self.sees(pos) {
                self.say(format!("{} is confused from hunger.", self.the(monster)));
            } else if self.in_line_of_sight(pos) {
                self.beg(monster);
            } else {
                let whose = if self.goes_by_name(monster) { "" } else { "your " };
                self.say(format!("You feel worried about {whose}{}.", self.bare_name(monster)));
            }
            self.interrupt();
        } else if self.turn > pet.hungry_at + STARVES_AFTER {
            if self[monster].leash.take().is_some() {
                self.say("Your leash goes slack.");
            }
            self.slay(monster, &Blame::of(Fate::Starved, "starved"));
        }
    }

    /// Thrown food calms an animal, and tames it if it is to its taste. Returns whether it was eaten.
    pub(crate) fn take_food_from_hero(&mut self, monster: Actor, food: ItemId) -> bool {
        let (calendar, was_tame) = (self.settings.calendar, self[monster].is_tame());
        let is_moonlit_dog =
            self.species(monster).class == MonsterClass::Dog && calendar.moon == Moon::Full && calendar.night;
        if !self.pacify(monster) || is_moonlit_dog && self.rng.happens(MOONSTRUCK) {
            return false;
        }
        let (appeal, mind) = (self.appeal(monster, food), self[monster].mind);
        let is_eaten = if was_tame {
            let is_ready = mind.frozen == 0 && mind.eating == 0 && !self.has(monster, Property::Confused);
            is_ready && (appeal == Appeal::Treat || appeal <= Appeal::Edible && self.is_hungry(monster))
        } else {
            appeal <= Appeal::Edible && self.tame(monster)
        };
        if is_eaten {
            if was_tame {
                let name = self.the_item(food);
                let body = self[food].species.filter(|_| self[food].kind == ItemKind::CORPSE);
                let is_larger = body.is_some_and(|body| self.content.species[body].size > self.species(monster).size);
                self.report(monster, |pet| {
                    format!("{pet} catches {name}{}", if is_larger { ", or vice versa!" } else { "." })
                });
            }
            self.feed(monster, food, if was_tame { Manners::Eats } else { Manners::Devours });
        }
        is_eaten
    }

    /// A pet eats one of a stack of food, or the whole of anything else.
    pub(crate) fn feed(&mut self, monster: Actor, stack: ItemId, manners: Manners) {
        let Some(pet) = self.bond(monster) else { return };
        let is_reward = self.appeal(monster, stack) == Appeal::Treat && self[stack].letter.is_some();
        let (turns, nutrition) = match (self.helping(monster, stack), manners) {
            (helping, Manners::Eats) => helping,
            ((turns, nutrition), Manners::Devours) => ((turns / 2).max(1), nutrition * 3 / 4),
        };
        let count = if self.def(stack).class == ItemClass::Food { 1 } else { self[stack].quantity };
        self.describe_meal(monster, &self.full_name_of_some(stack, count), manners);

        if self.is_unpaid(stack) {
            let price = self.amount_due(stack) / self[stack].quantity * count;
            self.say(format!("That {} will cost you {}.", self.short_name_of_some(stack, 1), zorkmids(price)));
        }
        let training = pet.delivered_at.filter(|_| is_reward).map_or(0, |then| REWARD / (self.turn - then).max(1));
        let fed = Pet {
            tameness: (pet.tameness + 1).min(MAX_TAMENESS),
            hungry_at: pet.hungry_at.max(self.turn) + nutrition as Turn,
            fetching: pet.fetching.saturating_add(training as u8),
            wasted: 0,
            ..pet
        };
        let creature = &mut self[monster];
        (creature.attitude, creature.max_hp) = (Attitude::Tame(fed), creature.max_hp + pet.wasted);
        creature.mind.eating = turns.min(255) as u8;
        creature.mind.fleeing = creature.mind.fleeing.div_ceil(2);
        self.revoke(monster, Property::Confused);

        let flesh = self[stack].species.filter(|_| self[stack].kind == ItemKind::CORPSE);
        self.consume(monster, stack, count);
        if flesh.is_some_and(|id| effects_of(self.content, id).any(|effect| matches!(effect, MealEffect::Mimic(_)))) {
            self.pose_while_eating(monster);
        }
    }

    /// The turns that a meal takes, and the turns that it staves off hunger. The smaller the pet, the further food goes.
    pub(crate) fn helping(&self, monster: Actor, food: ItemId) -> (i32, i32) {
        let (def, item) = (self.def(food), &self[food]);
        let whole = self.nutrition_of(food);
        let left = (whole - i32::from(item.eaten)).max(0);
        let nutrition = left * [8, 6, 5, 4, 3, 2][self.species(monster).size as usize];
        match def.class {
            ItemClass::Food if item.kind == ItemKind::CORPSE => (3 + self.weight_of_some(food, 1) / 64, nutrition),
            ItemClass::Food if left < whole => ((i32::from(def.delay) * left / whole).max(1), nutrition),
            ItemClass::Food => (def.delay.into(), nutrition),
            ItemClass::Coin => ((item.quantity / 2000 + 1) as i32, (item.quantity / 20).min(u16::MAX.into()) as i32),
            _ => (self.weight(food) / 20 + 1, 5 * left),
        }
    }

    fn describe_meal(&mut self, monster: Actor, food: &str, manners: Manners) {
        if self.sees(self[monster].pos) || self.can_see(monster) {
            let pet = self.the(monster);
            self.say(match manners {
                _ if self.species(monster).is(Trait::Tunnels) => format!("{pet} digs in."),
                Manners::Eats => format!("{pet} eats {food}."),
                Manners::Devours => format!("{pet} devours {food}."),
            });
        }
    }

    /// Of a rival or of prey, of a sink if it is a dog, or else of tripe.
    fn daydream(&mut self, monster: Actor) -> (Glyph, &'static str) {
        let content = self.content;
        for _ in 0..DAYDREAMS {
            let thought = self.rng.below(FANCIES.len() as i32 + 2) as usize;
            match FANCIES.get(thought) {
                Some(&(dreamer, dream)) if dreamer == self[monster].species => {
                    return (Glyph::Monster(dream), &content.species[dream].name);
                }
                None if thought > FANCIES.len() => break,
                None if self.species(monster).class == MonsterClass::Dog => {
                    return (Glyph::Terrain(Feature::Sink), "sink");
                }
                _ => {}
            }
        }
        (Glyph::Object(ItemKind::TRIPE_RATION), &content.items[ItemKind::TRIPE_RATION].name)
    }

    fn pose_while_eating(&mut self, monster: Actor) {
        if self.has(HERO, Property::ProtectionFromShapeChangers) || self.steed() == Some(monster) {
            return;
        }
        let (pos, (pose, seeming)) = (self[monster].pos, self.daydream(monster));
        let news = format!("You see {} appear where {} was!", an(seeming), self.the(monster));
        self[monster].disguise = Some(pose);
        self.touch(pos);
        if self.sees(pos) {
            self.say(news);
        }
    }
}
