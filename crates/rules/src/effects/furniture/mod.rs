//! Fountains, forges, sinks and thrones.

mod drains;
mod forges;
mod fountains;
mod plumbing;
mod thrones;
