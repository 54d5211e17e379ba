//! `luckstone._core`: the compiled part of the Python package.

mod buffers;
mod game;
mod tables;

#[pyo3::pymodule]
mod _core {
    #[pymodule_export]
    use crate::game::Game;
    #[pymodule_export]
    use crate::tables::{features, items, monster_classes, observations, species};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
