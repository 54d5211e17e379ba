//! A finished game played again, as far as its viewer asks.

use std::sync::mpsc::{Receiver, Sender, channel};

use luckstone_runner::browse;
use luckstone_store::Recording;
use luckstone_tty::Sketcher;
use tokio::sync::{oneshot, watch};

use super::{Farewell, Frame, STACK_BYTES};
use crate::accounts::Denial;
use crate::database::Game;
use crate::limits::Refusal;
use crate::{Error, Server};

/// Dropping it ends the playback.
pub(crate) struct Replay {
    /// The furthest that can be sought.
    pub(crate) last: u64,
    pub(crate) frames: watch::Receiver<Frame>,
    pub(crate) farewell: oneshot::Receiver<Farewell>,
    wanted: Sender<u64>,
}

impl Replay {
    pub(crate) fn start(server: &Server, game: i64) -> Result<Self, Denial> {
        let path = server.playground.first_kept("replay", &Game::slot_name(game)).ok_or(Denial::Missing("replay"))?;
        let permit = server.limits.replays.clone().try_acquire_owned().map_err(|_| server.refuse(Refusal::Replays))?;
        let recording = Recording::open(&path)?;
        // The last key only clears the screen.
        let last = recording.keys().saturating_sub(1) as u64;
        let ((wanted, seeks), (shown, frames), (failure, farewell)) =
            (channel(), watch::channel(Frame::default()), oneshot::channel());
        let thread = std::thread::Builder::new().name("replay".to_owned()).stack_size(STACK_BYTES);
        let started = thread.spawn(move || {
            let _permit = permit;
            give_way_to_players();
            if let Err(denial) = show(&recording, &seeks, &shown) {
                _ = failure.send(denial.into());
            }
        });
        started.map_err(Error::in_trying("start a replay's thread"))?;
        Ok(Self { last, frames, farewell, wanted })
    }

    pub(crate) fn seek(&self, key: u64) {
        _ = self.wanted.send(key.min(self.last));
    }
}

fn show(recording: &Recording, seeks: &Receiver<u64>, shown: &watch::Sender<Frame>) -> Result<(), Denial> {
    let mut wanted = 0;
    let played = browse(recording, |key, world, tty| {
        while wanted == key as u64 {
            let sketch = Sketcher::default().sketch(tty, Some(&mut *world), None);
            shown.send_replace(Frame { sketch, player: 0, answered: wanted });
            let next = seeks.recv().ok()?;
            wanted = seeks.try_iter().last().unwrap_or(next);
        }
        (!shown.is_closed()).then_some(wanted as usize)
    });
    let differs = |cause| format!("The replay stops here, as it may if the server has been upgraded: {cause}.");
    played.map_err(|cause| Denial::Mistake(differs(cause)))
}

/// On Linux a thread has a priority of its own.
fn give_way_to_players() {
    #[cfg(target_os = "linux")]
    {
        _ = rustix::process::nice(19);
    }
}
