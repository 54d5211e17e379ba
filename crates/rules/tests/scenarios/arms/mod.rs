//! Artifacts, missiles, kicks, stones and names.

mod aftermath;
mod blows;
mod improvising;
mod kicking;
mod making;
mod naming;
mod powers;
mod stones;
mod throwing;

use std::collections::BTreeSet;

use luckstone_world::*;

use crate::scenario::Scenario;

const CAVEMAN: &str = "cav-hum-mal-neu";
const PLENTY: i32 = 10_000;

/// A hero who never misses and is hard to kill, with no bonus to damage from Strength.
fn champion(seed: u64, hero: &str) -> Scenario {
    let mut game = Scenario::room_as(seed, hero);
    let world = game.world_mut();
    (world[HERO].level, world[HERO].hp, world[HERO].max_hp) = (30, PLENTY, PLENTY);
    world.hero.attributes.base = world.hero.attributes.base.map(|_, _| 14);
    world.hero.attributes.base[luckstone_content::Attribute::Dexterity] = 25;
    world.hero.attributes.next_review = Turn::MAX;
    world.hero.nutrition = PLENTY / 10;
    game
}

impl Scenario {
    /// A monster just east of the hero that stands and takes it.
    fn with_dummy(self, name: &str) -> Self {
        let mut game = self.with_monster(&format!("hostile {name}"), 1, 0);
        game.patch_up();
        game
    }

    fn foe(&self) -> Actor {
        self.world().monsters().next_back().expect("there is a monster")
    }

    fn patch_up(&mut self) {
        let foe = self.foe();
        let dummy = &mut self.world_mut()[foe];
        (dummy.hp, dummy.max_hp, dummy.mind.frozen) = (PLENTY, PLENTY, 100);
        let world = self.world_mut();
        world.hero.nutrition = 900;
        // Every twentieth turn would heal it.
        world.turn += if matches!(world.turn % 20, 0 | 18 | 19) { 3 } else { 0 };
    }

    /// Every amount of damage that those keys did to the dummy in that many tries.
    fn wounds(&mut self, keys: &str, tries: usize) -> BTreeSet<i32> {
        let foe = self.foe();
        let mut wound = || {
            self.patch_up();
            PLENTY - self.act(keys).world()[foe].hp
        };
        (0..tries).map(|_| wound()).collect()
    }

    /// Repeats keys at the dummy until they bring up that text.
    #[track_caller]
    fn until(&mut self, keys: &str, text: &str) -> &mut Self {
        for _ in 0..400 {
            self.patch_up();
            if self.act(keys).said(text) {
                return self;
            }
        }
        panic!("{text:?} never came");
    }

    /// How far east of the hero something with that in its name lies.
    fn lies_at(&self, text: &str) -> Option<i8> {
        let world = self.world();
        let named =
            world.littered().iter().find(|&pos| world.pile(pos).any(|item| world.full_name(item).contains(text)));
        named.map(|pos| pos.x - self.pos().x)
    }

    fn has(&self, property: luckstone_content::Property) -> bool {
        self.world().has(HERO, property)
    }
}

/// The least and the most.
fn span(wounds: &BTreeSet<i32>) -> (i32, i32) {
    (*wounds.first().unwrap(), *wounds.last().unwrap())
}
