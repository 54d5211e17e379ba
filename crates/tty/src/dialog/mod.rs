//! Exchanges with the player: what blocks, and what each key means there.

mod line;
mod menu;
mod pager;
mod position;
mod prompts;
mod selection;
mod targets;
mod variants;

use luckstone_world::World;

pub(crate) use position::CURSOR_KEYS;

use crate::console::Keys;
use crate::prompt::Asking;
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

    /// Has the terminal know what is being asked, for as long as the exchange lasts.
    pub(crate) fn asking<T>(&mut self, asking: Asking, exchange: impl FnOnce(&mut Self) -> T) -> T {
        let before = std::mem::replace(&mut self.tty.asking, asking);
        let answer = exchange(self);
        self.tty.asking = before;
        answer
    }

    pub(crate) fn is_wizard(&self) -> bool {
        self.world.as_ref().is_some_and(|world| world.is_wizard())
    }
}
