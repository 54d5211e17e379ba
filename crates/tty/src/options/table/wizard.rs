//! The options that only wizard mode heeds.

use std::sync::Arc;

use super::Row;

pub(super) const ROWS: &[Row] = &[
    Row::directive(
        "WIZKIT",
        "a file",
        "start with the item that each of its lines names",
        |o, text| {
            o.wizard_kit = Some(text.to_owned()).filter(|path| !path.is_empty());
            Ok(())
        },
        |o| o.wizard_kit.clone().unwrap_or_default(),
    )
    .naming_a_path()
    .at_start(),
    Row::switch("wizweight", "lists give the weights of items", |o| &mut o.settings.shows_weights),
    Row::switch("monpolycontrol", "choose what monsters change into", |o| &mut o.settings.steers_shifting),
    Row::switch("sanity_check", "check the game's state after each command", |o| {
        &mut Arc::make_mut(&mut o.looks).reports_faults
    }),
];
