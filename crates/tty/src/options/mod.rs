//! Options, as `NETHACKOPTIONS` and a player's file write them: `time,!autopickup,name:Ada-val`.

mod amending;
mod changes;
mod file;
mod in_play;
mod lookup;
mod notes;
mod preferences;
pub(crate) mod table;
mod unheeded;
pub(crate) mod values;
mod writing;

use std::sync::Arc;

use enum_map::EnumMap;
use luckstone_content::{Content, Pack};
use luckstone_world::{Mode, Settings};

use crate::character::{Aspect, Candidates, Wanted};
use crate::controls::Controls;
use crate::looks::Looks;
pub(crate) use amending::REMOVED;
pub(crate) use lookup::unknown;
use lookup::{Doubt, Meaning};
pub use notes::Note;
use notes::Place;
pub(crate) use preferences::Recall;
pub use preferences::{Preferences, ScoreExcerpt};
use table::{Form, Row, Time};

const MAX_LIST_BYTES: usize = 64 << 10;

/// By default, those of a program.
#[derive(Clone, Debug, Default)]
pub struct Options {
    pub settings: Settings,
    pub preferences: Preferences,
    pub(crate) controls: Arc<Controls>,
    pub looks: Arc<Looks>,
    name: Option<String>,
    wanted: EnumMap<Aspect, Wanted>,
    /// What follows the name, as in `Ada-val-dwa`.
    wanted_by_name: EnumMap<Aspect, Wanted>,
    pub(crate) packs: Vec<Pack>,
    /// Those that name a role or a level wait for `settle`, when the packs are known.
    pending: Vec<(&'static Row, String, Option<Place>)>,
    level_folders: Vec<String>,
    /// The file that `WIZKIT` names.
    pub wizard_kit: Option<String>,
    notes: Vec<Note>,
    content: Option<&'static Content>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct OptionError(String);

impl OptionError {
    fn in_row(row: &Row, problem: &str) -> Self {
        let name = row.name;
        Self(if row.form == Form::Directive {
            format!("{name}: {problem}")
        } else {
            format!("option {name:?}: {problem}")
        })
    }
}

impl Options {
    /// The defaults of someone at a terminal.
    pub fn for_person() -> Self {
        let mut options = Self::default();
        table::rows().filter(|row| row.is_on_for_people()).for_each(|row| _ = row.set(&mut options, "true"));
        options
    }

    /// Applies options that are separated by commas, in order, and stops at the first that is wrong.
    pub fn apply_list(&mut self, list: &str) -> Result<(), OptionError> {
        if list.len() > MAX_LIST_BYTES {
            return Err(OptionError(format!("the options are longer than the limit of {MAX_LIST_BYTES} bytes")));
        }
        let mut options = list.split(',').map(str::trim).filter(|option| !option.is_empty());
        options.try_for_each(|option| self.apply(option))
    }

    /// Applies one option, such as `!verbose` or `fruit:durian`.
    pub fn apply(&mut self, option: &str) -> Result<(), OptionError> {
        let written = lookup::option(option, Doubt::Refuse).map_err(OptionError)?;
        match written.meaning {
            Meaning::Row(row) => self.set(row, written.value, None),
            Meaning::Unheeded(group) if group.is_stock => Ok(()),
            Meaning::Unheeded(group) => Err(OptionError(format!("no option {:?}: {}", written.name, group.why))),
        }
    }

    /// `place` is where a player's file has it, if one does.
    fn set(&mut self, row: &'static Row, value: &str, place: Option<&Place>) -> Result<(), OptionError> {
        if row.time == Time::WithContent {
            self.pending.push((row, value.to_owned(), place.cloned()));
            return Ok(());
        }
        row.set(self, value).map_err(|problem| OptionError::in_row(row, &problem))
    }

    /// To be called after the last option. It loads the packs, and refuses a hero who cannot be, unless a player's file
    /// asked for them: that gives way, with a note.
    pub fn settle(&mut self) -> Result<(), OptionError> {
        self.content = Some(self.load_packs()?);
        let mut places = EnumMap::default();
        for (row, value, place) in std::mem::take(&mut self.pending) {
            let before = self.wanted();
            if let Err(problem) = row.set(self, &value) {
                let error = OptionError::in_row(row, &problem);
                self.notes.push(place.as_ref().ok_or_else(|| error.clone())?.mistake(error.0));
            }
            for (aspect, _) in self.wanted().into_iter().filter(|&(aspect, wanted)| wanted != before[aspect]) {
                places[aspect] = place.clone();
            }
        }
        if places.values().any(Option::is_some) {
            self.drop_impossible(&places);
        }
        self.candidates().map(drop)
    }

    fn load_packs(&self) -> Result<&'static Content, OptionError> {
        let content = Content::shared(&self.packs).map_err(|errors| OptionError(errors.to_string()))?;
        if !self.packs.iter().all(Pack::is_shipped) {
            luckstone_des::faults_in(content).next().map_or(Ok(()), |fault| Err(OptionError(fault.to_string())))?;
        }
        Ok(content)
    }

    /// Takes what the file says about the hero one aspect at a time, and leaves out those that do not fit.
    fn drop_impossible(&mut self, places: &EnumMap<Aspect, Option<Place>>) {
        let wanted = self.wanted();
        self.wanted = EnumMap::from_fn(|aspect| if places[aspect].is_some() { Wanted::Unsaid } else { wanted[aspect] });
        self.wanted_by_name = EnumMap::default();
        for (aspect, place) in places.iter().filter_map(|(aspect, place)| Some((aspect, place.as_ref()?))) {
            self.wanted[aspect] = wanted[aspect];
            if let Err(error) = self.candidates() {
                self.wanted[aspect] = Wanted::Unsaid;
                self.notes.push(place.mistake(format!("{} is passed over: {error}", aspect.option())));
            }
        }
    }

    /// What was not obeyed of the player's file and variable, in the order of its lines. It must have been settled.
    pub fn take_notes(&mut self) -> Vec<Note> {
        self.notes.sort_by(|a, b| a.place.cmp(&b.place));
        std::mem::take(&mut self.notes)
    }

    /// For other packs than it was last settled with, in which the hero's role may have another number or none.
    pub(crate) fn settle_anew(&mut self) -> Result<(), OptionError> {
        let (content, wanted) = (self.content(), self.wanted());
        (self.wanted, self.wanted_by_name) = (wanted, EnumMap::default());
        for (aspect, wanted) in wanted {
            if let Wanted::Only(value) = wanted {
                self.apply(&format!("{}:{}", aspect.option(), value.name(content)))?;
            }
        }
        self.settle()
    }

    /// Chooses the hero by a text such as `val-dwa`, and leaves the rest to chance. It must have been settled.
    pub fn choose_character(&mut self, character: &str) -> Result<(), OptionError> {
        values::character(self, character).map_err(OptionError)?;
        self.candidates().map(drop)
    }

    /// The game with the packs that were chosen when it was last settled.
    pub fn content(&self) -> &'static Content {
        self.content.unwrap_or_else(Content::classic)
    }

