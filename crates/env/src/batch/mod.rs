//! Many games with a task, stepped on all cores into one block of memory.

mod fields;
mod plan;
mod text;
mod trial;
mod views;

use std::cell::Cell;

use enum_map::EnumMap;
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

pub use fields::{Layout, Placement};
pub use plan::{Arguments, BadArgument, Plan};
pub use trial::{Moment, Report, Summary, Trial};

use fields::{Field, Row};

/// A thread takes a group of games at a time. With several each, none waits long for the last.
const GROUPS_PER_THREAD: usize = 16;
const SMALLEST_GROUP: usize = 8;
const MAX_GAMES: usize = 1 << 16;
const MAX_THREADS: usize = 1024;

/// Some games, and their part of each array.
type Group<'a> = (&'a mut [Trial], EnumMap<Field, &'a mut [u8]>);

/// Every call must be given the same memory, of `layout().size()` bytes.
pub struct Batch {
    plan: Plan,
    layout: Layout,
    trials: Vec<Trial>,
    threads: usize,
    /// With the id of the process that started it, since its threads do not follow a fork.
    pool: Option<(u32, ThreadPool)>,
}

impl Batch {
    pub fn new(plan: Plan, count: usize, threads: usize) -> Result<Self, BadArgument> {
        BadArgument::unless_within("num_envs", count, 1..=MAX_GAMES)?;
        BadArgument::unless_within("threads", threads, 1..=MAX_THREADS)?;
        let (layout, trials) = (Layout::new(&plan, count), (0..count).map(|_| Trial::default()).collect());
        Ok(Self { plan, layout, trials, threads: threads.min(count.div_ceil(SMALLEST_GROUP)), pool: None })
    }

    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    pub fn trials(&self) -> &[Trial] {
        &self.trials
    }

    pub fn trials_mut(&mut self) -> &mut [Trial] {
        &mut self.trials
    }

    /// Begins an episode in each game that is wanted. Returns those that ended at once.
    pub fn reset(&mut self, wanted: &[bool], memory: &mut [u8]) -> Vec<(usize, Report)> {
        self.for_each(memory, |index, trial, plan, row| wanted[index].then(|| trial.reset(plan, row))?)
    }

    /// Types a key in each game, or resets it if its episode is over. Returns the episodes that it ended.
    pub fn step(&mut self, keys: &[u8], memory: &mut [u8]) -> Vec<(usize, Report)> {
        self.for_each(memory, |index, trial, plan, row| match trial.is_running() {
            true => trial.step(keys[index], plan, row),
            false => trial.reset(plan, row),
        })
    }

    /// Types a key in one game, on this thread.
    #[inline]
    pub fn step_one(&mut self, index: usize, key: u8, memory: &mut [u8]) -> Option<Report> {
        self.trials[index].step(key, &self.plan, &self.layout.row(&self.layout.cells(memory), index))
    }

    /// Puts one game back to a moment, and with a seed gives it another future.
    pub fn restore(&mut self, index: usize, moment: &Moment, seed: Option<u64>, memory: &mut [u8]) -> Option<Report> {
        self.trials[index].restore(moment, seed, &self.plan, &self.layout.row(&self.layout.cells(memory), index))
    }

    fn for_each(
        &mut self,
        memory: &mut [u8],
        work: impl Fn(usize, &mut Trial, &Plan, &Row) -> Option<Report> + Sync,
    ) -> Vec<(usize, Report)> {
        self.start_threads();
        let (plan, layout) = (&self.plan, &self.layout);
        let size = self.trials.len().div_ceil(if self.pool.is_some() { self.threads * GROUPS_PER_THREAD } else { 1 });
        let size = size.max(SMALLEST_GROUP);
        let groups = self.trials.chunks_mut(size).zip(layout.split(memory, size)).enumerate();
        let serve = |(group, (trials, arrays)): (usize, Group)| {
            let cells = arrays.map(|_, bytes| Cell::from_mut(bytes).as_slice_of_cells());
            let reports = trials.iter_mut().enumerate().filter_map(|(place, trial)| {
                let index = group * size + place;
                Some((index, work(index, trial, plan, &layout.row(&cells, place))?))
            });
            reports.collect::<Vec<_>>()
        };
        match &self.pool {
            Some((_, pool)) => {
                let groups: Vec<_> = groups.collect();
                pool.install(|| groups.into_par_iter().with_max_len(1).flat_map_iter(serve).collect())
            }
            None => groups.flat_map(serve).collect(),
        }
    }

    /// If none can be started, this one does the work.
    fn start_threads(&mut self) {
        self.forget_lost_threads();
        if self.threads > 1 && self.pool.is_none() {
            let builder = ThreadPoolBuilder::new().num_threads(self.threads).thread_name(|n| format!("luckstone-{n}"));
            self.pool = builder.build().ok().map(|pool| (std::process::id(), pool));
        }
    }

    fn forget_lost_threads(&mut self) {
        std::mem::forget(self.pool.take_if(|(process, _)| *process != std::process::id()));
    }
}

impl Drop for Batch {
    fn drop(&mut self) {
        self.forget_lost_threads();
    }
}
