//! Scrolls, books, spells, and what comes of them.

mod beams;
mod books;
mod detection;
mod draughts;
mod enchanting;
mod fine_points;
mod marker;
mod mortality;
mod outbursts;
mod potions;
mod punishment;
mod repertoire;
mod scrolls;
mod spellcraft;
mod spells;
mod wandcraft;

use luckstone_content::{Attribute, ItemKind};
use luckstone_world::{Actor, HERO, KnownSpell, SPELL_MEMORY};

use crate::scenario::Scenario;

const WIZARD: &str = "wiz-hum-mal-neu";

impl Scenario {
    /// Wishes for something and reads it, typing `answers` after its letter.
    fn read_new(&mut self, wish: &str, answers: &str) -> &mut Self {
        let item = self.wish(wish);
        self.type_keys(&format!("r{}{answers}", self.world()[item].letter.unwrap()))
    }

    /// Makes the hero a master with energy to spare, whose only spell is that one.
    fn mastering(mut self, book: ItemKind) -> Self {
        let world = self.world_mut();
        world.hero.spells = vec![KnownSpell { book, forgotten_at: SPELL_MEMORY }];
        (world.hero.energy, world.hero.max_energy) = (500, 500);
        (world[HERO].level, world[HERO].hp, world[HERO].max_hp) = (30, 500, 500);
        world.hero.attributes.base[Attribute::Intelligence] = 25;
        self
    }

    fn only_monster(&self) -> Actor {
        self.world().monsters().next().expect("there is a monster")
    }
}
