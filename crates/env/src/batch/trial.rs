//! One place in a batch: episode after episode of a task.

use luckstone_runner::{Crash, Snapshot, Timeline};
use luckstone_store::SaveError;
use luckstone_tty::{ESCAPE, Options, Prompt, Tty};
use luckstone_world::{Depth, Fate, Rng, Seeds, Turn, World};
use serde::{Deserialize, Serialize};

use super::fields::{Own, Row};
use super::plan::Plan;
use super::text::{MAX_TEXT_BYTES, describe};
use super::views::Views;
use crate::arrays::{put, put_text};
use crate::observer::{Described, Observer};

/// The most keys that are typed for the agent after one of its own.
const MAX_UNASKED_KEYS: usize = 1000;
const MAX_HEARD_BYTES: usize = MAX_TEXT_BYTES / 4;
const NEXT_EPISODE: u64 = u64::from_be_bytes(*b"episodes");

#[derive(Default)]
pub struct Trial {
    /// Of the next episode.
    pub next_seed: u64,
    /// There is none before the first reset, nor after a failure.
    run: Option<Run>,
}

struct Run {
    timeline: Timeline,
    progress: Progress,
    /// Of the task, at the last observation.
    measure: f64,
    observer: Observer,
    views: Views,
    message_length: usize,
    text: String,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Progress {
    seed: u64,
    steps: u64,
    /// What the last step said, a line at a time.
    heard: String,
    is_over: bool,
}

/// An episode at one step.
#[derive(Clone, Debug)]
pub struct Moment {
    game: Snapshot,
    progress: Progress,
}

/// How an episode ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Report {
    Ended(Summary),
    Failed(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    /// As on a tombstone, if the game is over.
    pub cause: String,
    /// The task was done, or the game won.
    pub is_success: bool,
    pub score: u64,
    pub turns: Turn,
    pub deepest: Depth,
    pub steps: u64,
    pub seed: u64,
}

impl Trial {
    pub fn is_running(&self) -> bool {
        self.run.as_ref().is_some_and(|run| !run.progress.is_over)
    }

    /// The observation of that name.
    pub fn text(&self) -> &str {
        self.run.as_ref().map_or("", |run| &run.text)
    }

    pub fn peek(&self) -> Option<(&World, &Tty)> {
        let (world, tty) = self.run.as_ref()?.timeline.game().peek()?;
        Some((world?, tty))
    }

    /// See `Timeline::expect_snapshots`. It lasts for the episode.
    pub fn expect_snapshots(&mut self) {
        self.run.iter_mut().for_each(|run| run.timeline.expect_snapshots());
    }

    pub fn snapshot(&mut self) -> Option<Result<Moment, Crash>> {
        let run = self.run.as_mut()?;
        Some(run.timeline.snapshot().map(|game| Moment { game, progress: run.progress.clone() }))
    }

    pub(super) fn reset(&mut self, plan: &Plan, row: &Row) -> Option<Report> {
        let seed = self.next_seed;
        self.next_seed = seed_after(seed);
        self.guarded(row, |run| {
            let described = Run::end(run);
            let progress = Progress { seed, ..Progress::default() };
            let run = run.insert(Run::new(Timeline::begin(plan.setup(seed))?, progress, described, row));
            run.catch_up(plan)?;
            run.observe(plan, row);
            write_outcome(row, 0.0, false, false);
            Ok(None)
        })
    }

    #[inline]
    pub(super) fn step(&mut self, key: u8, plan: &Plan, row: &Row) -> Option<Report> {
        self.guarded(row, |run| match run {
            Some(run) if !run.progress.is_over => run.step(key, plan, row),
            _ => Ok(None),
        })
    }

    pub(super) fn restore(&mut self, moment: &Moment, seed: Option<u64>, plan: &Plan, row: &Row) -> Option<Report> {
        self.guarded(row, |run| {
            let described = Run::end(run);
            let run = run.insert(Run::new(Timeline::resume(&moment.game)?, moment.progress.clone(), described, row));
            seed.into_iter().for_each(|seed| run.timeline.reseed(Seeds::all(seed)));
            run.observe(plan, row);
            Ok(None)
        })
    }

    /// A failure truncates the episode, and leaves the arrays as they were.
    #[inline]
    fn guarded(
        &mut self,
        row: &Row,
        work: impl FnOnce(&mut Option<Run>) -> Result<Option<Report>, Crash>,
    ) -> Option<Report> {
        Crash::catch(|| work(&mut self.run)).flatten().unwrap_or_else(|crash| {
            self.run = None;
            write_outcome(row, 0.0, false, true);
            Some(Report::Failed(crash.to_string()))
        })
    }
}

impl Run {
    fn end(run: &mut Option<Run>) -> Described {
        run.take().map_or_else(Described::anywhere, |run| run.observer.described())
    }

    fn new(timeline: Timeline, progress: Progress, described: Described, row: &Row) -> Self {
        let (observer, views) = (Observer::over(described, row), Views::default());
        let message_length = row.own(Own::Message).len();
        Self { timeline, progress, measure: 0.0, observer, views, message_length, text: String::new() }
    }

