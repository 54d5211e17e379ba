//! How wild monsters think and move.

mod barriers;
mod hiding;
mod remedies;
mod roaming;
mod straits;
mod temper;

use luckstone_world::{Actor, HERO, Medium};

use crate::scenario::Scenario;

impl Scenario {
    /// With hit points enough to stand and be beaten.
    fn hardy(mut self) -> Self {
        (self.world_mut()[HERO].hp, self.world_mut()[HERO].max_hp) = (5000, 5000);
        self
    }

    fn on_elbereth(mut self) -> Self {
        let engraving = luckstone_world::Engraving { pos: self.pos(), text: "Elbereth".into(), medium: Medium::Burned };
        self.world_mut().level.engravings.push(engraving);
        self
    }

    /// With an empty pack, which any shape can carry.
    fn shaped_as(mut self, form: &str) -> Self {
        let world = self.world_mut();
        world.pack(HERO).collect::<Vec<_>>().into_iter().for_each(|item| world.discard_item(item));
        self.type_keys(&format!("#polyself\n{form}\n\x1b"));
        assert_eq!(self.world().species(HERO).name, form, "{}", self.messages());
        self
    }

    /// Only the real one, and not a doppelganger in its shape, is made by insisting.
    fn with_famine(mut self, dx: i8) -> Self {
        self.type_keys("\x07hostile Famine\ny");
        let (famine, pos) = (self.newest(), self.pos().offset(dx, 0));
        self.world_mut().move_creature(famine, pos);
        self
    }

    fn newest(&self) -> Actor {
        self.world().monsters().last().expect("there is a monster")
    }

    /// Rests for at most that many turns; returns whether `is_done` came to hold.
    fn rest_until(&mut self, turns: usize, is_done: impl Fn(&Self) -> bool) -> bool {
        (0..turns).any(|_| is_done(self.type_keys(".")))
    }

    fn rest_until_told(&mut self, turns: usize, text: &str) -> bool {
        self.rest_until(turns, |game| game.said(text))
    }
}
