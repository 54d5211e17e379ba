//! What `luckstone.Env` and `luckstone.VectorEnv` are built on.

use luckstone_env::batch::{self, Arguments, BadArgument, Plan, Report, Trial};
use luckstone_tty::{COLUMNS, ROWS, Screen};
use numpy::{PyArray1, PyArrayMethods, PyReadonlyArray1};
use pyo3::exceptions::{PyIndexError, PyRuntimeError, PyValueError};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::{IntoPyDict, PyDict};

use crate::game::crashed;
use crate::prompts::prompt_fields;
use crate::snapshots::Snapshot;

type Rows = Vec<[u8; COLUMNS]>;
type Info<'py> = Bound<'py, PyDict>;
/// The games whose episodes have ended, and how.
type Endings<'py> = Vec<(usize, Info<'py>)>;

#[pyclass(module = "luckstone._core")]
pub(crate) struct Batch {
    games: batch::Batch,
    /// All the arrays.
    #[pyo3(get)]
    memory: Py<PyArray1<u8>>,
}

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct Given {
    observations: Vec<String>,
    actions: Vec<u8>,
    task: String,
    character: String,
    options: Vec<String>,
    packs: Vec<String>,
    level: Option<String>,
    kit: Vec<String>,
    depth: i32,
    max_steps: Option<u64>,
    spawn_monsters: bool,
    crop: [usize; 2],
    tiles: PyBackedBytes,
}

#[pymethods]
impl Batch {
    #[new]
    fn new(py: Python, given: Given, count: usize, threads: usize) -> PyResult<Self> {
        let Given { observations, actions, task, character, options, packs, level, kit, depth, .. } = given;
        let Given { max_steps, spawn_monsters, crop, .. } = given;
        let tiles = given.tiles.to_vec();
        #[rustfmt::skip]
        let arguments = Arguments {
            observations, actions, task, character, options, packs, level, kit, depth, max_steps, spawn_monsters, crop, tiles,
        };
        let games = Plan::new(arguments).and_then(|plan| batch::Batch::new(plan, count, threads)).map_err(refused)?;
        // NumPy raises `MemoryError` where Rust would abort.
        let memory = py.import("numpy")?.call_method1("zeros", (games.layout().size(), "uint8"))?.extract()?;
        Ok(Self { games, memory })
    }

    /// Each array's name, its offset in `memory`, the shape of one game's part, and its type.
    fn placements(&self) -> Vec<(&'static str, usize, Vec<usize>, &'static str)> {
        self.games.layout().placements().iter().map(|it| (it.name, it.offset, it.shape.clone(), it.element)).collect()
    }

