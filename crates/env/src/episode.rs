//! One game from its first key to its last, with its observations.

use luckstone_runner::{Crash, Setup, Snapshot, Stepper, Timeline};
use luckstone_store::{Score, ScoreList, Times};
use luckstone_world::{Fate, Seeds};

use crate::arrays::Arrays;
use crate::observer::{Described, Observer};

/// It must be given the same arrays each time, unless they are changed with `observe_anew`.
pub struct Episode {
    timeline: Timeline,
    observer: Observer,
}

impl Episode {
    pub fn begin(setup: Setup, arrays: &impl Arrays) -> Result<Self, Crash> {
        Ok(Self::of(Timeline::begin(setup)?, Described::anywhere(), arrays))
    }

    pub fn of(timeline: Timeline, described: Described, arrays: &impl Arrays) -> Self {
        let mut episode = Self { timeline, observer: Observer::over(described, arrays) };
        episode.observe(arrays);
        episode
    }

    /// What it leaves in the arrays for the next.
    pub fn described(&self) -> Described {
        self.observer.described()
    }

    /// Types a key; returns whether the game is then over.
    #[inline]
    pub fn step(&mut self, key: u8, arrays: &impl Arrays) -> Result<bool, Crash> {
        self.timeline.step(key)?;
        Ok(self.observe(arrays))
    }

    pub fn snapshot(&mut self) -> Result<Snapshot, Crash> {
        self.timeline.snapshot()
    }

    /// Writes these arrays from scratch, and keeps them up to date from now on.
    pub fn observe_anew(&mut self, arrays: &impl Arrays) {
        self.observer = Observer::new(arrays);
        self.observe(arrays);
    }

    pub fn game(&self) -> &Stepper {
        self.timeline.game()
    }

    /// Whether a hero has been chosen and the map is not yet put away.
    pub fn is_in_play(&self) -> bool {
        self.game().peek().is_some_and(|(world, tty)| world.is_some() && tty.shows_map())
    }

    pub fn fate(&self) -> Option<Fate> {
        Some(self.game().peek()?.0?.ending.as_ref()?.fate)
    }

    /// What an `xlogfile` says of a game that is over, given the Unix times at which it began and ended.
    pub fn xlog_line(&self, started: i64, stopped: i64) -> Option<String> {
        let world = &self.game().session().filter(|_| self.game().is_over())?.world;
        Some(Score::of(world, Times { started, stopped, played: stopped.saturating_sub(started) }).xlog_line(0))
    }

    /// Starts the random streams again. Levels that exist stay as they are.
    pub fn reseed(&mut self, seeds: Seeds) {
        self.timeline.reseed(seeds);
    }

    /// Returns whether the game is over.
    #[inline]
    fn observe(&mut self, arrays: &impl Arrays) -> bool {
        let is_over = self.game().is_over();
        if is_over {
            self.post_score();
        }
        self.observer.observe(&mut self.timeline, arrays);
        is_over
    }

    /// The last screen is a score list on which this is the only game.
    #[cold]
    fn post_score(&mut self) {
        if let Some(session) = self.timeline.game_mut().session_mut() {
            let score = Score::of(&session.world, Times::default());
            session.tty.post_notice(ScoreList::default().admit(session.world.content, &score));
        }
    }
}
