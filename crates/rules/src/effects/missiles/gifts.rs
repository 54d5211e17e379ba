//! What is thrown to a monster rather than at it: gold, gems and food.

use crate::effects::pets::Appeal;
use crate::prelude::*;

const GOLD_INSULTS: Chance = Chance::one_in(4);
const BRIBE_IS_CONSIDERED: Chance = Chance::new(2, 3);

impl Game<'_> {
    pub(super) fn offer_gold(&mut self, gold: ItemId, monster: Actor) {
        let species = self.species(monster);
        if self.engulfer() == Some(monster) {
            let name = self.the(monster);
            let place = if species.is(Trait::Animal) {
                format!("in {} entrails", name.possessive())
            } else {
                format!("into {name}")
            };
            return self.say(format!("The money disappears {place}."));
        }
        let is_venal = !species.traits.is_disjoint(Trait::LikesGold | Trait::Mercenary)
            || matches!(species.voice, Voice::Sell | Voice::Priest);
        if !is_venal {
            self.provoke(monster);
            return self.describe_missing(gold, monster);
        }
        if self[monster].mind.frozen > 0 {
            let name = self.the_item(gold);
            self.report(monster, |monster| format!("{name} harmlessly {} {monster}.", name.verb("hit")));
            return;
        }
        self.rouse(monster);
        if species.voice != Voice::Guard && self.rng.happens(GOLD_INSULTS) {
            self.provoke(monster);
        }
        let amount = self[gold].quantity;
        self.report(monster, |monster| format!("{monster} catches the gold."));
        self.give(monster, gold);
        if self[monster].keeper.is_some() {
            return self.accept_thrown_gold(monster, amount);
        } else if species.voice == Voice::Guard {
            return self.impound_gold(monster);
        }
        if species.bribe.is_some_and(|price| self.is_bribe_enough(amount, price)) && self[monster].is_hostile() {
            self.set_attitude(monster, Attitude::Peaceful);
        }
        self.say(match (species.voice, self[monster].is_hostile()) {
            (Voice::Priest, false) => "\"Thank you for your contribution.\"",
            (Voice::Priest | Voice::Sell, true) => "\"Thanks, scum!\"",
            _ if !species.is(Trait::Mercenary) => return,
            (_, false) => "\"That should do.  Now beat it!\"",
            (_, true) => "\"That's not enough, coward!\"",
        });
    }

    /// The rich and the great must pay more, and the charming less.
    fn is_bribe_enough(&mut self, amount: u32, price: u32) -> bool {
        let means = u64::from(self.gold(HERO)) + (self.hero_level() * self.rng.below(5)) as u64;
        let asked = u64::from(price) + means / self.attribute(Attribute::Charisma) as u64;
        self.rng.happens(BRIBE_IS_CONSIDERED) && u64::from(amount) > asked
    }

    pub(crate) fn is_unicorn(&self, monster: Actor) -> bool {
        let species = self.species(monster);
        species.class == MonsterClass::Unicorn && species.is(Trait::LikesGems)
    }

    /// A real gem brings luck from a unicorn of the hero's alignment, the more the better the hero knew its worth; from
    /// any other it is a gamble.
    pub(super) fn offer_gem(&mut self, gem: ItemId, unicorn: Actor) {
        if self[unicorn].is_inert() {
            return self.describe_missing(gem, unicorn);
        }
        let (name, kind) = (self.the(unicorn), self[gem].kind);
        if self[unicorn].is_tame() {
            return self.say(format!("{name} catches and drops {}.", self.the_item(gem)));
        }
        self.say(format!("{name} catches {}.", self.the_item(gem)));
        self.set_attitude(unicorn, Attitude::Peaceful);
        let is_known = self.knows_kind(kind) && self.knowledge_of(gem).contains(Known::Appearance);
        let is_guessed = self[gem].name.is_some() || self.called(kind).is_some();
        let (manner, luck) = match (self.material(gem), self.allegiance(unicorn) == self.hero.alignment) {
            (Material::Gemstone, true) => (Some("gratefully"), if is_known { 5 } else { 1 + i32::from(is_guessed) }),
            (Material::Gemstone, false) => {
                (Some("hesitatingly"), self.rng.between(if is_known { -3..=3 } else { -1..=1 }))
            }
            _ => (Some("graciously").filter(|_| !is_known && !is_guessed), 0),
        };
        self.change_luck(luck);
        if manner.is_some() {
            self.give(unicorn, gem);
        }
        if !self.is_blind(HERO) {
            let reply = manner.map(|manner| format!("{manner} accepts your gift"));
            self.say(format!("{name} {}.", reply.as_deref().unwrap_or("is not interested in your junk")));
        }
        self.teleport(unicorn);
    }

    /// Food that a domestic animal would eat tames it, and any other calms it. Returns whether it was taken as a gift.
    pub(super) fn offer_food(&mut self, food: ItemId, monster: Actor) -> bool {
        let (species, is_appealing) = (self.species(monster), self.appeal(monster, food) <= Appeal::Edible);
        let is_greenery = self.def(food).material == Material::Veggy || self[food].species == Some(SpeciesId::LICHEN);
        let is_friendly = match self[monster].species {
            SpeciesId::MONKEY | SpeciesId::APE => self[food].kind == ItemKind::BANANA,
            _ => {
                species.is(Trait::Domestic)
                    && self.def(food).class == ItemClass::Food
                    && (species.class != MonsterClass::Unicorn || is_greenery)
            }
        };
        if !(is_friendly || self[monster].is_tame() && is_appealing) {
            return false;
        }
        if !self.take_food_from_hero(monster, food) {
            self.describe_missing(food, monster);
            self[monster].status -= Status::Asleep | Status::Waiting;
        }
        true
    }
}