    fn reset<'py>(&mut self, py: Python<'py>, wanted: Vec<bool>) -> PyResult<Endings<'py>> {
        self.check_length("reset_mask", wanted.len())?;
        self.detached(py, |games, memory| games.reset(&wanted, memory))
    }

    fn step<'py>(&mut self, actions: PyReadonlyArray1<'py, i64>) -> PyResult<Endings<'py>> {
        let (py, actions) = (actions.py(), actions.as_array());
        self.check_length("actions", actions.len())?;
        let key = |(index, &action): (usize, &i64)| {
            self.key_of(action).ok_or_else(|| self.no_such_action(&format!("actions[{index}]"), action))
        };
        let keys: Vec<u8> = actions.iter().enumerate().map(key).collect::<PyResult<_>>()?;
        self.detached(py, |games, memory| games.step(&keys, memory))
    }

    /// For a batch of one. Returns how the episode ended, if it did.
    fn step_alone<'py>(&mut self, action: &Bound<'py, PyAny>) -> PyResult<Option<Info<'py>>> {
        let key = action.extract().ok().and_then(|action| self.key_of(action));
        let key = key.ok_or_else(|| self.no_such_action("action", format!("{action:?}")))?;
        if !self.games.trials()[0].is_running() {
            return Err(PyRuntimeError::new_err("No episode is under way; call reset() or restore() first."));
        }
        let report = self.games.step_one(0, key, self.memory.bind(action.py()).try_readwrite()?.as_slice_mut()?);
        report.map(|report| info(action.py(), report)).transpose()
    }

    fn snapshot(&mut self, index: usize) -> PyResult<Option<Snapshot>> {
        Ok(self.trial_mut(index)?.snapshot().transpose().map_err(crashed)?.map(Snapshot))
    }

    fn restore(&mut self, py: Python, index: usize, snapshot: &Snapshot, seed: Option<u64>) -> PyResult<()> {
        self.trial_mut(index)?;
        match self.games.restore(index, &snapshot.0, seed, self.memory.bind(py).try_readwrite()?.as_slice_mut()?) {
            Some(Report::Failed(cause)) => Err(PyRuntimeError::new_err(cause)),
            _ => Ok(()),
        }
    }

    fn expect_snapshots(&mut self) {
        self.games.trials_mut().iter_mut().for_each(Trial::expect_snapshots);
    }

    fn prompt<'py>(&mut self, py: Python<'py>, index: usize) -> PyResult<Option<Info<'py>>> {
        let open = self.trial_mut(index)?.peek().filter(|(world, _)| !world.is_over());
        open.map_or(Ok(None), |(world, tty)| prompt_fields(py, tty.prompt(Some(world))))
    }

    /// The terminal's rows of letters, and of colours.
    fn screen(&mut self, index: usize) -> PyResult<Option<(Rows, Rows)>> {
        let screen = self.trial_mut(index)?.peek().map(|(world, tty)| Screen::of(tty, Some(world)));
        Ok(screen.map(|screen| (0..ROWS).map(|row| (*screen.letters(row), *screen.colors(row))).unzip()))
    }

    fn text(&mut self, index: usize) -> PyResult<&str> {
        Ok(self.trial_mut(index)?.text())
    }

    fn texts(&self) -> Vec<&str> {
        self.games.trials().iter().map(Trial::text).collect()
    }

    fn first_idle(&self) -> Option<usize> {
        self.games.trials().iter().position(|trial| !trial.is_running())
    }

    #[getter]
    fn next_seeds(&self) -> Vec<u64> {
        self.games.trials().iter().map(|trial| trial.next_seed).collect()
    }

    #[setter]
    fn set_next_seeds(&mut self, seeds: Vec<u64>) {
        self.games.trials_mut().iter_mut().zip(seeds).for_each(|(trial, seed)| trial.next_seed = seed);
    }
}

impl Batch {
    /// With the GIL released.
    fn detached<'py>(
        &mut self,
        py: Python<'py>,
        work: impl FnOnce(&mut batch::Batch, &mut [u8]) -> Vec<(usize, Report)> + Send,
    ) -> PyResult<Endings<'py>> {
        let mut borrowed = self.memory.bind(py).try_readwrite()?;
        let (games, memory) = (&mut self.games, borrowed.as_slice_mut()?);
        let reports = py.detach(|| work(games, memory));
        reports.into_iter().map(|(index, report)| Ok((index, info(py, report)?))).collect()
    }

    #[inline]
    fn key_of(&self, action: i64) -> Option<u8> {
        self.games.plan().actions().get(usize::try_from(action).ok()?).copied()
    }

    fn no_such_action(&self, name: &str, action: impl std::fmt::Display) -> PyErr {
        let last = self.games.plan().actions().len() - 1;
        PyValueError::new_err(format!("{name}: {action} is not a whole number from 0 to {last}"))
    }

    fn check_length(&self, name: &str, length: usize) -> PyResult<()> {
        let count = self.games.trials().len();
        let wrong = || PyValueError::new_err(format!("{name}: there are {length} for {count} games"));
        if length == count { Ok(()) } else { Err(wrong()) }
    }

    fn trial_mut(&mut self, index: usize) -> PyResult<&mut Trial> {
        let missing = || PyIndexError::new_err(format!("index: there is no game {index}"));
        self.games.trials_mut().get_mut(index).ok_or_else(missing)
    }
}

fn info(py: Python, report: Report) -> PyResult<Info> {
    let summary = match report {
        Report::Ended(summary) => summary,
        Report::Failed(cause) => return [("error", cause)].into_py_dict(py),
    };
    let info =
        [("score", summary.score), ("turns", summary.turns.into()), ("steps", summary.steps)].into_py_dict(py)?;
    info.set_item("depth", summary.deepest)?;
    info.set_item("cause", summary.cause)?;
    info.set_item("is_success", summary.is_success)?;
    info.set_item("seed", summary.seed)?;
    Ok(info)
}

fn refused(error: BadArgument) -> PyErr {
    PyValueError::new_err(error.to_string())
}
