//! Fountains, sinks and thrones.

mod drains;
mod fountains;
mod plumbing;
mod thrones;
