//! Games kept on disk, played by scripts: leaving and coming back, failing disks, damage, trickery and bones.

mod bones;
mod damage;
mod faults;
mod packs;
mod resuming;
mod trickery;

use std::collections::VecDeque;
use std::fs;
use std::path::{Path, PathBuf};

use luckstone_runner::{Parting, Seat, Setup, Sitting};
use luckstone_store::{Disk, Playground, Saved, StoreError, Times};
use luckstone_tty::{ESCAPE, Host, Options, Tty};
use luckstone_world::{Mode, Seeds, World};
use tempfile::TempDir;

/// In a script: the process dies here, the rules panic here, and the script's meddling is done here.
const KILL: char = '\u{80}';
const PANIC: char = '\u{81}';
const MEDDLE: char = '\u{82}';

struct Ground {
    folder: TempDir,
    disk: Disk,
    options: String,
    build: u32,
}

/// Types its keys and then hangs up. It dismisses `--More--` unasked.
struct Script<'a> {
    keys: VecDeque<char>,
    meddle: &'a mut dyn FnMut(&mut World),
    messages: String,
    last_seen: Option<World>,
    folder: &'a Path,
    /// The files as they were when the process died.
    remains: Option<TempDir>,
}

struct Played {
    parting: Result<Parting, StoreError>,
    messages: String,
    /// As it was when the last key was asked for.
    world: Option<World>,
}

impl Seat for Script<'_> {
    fn show(&mut self, _: Option<&mut World>, _: &Tty) {}

    fn key(&mut self, mut world: Option<&mut World>, tty: &Tty) -> Option<u8> {
        self.messages += &(tty.message().replace('\n', " ") + "\n");
        self.last_seen = world.as_deref().cloned();
        if tty.is_at_more() {
            return Some(b' ');
        }
        loop {
            match self.keys.pop_front() {
                None if world.as_ref()?.is_over() => return Some(ESCAPE),
                Some(MEDDLE) => (self.meddle)(world.as_mut()?),
                Some(PANIC) => std::panic::resume_unwind(Box::new("a test's doing")),
                Some(KILL) => self.remains = Some(copy_of(self.folder)),
                key => return key.map(|key| key as u8),
            }
        }
    }

    fn wipe(&mut self) {}
}

impl Ground {
    fn new(more_options: &str) -> Self {
        let options = format!("name:Ada,role:val,race:dwarf,gender:female,align:law,!legacy,bones,{more_options}");
        Self { folder: tempfile::tempdir().unwrap(), disk: Disk::default(), options, build: 1 }
    }

    /// A game that has been to level 3 and is saved on level 2. It is a wizard's only if `mode` says so.
    fn three_levels(mode: Mode) -> Self {
        let mut ground = Self::new("");
        let mut modes = [Mode::Wizard, mode].into_iter();
        let keys = format!("{MEDDLE}\x162\r\x163\r\x162\r{MEDDLE}Sy");
        ground.play_meddling(&keys, |world| world.settings.mode = modes.next().unwrap()).assert_saved();
        ground
    }

    fn play(&mut self, keys: &str) -> Played {
        self.play_meddling(keys, |_| {})
    }

    fn play_meddling(&mut self, keys: &str, mut meddle: impl FnMut(&mut World)) -> Played {
        let (folder, mut options) = (self.folder.path(), Options::default());
        options.apply_list(&self.options).and_then(|()| options.settle()).unwrap();
        let (keys, messages) = (keys.chars().collect(), String::new());
        let mut script = Script { keys, meddle: &mut meddle, messages, last_seen: None, folder, remains: None };
        let parting = Playground::on(self.disk.clone(), folder).and_then(|playground| {
            let mut slot = playground.claim("Ada")?;
            let (opened, setup) = (slot.load()?, Setup { host: Host::Person, ..Setup::new(options, Seeds::all(5)) });
            Sitting::play(slot, opened, setup, self.build, &mut script)
        });
        let Script { messages, last_seen: world, remains, .. } = script;
        if let Some(remains) = remains {
            self.folder = remains;
        }
        Played { parting, messages, world }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn text(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The same files, moved elsewhere.
    fn copy(&self) -> Self {
        Self { folder: copy_of(self.folder.path()), disk: Disk::default(), options: self.options.clone(), ..*self }
    }
}

impl Played {
    #[track_caller]
    fn assert_saved(self) -> Self {
        assert!(matches!(self.parting, Ok(Parting::Saved)), "{:?} after {}", self.parting, self.messages);
        self
    }

    #[track_caller]
    fn assert_said(self, text: &str) -> Self {
        assert!(self.messages.contains(text), "no {text:?} in {} ({:?})", self.messages, self.parting);
        self
    }

    /// Saved, with no word of damage or trickery.
    #[track_caller]
    fn assert_untroubled(self) -> Self {
        assert!(!self.messages.contains("trick") && !self.messages.contains("damaged"), "{}", self.messages);
        self.assert_saved()
    }

    fn turn(&self) -> u32 {
        self.world.as_ref().unwrap().turn
    }

    fn state(&self) -> Vec<u8> {
        Saved::new(self.world.clone().unwrap(), Times::default()).to_bytes().unwrap()
    }
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    let mut files: Vec<_> = entries.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect();
    files.sort();
    files
}

fn copy_files(from: &Path, to: &Path) {
    for file in files_in(from) {
        let copy = to.join(file.strip_prefix(from).unwrap());
        fs::create_dir_all(copy.parent().unwrap()).and_then(|()| fs::copy(file, copy)).unwrap();
    }
}

fn copy_of(folder: &Path) -> TempDir {
    let copy = tempfile::tempdir().unwrap();
    copy_files(folder, copy.path());
    copy
}
