//! `luckstone._core`: the compiled part of the Python package.

mod batch;
mod buffers;
mod game;
mod prompts;
mod replay;
mod snapshots;
mod tables;

/// It uses huge pages, and lets one thread free what another took without a lock: games move between threads.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[pyo3::pymodule]
mod _core {
    #[pymodule_export]
    use crate::batch::Batch;
    #[pymodule_export]
    use crate::game::Game;
    #[pymodule_export]
    use crate::replay::Replay;
    #[pymodule_export]
    use crate::snapshots::{GameSnapshot, Snapshot};
    #[pymodule_export]
    use crate::tables::{features, items, monster_classes, observations, species};

    /// The text of a level file, however it was saved.
    #[pyo3::pyfunction]
    fn read_level(path: std::path::PathBuf) -> pyo3::PyResult<String> {
        luckstone_des::read_file(&path).map_err(|error| pyo3::exceptions::PyValueError::new_err(error.to_string()))
    }

    /// The `luckstone` command. `library` is this module's file.
    #[pyo3::pyfunction]
    fn command(py: pyo3::Python, words: Vec<std::ffi::OsString>, library: std::path::PathBuf) -> u8 {
        py.detach(|| luckstone::main(words, &library))
    }

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