    /// Makes the first level of a `.des` text the dungeon's first, in place of any that was. `file` names it in errors,
    /// after which nothing has changed. The packs must have been settled.
    pub fn start_on(&mut self, file: &str, text: &str) -> Result<(), OptionError> {
        let (content, mut settings) = (self.content(), self.settings.clone());
        let own = Arc::make_mut(&mut settings.own_levels);
        own.forget_first();
        let name = luckstone_des::add_file(own, content, file, text).map_err(|error| OptionError(error.to_string()))?;
        own.first = Some(name.clone());
        luckstone_rules::preview(content, &settings, &name, 0).map_err(OptionError)?;
        self.settings = settings;
        Ok(())
    }

    /// Takes the symbols, colours and panels of other options.
    pub fn look_like(&mut self, other: &Self) {
        self.looks = other.looks.clone();
    }

    pub fn has_name(&self) -> bool {
        self.name.is_some() || self.settings.mode == Mode::Wizard
    }

    /// Everyone in wizard mode has the same name, which keeps its saves apart from real games.
    pub fn hero_name(&self) -> &str {
        if self.settings.mode == Mode::Wizard { "wizard" } else { self.name.as_deref().unwrap_or("player") }
    }

    pub(crate) fn wanted(&self) -> EnumMap<Aspect, Wanted> {
        EnumMap::from_fn(|aspect| match self.wanted_by_name[aspect] {
            by_name if by_name != Wanted::Unsaid && self.settings.mode != Mode::Wizard => by_name,
            _ => self.wanted[aspect],
        })
    }

    pub(crate) fn candidates(&self) -> Result<Candidates, OptionError> {
        let content = self.content();
        let mut candidates = Candidates::all(content);
        let mut settled = Vec::new();
        for (aspect, wanted) in self.wanted() {
            let Wanted::Only(value) = wanted else { continue };
            if !candidates.allows(aspect, value) {
                let names: Vec<&str> = candidates.values(aspect).iter().map(|value| value.name(content)).collect();
                return Err(OptionError(format!(
                    "no {} has the {} {}; choose {}",
                    settled.join(" "),
                    aspect.name(),
                    value.name(content),
                    names.join(" or ")
                )));
            }
            candidates.keep(value);
            settled.insert(0, value.name(content));
        }
        Ok(candidates)
    }
}

/// The name of each option, and its line of help.
pub(crate) fn summaries() -> impl Iterator<Item = (&'static str, &'static str)> {
    table::rows().map(|row| (row.name, row.help))
}
