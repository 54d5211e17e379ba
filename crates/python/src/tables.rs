//! The content of the classic game, as plain Python values.

use luckstone_content::{Content, MonsterClass};
use luckstone_env::{Key, tables};
use luckstone_tty::FEATURES;
use pyo3::prelude::*;
use strum::IntoEnumIterator;

type Figures = Vec<(&'static str, i64)>;

/// Each key, with its shape and the name of its type.
#[pyfunction]
pub(crate) fn observations() -> Vec<(&'static str, Vec<usize>, &'static str)> {
    Key::iter().map(|key| (key.into(), key.shape().to_vec(), key.element().0)).collect()
}

/// Each species' name, colour and other figures.
#[pyfunction]
pub(crate) fn species() -> Vec<(&'static str, u8, Figures)> {
    let all = Content::classic().species.iter().map(|(_, species)| species);
    all.map(|species| (species.name.as_str(), species.color as u8, tables::species_figures(species).into())).collect()
}

/// Each kind's name, appearance and figures.
#[pyfunction]
pub(crate) fn items() -> Vec<(Option<&'static str>, Option<&'static str>, Figures)> {
    let all = Content::classic().items.iter();
    all.map(|(kind, def)| (tables::item_name(def), def.appearance.as_deref(), tables::item_figures(kind, def).into()))
        .collect()
}

/// Each feature's symbol, name and colour.
#[pyfunction]
pub(crate) fn features() -> Vec<(u8, &'static str, u8)> {
    FEATURES.iter().map(|&(symbol, name)| (symbol.letter, name, symbol.color as u8)).collect()
}

/// Each class's symbol and description.
#[pyfunction]
pub(crate) fn monster_classes() -> Vec<(char, &'static str)> {
    MonsterClass::iter().map(|class| (class.symbol(), class.description())).collect()
}
