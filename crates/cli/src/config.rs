//! The player's file of options: finding it, reading it, checking it and adding to it.

use std::env;
use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use luckstone_content::decode_text;
use luckstone_tty::Options;
use luckstone_world::Mode;

use crate::Failure;

const VARIABLE: &str = "NETHACKOPTIONS";
const OWN_FILE: &str = ".luckstonerc";
const NETHACKS_FILE: &str = ".nethackrc";
const MAX_FILE_BYTES: u64 = 1 << 20;
const MAX_KIT_ITEMS: usize = 200;
const MISTAKES_MENTIONED: usize = 3;

/// Where the options are.
struct Sources {
    file: Option<PathBuf>,
    /// The variable names the file, so no other is read.
    is_named: bool,
    /// Applied after the file.
    list: String,
}

impl Sources {
    fn find() -> Self {
        let list = env::var_os(VARIABLE).unwrap_or_default().to_string_lossy().trim().to_owned();
        match list.strip_prefix('@').or(list.starts_with(['/', '\\']).then_some(&list)) {
            Some(path) => Self { file: Some(path.into()), is_named: true, list: String::new() },
            None => {
                let file = [OWN_FILE, NETHACKS_FILE].into_iter().filter_map(at_home).find(|path| path.exists());
                Self { file, is_named: false, list }
            }
        }
    }
}

fn at_home(name: &str) -> Option<PathBuf> {
    Some(dirs::home_dir()?.join(name))
}

/// Reads the player's file and variable. The seed decides a `CHOOSE`, which is otherwise left to chance.
pub(crate) fn read(options: &mut Options, seed: Option<u64>, is_confined: bool) -> Result<(), Failure> {
    let Sources { file, list, .. } = Sources::find();
    if let Some(file) = file {
        read_file(options, &file, seed.unwrap_or_else(|| RandomState::new().hash_one(())), is_confined)?;
    }
    match is_confined {
        true => options.read_confined(VARIABLE, &format!("OPTIONS={list}"), 0),
        false => options.read_list(VARIABLE, &list),
    }
    Ok(())
}

fn read_file(options: &mut Options, file: &Path, roll: u64, is_confined: bool) -> Result<(), Failure> {
    let read = if is_confined { Options::read_confined } else { Options::read_file };
    read(options, &file.display().to_string(), &text_of(file)?, roll);
    Ok(())
}

/// The wishes in the file that the variable or the option `WIZKIT` names. One that cannot be read is only mentioned.
pub(crate) fn wizard_kit(options: &Options) -> Vec<String> {
    let named = env::var("WIZKIT").ok().or(options.wizard_kit.clone());
    let Some(name) = named.filter(|_| options.settings.mode == Mode::Wizard) else { return Vec::new() };
    let under_home = at_home(name.trim_start_matches("~/")).filter(|_| !Path::new(&name).exists());
    let text = text_of(&under_home.unwrap_or(name.into())).inspect_err(|cause| _ = writeln!(io::stderr(), "{cause}"));
    let wishes = text.iter().flat_map(|text| text.lines()).map(str::trim);
    wishes.filter(|wish| !wish.is_empty() && !wish.starts_with('#')).take(MAX_KIT_ITEMS).map(str::to_owned).collect()
}

fn text_of(path: &Path) -> Result<String, String> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes));
    if read.map_err(|cause| format!("cannot read {path:?}: {cause}"))? as u64 > MAX_FILE_BYTES {
        return Err(format!("{path:?} is larger than the limit of {MAX_FILE_BYTES} bytes"));
    }
    Ok(decode_text(bytes))
}

/// `luckstone check-config`: prints the notes, and returns the settings.
pub(crate) fn check(file: Option<&Path>, seed: Option<u64>, is_confined: bool) -> Result<Vec<String>, Failure> {
    let (mut options, roll) = (Options::for_person(), seed.unwrap_or(0));
    match file {
        Some(file) => read_file(&mut options, file, roll, is_confined)?,
        None => read(&mut options, Some(roll), is_confined)?,
    }
    options.settle()?;
    _ = options.take_notes().iter().try_for_each(|note| writeln!(io::stderr(), "{note}"));
    Ok(options.in_effect())
}

/// They are on the screen again when the game is left, and hold nothing up.
pub(crate) fn mention_mistakes(options: &mut Options) {
    let mut mistakes = options.take_notes().into_iter().filter(|note| note.is_mistake);
    _ = mistakes.by_ref().take(MISTAKES_MENTIONED).try_for_each(|note| writeln!(io::stderr(), "{note}"));
    if let more @ 1.. = mistakes.count() {
        _ = writeln!(io::stderr(), "...and {more} more, which \"luckstone check-config\" lists.");
    }
}

/// Adds lines to the file that the next game will read, and returns its name. `.nethackrc` is copied, never changed.
pub(crate) fn keep(changes: &[String]) -> Result<String, String> {
    let Sources { file, is_named, .. } = Sources::find();
    let text = file.as_deref().map(text_of).transpose()?.unwrap_or_default();
    let (path, name) = match file.filter(|_| is_named) {
        Some(path) => (path.clone(), path.display().to_string()),
        None => (at_home(OWN_FILE).ok_or("you have no home folder")?, format!("~/{OWN_FILE}")),
    };
    replace(&path, &Options::amend_file(&text, changes))
        .map_err(|cause| format!("cannot write {name}: {}", cause.kind()))?;
    Ok(name)
}

/// All at once or not at all. A link stays a link, and the file keeps its permissions.
fn replace(path: &Path, text: &str) -> io::Result<()> {
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let mut draft = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(Path::new(".")))?;
    if let Ok(old) = fs::metadata(&path) {
        if old.permissions().readonly() || !old.is_file() {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.write_all(text.as_bytes())?;
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    Ok(())
}
