//! What must be true of a world between two commands.

use crate::map::Rect;
use crate::things::{HERO, Holder};
use crate::world::World;

macro_rules! require {
    ($holds:expr, $($complaint:tt)*) => {
        if !$holds {
            return Err(format!($($complaint)*));
        }
    };
}

impl World {
    /// Says what is wrong, if anything. Slow: it rebuilds the indexes and the view to compare them.
    pub fn check_invariants(&self) -> Result<(), String> {
        self.check_links()?;
        self.check_items()?;
        self.check_creatures()?;
        let mut current = self.clone();
        current.refresh_view();
        let mut rebuilt = current.clone();
        rebuilt.reattach(self.content);
        require!(rebuilt.index == current.index, "the index of squares is out of date");
        for pos in Rect::MAP.squares() {
            let (shown, due) = (current.shown(pos), rebuilt.shown(pos));
            require!(shown == due, "{pos:?} shows {shown:?}, but a full redraw gives {due:?}");
        }
        Ok(())
    }

    fn check_items(&self) -> Result<(), String> {
        for id in self.all_items() {
            let (item, name) = (&self[id], &self.def(id).name);
            let holder_exists = match item.holder {
                Holder::Floor(pos) => pos.on_map() && self.pile(pos).any(|other| other == id),
                Holder::Pack(actor) => self.is_present(actor),
                Holder::Container(outer) => self.exists(outer),
                Holder::Nothing | Holder::Gone => false,
            };
            require!(holder_exists, "{name} is held by {:?}", item.holder);
            require!(item.quantity > 0, "there is a stack of no {name}");
            if let Some(slot) = item.slot {
                let in_slot = matches!(item.holder, Holder::Pack(actor) if self.equipped(actor, slot) == Some(id));
                require!(in_slot, "{name} claims to be in {slot:?}");
            }
            if item.holder == Holder::Pack(HERO) {
                let own_letter = item.letter.is_some_and(|letter| letter == '#' || self.lettered(letter) == Some(id));
                require!(own_letter, "{name} has the letter {:?}", item.letter);
            }
        }
        Ok(())
    }

    fn check_creatures(&self) -> Result<(), String> {
        for actor in self.monsters().chain([HERO]) {
            let (creature, name) = (&self[actor], &self.species(actor).name);
            let occupant = if self.steed() == Some(actor) { HERO } else { actor };
            require!(self.occupant(creature.pos) == Some(occupant), "{name} is not on its square {:?}", creature.pos);
            let sound = (1..=creature.max_hp).contains(&creature.hp) || actor == HERO && self.is_over();
            require!(sound, "{name} has {} of {} hit points", creature.hp, creature.max_hp);
            for (slot, item) in &creature.equipment {
                let carried = item.is_none_or(|item| self.exists(item) && self[item].holder == Holder::Pack(actor));
                require!(carried, "{name} does not carry what is in its {slot:?}");
            }
        }
        let is_around_hero = |it| self.hero.held_by == Some(it) && self.is_within_reach(it, HERO);
        require!(self.engulfer().is_none_or(is_around_hero), "the hero is inside a monster that is elsewhere");
        require!(self.hero.held_by.is_none_or(|holder| self.is_present(holder)), "the hero is held by no one");
        Ok(())
    }
}
