//! Handling items, and commands that only show something.

mod animals;
mod carrying;
mod containers;
mod digging;
mod dress;
mod ending;
mod food;
mod jewellery;
pub(crate) mod matrix;
mod music;
mod screens;
mod tools;
mod weapons;

use luckstone_world::{Actor, Terrain};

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
