//! Plays games on two threads until enough keys have been typed, and notices one that never ends.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::RangeFrom;
use std::sync::mpsc;
use std::time::Duration;

const THREADS: usize = 2;
const MOST_FAILURES: usize = 40;
/// A game takes a second or so. This is no timing: it only tells a hang from a slow machine.
const PATIENCE: Duration = Duration::from_secs(300);

pub(crate) struct Report {
    /// Where each key was typed; 0 before there is a dungeon.
    pub(crate) depths: Vec<i32>,
    pub(crate) failure: Option<String>,
}

#[derive(Default)]
pub(crate) struct Tally {
    games: u64,
    keys_by_depth: BTreeMap<i32, u64>,
    pub(crate) failures: Vec<String>,
}

impl Tally {
    pub(crate) fn of(mut seeds: RangeFrom<u64>, keys: u64, play: fn(u64) -> Report) -> Self {
        let (mut tally, mut playing, (sender, reports)) = (Self::default(), Vec::new(), mpsc::channel());
        loop {
            if playing.len() < THREADS && tally.keys() < keys && tally.failures.len() < MOST_FAILURES {
                let (seed, sender) = (seeds.next().expect("seeds have no end"), sender.clone());
                playing.push(seed);
                std::thread::spawn(move || sender.send((seed, play(seed))));
            } else if playing.is_empty() {
                return tally;
            } else if let Ok((seed, report)) = reports.recv_timeout(PATIENCE) {
                playing.retain(|&other| other != seed);
                tally.add(report);
            } else {
                tally.failures.push(format!("seeds {playing:?} hang"));
                return tally;
            }
        }
    }

    fn add(&mut self, report: Report) {
        self.games += 1;
        report.depths.into_iter().for_each(|depth| *self.keys_by_depth.entry(depth).or_default() += 1);
        self.failures.extend(report.failure.inspect(|failure| println!("{failure}")));
    }

    fn keys(&self) -> u64 {
        self.keys_by_depth.values().sum()
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} keys in {} games; by depth, {:?}", self.keys(), self.games, self.keys_by_depth)
    }
}
