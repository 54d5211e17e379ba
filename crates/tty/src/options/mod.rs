//! Options, as `NETHACKOPTIONS` writes them: `time,!autopickup,name:Ada-val`.

mod table;
mod values;

use std::sync::Arc;

use enum_map::EnumMap;
use luckstone_content::{Content, Pack, nearest};
use luckstone_world::{Mode, Settings};

use crate::character::{Aspect, Candidates, Wanted};
use table::{Kind, Setter, Switch};

const MAX_LIST_BYTES: usize = 64 << 10;
/// An option may be cut short, to no fewer letters than this.
const SHORTEST_ABBREVIATION: usize = 3;

#[derive(Clone, Debug, Default)]
pub struct Options {
    pub settings: Settings,
    pub preferences: Preferences,
    name: Option<String>,
    wanted: EnumMap<Aspect, Wanted>,
    /// What follows the name, as in `Ada-val-dwa`.
    wanted_by_name: EnumMap<Aspect, Wanted>,
    pub(crate) packs: Vec<Pack>,
    /// Those that name a role or a level wait for `settle`, when the packs are known.
    pending: Vec<(&'static str, Setter, String)>,
    content: Option<&'static Content>,
}

/// The options that concern the terminal alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Preferences {
    pub color: bool,
    pub highlight_pets: bool,
    pub number_pad: bool,
    pub rest_on_space: bool,
    pub show_experience: bool,
    pub show_score: bool,
    pub show_time: bool,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            color: true,
            highlight_pets: false,
            number_pad: false,
            rest_on_space: false,
            show_experience: false,
            show_score: false,
            show_time: false,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct OptionError(String);

impl OptionError {
    fn in_option(name: &str, problem: &str) -> Self {
        Self(format!("option {name:?}: {problem}"))
    }
}

impl Options {
    /// Applies options that are separated by commas.
    pub fn apply_list(&mut self, list: &str) -> Result<(), OptionError> {
        if list.len() > MAX_LIST_BYTES {
            return Err(OptionError(format!("the options are longer than the limit of {MAX_LIST_BYTES} bytes")));
        }
        let mut options = list.split(',').map(str::trim).filter(|option| !option.is_empty());
        options.try_for_each(|option| self.apply(option))
    }

    /// Applies one option, such as `!verbose` or `fruit:durian`.
    pub fn apply(&mut self, option: &str) -> Result<(), OptionError> {
        let (name, value) = option.split_once([':', '=']).map_or((option, None), |(name, value)| (name, Some(value)));
        let (name, kind, is_on) = look_up(&name.trim().to_lowercase()).map_err(OptionError)?;
        let value = value.map(str::trim);
        let text = if is_on { value.unwrap_or_default() } else { "none" };
        let outcome = match kind {
            Kind::Ignored => Ok(()),
            Kind::Switch(switch) => value
                .map_or(Ok(true), values::truth)
                .map(|truth| *switch(&mut self.settings, &mut self.preferences) = truth == is_on),
            Kind::Value(set) => set(self, text),
            Kind::OfContent(set) => {
                self.pending.push((name, set, text.to_owned()));
                Ok(())
            }
        };
        outcome.map_err(|problem| OptionError::in_option(name, &problem))
    }

    /// To be called after the last option. It loads the packs, and refuses a hero who cannot be.
    pub fn settle(&mut self) -> Result<(), OptionError> {
        let content = Content::shared(&self.packs).map_err(|errors| OptionError(errors.to_string()))?;
        if !self.packs.iter().all(Pack::is_shipped) {
            luckstone_des::faults_in(content).next().map_or(Ok(()), |fault| Err(OptionError(fault.to_string())))?;
        }
        self.content = Some(content);
        for (name, set, text) in std::mem::take(&mut self.pending) {
            set(self, &text).map_err(|problem| OptionError::in_option(name, &problem))?;
        }
        self.candidates().map(drop)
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

/// The options that are either on or off, and have a meaning here.
pub(crate) fn switches() -> impl Iterator<Item = (&'static str, Switch)> {
    table::all().filter_map(|(name, kind)| if let Kind::Switch(switch) = kind { Some((name, switch)) } else { None })
}

/// The option's full name and kind, and whether it is being turned on rather than off.
fn look_up(written: &str) -> Result<(&'static str, Kind, bool), String> {
    if let Some(rest) = written.strip_prefix('!') {
        let bare = rest.trim_start_matches(['!', ' ']);
        let is_negated = written[..written.len() - bare.len()].matches('!').count() % 2 == 1;
        return look_up(bare).map(|(name, kind, is_on)| (name, kind, is_on != is_negated));
    }
    // Symbols and fonts come in families, of which none has a meaning here.
    if written.starts_with("s_") || written.starts_with("font") {
        return Ok(("symbols", Kind::Ignored, true));
    }
    let negated = written.strip_prefix("no").map(|rest| rest.trim_start_matches('-'));
    // Seeking a likeness for "nobones" is slow, and every reset from Python reads such options.
    if let Some((name, kind)) = table::all().find(|(name, _)| Some(*name) == negated) {
        return Ok((name, kind, false));
    }
    match (find(written), negated.map(find)) {
        (Ok((name, kind)), _) => Ok((name, kind, true)),
        (Err(_), Some(Ok((name, kind)))) => Ok((name, kind, false)),
        (Err(problem), _) => Err(problem),
    }
}

fn find(written: &str) -> Result<(&'static str, Kind), String> {
    if let Some(exact) = table::all().find(|(name, _)| *name == written) {
        return Ok(exact);
    }
    let is_cut_short = |name: &str| written.len() >= SHORTEST_ABBREVIATION && name.starts_with(written);
    let longer: Vec<_> = table::all().filter(|(name, _)| is_cut_short(name)).collect();
    match longer[..] {
        [only] => Ok(only),
        [] => Err(match nearest(written, table::all().map(|(name, _)| name)) {
            Some(name) => format!("no option {written:?}; did you mean {name:?}?"),
            None => format!("no option {written:?}"),
        }),
        _ => {
            let names: Vec<String> = longer.iter().map(|(name, _)| format!("{name:?}")).collect();
            Err(format!("the option {written:?} could be {}", names.join(" or ")))
        }
    }
}
