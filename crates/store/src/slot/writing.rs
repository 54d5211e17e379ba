//! Beginning a game, taking checkpoints of it, and ending it.

use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;

use luckstone_world::Bones;

use super::{ENDING, JOURNAL, MANIFEST, SPARE, Slot};
use crate::disk::{StoreError, failure};
use crate::envelope::{Document, Seal};
use crate::journal::{Entry, Journal, Recording};
use crate::ledger::SPENT;
use crate::saved::Saved;
use crate::score::Score;
use crate::score_list::ScoreList;

impl Slot {
    /// Makes this the slot of a new game, which is not saved until its first checkpoint.
    pub fn begin(&mut self, saved: &Saved) -> Result<Journal, StoreError> {
        self.content = saved.world.content;
        self.seal = Seal { game: RandomState::new().hash_one(saved.times.started), generation: 0 };
        fs::create_dir_all(&self.folder).map_err(failure("make the folder", &self.folder))?;
        self.playground.disk.sync_folder(self.folder.parent().unwrap_or(&self.folder))?;
        Ok(self.start_journal(saved, [])?.0)
    }

    /// Replaces the journal with one of a scene and what follows it, and returns the entries with their places.
    pub(super) fn start_journal(
        &self,
        saved: &Saved,
        later: impl IntoIterator<Item = Entry>,
    ) -> Result<(Journal, Vec<(u64, Entry)>), StoreError> {
        let entries: Vec<_> = [Entry::Scene(saved.to_bytes()?)].into_iter().chain(later).collect();
        let (bytes, path) = (Recording::compose(self.seal.game, saved.bookmark, &entries), self.folder.join(JOURNAL));
        self.playground.disk.replace(&path, &bytes)?;
        let recording = Recording::parse(&bytes);
        Ok((Journal::open(self.playground.disk.clone(), path, recording.header)?, recording.entries))
    }

    /// The spare goes first and is a whole game, so it stands in for the rest until that has been written too.
    pub fn checkpoint(&mut self, saved: Saved) -> Result<(), StoreError> {
        self.seal.generation += 1;
        let (seal, mut bare) = (self.seal, Box::new(saved));
        self.write(SPARE, &Document::Spare { seal, saved: bare.clone() })?;
        for level in bare.world.take_levels() {
            let id = level.level.id;
            if !self.levels.get(&id).and_then(|known| known.1.as_ref()).is_some_and(|known| Arc::ptr_eq(known, &level))
            {
                let bytes = Document::Level { seal, level: level.clone() }.to_bytes(self.content)?;
                self.playground.disk.replace(&self.level_path(id), &bytes)?;
                self.levels.insert(id, (seal.generation, Some(level)));
            }
        }
        self.playground.disk.sync_folder(&self.folder)?;
        let levels = self.levels.iter().map(|(&id, &(generation, _))| (id, generation)).collect();
        self.write(MANIFEST, &Document::Manifest { seal, saved: bare, levels })?;
        self.manifest = Some(seal.generation);
        self.playground.mark(seal.game, seal.generation)
    }

    fn write(&self, name: &str, document: &Document) -> Result<(), StoreError> {
        self.playground.disk.replace(&self.folder.join(name), &document.to_bytes(self.content)?)?;
        self.playground.disk.sync_folder(&self.folder)
    }

    /// Leaves a finished game's bones, logs it and removes its save. Returns the score list to show.
    pub fn conclude(&mut self, score: &Score, bones: Option<Bones>) -> Result<Vec<String>, StoreError> {
        let (game, owner) = (self.seal.game, self.playground.owner());
        bones.into_iter().try_for_each(|bones| self.playground.leave_bones(self.content, game, bones))?;
        let (xlog_line, record_line) = (score.xlog_line(owner), score.record_line(owner));
        let ending = Document::Ending {
            game,
            edition: self.content.edition(),
            xlog_line,
            record_line,
            is_ranked: score.is_ranked(),
        };
        fs::create_dir_all(&self.folder).map_err(failure("make the folder", &self.folder))?;
        self.write(ENDING, &ending)?;
        Ok(self.wind_up(&ending)?.admit(self.content, score))
    }

    /// Any part of this can be done again, if the process dies before the last. Returns the scores as they were.
    pub(super) fn wind_up(&self, ending: &Document) -> Result<ScoreList, StoreError> {
        let Document::Ending { game, edition, xlog_line, record_line, is_ranked } = ending else {
            return Ok(ScoreList::default());
        };
        let (disk, journal) = (&self.playground.disk, self.folder.join(JOURNAL));
        let scores = self.playground.log_game(edition, xlog_line, record_line, *is_ranked)?;
        self.playground.mark(*game, SPENT)?;
        if journal.exists() {
            let now = chrono::Utc::now().timestamp();
            disk.rename(&journal, &self.playground.keepsake("replay", &self.name, now, "replay")?)?;
        }
        let remains = self.folder.with_added_extension("ended");
        disk.remove(&remains)?;
        disk.rename(&self.folder, &remains)?;
        disk.remove(&remains).map(|()| scores)
    }
}
