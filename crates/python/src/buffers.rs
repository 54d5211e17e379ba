//! Python's arrays, written in place.

use std::cell::Cell;

use enum_map::EnumMap;
use luckstone_env::{Arrays, Key};
use pyo3::buffer::PyBuffer;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyDict;

#[derive(Default)]
pub(crate) struct Buffers(EnumMap<Key, Option<PyBuffer<u8>>>);

impl Buffers {
    /// From the bytes of each array, by its key.
    pub(crate) fn new(arrays: &Bound<PyDict>) -> PyResult<Self> {
        let mut buffers = Self::default();
        for (name, array) in arrays {
            let name: String = name.extract()?;
            let key: Key = name.parse().map_err(|_| PyValueError::new_err(format!("Unknown observation '{name}'")))?;
            let buffer = PyBuffer::get(&array)?;
            if buffer.as_mut_slice(arrays.py()).map(<[_]>::len) != Some(key.size_in_bytes()) {
                let size = key.size_in_bytes();
                return Err(PyValueError::new_err(format!("'{name}' needs {size} writable, contiguous bytes")));
            }
            buffers.0[key] = Some(buffer);
        }
        Ok(buffers)
    }

    #[inline]
    pub(crate) fn attached<'a>(&'a self, py: Python<'a>) -> impl Arrays {
        Attached { buffers: self, py }
    }
}

struct Attached<'a> {
    buffers: &'a Buffers,
    py: Python<'a>,
}

impl Arrays for Attached<'_> {
    #[inline]
    fn get(&self, key: Key) -> &[Cell<u8>] {
        self.buffers.0[key].as_ref().and_then(|buffer| buffer.as_mut_slice(self.py)).unwrap_or_default()
    }
}
