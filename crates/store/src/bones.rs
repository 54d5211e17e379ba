//! Bones files: one for a level at most, each used once.

use std::fs::File;
use std::path::PathBuf;

use luckstone_content::Content;
use luckstone_world::Bones;

use crate::disk::{StoreError, read};
use crate::envelope::{Document, SaveError};
use crate::ledger::SPENT;
use crate::playground::{BONES, Playground, file_name_of, spelt_safely};

/// A level's bones file, which no other game can come upon while this is held.
pub struct BonesFile {
    pub bytes: Vec<u8>,
    /// It belongs to another level, or has been used before.
    pub is_forged: bool,
    id: u64,
    path: PathBuf,
    _lock: File,
}

pub fn decode_bones(content: &Content, bytes: &[u8]) -> Option<Box<Bones>> {
    let Ok((Document::Bones { bones, .. }, theirs)) = Document::from_bytes(bytes) else { return None };
    (theirs.packs == content.packs).then_some(bones)
}

impl Playground {
    fn bones_path(&self, content: &Content, site: &str) -> PathBuf {
        let edition = if content.packs.is_empty() { String::new() } else { file_name_of(&content.edition()) + "." };
        self.path(BONES).join(edition + &spelt_safely(site) + ".bones")
    }

    /// Bones that are there already stay, and so do those that this game has left before.
    pub(crate) fn leave_bones(&self, content: &Content, game: u64, bones: Bones) -> Result<(), StoreError> {
        let (_lock, path, id) = (self.lock()?, self.bones_path(content, &bones.site), !game);
        if path.exists() || self.mark_of(id)? != Some(0) {
            return Ok(());
        }
        self.disk.replace(&path, &Document::Bones { id, bones: Box::new(bones) }.to_bytes(content)?)
    }

    /// Those of a newer version, or of another draft of a pack, are left for it. Damaged ones are set aside, with an error.
    pub fn find_bones(&self, content: &Content, site: &str) -> Result<Option<BonesFile>, StoreError> {
        let (lock, path) = (self.lock()?, self.bones_path(content, site));
        let Some(bytes) = read(&path)? else { return Ok(None) };
        let (id, is_forged) = match Document::from_bytes(&bytes) {
            Ok((_, theirs)) if theirs.packs != content.packs => return Ok(None),
            Ok((Document::Bones { id, bones }, _)) => (id, bones.site != site || self.mark_of(id)? == Some(SPENT)),
            Ok(_) => (0, true),
            Err(SaveError::Damaged) => {
                let copy = self.set_aside(&path)?;
                self.disk.remove(&path)?;
                let cause = std::io::Error::other(SaveError::Damaged);
                return Err(StoreError::File { action: "use the bones now kept as", path: copy, cause });
            }
            Err(_) => return Ok(None),
        };
        Ok(Some(BonesFile { bytes, is_forged, id, path, _lock: lock }))
    }

    /// Once the journal has them. Forged ones go too, or they would end every game that came this way.
    pub fn use_up_bones(&self, file: BonesFile) -> Result<(), StoreError> {
        self.disk.remove(&file.path)?;
        self.disk.sync_folder(&self.path(BONES))?;
        if file.is_forged { Ok(()) } else { self.mark(file.id, SPENT) }
    }
}
