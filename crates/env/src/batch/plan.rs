//! What every game of a batch shares, checked once.

use std::fmt::Display;
use std::ops::RangeInclusive;

use luckstone_content::nearest;
use luckstone_rules::add_to_kit;
use luckstone_runner::{Crash, Session, Setup, calendar_of_seed};
use luckstone_tty::{ESCAPE, KeySet, Keys, Options, Status, Tty};
use luckstone_world::{Depth, Disclosures, Seeds, Terrain, World};
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

use super::fields::{Field, Own};
use super::views::{ATLAS_BYTES, Atlas};

const TEXT: &str = "text";
/// Every dungeon goes at least this deep above the Sanctum.
const MAX_DEPTH: Depth = 44;
const MAX_KIT_ITEMS: usize = 52;
const MAX_WISH_BYTES: usize = 256;
const MAX_ACTIONS: usize = 1024;
const MAX_CROP: usize = 159;

/// As a caller gives them.
#[derive(Clone, Debug)]
pub struct Arguments {
    pub observations: Vec<String>,
    /// The key of each.
    pub actions: Vec<u8>,
    pub task: String,
    pub character: String,
    pub options: Vec<String>,
    pub packs: Vec<String>,
    /// The text of a `.des` file.
    pub level: Option<String>,
    pub kit: Vec<String>,
    pub depth: Depth,
    pub max_steps: Option<u64>,
    pub spawn_monsters: bool,
    /// Rows and columns.
    pub crop: [usize; 2],
    /// For pixels: a tile for each letter in each colour.
    pub tiles: Vec<u8>,
}

#[derive(Clone, Debug, thiserror::Error)]
#[error("{argument}: {problem}")]
pub struct BadArgument {
    argument: &'static str,
    problem: String,
}

impl BadArgument {
    fn new(argument: &'static str, problem: impl ToString) -> Self {
        Self { argument, problem: problem.to_string() }
    }

    pub(super) fn unless_within<T: PartialOrd + Display>(
        argument: &'static str,
        value: T,
        range: RangeInclusive<T>,
    ) -> Result<(), Self> {
        let problem = || format!("{value} is not from {} to {}", range.start(), range.end());
        if range.contains(&value) { Ok(()) } else { Err(Self::new(argument, problem())) }
    }

    fn unknown(argument: &'static str, written: &str, known: Vec<&str>) -> Self {
        Self::new(
            argument,
            match nearest(written, known.iter().copied()) {
                Some(name) => format!("there is no {written:?}; did you mean {name:?}?"),
                None => format!("there is no {written:?}; choose from {}", known.join(", ")),
            },
        )
    }
}

/// A step's reward is the rise in the task's measure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(super) enum Task {
    Score,
    Gold,
    Depth,
    Staircase,
}

impl Task {
    #[inline]
    pub(super) fn measure(self, world: &World, status: &Status) -> f64 {
        match self {
            Task::Score => status.score as f64,
            Task::Gold => status.gold.into(),
            Task::Depth => world.hero.record.deepest.into(),
            Task::Staircase => u8::from(self.is_done(world)).into(),
        }
    }

    #[inline]
    pub(super) fn is_done(self, world: &World) -> bool {
        self == Task::Staircase && world.terrain(world.hero_pos()) == Terrain::StairsDown
    }
}

pub struct Plan {
    setup: Setup,
    pub(super) fields: Vec<Field>,
    pub(super) has_text: bool,
    pub(super) actions: Vec<u8>,
    pub(super) action_keys: KeySet,
    pub(super) task: Task,
    pub(super) max_steps: u64,
    pub(super) crop: [usize; 2],
    pub(super) atlas: Atlas,
}

