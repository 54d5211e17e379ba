//! A game between two commands, as it is stored.

use std::panic::{AssertUnwindSafe, catch_unwind};

use luckstone_content::Content;
use luckstone_world::World;
use serde::{Deserialize, Serialize};

use crate::envelope::{Document, SaveError};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Saved {
    pub times: Times,
    pub world: World,
    /// The program that wrote it. Only the same one can read `terminal`, or replay the keys typed since.
    pub build: u32,
    #[serde(with = "serde_bytes")]
    pub terminal: Vec<u8>,
    /// The place in the journal of the first entry that came after it.
    pub bookmark: u64,
}

/// In seconds; the moments are Unix times.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Times {
    pub started: i64,
    pub stopped: i64,
    pub played: i64,
}

impl Saved {
    /// With no terminal and no journal.
    pub fn new(world: World, times: Times) -> Self {
        Self { times, world, build: 0, terminal: Vec::new(), bookmark: 0 }
    }

    pub fn to_bytes(&self) -> Result<Vec<u8>, SaveError> {
        Document::Game(Box::new(self.clone())).to_bytes(self.world.content)
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, SaveError> {
        let (Document::Game(mut saved), content) = Document::from_bytes(bytes)? else {
            return Err(SaveError::unreadable("it holds no game"));
        };
        saved.reattach(content)?;
        Ok(*saved)
    }

    /// A file can be edited and its checksum mended, so nothing in it is trusted to make sense.
    pub(crate) fn reattach(&mut self, content: &'static Content) -> Result<(), SaveError> {
        self.world.check_links().map_err(SaveError::unreadable)?;
        catch_unwind(AssertUnwindSafe(|| self.world.reattach(content)))
            .map_err(|_| SaveError::unreadable("its level cannot be drawn"))
    }
}
