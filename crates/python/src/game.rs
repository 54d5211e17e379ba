//! The base of `Nethack`, whose `step` runs no Python unless the game is being recorded.

use luckstone_env::{Described, Episode};
use luckstone_runner::{Crash, Setup, Snapshot, Timeline, calendar_now, calendar_of_seed};
use luckstone_tty::Options;
use luckstone_world::Seeds;
use pyo3::exceptions::{PyRuntimeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};

use crate::buffers::Buffers;
use crate::snapshots::{GameSnapshot, unusable};

#[pyclass(subclass, module = "luckstone._core")]
pub(crate) struct Game {
    options: Options,
    dates_by_seed: bool,
    buffers: Buffers,
    /// What `step` returns while the game goes on and when it is over, made once.
    results: [Py<PyTuple>; 2],
    copies: bool,
    is_watched: bool,
    episode: Option<Episode>,
    /// While there is no episode.
    described: Described,
}

#[pymethods]
impl Game {
    /// The arguments are a subclass's own.
    #[new]
    #[pyo3(signature = (*_args, **_kwargs))]
    fn new(py: Python, _args: &Bound<PyTuple>, _kwargs: Option<&Bound<PyDict>>) -> PyResult<Self> {
        Ok(Self {
            options: Options::default(),
            dates_by_seed: false,
            buffers: Buffers::default(),
            results: results_for(&PyTuple::empty(py))?,
            copies: false,
            is_watched: false,
            episode: None,
            described: Described::anywhere(),
        })
    }

    /// Types a key, and returns the observations and whether the game is over.
    fn step(this: &Bound<Self>, action: i64) -> PyResult<Py<PyTuple>> {
        let (py, mut borrowed) = (this.py(), this.try_borrow_mut()?);
        let game = &mut *borrowed;
        let episode = game.episode.as_mut().ok_or_else(|| PyRuntimeError::new_err("step called without reset()"))?;
        if episode.game().is_over() {
            return Err(PyRuntimeError::new_err("Called step on finished NetHack"));
        }
        let is_over = episode.step(action as u8, &game.buffers.attached(py)).map_err(crashed)?;
        let result = game.result(py, is_over);
        if game.is_watched {
            drop(borrowed);
            this.call_method1(pyo3::intern!(py, "_after_step"), (action as u8, is_over))?;
        }
        result
    }

    /// From now on each step ends with a call to the subclass's `_after_step`.
    fn _watch_steps(&mut self) {
        self.is_watched = true;
    }

    fn _configure(&mut self, options: &str, spawn_monsters: bool, fix_moon_phase: bool) -> PyResult<()> {
        let mut parsed = Options::default();
        let outcome = parsed.apply_list(options).and_then(|()| parsed.settle());
        outcome.map_err(|error| PyValueError::new_err(error.to_string()))?;
        parsed.settings.spawn_monsters = spawn_monsters;
        (self.options, self.dates_by_seed) = (parsed, fix_moon_phase);
        Ok(())
    }

    /// Later games begin on the first level of this `.des` text. `file` names it in errors.
    #[pyo3(signature = (text, file = "the level"))]
    fn _set_level(&mut self, text: &str, file: &str) -> PyResult<()> {
        self.options.start_on(file, text).map_err(|error| PyValueError::new_err(error.to_string()))
    }

    fn _write_into(&mut self, arrays: &Bound<PyDict>, are_zeros: bool) -> PyResult<()> {
        self.buffers = Buffers::new(arrays)?;
        self.described = if are_zeros { Described::nowhere() } else { Described::anywhere() };
        if let Some(episode) = &mut self.episode {
            episode.observe_anew(&self.buffers.attached(arrays.py()));
        }
        Ok(())
    }

    fn _return(&mut self, observations: &Bound<PyTuple>, copy: bool) -> PyResult<()> {
        (self.results, self.copies) = (results_for(observations)?, copy);
        Ok(())
    }

    fn _begin(&mut self, py: Python, seeds: (u64, u64, u64), wishes: Vec<String>) -> PyResult<Py<PyTuple>> {
        let mut setup = Setup { wishes, ..Setup::new(self.options.clone(), seeds_of(seeds)) };
        setup.options.settings.calendar = if self.dates_by_seed { calendar_of_seed(seeds.0) } else { calendar_now() };
        self._end();
        self.take_up(py, Timeline::begin(setup).map_err(crashed)?);
        self.result(py, false)
    }

    fn _snapshot(&mut self) -> PyResult<Option<GameSnapshot>> {
        Ok(self.episode.as_mut().map(Episode::snapshot).transpose().map_err(crashed)?.map(GameSnapshot))
    }

    /// From a snapshot, or from the bytes that one was pickled as.
    fn _resume(&mut self, snapshot: &Bound<PyAny>) -> PyResult<()> {
        let py = snapshot.py();
        let snapshot = match snapshot.cast::<GameSnapshot>() {
            Ok(snapshot) => snapshot.get().0.clone(),
            Err(_) => Snapshot::from_bytes(snapshot.extract()?, &self.options).map_err(unusable)?,
        };
        self.take_up(py, Timeline::resume(&snapshot).map_err(crashed)?);
        Ok(())
    }

    fn _end(&mut self) {
        self.described = self.episode.take().map_or(self.described, |episode| episode.described());
    }

    fn _reseed(&mut self, seeds: (u64, u64, u64)) {
        if let Some(episode) = &mut self.episode {
            episode.reseed(seeds_of(seeds));
        }
    }

    fn _is_in_play(&self) -> bool {
        self.episode.as_ref().is_some_and(Episode::is_in_play)
    }

    fn _xlog_line(&self, started: i64, stopped: i64) -> Option<String> {
        self.episode.as_ref()?.xlog_line(started, stopped)
    }

    fn _fate(&self) -> Option<u8> {
        self.episode.as_ref()?.fate().map(|fate| fate as u8)
    }
}

impl Game {
    fn take_up(&mut self, py: Python, timeline: Timeline) {
        self._end();
        let described = std::mem::replace(&mut self.described, Described::anywhere());
        self.episode = Some(Episode::of(timeline, described, &self.buffers.attached(py)));
    }

    #[inline]
    fn result(&self, py: Python, is_over: bool) -> PyResult<Py<PyTuple>> {
        let result = self.results[usize::from(is_over)].bind(py);
        if !self.copies {
            return Ok(result.clone().unbind());
        }
        let arrays = result.get_item(0)?.try_iter()?;
        let copies =
            arrays.map(|array| array?.call_method0(pyo3::intern!(py, "copy"))).collect::<PyResult<Vec<_>>>()?;
        Ok((PyTuple::new(py, copies)?, is_over).into_pyobject(py)?.unbind())
    }
}

fn results_for(observations: &Bound<PyTuple>) -> PyResult<[Py<PyTuple>; 2]> {
    let result = |is_over: bool| (observations, is_over).into_pyobject(observations.py()).map(Bound::unbind);
    Ok([result(false)?, result(true)?])
}

fn seeds_of((game, display, levels): (u64, u64, u64)) -> Seeds {
    Seeds { game, display, levels }
}

pub(crate) fn crashed(crash: Crash) -> PyErr {
    PyRuntimeError::new_err(crash.to_string())
}
