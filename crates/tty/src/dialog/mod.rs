//! Exchanges with the player: what blocks, and what each key means there.

mod line;
mod menu;
mod pager;
mod position;
mod prompts;
mod selection;
mod variants;

use luckstone_world::World;

use crate::console::Keys;
use crate::state::Tty;

pub(crate) struct Dialog<'a> {
    pub(crate) tty: &'a mut Tty,
    pub(crate) keys: &'a mut dyn Keys,
    /// There is none while the hero is being chosen.
    pub(crate) world: Option<&'a mut World>,
}

impl Dialog<'_> {
    pub(crate) fn key(&mut self) -> u8 {
        let key = self.keys.next(self.world.as_deref_mut(), self.tty);
        self.tty.top_line.note_key();
        if key == 0 { crate::keys::ESCAPE } else { key }
    }

    pub(crate) fn is_wizard(&self) -> bool {
        self.world.as_ref().is_some_and(|world| world.is_wizard())
    }
}