    #[inline]
    fn step(&mut self, key: u8, plan: &Plan, row: &Row) -> Result<Option<Report>, Crash> {
        self.progress.steps += 1;
        self.progress.heard.clear();
        self.timeline.step(key)?;
        self.catch_up(plan)?;
        let before = self.measure;
        let score = self.observe(plan, row);
        let Some((Some(world), _)) = self.timeline.game().peek() else { return Ok(None) };
        let is_terminated = world.is_over() || plan.task.is_done(world);
        let is_truncated = !is_terminated && self.progress.steps >= plan.max_steps;
        write_outcome(row, self.measure - before, is_terminated, is_truncated);
        self.progress.is_over = is_terminated || is_truncated;
        Ok(self.progress.is_over.then(|| report(world, plan, score, &self.progress)))
    }

    /// Reads through `--More--`, and backs out of questions in which the agent would be stuck.
    #[inline]
    fn catch_up(&mut self, plan: &Plan) -> Result<(), Crash> {
        for _ in 0..MAX_UNASKED_KEYS {
            let Some((Some(world), tty)) = self.timeline.game().peek() else { break };
            if !world.is_over() || tty.is_at_more() {
                self.progress.hear(tty.message());
            }
            if tty.awaits_command() || world.is_over() {
                break;
            } else if tty.is_at_more() {
                if let Prompt::More { lines } = tty.prompt(Some(world)) {
                    lines.iter().for_each(|line| self.progress.hear(line));
                }
                self.timeline.step(b' ')?;
            } else if self.timeline.has_begun() && can_answer(plan, world, tty) {
                break;
            } else {
                self.timeline.step(ESCAPE)?;
            }
        }
        Ok(())
    }

    /// Returns the score.
    #[inline]
    fn observe(&mut self, plan: &Plan, row: &Row) -> u64 {
        let status = self.observer.observe(&mut self.timeline, row);
        let (Some(status), Some((Some(world), tty))) = (status, self.timeline.game().peek()) else { return 0 };
        self.measure = plan.task.measure(world, &status);
        let (heard, array) = (&self.progress.heard, row.own(Own::Message));
        let length = heard.len().min(array.len());
        put_text(array, 0, length.max(std::mem::replace(&mut self.message_length, length)), heard.as_bytes());
        self.views.write(world, tty, plan, row);
        if plan.has_text {
            self.text = describe(world, tty, heard);
        }
        status.score
    }
}

impl Progress {
    #[inline]
    fn hear(&mut self, line: &str) {
        if !line.is_empty() && self.heard.len() < MAX_HEARD_BYTES {
            self.heard.extend((!self.heard.is_empty()).then_some('\n'));
            self.heard.push_str(line);
        }
    }
}

#[derive(Serialize, Deserialize)]
struct StoredMoment(#[serde(with = "serde_bytes")] Vec<u8>, Progress);

impl Moment {
    /// The start of an episode in any game.
    pub fn of(game: Snapshot) -> Self {
        Self { game, progress: Progress::default() }
    }

    pub fn to_bytes(&self) -> Result<Vec<u8>, SaveError> {
        rmp_serde::to_vec_named(&StoredMoment(self.game.to_bytes()?, self.progress.clone()))
            .map_err(SaveError::unreadable)
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, SaveError> {
        let StoredMoment(game, progress) = rmp_serde::from_slice(bytes).map_err(SaveError::unreadable)?;
        Ok(Self { game: Snapshot::from_bytes(&game, &Options::default())?, progress })
    }
}

fn can_answer(plan: &Plan, world: &World, tty: &Tty) -> bool {
    plan.action_keys.contains(ESCAPE)
        || !tty.awaits_long_answer() && tty.useful_keys(Some(world)).meets(plan.action_keys)
}

#[cold]
fn report(world: &World, plan: &Plan, score: u64, &Progress { seed, steps, .. }: &Progress) -> Report {
    let (fate, is_done) = (world.ending.as_ref().map(|ending| ending.fate), plan.task.is_done(world));
    let otherwise = if is_done { "did the task" } else { "ran out of steps" };
    let cause = world.ending.as_ref().map_or(otherwise, |ending| &ending.epitaph).to_owned();
    let is_success = is_done || fate == Some(Fate::Ascended);
    Report::Ended(Summary {
        cause,
        is_success,
        score,
        turns: world.turn,
        deepest: world.hero.record.deepest,
        steps,
        seed,
    })
}

#[inline]
fn write_outcome(row: &Row, reward: f64, is_terminated: bool, is_truncated: bool) {
    put(row.own(Own::Reward), 0, reward.to_ne_bytes());
    put(row.own(Own::Terminated), 0, [is_terminated.into()]);
    put(row.own(Own::Truncated), 0, [is_truncated.into()]);
}

/// It fits a signed 64-bit number, for NumPy's sake.
fn seed_after(seed: u64) -> u64 {
    let mut rng = Rng::new(seed, NEXT_EPISODE);
    (0..2).fold(0, |bits, _| bits << 31 | rng.below(i32::MAX) as u64)
}
