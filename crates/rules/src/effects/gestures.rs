//! A monster zaps, reads or drinks: what the hero notices of it, what it uses up, and what can go wrong.

use super::scrolls::Reading;
use crate::create::Spawn;
use crate::prelude::*;

const CURSED_WAND_EXPLODES: Chance = Chance::one_in(100);
/// The distances within which a zap sounds near, with a clear line to it and without.
const NEAR_IN_THE_OPEN: i32 = 9;
const NEAR_BEHIND_WALLS: i32 = 5;
const FRIGHT_OF_A_GHOST: i32 = 3;

impl Game<'_> {
    /// Spends a charge of a wand that is aimed away from its user. Returns whether it is there to work.
    pub(crate) fn wave(&mut self, monster: Actor, wand: ItemId) -> bool {
        self.spend_zap(monster, wand, "")
    }

    pub(crate) fn wave_at_self(&mut self, monster: Actor, wand: ItemId) -> bool {
        let whom = match self.their(monster) {
            "his" => "himself with ",
            "her" => "herself with ",
            _ => "itself with ",
        };
        self.spend_zap(monster, wand, whom)
    }

    fn spend_zap(&mut self, monster: Actor, wand: ItemId, whom: &str) -> bool {
        let (pos, name) = (self[monster].pos, self.show_item(monster, wand));
        let near = if self.in_line_of_sight(pos) { NEAR_IN_THE_OPEN } else { NEAR_BEHIND_WALLS };
        let is_near = pos.distance_squared(self.hero_pos()) <= near * near;
        if self[wand].is_cursed() && self.rng.happens(CURSED_WAND_EXPLODES) {
            if !self.report(monster, |monster| format!("{monster} zaps {name}, which suddenly explodes!")) {
                self.hear(format!("a zap and an explosion {}.", if is_near { "nearby" } else { "in the distance" }));
            }
            let dice = i32::from(self[wand].enchantment) + 2;
            let damage = self.rng.dice(dice, 6);
            self.destroy(wand);
            self.hurt(monster, damage, &Blame::killed_by("an exploding wand"));
            return false;
        }
        if self.report(monster, |monster| format!("{monster} zaps {whom}{name}!")) {
            self.interrupt();
        } else {
            self.hear(if is_near { "a nearby zap." } else { "a distant zap." });
        }
        self[wand].enchantment -= 1;
        true
    }

    /// Reads one of a stack, which is then gone but for its record.
    pub(crate) fn read_aloud(&mut self, monster: Actor, stack: ItemId) -> (ItemId, Reading) {
        let (scroll, is_confused) = (self.take(stack, 1), self.has(monster, Property::Confused));
        if self.can_see(monster) || !self.has(HERO, Property::Deaf) {
            self.learn(scroll, Known::Appearance);
            let name = self.an_item(scroll);
            if !self.report(monster, |monster| format!("{monster} reads {name}!")) {
                self.hear(format!("{} reading {name}.", species_with_article(self.species(monster))));
            }
            if is_confused {
                self.say(format!("Being confused, {} mispronounces the magic words...", self.the(monster)));
            }
        }
        self.destroy(scroll);
        (scroll, Reading { sanctity: self[scroll].sanctity, is_confused, scroll: Some(scroll) })
    }

    /// Drinks one of a stack, which is then gone but for its record. `None` if the bottle held someone instead.
    pub(crate) fn swig(&mut self, monster: Actor, stack: ItemId) -> Option<ItemId> {
        let potion = self.take(stack, 1);
        let name = self.show_item(monster, potion);
        if !self.report(monster, |monster| format!("{monster} drinks {name}!")) {
            self.hear("a chugging sound.");
        }
        self.destroy(potion);
        let Some(species) = self.occupant_of(potion) else { return Some(potion) };
        match self.spawn(Spawn::of(species).at(self[monster].pos)) {
            None => _ = self.report(monster, |_| "The potion turns out to be empty.".to_owned()),
            Some(djinni) if species == SpeciesId::DJINNI => self.thank_liberator(djinni),
            Some(_) => {
                self.report(monster, |monster| format!("As {monster} opens the bottle, an enormous ghost emerges!"));
                self.report(monster, |monster| format!("{monster} is frightened to death, and unable to move."));
                self.immobilize(monster, FRIGHT_OF_A_GHOST, Helplessness::Frightened);
            }
        }
        None
    }

    /// A djinni grants no wishes to monsters.
    fn thank_liberator(&mut self, djinni: Actor) {
        let name = self.a(djinni);
        self.report(djinni, |_| format!("In a cloud of smoke, {name} emerges!"));
        if self.rng.one_in(2) {
            self.say("\"You freed me!\"");
            self.set_attitude(djinni, Attitude::Peaceful);
        } else {
            self.say("\"It is about time.\"");
            self.report(djinni, |djinni| format!("{djinni} vanishes."));
            self.remove_creature(djinni);
        }
    }

    /// Names something that a monster holds up, of which the hero gets a good look if they see the monster.
    pub(crate) fn show_item(&mut self, monster: Actor, item: ItemId) -> Noun {
        if self.can_see(monster) {
            self.learn(item, Known::Appearance);
        }
        self.an_item(item)
    }

    /// The hero learns the kind of an item by watching a monster use it.
    pub(crate) fn learn_by_watching(&mut self, monster: Actor, item: ItemId) {
        if self.can_see(monster) {
            self.discover(self[item].kind);
        }
    }
}
