//! Playing a journal back.

use std::ops::ControlFlow;

use luckstone_store::{Entry, Recording, SaveError, Saved};
use luckstone_tty::{ESCAPE, Host, Keys, Preferences, Tty};
use luckstone_world::{Haunting, Turn, World};

use crate::crash::Crash;
use crate::recorder::{digest, haunting};
use crate::session::Session;

/// Is shown the game before each key, and once after the last, with the number of keys so far. It may stop the playback.
pub type Watcher<'a> = dyn FnMut(usize, &mut World, &Tty) -> ControlFlow<()> + 'a;

/// Why a playback is not the game that was played.
#[derive(Debug, thiserror::Error)]
pub enum Divergence {
    #[error("it is not a replay, or is damaged from the start")]
    NoReplay,
    #[error("it is damaged after key {0}")]
    Damaged(usize),
    #[error("the game in it cannot be read after key {0}: {1}")]
    Unreadable(usize, SaveError),
    #[error("it diverges before key {key}, on turn {turn}")]
    Differs { key: usize, turn: Turn },
    #[error("after key {0}, {1}")]
    Crashed(usize, Crash),
}

struct Tape<'a, 'b> {
    entries: &'a [(u64, Entry)],
    keys: usize,
    watcher: &'a mut Watcher<'b>,
    /// Set once there is no more to play.
    outcome: Option<Result<(), Divergence>>,
}

/// Returns the number of keys that were played.
pub fn play_back(recording: &Recording, watcher: &mut Watcher) -> Result<usize, Divergence> {
    let mut tape = Tape { entries: &recording.entries, keys: 0, watcher, outcome: None };
    let mut current = None;
    while tape.outcome.is_none() {
        if let [(_, Entry::Scene(bytes)), rest @ ..] = tape.entries {
            let saved = Saved::from_bytes(bytes).map_err(|cause| Divergence::Unreadable(tape.keys, cause))?;
            (tape.entries, current) = (rest, Some(Session::from_saved(saved, Preferences::default(), Host::Person)));
            continue;
        }
        let session = current.as_mut().ok_or(Divergence::NoReplay)?;
        // A scene follows a crash that the player went on from.
        if let Err(crash) = Crash::catch(|| session.play_command(&mut tape))
            && !matches!(tape.entries, [(_, Entry::Scene(_)), ..])
        {
            return Err(Divergence::Crashed(tape.keys, crash));
        }
    }
    tape.outcome.transpose()?;
    if tape.entries.is_empty() && !recording.is_whole { Err(Divergence::Damaged(tape.keys)) } else { Ok(tape.keys) }
}

/// Shows the viewer the game before each key, as `play_back` does. The viewer answers with the key that it wants to see
/// next, or `None` to leave; going back is playing again from the start.
pub fn browse(
    recording: &Recording,
    mut viewer: impl FnMut(usize, &mut World, &Tty) -> Option<usize>,
) -> Result<(), Divergence> {
    let mut is_rewinding = true;
    while std::mem::take(&mut is_rewinding) {
        play_back(recording, &mut |key, world, tty| {
            let Some(wanted) = viewer(key, world, tty) else { return ControlFlow::Break(()) };
            is_rewinding = wanted < key;
            if is_rewinding { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
    }
    Ok(())
}

impl Tape<'_, '_> {
    fn diverge(&mut self, world: &World) {
        self.outcome.get_or_insert(Err(Divergence::Differs { key: self.keys + 1, turn: world.turn }));
    }
}

impl Keys for Tape<'_, '_> {
    fn next(&mut self, world: Option<&mut World>, tty: &Tty) -> u8 {
        let is_cut = self.outcome.is_some() || matches!(self.entries, [(_, Entry::Scene(_)), ..]);
        let Some(world) = world.filter(|_| !is_cut) else { return ESCAPE };
        match ((self.watcher)(self.keys, world, tty), self.entries) {
            (ControlFlow::Break(()), _) | (_, []) => self.outcome = Some(Ok(())),
            (_, [(_, Entry::Key { key, digest: then }), rest @ ..]) if *then == digest(Some(world)) => {
                (self.entries, self.keys) = (rest, self.keys + 1);
                return *key;
            }
            _ => self.diverge(world),
        }
        ESCAPE
    }

    fn find_bones(&mut self, world: &World) -> Haunting {
        let Some(((_, entry), rest)) = self.entries.split_first() else { return Haunting::Nothing };
        let found = haunting(world.content, entry);
        match entry {
            Entry::Key { .. } => self.diverge(world),
            Entry::Scene(_) => {}
            Entry::Bones(_) | Entry::ForgedBones => self.entries = rest,
        }
        found.unwrap_or(Haunting::Nothing)
    }
}
