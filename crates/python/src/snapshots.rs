//! Snapshots never change, so a copy of one is itself. Only pickling turns them into bytes.

use luckstone_env::batch::Moment;
use luckstone_store::SaveError;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyType};

type Reduced<'py> = (Bound<'py, PyType>, (Vec<u8>,));

/// An episode at one step. It can be restored any number of times, in any environment, and pickled.
#[pyclass(frozen, module = "luckstone")]
pub(crate) struct Snapshot(pub(crate) Moment);

#[pymethods]
impl Snapshot {
    #[new]
    fn from_bytes(data: &[u8]) -> PyResult<Self> {
        Moment::from_bytes(data).map(Self).map_err(unusable)
    }

    fn __bytes__(&self) -> PyResult<Vec<u8>> {
        self.0.to_bytes().map_err(unusable)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Reduced<'py>> {
        Ok((py.get_type::<Self>(), (self.__bytes__()?,)))
    }

    fn __deepcopy__(this: Py<Self>, _memo: &Bound<PyAny>) -> Py<Self> {
        this
    }
}

/// A game of the mirror's. It is unpickled as bytes, which only a game with the same options can read.
#[pyclass(frozen, module = "luckstone._core")]
pub(crate) struct GameSnapshot(pub(crate) luckstone_runner::Snapshot);

#[pymethods]
impl GameSnapshot {
    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Reduced<'py>> {
        Ok((py.get_type::<PyBytes>(), (self.0.to_bytes().map_err(unusable)?,)))
    }

    fn __deepcopy__(this: Py<Self>, _memo: &Bound<PyAny>) -> Py<Self> {
        this
    }
}

pub(crate) fn unusable(error: SaveError) -> PyErr {
    PyValueError::new_err(format!("snapshot: {error}"))
}
