//! Power over the dead: the Book of the Dead, and turning them by faith.

use crate::create::Spawn;
use crate::prelude::*;

const GREAT_ONE_RISES: Chance = Chance::one_in(3);
const OMENS: [&str; 3] = [
    "Your ancestors are annoyed with you!",
    "The headstones in the cemetery begin to move!",
    "Oh my!  Your name appears in the book!",
];
/// The experience level at which faith destroys or pacifies each class, rather than scaring it.
const MASTERED_AT: [(MonsterClass, i32); 6] = [
    (MonsterClass::Zombie, 6),
    (MonsterClass::Mummy, 8),
    (MonsterClass::Wraith, 10),
    (MonsterClass::Vampire, 12),
    (MonsterClass::Ghost, 14),
    (MonsterClass::Lich, 16),
];
const DEMONS_FLEE_ABOVE: i32 = 15;

impl Game<'_> {
    pub(crate) fn recite_book_of_the_dead(&mut self, book: ItemId) {
        self.say("You turn the pages of the Book of the Dead...");
        self.discover(self[book].kind);
        self.learn(book, Known::Enchantment);
        match self[book].sanctity {
            _ if self.is_on_vibrating_square() => self.perform_invocation(book),
            Sanctity::Cursed => self.raise_the_dead(),
            Sanctity::Blessed => self.calm_the_dead(),
            Sanctity::Uncursed => self.rng.pick(&OMENS).into_iter().for_each(|omen| self.say(omen)),
        }
    }

    pub(crate) fn raise_the_dead(&mut self) {
        self.say("You raised the dead!");
        let here = self.hero_pos();
        let rise = |species| Spawn::of(species).at(here).empty_handed();
        if self.rng.happens(GREAT_ONE_RISES) {
            let great_ones = [SpeciesId::MASTER_LICH, SpeciesId::NALFESHNEE];
            great_ones.into_iter().find_map(|species| self.spawn(rise(species).attitude(Attitude::Hostile)));
        }
        self.pack(HERO).collect::<Vec<_>>().into_iter().for_each(|item| _ = self.quicken(item));
        for _ in 0..(self.difficulty() + 1) / 10 + self.rng.die(5) {
            self.random_undead().and_then(|species| self.spawn(rise(species)));
        }
    }

    /// Those of the hero's alignment that stand beside the hero are tamed.
    fn calm_the_dead(&mut self) {
        let is_in_hearing = |&monster: &Actor| self.species(monster).is(Trait::Undead) && self.sees(self[monster].pos);
        for monster in self.monsters().filter(is_in_hearing).collect::<Vec<_>>() {
            if self[monster].is_hostile() {
                self.set_attitude(monster, Attitude::Peaceful);
            }
            let is_coaligned = i32::from(self.species(monster).alignment.signum()) == self.hero.alignment.sign();
            if is_coaligned && self[monster].pos.is_beside(self.hero_pos()) {
                self.tame(monster);
            } else {
                self.frighten(monster, 0);
            }
        }
    }

    pub(crate) fn turn_undead_by_faith(&mut self) {
        let (level, here) = (self.hero_level(), self.hero_pos());
        let is_unholy =
            |species: &Species| species.is(Trait::Undead) || species.is(Trait::Demon) && level > DEMONS_FLEE_ABOVE;
        let is_reached = |&monster: &Actor| {
            let pos = self[monster].pos;
            self[monster].is_hostile()
                && is_unholy(self.species(monster))
                && self.in_line_of_sight(pos)
                && pos.distance_squared(here) <= (8 + level / 5).pow(2)
        };
        let reached: Vec<Actor> = self.monsters().filter(is_reached).collect();
        let falters = self.has(HERO, Property::Confused);
        if falters && !reached.is_empty() {
            self.say("Unfortunately, your voice falters.");
        }
        for monster in reached {
            self[monster].status -= Status::Asleep;
            if falters {
                self[monster].status -= Status::Fleeing;
                self[monster].mind.frozen = 0;
            } else if self.is_alive(monster) && !self.resists_magic(monster, level) {
                self.overawe(monster, level);
            }
        }
    }

    fn overawe(&mut self, monster: Actor, level: i32) {
        let class = self.species(monster).class;
        let is_mastered = MASTERED_AT.iter().any(|&(mastered, from)| mastered == class && level >= from);
        if !is_mastered || self.resists_magic(monster, level) {
            self.frighten(monster, 0);
        } else if self.hero.alignment == Alignment::Chaotic {
            self.set_attitude(monster, Attitude::Peaceful);
        } else {
            self.slay(monster, &Blame::by(HERO));
        }
    }
}
