//! `luckstone replay`: watching a game again, or checking that it comes out the same.

use std::ops::ControlFlow;
use std::path::Path;
use std::time::Duration;

use luckstone_runner::{Divergence, Seat, browse, play_back};
use luckstone_store::Recording;
use luckstone_tty::{ESCAPE, Looks, Tty};
use luckstone_world::World;

use crate::Failure;
use crate::terminal::{self, Terminal, Wait};

const FIRST_DELAY: Duration = Duration::from_millis(200);
const SHORTEST_DELAY: Duration = Duration::from_millis(2);
const LONGEST_DELAY: Duration = Duration::from_secs(4);
const LEAP: usize = 100;

struct Viewer {
    terminal: Terminal,
    delay: Duration,
    is_paused: bool,
    /// Nothing is shown until this many keys have been played.
    wanted: usize,
    keys: usize,
    /// The furthest that can be wanted.
    last: usize,
}

pub(crate) fn replay(path: &Path, only_verify: bool) -> Result<Vec<String>, Failure> {
    let recording = Recording::open(path)?;
    let complain = |divergence: Divergence| format!("{}: {divergence}", path.display());
    if only_verify {
        let keys = play_back(&recording, &mut |_, _, _| ControlFlow::Continue(()));
        return Ok(vec![format!("All {} keys play back as they were played.", keys.map_err(complain)?)]);
    }
    terminal::check()?;
    let last = recording.keys();
    let terminal = Terminal::open(None, &Looks::default())?;
    let mut viewer = Viewer { terminal, delay: FIRST_DELAY, is_paused: false, wanted: 0, keys: last, last };
    browse(&recording, |key, world, tty| viewer.watch(key, world, tty)).map_err(complain)?;
    Ok(Vec::new())
}

impl Viewer {
    fn watch(&mut self, key: usize, world: &mut World, tty: &Tty) -> Option<usize> {
        if key == 0 {
            self.terminal.wipe();
        }
        // The last key of a finished game only clears the screen.
        if world.is_over() && key + 1 == self.keys {
            self.last = key;
        }
        self.wanted = self.wanted.max(key).min(self.last);
        while self.wanted == key {
            let patience = Some(self.delay).filter(|_| !self.is_paused && key < self.last);
            match self.terminal.wait(Some(world), tty, patience) {
                Wait::Closed | Wait::Key(b'q' | ESCAPE) => return None,
                Wait::TimedOut => self.wanted += 1,
                Wait::Key(pressed) => self.obey(pressed),
            }
        }
        Some(self.wanted)
    }

    fn obey(&mut self, key: u8) {
        match key {
            b' ' => self.is_paused ^= true,
            b'+' => self.delay = (self.delay / 2).max(SHORTEST_DELAY),
            b'-' => self.delay = (self.delay * 2).min(LONGEST_DELAY),
            b'.' => (self.wanted, self.is_paused) = (self.wanted + 1, true),
            b',' => (self.wanted, self.is_paused) = (self.wanted.saturating_sub(1), true),
            b'>' => self.wanted += LEAP,
            b'<' => self.wanted = self.wanted.saturating_sub(LEAP),
            b'g' => self.wanted = 0,
            b'G' => self.wanted = self.last,
            _ => {}
        }
        self.wanted = self.wanted.min(self.last);
    }
}
