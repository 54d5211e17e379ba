//! Telling sound files from damaged ones, and the right ones from those that have been put in their place.

use std::path::Path;
use std::sync::Arc;

use luckstone_world::{LevelId, StoredLevel};

use super::{Findings, MANIFEST, Slot, Trickery};
use crate::disk::{StoreError, failure, read};
use crate::envelope::{Document, SaveError, Seal};

pub(super) enum Found {
    Nothing,
    Damage,
    Sound(Document),
}

impl Findings {
    pub(super) fn accuse(&mut self, trickery: Trickery) {
        self.trickery = self.trickery.max(Some(trickery));
    }
}

impl Slot {
    /// A file that is sound but beyond this version is an error.
    pub(super) fn look_at(&self, path: &Path, findings: &mut Findings) -> Result<Found, StoreError> {
        match read(path)?.map(|bytes| Document::from_bytes(&bytes)) {
            None => Ok(Found::Nothing),
            Some(Ok((document, _))) => Ok(Found::Sound(document)),
            Some(Err(SaveError::Damaged)) => self.note_damage(path, findings).map(|()| Found::Damage),
            Some(Err(cause)) => Err(StoreError::Resume { path: self.folder.clone(), cause }),
        }
    }

    pub(super) fn note_damage(&self, path: &Path, findings: &mut Findings) -> Result<(), StoreError> {
        self.playground.set_aside(path)?;
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        findings.repairs.push(format!("The file {name} was damaged and has been repaired; the old one is kept."));
        Ok(())
    }

    /// A later generation than was expected is what a crash leaves, and gains a cheat nothing.
    fn is_own(&self, seal: Seal, least: u64) -> bool {
        seal.game == self.seal.game && seal.generation >= least
    }

    /// The level in a file, if it is the very one of that generation.
    pub(super) fn check_level(
        &self,
        id: LevelId,
        generation: u64,
        findings: &mut Findings,
    ) -> Result<Option<Arc<StoredLevel>>, StoreError> {
        match self.look_at(&self.level_path(id), findings)? {
            Found::Sound(Document::Level { seal, level }) if self.is_own(seal, generation) && level.level.id == id => {
                return Ok((seal.generation == generation).then_some(level));
            }
            Found::Sound(_) => findings.accuse(Trickery::Substitution),
            Found::Nothing => findings.accuse(Trickery::Removal),
            Found::Damage => {}
        }
        Ok(None)
    }

    /// Looks over the files of a game in play. The next checkpoint writes anew any that is not as it was left.
    pub fn inspect(&mut self) -> Result<Findings, StoreError> {
        // Files that went with the whole playground were not removed from it.
        let lock = self.folder.with_added_extension("lock");
        lock.metadata().map_err(failure("find the playground's", &lock))?;
        let mut findings = Findings::default();
        if let Some(generation) = self.manifest {
            match self.look_at(&self.folder.join(MANIFEST), &mut findings)? {
                Found::Sound(Document::Manifest { seal, .. }) if self.is_own(seal, generation) => {}
                Found::Sound(_) => findings.accuse(Trickery::Substitution),
                Found::Nothing => findings.accuse(Trickery::Removal),
                Found::Damage => {}
            }
        }
        for (id, (generation, _)) in self.levels.clone() {
            if self.check_level(id, generation, &mut findings)?.is_none() {
                self.levels.insert(id, (generation, None));
            }
        }
        Ok(findings)
    }
}
