//! `luckstone._core`: the compiled part of the Python package.

mod buffers;
mod game;
mod replay;
mod tables;

#[pyo3::pymodule]
mod _core {
    #[pymodule_export]
    use crate::game::Game;
    #[pymodule_export]
    use crate::replay::Replay;
    #[pymodule_export]
    use crate::tables::{features, items, monster_classes, observations, species};

    /// The text of a level file, however it was saved.
    #[pyo3::pyfunction]
    fn read_level(path: std::path::PathBuf) -> pyo3::PyResult<String> {
        luckstone_des::read_file(&path).map_err(|error| pyo3::exceptions::PyValueError::new_err(error.to_string()))
    }

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
