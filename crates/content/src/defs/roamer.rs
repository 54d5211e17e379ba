//! Tables of the random monsters that a place has.

use serde::Deserialize;

use super::MonsterClass;
use crate::ids::SpeciesId;

/// One line of such a table. One that names nothing leaves the monster to the odds that hold without the table.
#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Roamer {
    /// Its odds among the lines beside it, instead of 1.
    pub weight: Option<u16>,
    /// It is left out of the draw while the level is being made.
    pub later: bool,
    pub species: Option<SpeciesId>,
    /// A random member of the class.
    pub class: Option<MonsterClass>,
    pub one_of: Vec<Roamer>,
    /// Drawn instead if what the line names is extinct or genocided.
    pub otherwise: Option<Box<Roamer>>,
}
