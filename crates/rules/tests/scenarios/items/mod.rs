//! Handling items, and commands that only show something.

mod animals;
mod carrying;
mod containers;
mod details;
mod digging;
mod dress;
mod ending;
mod falling;
mod food;
mod forms;
mod gadgets;
mod garments;
mod haunting;
mod hindrances;
mod housekeeping;
mod indigestibles;
mod instruments;
mod jewellery;
mod layers;
pub(crate) mod matrix;
mod music;
mod piles;
mod remnants;
mod screens;
mod scribing;
mod stomach;
mod tools;
mod weapons;

use luckstone_world::{Actor, HERO, Terrain};

use crate::scenario::Scenario;

impl Scenario {
    /// Types keys in which `{text}` stands for the letter of the carried item with that text in its name.
    pub(crate) fn act(&mut self, keys: &str) -> &mut Self {
        let parts = keys.split(['{', '}']).enumerate();
        let keys: String = parts
            .map(|(place, part)| if place % 2 == 1 { self.letter(part).into() } else { part.to_owned() })
            .collect();
        self.type_keys(&keys)
    }

    /// The turns that `act` takes.
    pub(crate) fn time(&mut self, keys: &str) -> u32 {
        let start = self.world().turn;
        self.act(keys).world().turn - start
    }

    fn standing_on(mut self, terrain: Terrain) -> Self {
        let here = self.pos();
        self.world_mut().put_terrain(here, terrain);
        self
    }

    /// The oldest monster on the level.
    fn monster(&self) -> Actor {
        self.world().monsters().next().expect("there is a monster")
    }

    #[track_caller]
    pub(crate) fn expect(&mut self, text: &str) -> &mut Self {
        assert!(self.said(text), "{text:?} is not in:\n{}", self.messages());
        self
    }
}

/// In another shape, with an empty pack.
pub(crate) fn morphed(mut game: Scenario, form: &str) -> Scenario {
    let world = game.world_mut();
    world.pack(HERO).collect::<Vec<_>>().into_iter().for_each(|item| world.discard_item(item));
    game.type_keys(&format!("#polyself\n{form}\n\x1b"));
    assert_eq!(game.world().species(HERO).name, form, "{}", game.messages());
    game
}

/// With health to spare, inside a monster.
pub(crate) fn swallowed(mut game: Scenario, engulfer: &str) -> Scenario {
    let world = game.world_mut();
    (world[HERO].hp, world[HERO].max_hp) = (5000, 5000);
    let mut game = game.with_monster(&format!("hostile {engulfer}"), 1, 0);
    assert!((0..100).any(|_| game.type_keys("s").world().engulfer().is_some()), "{}", game.messages());
    let monster = game.monster();
    let it = &mut game.world_mut()[monster];
    (it.hp, it.max_hp, it.mind.frozen) = (5000, 5000, 100);
    game
}

/// On a saddled pony.
pub(crate) fn mounted(seed: u64) -> Scenario {
    let mut game = Scenario::room_as(seed, "kni-hum-mal-law").with_monster("tame pony", 1, 0);
    let (pony, saddle) = (game.monster(), game.wish("uncursed saddle"));
    let world = game.world_mut();
    (world[HERO].level, world[HERO].hp, world[HERO].max_hp) = (30, 500, 500);
    world.link(saddle, luckstone_world::Holder::Pack(pony));
    world.put_in_slot(pony, luckstone_content::Slot::Saddle, saddle);
    game.type_keys("#ride\nl");
    if game.said("Force the mount") {
        game.type_keys("y");
    }
    assert!(game.world().steed().is_some(), "{}", game.messages());
    game
}

/// That far east of the hero.
pub(crate) fn summon_unique(game: &mut Scenario, name: &str, dx: i8) -> Actor {
    let (monster, pos) = (game.type_keys(&format!("\x07{name}\ny")).monster(), game.pos().offset(dx, 0));
    game.world_mut().move_creature(monster, pos);
    game.world_mut().refresh_view();
    monster
}
