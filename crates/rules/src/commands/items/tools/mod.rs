//! Applying an item: which can be, and the one that does each job.

mod grooming;
mod lights;
mod noise;
mod provisions;
mod stethoscope;
mod unicorn_horn;

pub(super) use provisions::empty_bag_of_tricks;

use super::{containers, dress, require_bearable_load};
use crate::commands::locks::use_lock_tool;
use crate::prelude::*;

pub(super) fn apply(game: &mut Game) -> Outcome {
    require_bearable_load(game)?;
    let item = ItemPrompt::new("use or apply", &suits).ask(game)?.item;
    let Some(tool) = game.def(item).tool else { return game.refuse("Sorry, I don't know how to use that.") };
    match tool {
        Tool::Container => containers::rummage(game, item),
        Tool::BagOfTricks => provisions::use_bag_of_tricks(game, item),
        Tool::LockTool => use_lock_tool(game, item),
        Tool::Stethoscope => stethoscope::listen(game, item),
        Tool::Eyewear if game[item].is_worn() => dress::doff(game, item),
        Tool::Eyewear => dress::don(game, item),
        Tool::Towel => grooming::use_towel(game, item),
        Tool::Light => lights::toggle(game, item),
        Tool::Whistle => noise::blow_whistle(game, item),
        Tool::MagicWhistle => noise::blow_magic_whistle(game, item),
        Tool::Bell => noise::ring_bell(game, item),
        Tool::TinOpener => provisions::use_tin_opener(game, item),
        Tool::TinningKit => provisions::use_tinning_kit(game, item),
        Tool::Grease => grooming::use_grease(game, item),
        Tool::HornOfPlenty => provisions::use_horn_of_plenty(game, item),
        Tool::UnicornHorn => unicorn_horn::use_horn(game, item),
        Tool::CreamPie => grooming::use_cream_pie(game, item),
    }
}

/// Oil is listed only once it is known, so that the list gives nothing away.
fn suits(world: &World, item: ItemId) -> Suits {
    let (def, kind) = (world.def(item), world[item].kind);
    let is_listed = match def.class {
        ItemClass::Tool | ItemClass::Wand => true,
        ItemClass::Weapon => {
            def.weapon_use() == Some(WeaponUse::Polearm)
                || matches!(def.skill(), Some(Skill::PickAxe | Skill::Axe | Skill::Whip | Skill::Lance))
        }
        ItemClass::Gem => world.appearance(kind) == Some("gray"),
        _ => def.tool.is_some() && world.knows_kind(kind),
    };
    if is_listed { Suits::Well } else { Suits::IfInsisted }
}

/// Returns whether there was a charge to spend.
fn spend_charge(game: &mut Game, tool: ItemId) -> bool {
    let is_charged = game[tool].enchantment > 0;
    game[tool].enchantment -= i8::from(is_charged);
    is_charged
}
