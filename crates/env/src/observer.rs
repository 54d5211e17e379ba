//! Keeps a set of arrays up to date with a game, writing only what has changed.

use luckstone_runner::{Scene, Timeline};
use luckstone_tty::{COLUMNS, Screen, Status, StatusWatch, Tty};
use luckstone_world::{Rect, Region, World};

use crate::arrays::{Arrays, Key, fill, put, put_text};
use crate::figures;
use crate::inventory::Inventory;
use crate::map::MapArrays;

const MESSAGE_BYTES: usize = 256;

/// It must be given the same game and the same arrays each time. A new one writes them from scratch.
#[derive(Clone, Debug)]
pub struct Observer {
    /// Whether the arrays show a map, once they have been written at all.
    shows_map: Option<bool>,
    status: StatusWatch,
    inventory: Option<Inventory>,
    message_revision: Option<u64>,
    message_length: usize,
    /// Nothing is drawn unless the terminal is observed.
    screen: Option<Box<Screen>>,
    wants_flags: bool,
    described: Described,
}

/// The squares that may have a description in the arrays. Clearing only those spares a new game most of 130 KB.
#[derive(Clone, Copy, Debug)]
pub struct Described(Region);

impl Described {
    pub fn nowhere() -> Self {
        Self(Region::default())
    }

    pub fn anywhere() -> Self {
        Self(Rect::MAP.into())
    }
}

impl Observer {
    pub fn new(arrays: &impl Arrays) -> Self {
        Self::over(Described::anywhere(), arrays)
    }

    pub(crate) fn over(described: Described, arrays: &impl Arrays) -> Self {
        let observes_any = |keys: &[Key]| keys.iter().any(|&key| !arrays.get(key).is_empty());
        Self {
            shows_map: None,
            status: StatusWatch::default(),
            inventory: observes_any(&[Key::InvGlyphs, Key::InvLetters, Key::InvOclasses, Key::InvStrs])
                .then(Inventory::default),
            message_revision: None,
            message_length: MESSAGE_BYTES,
            screen: observes_any(&[Key::TtyChars, Key::TtyColors, Key::TtyCursor]).then(Box::default),
            wants_flags: observes_any(&[Key::Misc, Key::Internal, Key::ProgramState]),
            described,
        }
    }

    pub(crate) fn described(&self) -> Described {
        self.described
    }

    /// Returns the status, if the map is on show.
    #[inline]
    pub fn observe(&mut self, game: &mut Timeline, arrays: &impl Arrays) -> Option<Status> {
        let has_begun = game.has_begun();
        let Scene { mut world, tty } = game.game_mut().scene()?;
        let redrawn = world.as_mut().and_then(|world| world.take_redrawn());
        let world = world.as_deref();
        let playing = world.filter(|_| tty.shows_map());
        let status = playing.map(|world| self.status.read(world));
        self.write_map(playing, redrawn.as_ref(), arrays);
        if let Some((world, status)) = playing.zip(status.as_ref()) {
            figures::write_blstats(arrays.get(Key::Blstats), world, status);
        }
        self.write_message(tty, arrays);
        if let Some(inventory) = &mut self.inventory {
            inventory.update(world, arrays);
        }
        if self.wants_flags {
            figures::write_misc(arrays.get(Key::Misc), tty);
            figures::write_internal(arrays.get(Key::Internal), world, tty);
            figures::write_program_state(arrays.get(Key::ProgramState), world, has_begun);
        }
        if let Some(screen) = &mut self.screen {
            screen.update(tty, playing.zip(status.as_ref()), redrawn.as_ref());
            write_terminal(screen, arrays);
        }
        status
    }

    #[inline]
    fn write_map(&mut self, world: Option<&World>, redrawn: Option<&Region>, arrays: &impl Arrays) {
        if self.shows_map.replace(world.is_some()) != Some(world.is_some()) {
            self.described.0 = rewrite_map(world, &self.described.0, arrays);
        } else if let Some((world, redrawn)) = world.zip(redrawn) {
            let map = MapArrays::of(arrays);
            for pos in redrawn.iter() {
                self.described.0.insert(pos);
                map.write(world, pos);
            }
        }
    }

    #[inline]
    fn write_message(&mut self, tty: &Tty, arrays: &impl Arrays) {
        if self.message_revision.replace(tty.message_revision()) != Some(tty.message_revision()) {
            let text = tty.message().as_bytes();
            let length = text.len().min(MESSAGE_BYTES);
            let stale_length = std::mem::replace(&mut self.message_length, length);
            put_text(arrays.get(Key::Message), 0, length.max(stale_length), text);
        }
    }
}

/// Returns the squares that it has written.
#[cold]
fn rewrite_map(world: Option<&World>, described: &Region, arrays: &impl Arrays) -> Region {
    let (map, on_show) = (MapArrays::of(arrays), world.map(World::squares_on_show).unwrap_or_default());
    map.blank(if world.is_some() { b' ' } else { 0 }, described);
    match world {
        Some(world) => on_show.iter().for_each(|pos| map.write(world, pos)),
        None => fill(arrays.get(Key::Blstats), 0),
    }
    on_show
}

#[inline]
fn write_terminal(screen: &mut Screen, arrays: &impl Arrays) {
    let (letters, colors) = (arrays.get(Key::TtyChars), arrays.get(Key::TtyColors));
    for row in screen.take_changed_rows() {
        put::<COLUMNS>(letters, row, *screen.letters(row));
        put::<COLUMNS>(colors, row, *screen.colors(row));
    }
    let (row, column) = screen.cursor();
    put(arrays.get(Key::TtyCursor), 0, [row as u8, column as u8]);
}
