//! Recordings, replayed into Python's arrays.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use luckstone_ttyrec::{Damage, Size, Version};
use pyo3::buffer::{Element, PyBuffer};
use pyo3::exceptions::{PyOSError, PyValueError};
use pyo3::prelude::*;

/// How many cells are replayed without the GIL before they are copied out, which bounds the memory for them.
const CELLS_AT_ONCE: usize = 1 << 19;

/// Symbols, colours, cursors, times, keys and scores.
type Arrays = (PyBuffer<u8>, PyBuffer<i8>, PyBuffer<i16>, PyBuffer<i64>, PyBuffer<u8>, PyBuffer<i32>);

#[pyclass(module = "luckstone._core")]
pub(crate) struct Replay {
    replay: luckstone_ttyrec::Replay<File>,
    cells: usize,
    path: PathBuf,
}

#[pymethods]
impl Replay {
    #[new]
    fn new(has_channels: bool, shown: (usize, usize), terminal: (usize, usize)) -> PyResult<Self> {
        let version = if has_channels { Version::Channelled } else { Version::Plain };
        let size = |(rows, columns)| Size { rows, columns };
        let replay = luckstone_ttyrec::Replay::new(version, size(shown), size(terminal))
            .map_err(|error| PyValueError::new_err(error.to_string()))?;
        Ok(Self { replay, cells: shown.0 * shown.1, path: PathBuf::new() })
    }

    fn load(&mut self, py: Python, path: PathBuf) -> PyResult<()> {
        self.replay.load(py.detach(|| File::open(&path)).map_err(|error| naming(py, error, &path))?);
        self.path = path;
        Ok(())
    }

    /// Returns how many samples were written, and what is wrong with the recording, if that stopped it.
    fn fill(&mut self, py: Python, arrays: Arrays) -> PyResult<(usize, Option<String>)> {
        let (symbols, colors, cursors, microseconds, keys, scores) = arrays;
        let mut filled = 0;
        loop {
            let wanted = (microseconds.item_count() - filled).min(CELLS_AT_ONCE.div_ceil(self.cells));
            let (samples, damage) = py.detach(|| self.replay.read(wanted));
            write(py, &symbols, filled * self.cells, &samples.symbols)?;
            write(py, &colors, filled * self.cells, &samples.colors)?;
            write(py, &cursors, filled * 2, &samples.cursors)?;
            write(py, &microseconds, filled, &samples.microseconds)?;
            write(py, &keys, filled, &samples.keys)?;
            write(py, &scores, filled, &samples.scores)?;
            filled += samples.count();
            if let Some(Damage::Unreadable(error)) = damage {
                return Err(naming(py, error, &self.path));
            }
            if samples.count() < wanted || filled == microseconds.item_count() {
                return Ok((filled, damage.map(|damage| damage.to_string())));
            }
            py.check_signals()?;
        }
    }
}

fn write<T: Element>(py: Python, array: &PyBuffer<T>, start: usize, values: &[T]) -> PyResult<()> {
    let cells = array.as_mut_slice(py).and_then(|cells| cells.get(start..start + values.len()));
    let cells = cells.ok_or_else(|| PyValueError::new_err("An array is too short, read-only or not contiguous."))?;
    cells.iter().zip(values).for_each(|(cell, &value)| cell.set(value));
    Ok(())
}

/// The error that Python's own `open` would raise.
fn naming(py: Python, error: io::Error, path: &Path) -> PyErr {
    let Some(number) = error.raw_os_error() else { return error.into() };
    match py.import("os").and_then(|os| os.call_method1("strerror", (number,))) {
        Ok(reason) => PyOSError::new_err((number, reason.unbind(), path.as_os_str().to_owned())),
        Err(error) => error,
    }
}
