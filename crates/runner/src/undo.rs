//! The game as it was before the current command, without a copy for every command.

use luckstone_store::Entry;
use luckstone_tty::{ESCAPE, Keys, Tty};
use luckstone_world::{Haunting, World};

use crate::recorder::haunting;
use crate::session::Session;

const COMMANDS_PER_COPY: usize = 32;

/// An earlier game, and what each command since was given. It holds until the game is changed in any other way.
pub(crate) struct Undo {
    earlier: Session,
    commands: Vec<Vec<Entry>>,
}

impl Undo {
    pub(crate) fn to(session: &Session) -> Self {
        Self { earlier: session.clone(), commands: Vec::with_capacity(COMMANDS_PER_COPY) }
    }

    /// With one more command that has gone well; `None` once a new copy is due.
    pub(crate) fn after(mut self, given: Vec<Entry>) -> Option<Self> {
        self.commands.push(given);
        (self.commands.len() < COMMANDS_PER_COPY).then_some(self)
    }

    pub(crate) fn into_session(mut self) -> Session {
        for given in &self.commands {
            self.earlier.play_command(&mut Given(given.iter()));
        }
        self.earlier
    }
}

struct Given<'a>(std::slice::Iter<'a, Entry>);

impl Keys for Given<'_> {
    fn next(&mut self, _: Option<&mut World>, _: &Tty) -> u8 {
        if let Some(&Entry::Key { key, .. }) = self.0.next() { key } else { ESCAPE }
    }

    fn find_bones(&mut self, world: &World) -> Haunting {
        self.0.next().and_then(|entry| haunting(world.content, entry)).unwrap_or(Haunting::Nothing)
    }
}
