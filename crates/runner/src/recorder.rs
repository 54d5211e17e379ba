//! Stands between the game and the player: what comes in is written to the journal before the rules see it.

use std::collections::VecDeque;
use std::path::Path;

use luckstone_content::Content;
use luckstone_store::{Entry, Journal, Playground, StoreError, Times, decode_bones};
use luckstone_tty::{ESCAPE, Keys, Tty};
use luckstone_world::{Bones, Haunting, World};

/// A person at a screen.
pub trait Seat {
    fn show(&mut self, world: Option<&mut World>, tty: &Tty);

    /// Shows the game and waits for a key; `None` once they have gone.
    fn key(&mut self, world: Option<&mut World>, tty: &Tty) -> Option<u8>;

    /// What was shown last is no guide to what will be shown next.
    fn wipe(&mut self);

    /// Gives the terminal to the player's shell, if there is one, until that gives it back.
    fn suspend(&mut self) {}

    /// Adds these lines to the player's file of options, and returns its name.
    fn keep_options(&mut self, _changes: &[String]) -> Result<String, String> {
        Err("there is no file of options here".to_owned())
    }

    /// The game is over, and its save is about to be cleared away. After a crash this may be told again.
    fn note_ending(&mut self, _world: &World, _times: Times, _dumplog: Option<&Path>) {}
}

pub(crate) struct Recorder<'a> {
    pub(crate) seat: &'a mut dyn Seat,
    pub(crate) playground: Playground,
    pub(crate) journal: Journal,
    /// What the journal has that the game has not yet been given, each with its place.
    pub(crate) backlog: VecDeque<(u64, Entry)>,
    /// What the current command has been given.
    pub(crate) given: Vec<Entry>,
    /// The game has changed in a way that the journal does not account for, so keys mean nothing until a scene.
    pub(crate) needs_scene: bool,
    pub(crate) was_asked: bool,
    pub(crate) departure: Option<Departure>,
    pub(crate) trouble: Option<StoreError>,
    pub(crate) bones_left: Option<Bones>,
    pub(crate) options_to_keep: Option<Vec<String>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Departure {
    InPlay,
    AfterTheEnd,
}

/// Differs, nearly always, between two games that have parted ways.
pub(crate) fn digest(world: Option<&World>) -> u16 {
    world.map_or(0, |world| world.rng.clone().below(1 << 16) as u16 ^ world.turn as u16)
}

/// `None` if the entry is about something else.
pub(crate) fn haunting(content: &Content, entry: &Entry) -> Option<Haunting> {
    match entry {
        Entry::Bones(bytes) => Some(decode_bones(content, bytes).map_or(Haunting::Nothing, Haunting::Bones)),
        Entry::ForgedBones => Some(Haunting::Forgery),
        Entry::Key { .. } | Entry::Scene(_) => None,
    }
}

impl<'a> Recorder<'a> {
    pub(crate) fn new(seat: &'a mut dyn Seat, playground: Playground, journal: Journal) -> Self {
        let (backlog, given) = Default::default();
        let (departure, trouble, bones_left, options_to_keep) = Default::default();
        let (needs_scene, was_asked) = (false, false);
        Self {
            seat,
            playground,
            journal,
            backlog,
            given,
            needs_scene,
            was_asked,
            departure,
            trouble,
            bones_left,
            options_to_keep,
        }
    }

    /// The place in the journal of whatever the game is given next.
    pub(crate) fn place(&self) -> u64 {
        self.backlog.front().map_or(self.journal.end(), |&(place, _)| place)
    }

    /// The next of the backlog. If that is not what the game expects, none of the rest can be trusted either.
    fn recall(&mut self, is_expected: impl Fn(&Entry) -> bool) -> Option<Entry> {
        let (_, entry) = self.backlog.pop_front()?;
        if !is_expected(&entry) {
            self.backlog.clear();
            self.needs_scene = true;
            return None;
        }
        self.given.push(entry.clone());
        Some(entry)
    }

    fn record(&mut self, entry: Entry) {
        if !self.needs_scene
            && let Err(error) = self.journal.append(&entry)
        {
            self.trouble = Some(error);
        }
        self.given.push(entry);
    }

    /// Bones are removed only once the journal has them, so a crash cannot lose them.
    fn claim_bones(&mut self, world: &World) -> Entry {
        let found = self.playground.find_bones(world.content, &world.site());
        let file = found.map_err(|error| self.trouble = Some(error)).unwrap_or_default();
        let entry = match &file {
            Some(file) if file.is_forged => Entry::ForgedBones,
            Some(file) => Entry::Bones(file.bytes.clone()),
            None => Entry::Bones(Vec::new()),
        };
        self.record(entry.clone());
        if let Some(file) = file
            && let Err(error) = self.journal.sync().and_then(|()| self.playground.use_up_bones(file))
        {
            self.trouble = Some(error);
        }
        entry
    }
}

impl Keys for Recorder<'_> {
    fn next(&mut self, world: Option<&mut World>, tty: &Tty) -> u8 {
        let (digest, is_over) = (digest(world.as_deref()), world.as_deref().is_some_and(World::is_over));
        let is_due = |entry: &Entry| matches!(*entry, Entry::Key { digest: then, .. } if then == digest);
        if let Some(Entry::Key { key, .. }) = self.recall(is_due) {
            return key;
        }
        self.was_asked = true;
        let Some(key) = self.departure.is_none().then(|| self.seat.key(world, tty)).flatten() else {
            self.departure.get_or_insert(if is_over { Departure::AfterTheEnd } else { Departure::InPlay });
            return ESCAPE;
        };
        self.record(Entry::Key { key, digest });
        key
    }

    fn find_bones(&mut self, world: &World) -> Haunting {
        // What happens after the player has gone is thrown away, and must use nothing up.
        if self.departure.is_some() {
            return Haunting::Nothing;
        }
        let recalled = self.recall(|entry| matches!(entry, Entry::Bones(_) | Entry::ForgedBones));
        haunting(world.content, &recalled.unwrap_or_else(|| self.claim_bones(world))).unwrap_or(Haunting::Nothing)
    }

    fn leave_bones(&mut self, bones: Bones) {
        self.bones_left = Some(bones);
    }

    /// A journal that is typed again has had its wish already.
    fn keep_options(&mut self, changes: Vec<String>) {
        self.options_to_keep = Some(changes).filter(|_| self.was_asked);
    }

    fn suspend(&mut self) {
        if self.was_asked && self.departure.is_none() {
            self.seat.suspend();
        }
    }
}

/// A seat with no journal, for choosing a hero.
pub(crate) struct Unrecorded<'a>(pub(crate) &'a mut dyn Seat);

impl Keys for Unrecorded<'_> {
    fn next(&mut self, world: Option<&mut World>, tty: &Tty) -> u8 {
        self.0.key(world, tty).unwrap_or(ESCAPE)
    }
}
