//! Taking up whatever was left in a slot, however the last process ended.

use luckstone_world::LevelId;

use super::checking::Found;
use super::{ENDING, Findings, JOURNAL, MANIFEST, SPARE, Slot, Trickery};
use crate::disk::{StoreError, read};
use crate::envelope::{Document, SaveError, Seal};
use crate::journal::{Entry, Journal, Recording};
use crate::saved::Saved;

pub struct Opened {
    pub saved: Saved,
    /// What the journal has since then, each with its place.
    pub backlog: Vec<(u64, Entry)>,
    pub journal: Journal,
    pub findings: Findings,
}

impl Slot {
    /// `None` if there is no game to resume.
    pub fn load(&mut self) -> Result<Option<Opened>, StoreError> {
        let mut findings = Findings::default();
        if let Found::Sound(ending @ Document::Ending { .. }) =
            self.look_at(&self.folder.join(ENDING), &mut findings)?
        {
            return self.wind_up(&ending).map(|_| None);
        }
        let manifest = self.look_at(&self.folder.join(MANIFEST), &mut findings)?;
        let spare = match self.look_at(&self.folder.join(SPARE), &mut findings)? {
            Found::Sound(Document::Spare { seal, saved }) => Some((seal, *saved)),
            Found::Nothing if matches!(manifest, Found::Nothing) => return Ok(None),
            _ => None,
        };
        let is_lost = matches!(manifest, Found::Nothing);
        let mut saved = match (manifest, spare) {
            (Found::Sound(Document::Manifest { seal, saved, levels }), spare) => {
                self.assemble((seal, *saved), &levels, spare, &mut findings)?
            }
            (found, Some((seal, saved))) => {
                findings.trickery = matches!(found, Found::Sound(_)).then_some(Trickery::Substitution);
                self.seal = seal;
                saved
            }
            (_, None) => return Err(self.beyond_repair()),
        };
        match self.playground.mark_of(self.seal.game)? {
            None => self.note_damage(&self.playground.mark_path(self.seal.game), &mut findings)?,
            Some(1..) if is_lost => findings.accuse(Trickery::Removal),
            Some(mark) if mark > self.manifest.unwrap_or(self.seal.generation) => {
                findings.accuse(Trickery::Substitution)
            }
            Some(mark) => self.seal.generation = self.seal.generation.max(mark),
        }
        self.content = saved.world.content;
        saved.reattach(self.content).map_err(|cause| StoreError::Resume { path: self.folder.clone(), cause })?;
        self.read_journal(saved, findings).map(Some)
    }

    fn beyond_repair(&self) -> StoreError {
        StoreError::Resume { path: self.folder.clone(), cause: SaveError::Damaged }
    }

    /// The manifest with its levels; or the spare, if that is newer or they are not all there.
    fn assemble(
        &mut self,
        (seal, mut saved): (Seal, Saved),
        levels: &[(LevelId, u64)],
        spare: Option<(Seal, Saved)>,
        findings: &mut Findings,
    ) -> Result<Saved, StoreError> {
        (self.seal, self.manifest, self.content) = (seal, Some(seal.generation), saved.world.content);
        let mut is_whole = true;
        for &(id, generation) in levels {
            self.levels.insert(id, (generation, None));
            match self.check_level(id, generation, findings)? {
                Some(level) => saved.world.put_level_back(level),
                None => is_whole = false,
            }
        }
        match spare.filter(|(spare, _)| spare.game == seal.game && spare.generation >= seal.generation) {
            Some((spare, whole)) if !is_whole || spare.generation > seal.generation => {
                self.seal = spare;
                return Ok(whole);
            }
            _ if is_whole => {}
            // With nothing to go on from, even a wizard's game is over.
            _ if findings.trickery.is_some() => findings.accuse(Trickery::Removal),
            _ => return Err(self.beyond_repair()),
        }
        Ok(saved)
    }

    fn read_journal(&mut self, mut saved: Saved, mut findings: Findings) -> Result<Opened, StoreError> {
        let path = self.folder.join(JOURNAL);
        let bytes = read(&path)?;
        let Recording { header, mut entries, is_whole } = Recording::parse(bytes.as_deref().unwrap_or_default());
        entries.retain(|&(place, _)| header.game == self.seal.game && place >= saved.bookmark);
        let scenes = entries.iter().enumerate().rev();
        let mut scenes = scenes.filter_map(
            |(index, (_, entry))| if let Entry::Scene(bytes) = entry { Some((index, bytes)) } else { None },
        );
        if let Some((index, bytes)) = scenes.next() {
            let scene = Saved::from_bytes(bytes);
            saved = Saved {
                bookmark: saved.bookmark,
                ..scene.map_err(|cause| StoreError::Resume { path: self.folder.clone(), cause })?
            };
            entries.drain(..=index);
        }
        if is_whole && header.game == self.seal.game && (header.start..=header.end).contains(&saved.bookmark) {
            let journal = Journal::open(self.playground.disk.clone(), path, header)?;
            return Ok(Opened { saved, backlog: entries, journal, findings });
        }
        if bytes.is_some() {
            self.playground.set_aside(&path)?;
        }
        findings.repairs.push("The journal was damaged or missing, so your last few moves may be lost.".to_owned());
        let kept = entries.into_iter().map(|(_, entry)| entry);
        let (journal, mut backlog) = self.start_journal(&saved, kept)?;
        backlog.remove(0);
        Ok(Opened { saved, backlog, journal, findings })
    }
}
