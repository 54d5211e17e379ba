//! The level language, and the levels that are written in it.

mod errors;
mod first;
mod joinery;
mod language;
mod shipped;

use std::sync::Arc;

use luckstone_content::Content;
use luckstone_world::{OwnLevels, Settings, World};

/// What a level makes, or why it is refused.
fn try_build(seed: u64, text: &str) -> Result<World, String> {
    try_build_in(Content::classic(), seed, text)
}

pub(crate) fn try_build_in(content: &'static Content, seed: u64, text: &str) -> Result<World, String> {
    let mut own = OwnLevels::default();
    let name = luckstone_des::add_file(&mut own, content, "test.des", text).map_err(|error| error.to_string())?;
    let world =
        luckstone_rules::preview(content, &Settings { own_levels: Arc::new(own), ..Settings::default() }, &name, seed)?;
    world.check_invariants().unwrap();
    Ok(world)
}

/// Statements in a bare hall of 21 by 9 squares, whose corner is (1,1) of the level.
pub(crate) fn in_hall(statements: &str) -> String {
    format!(
        "MAZE: \"hall\", ' '\nGEOMETRY: (0,1)\nMAP\n{}ENDMAP\nMINERALIZE: 0, 0, 0, 0\nNON_DIGGABLE: (0,0,78,20)\n{statements}",
        format!("{}\n", ".".repeat(21)).repeat(9)
    )
}
