//! The options that the rules heed.

use super::Row;
use crate::options::values;

pub(super) const ROWS: &[Row] = &[
    Row::switch("autoopen", "walk into a door to open it", |o| &mut o.settings.autoopen),
    Row::switch("autopickup", "pick up what you step on", |o| &mut o.settings.autopickup),
    Row::value(
        "pickup_types",
        "symbols such as $?!, or all",
        "the classes that autopickup takes",
        |o, text| values::pickup_types(&mut o.settings, text),
        |o| values::show_pickup_types(&o.settings),
    ),
    Row::switch("pickup_thrown", "autopickup also takes what you threw", |o| &mut o.settings.pickup_thrown),
    Row::value(
        "pile_limit",
        "a number, or 0 for no limit",
        "a pile this large is not listed",
        |o, text| values::pile_limit(&mut o.settings, text),
        |o| (o.settings.pile_limit % u8::MAX).to_string(),
    ),
    Row::switch("confirm", "ask before attacking the peaceful", |o| &mut o.settings.confirm),
    Row::switch("safe_pet", "swap places with a pet, not attack it", |o| &mut o.settings.safe_pet),
    Row::switch("mention_walls", "say when you walk into a wall", |o| &mut o.settings.mention_walls),
    Row::switch("verbose", "give the longer messages", |o| &mut o.settings.verbose),
    Row::value(
        "fruit",
        "a name",
        "what slime molds are called",
        |o, text| values::text(text).map(|fruit| o.settings.fruit = fruit),
        |o| o.settings.fruit.clone(),
    ),
    Row::value(
        "disclose",
        "each of iavgco after one of +-yn",
        "which lists to show or offer at the end",
        |o, text| values::disclose(&mut o.settings.disclose, text),
        |o| values::show_disclose(&o.settings.disclose),
    ),
    Row::switch("tombstone", "draw a tombstone", |o| &mut o.settings.tombstone),
];
