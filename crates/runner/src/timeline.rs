//! A game that can be copied at any key, even in the middle of a command.
//!
//! A suspended command cannot be cloned, so a copy is a checkpoint between two commands and the keys typed since.

use std::sync::Arc;

use luckstone_store::{SaveError, Saved, Times};
use luckstone_tty::{Host, Options};
use luckstone_world::{Calendar, Rng, Seeds};
use serde::{Deserialize, Serialize};

use crate::crash::Crash;
use crate::session::{Session, Setup};
use crate::stepper::Stepper;

/// Keys between checkpoints. Close ones make a snapshot in mid-command quick, and distant ones cost a step nothing.
const CLOSE: usize = 16;
const DISTANT: usize = 1 << 14;

pub struct Timeline {
    game: Stepper,
    past: Snapshot,
    /// How many of the keys came before the latest command; `None` until the first.
    command_start: Option<usize>,
    spacing: usize,
}

/// A game at one key. It is cheap to clone.
#[derive(Clone, Debug)]
pub struct Snapshot {
    origin: Origin,
    keys: Vec<u8>,
    /// Each with the number of keys that came before it.
    reseedings: Vec<(usize, Seeds)>,
}

#[derive(Clone, Debug)]
enum Origin {
    Opening(Arc<Setup>),
    Checkpoint(Arc<Session>),
}

impl Timeline {
    pub fn begin(setup: Setup) -> Result<Self, Crash> {
        let past = Snapshot::at(Origin::Opening(Arc::new(setup)));
        Ok(Self { game: past.origin.start()?, past, command_start: None, spacing: DISTANT })
    }

    pub fn resume(snapshot: &Snapshot) -> Result<Self, Crash> {
        let mut timeline = snapshot.replay(snapshot.keys.len())?;
        timeline.expect_snapshots();
        Ok(timeline)
    }

    /// Takes checkpoints often from now on, as it does anyway after the first snapshot.
    pub fn expect_snapshots(&mut self) {
        self.spacing = CLOSE;
    }

    #[inline]
    pub fn step(&mut self, key: u8) -> Result<(), Crash> {
        if let Some(session) = self.game.session() {
            if self.past.keys.len() >= self.spacing {
                self.past = session.clone().into();
            }
            self.command_start = Some(self.past.keys.len());
        }
        self.past.keys.push(key);
        self.game.step(key)
    }

    /// Starts the random streams again. Levels that exist stay as they are.
    pub fn reseed(&mut self, seeds: Seeds) {
        if let Some(world) = self.game.scene().and_then(|scene| scene.world) {
            (world.seeds, world.rng) = (seeds, Rng::new(seeds.game, 0));
            world.touch_all();
            world.refresh_view();
            let now = self.past.keys.len();
            self.past.reseedings.pop_if(|(when, _)| *when == now);
            self.past.reseedings.push((now, seeds));
        }
    }

    pub fn snapshot(&mut self) -> Result<Snapshot, Crash> {
        self.expect_snapshots();
        if let Some(session) = self.game.session() {
            self.past = session.clone().into();
        } else if let Some(start) = self.command_start.filter(|&start| start > 0 || self.past.is_from_opening())
            && let Some(session) = self.past.replay(start)?.game.into_session()
        {
            let later = self.past.reseedings.iter().filter(|(when, _)| *when > start);
            let reseedings = later.map(|&(when, seeds)| (when - start, seeds)).collect();
            self.past = Snapshot { keys: self.past.keys.split_off(start), reseedings, ..session.into() };
            self.command_start = Some(0);
        }
        Ok(self.past.clone())
    }

    /// Whether the hero has been chosen and the greeting read.
    #[inline]
    pub fn has_begun(&self) -> bool {
        self.command_start.is_some() || self.game.session().is_some()
    }

    #[inline]
    pub fn game(&self) -> &Stepper {
        &self.game
    }

    /// For drawing it. A change that bears on play would be missing from snapshots.
    #[inline]
    pub fn game_mut(&mut self) -> &mut Stepper {
        &mut self.game
    }
}

#[derive(Serialize, Deserialize)]
struct Stored {
    origin: StoredOrigin,
    #[serde(with = "serde_bytes")]
    keys: Vec<u8>,
    reseedings: Vec<(usize, Seeds)>,
}

#[derive(Serialize, Deserialize)]
enum StoredOrigin {
    Opening { seeds: Seeds, calendar: Calendar, wishes: Vec<String> },
    Checkpoint(#[serde(with = "serde_bytes")] Vec<u8>),
}

impl Snapshot {
    pub fn to_bytes(&self) -> Result<Vec<u8>, SaveError> {
        let origin = match &self.origin {
            Origin::Opening(setup) => {
                let (seeds, calendar) = (setup.seeds, setup.options.settings.calendar);
                StoredOrigin::Opening { seeds, calendar, wishes: setup.wishes.clone() }
            }
            Origin::Checkpoint(session) => {
                StoredOrigin::Checkpoint(session.to_saved(Times::default(), 0, 0).to_bytes()?)
            }
        };
        let stored = Stored { origin, keys: self.keys.clone(), reseedings: self.reseedings.clone() };
        rmp_serde::to_vec_named(&stored).map_err(SaveError::unreadable)
    }

    /// The options are needed only if play had not begun, and must then be those that it had.
    pub fn from_bytes(bytes: &[u8], options: &Options) -> Result<Self, SaveError> {
        let Stored { origin, keys, reseedings } = rmp_serde::from_slice(bytes).map_err(SaveError::unreadable)?;
        let origin = match origin {
            StoredOrigin::Opening { seeds, calendar, wishes } => {
                let mut setup = Setup { wishes, ..Setup::new(options.clone(), seeds) };
                setup.options.settings.calendar = calendar;
                Origin::Opening(Arc::new(setup))
            }
            StoredOrigin::Checkpoint(bytes) => {
                let saved = Saved::from_bytes(&bytes)?;
                Origin::Checkpoint(Arc::new(Session::from_saved(saved, options.preferences, Host::Program)))
            }
        };
        Ok(Self { origin, keys, reseedings })
    }

    fn at(origin: Origin) -> Self {
        Self { origin, keys: Vec::new(), reseedings: Vec::new() }
    }

    fn is_from_opening(&self) -> bool {
        matches!(self.origin, Origin::Opening(_))
    }

    /// The game after so many of the keys.
    fn replay(&self, count: usize) -> Result<Timeline, Crash> {
        let past = Self::at(self.origin.clone());
        let mut timeline = Timeline { game: self.origin.start()?, past, command_start: None, spacing: usize::MAX };
        let mut reseedings = self.reseedings.iter().peekable();
        for typed in 0..=count {
            while let Some(&(_, seeds)) = reseedings.next_if(|(when, _)| *when <= typed) {
                timeline.reseed(seeds);
            }
            if typed < count {
                timeline.step(self.keys[typed])?;
            }
        }
        Ok(timeline)
    }
}

impl From<Session> for Snapshot {
    fn from(session: Session) -> Self {
        Self::at(Origin::Checkpoint(Arc::new(session)))
    }
}

impl Origin {
    fn start(&self) -> Result<Stepper, Crash> {
        match self {
            Origin::Opening(setup) => Stepper::begin(Setup::clone(setup)),
            Origin::Checkpoint(session) => Ok(Session::clone(session).into()),
        }
    }
}
