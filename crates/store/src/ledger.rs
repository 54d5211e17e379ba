//! The ledger: how far each game has got, and which bones have been used. It is kept apart from the saves, so that
//! putting an old one back does not put the ledger back with it.

use std::path::PathBuf;

use luckstone_content::Content;

use crate::disk::{StoreError, read};
use crate::envelope::{Document, SaveError};
use crate::playground::{LEDGER, Playground};

/// The mark of a game that has ended, and of bones that have been used.
pub(crate) const SPENT: u64 = u64::MAX;

impl Playground {
    pub(crate) fn mark_path(&self, id: u64) -> PathBuf {
        self.path(LEDGER).join(format!("{id:016x}"))
    }

    /// 0 for what the ledger has never heard of; `None` if the mark is damaged.
    pub(crate) fn mark_of(&self, id: u64) -> Result<Option<u64>, StoreError> {
        Ok(match read(&self.mark_path(id))?.map(|bytes| Document::from_bytes(&bytes)) {
            Some(Ok((Document::Mark(mark), _))) => Some(mark),
            Some(Err(SaveError::Damaged)) => None,
            _ => Some(0),
        })
    }

    /// Only ever after the fact, so that a crash leaves the ledger behind the truth and never ahead of it.
    pub(crate) fn mark(&self, id: u64, mark: u64) -> Result<(), StoreError> {
        self.disk.replace(&self.mark_path(id), &Document::Mark(mark).to_bytes(Content::classic())?)
    }
}