impl Plan {
    pub fn new(arguments: Arguments) -> Result<Self, BadArgument> {
        let setup = setup_of(&arguments)?;
        let Arguments { observations, actions, task, max_steps, crop, tiles, .. } = arguments;
        let fields: Vec<_> =
            observations.iter().filter(|name| *name != TEXT).map(field_named).collect::<Result<_, _>>()?;
        let has_pixels = fields.iter().any(|field| matches!(field, Field::Own(Own::Pixels | Own::PixelsCrop)));
        if has_pixels && tiles.len() != ATLAS_BYTES {
            return Err(BadArgument::new("tiles", format!("pixels need {ATLAS_BYTES} bytes of them")));
        }
        if !(1..=MAX_ACTIONS).contains(&actions.len()) {
            return Err(BadArgument::new("actions", format!("there must be from 1 to {MAX_ACTIONS}")));
        }
        crop.into_iter().try_for_each(|side| BadArgument::unless_within("crop", side, 1..=MAX_CROP))?;
        let max_steps = max_steps.unwrap_or(u64::MAX);
        BadArgument::unless_within("max_steps", max_steps, 1..=u64::MAX)?;
        let unknown_task = || BadArgument::unknown("task", &task, Task::iter().map(<&str>::from).collect());
        Ok(Self {
            setup,
            fields,
            has_text: observations.iter().any(|name| name == TEXT),
            action_keys: actions.iter().copied().collect(),
            actions,
            task: Task::iter().find(|&known| <&str>::from(known) == task).ok_or_else(unknown_task)?,
            max_steps,
            crop,
            atlas: Atlas(tiles),
        })
    }

    /// The key of each.
    pub fn actions(&self) -> &[u8] {
        &self.actions
    }

    /// The date too comes from the seed.
    pub(super) fn setup(&self, seed: u64) -> Setup {
        let mut setup = Setup { seeds: Seeds::all(seed), ..self.setup.clone() };
        setup.options.settings.calendar = calendar_of_seed(seed);
        setup
    }
}

fn field_named(name: &String) -> Result<Field, BadArgument> {
    let known = || Field::observations().map(Field::name).chain([TEXT]).collect();
    Field::observations()
        .find(|field| field.name() == name)
        .ok_or_else(|| BadArgument::unknown("observations", name, known()))
}

fn setup_of(arguments: &Arguments) -> Result<Setup, BadArgument> {
    BadArgument::unless_within("depth", arguments.depth, 1..=MAX_DEPTH)?;
    if arguments.level.is_some() && arguments.depth > 1 {
        return Err(BadArgument::new("depth", "a game with its own level starts there, at depth 1"));
    }
    let setup = Setup { depth: arguments.depth, ..Setup::new(options_of(arguments)?, Seeds::all(0)) };
    check_kit(&setup, &arguments.kit).map_err(|problem| BadArgument::new("kit", problem))?;
    Ok(Setup { kit: arguments.kit.clone(), ..setup })
}

fn options_of(arguments: &Arguments) -> Result<Options, BadArgument> {
    let mut options = Options::default();
    let mut packs = arguments.packs.iter();
    let with_packs = packs.try_for_each(|pack| options.apply(&format!("pack:{pack}"))).and_then(|()| options.settle());
    with_packs.map_err(|error| BadArgument::new("packs", error))?;
    let with_options = arguments.options.iter().try_for_each(|list| options.apply_list(list));
    with_options.and_then(|()| options.settle()).map_err(|error| BadArgument::new("options", error))?;
    options.choose_character(&arguments.character).map_err(|error| BadArgument::new("character", error))?;
    if let Some(text) = &arguments.level {
        options.start_on("the level", text).map_err(|error| BadArgument::new("level", error))?;
    }
    options.settings.spawn_monsters = arguments.spawn_monsters;
    // An episode stops at the first of these questions, while the map and the status are still there to observe.
    options.settings.disclose = Disclosures::default();
    Ok(options)
}

fn check_kit(setup: &Setup, kit: &[String]) -> Result<(), String> {
    if kit.len() > MAX_KIT_ITEMS || kit.iter().any(|wish| wish.len() > MAX_WISH_BYTES) {
        return Err(format!("the limit is {MAX_KIT_ITEMS} items, each described in {MAX_WISH_BYTES} bytes"));
    }
    let try_out = || match Session::begin(setup.clone(), &mut Unattended) {
        Some(mut session) => kit.iter().try_for_each(|wish| add_to_kit(&mut session.world, wish)),
        None => Ok(()),
    };
    if kit.is_empty() { Ok(()) } else { Crash::catch(try_out).map_err(|crash| crash.to_string())? }
}

struct Unattended;

impl Keys for Unattended {
    fn next(&mut self, _: Option<&mut World>, _: &Tty) -> u8 {
        ESCAPE
    }
}
