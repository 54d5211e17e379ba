//! Applying an item: which can be, and the one that does each job.

mod animals;
mod candelabrum;
mod crystal_ball;
mod digging;
mod grooming;
mod hindrances;
mod lights;
mod music;
mod noise;
mod optics;
mod provisions;
mod reach;
mod snares;
mod stethoscope;
mod stones;
mod tunes;
mod unicorn_horn;
mod whip;

pub(super) use animals::unsaddle;
pub(super) use digging::go_on_digging;
pub(crate) use digging::{dig_down_unasked, dig_instead, dig_unasked};
pub(super) use grooming::{go_on_wiping, wipe};
pub(crate) use optics::flash;
pub(super) use provisions::{empty_bag_of_tricks, empty_horn_of_plenty};
pub(super) use snares::go_on_setting;
pub(crate) use unicorn_horn::use_own_horn;

use super::{containers, dress};
use crate::commands::locks::{padlock_for, try_on_padlock, use_lock_tool};
use crate::prelude::*;

pub(super) fn apply(game: &mut Game) -> Outcome {
    game.require_bearable_load()?;
    let item = ItemPrompt::new("use or apply", &suits).ask(game)?.item;
    if !game.handle(item) {
        return Ok(Time::Spent);
    }
    let outcome = try_on_padlock(game, item).unwrap_or_else(|| put_to_use(game, item));
    if outcome.is_ok() && game.exists(item) {
        game.let_speak(item);
    }
    outcome
}

pub(super) fn put_to_use(game: &mut Game, item: ItemId) -> Outcome {
    if game.def(item).zap.is_some() && game.def(item).class == ItemClass::Wand {
        return crate::commands::magic::break_wand(game, item);
    }
    if game.def(item).tool.is_none() && allows_focus(game.def(item)) {
        return super::weapons::toggle_focus(game, item);
    }
    let Some(tool) = game.def(item).tool else { return game.refuse("Sorry, I don't know how to use that.") };
    if let Some(reason) = hindrances::reason_against(game, item, tool) {
        game.say(reason);
        return if hindrances::wastes_time(tool) { Ok(Time::Spent) } else { Err(Cancelled) };
    }
    match tool {
        Tool::Container => containers::rummage(game, item),
        Tool::Marker => crate::commands::magic::write_with_marker(game, item),
        Tool::BagOfTricks => provisions::use_bag_of_tricks(game, item),
        Tool::GrayStone => stones::rub_on(game, item).or(Ok(Time::Spent)),
        Tool::LockTool => use_lock_tool(game, item),
        Tool::Stethoscope => stethoscope::listen(game, item),
        Tool::Eyewear if game[item].is_worn() => dress::doff(game, item),
        Tool::Eyewear => dress::don(game, item),
        Tool::Towel => grooming::use_towel(game, item),
        Tool::Light => lights::toggle(game, item),
        Tool::Candelabrum => candelabrum::toggle(game, item),
        Tool::Camera => optics::take_picture(game, item),
        Tool::Mirror => optics::hold_up_mirror(game, item),
        Tool::CrystalBall => crystal_ball::gaze(game, item),
        Tool::Whistle => noise::blow_whistle(game, item),
        Tool::MagicWhistle => noise::blow_magic_whistle(game, item),
        Tool::Bell => noise::ring_bell(game, item),
        Tool::BellOfOpening => noise::ring_bell_of_opening(game, item),
        Tool::Instrument(music) => music::play(game, item, music),
        Tool::TinOpener => provisions::use_tin_opener(game, item),
        Tool::TinningKit => provisions::use_tinning_kit(game, item),
        Tool::Grease => grooming::use_grease(game, item),
        Tool::HornOfPlenty => provisions::use_horn_of_plenty(game, item),
        Tool::UnicornHorn => unicorn_horn::use_horn(game, item),
        Tool::CreamPie => grooming::use_cream_pie(game, item),
        Tool::Leash => animals::use_leash(game, item),
        Tool::Saddle => animals::use_saddle(game, item),
        Tool::Figurine => animals::use_figurine(game, item),
        Tool::LandMine | Tool::BearTrap => snares::set_trap(game, item),
        Tool::Pick | Tool::Axe => in_hand(game, item, "swing", digging::swing),
        Tool::Whip => in_hand(game, item, "lash", whip::crack),
        Tool::Hook => in_hand(game, item, "cast", reach::cast_hook),
        Tool::Polearm => in_hand(game, item, "swing", reach::thrust),
        Tool::FireSelector => {
            game.switch_fire_mode(item);
            Ok(Time::Spent)
        }
        Tool::Fuse => game.arm_in_hand(item),
    }
}

pub(super) fn can_be_rubbed(world: &World, item: ItemId) -> Suits {
    match world.def(item) {
        def if def.class == ItemClass::Gem && world.appearance(world[item].kind) == Some("gray") => Suits::Well,
        def if def.class == ItemClass::Gem => suits(world, item),
        def => Suits::only_if(def.is(ItemTrait::Lamp)),
    }
}

pub(super) fn rub(game: &mut Game) -> Outcome {
    let item = ItemPrompt::new("rub", &can_be_rubbed).ask(game)?.item;
    if game.def(item).class == ItemClass::Gem {
        return put_to_use(game, item);
    }
    in_hand(game, item, "rub", lights::rub)
}

/// Wields a tool and uses it. The wielding takes time even if nothing more is done.
fn in_hand(game: &mut Game, tool: ItemId, verb: &str, work: fn(&mut Game, ItemId) -> Outcome) -> Outcome {
    let was_in_hand = game.wielded(HERO) == Some(tool);
    if !game.ready_to_hand(tool, verb) {
        return Err(Cancelled);
    }
    work(game, tool).or(if was_in_hand { Err(Cancelled) } else { Ok(Time::Spent) })
}

fn allows_focus(def: &ItemDef) -> bool {
    def.weapon.as_ref().is_some_and(|stats| stats.expert.contains(ExpertTrait::FocusFire))
}

fn hit_oneself(game: &mut Game, tool: ItemId) {
    let damage = game.rng.die(2) + game.strength_damage() + i32::from(game[tool].enchantment);
    let own = if game[HERO].gender == Gender::Female { "her own" } else { "his own" };
    game.batter(HERO, damage.max(1), &Blame::killed_by(format!("{own} {}", game.def(tool).name)));
}

/// Oil is listed only once it is known, so that the list gives nothing away.
pub(super) fn suits(world: &World, item: ItemId) -> Suits {
    let (def, kind) = (world.def(item), world[item].kind);
    let is_listed = match def.class {
        ItemClass::Tool | ItemClass::Wand => true,
        ItemClass::Weapon => def.tool.is_some() || allows_focus(def) || padlock_for(world, item).is_some(),
        ItemClass::Gem if world.appearance(kind) == Some("gray") => may_be_touchstone(world, item),
        ItemClass::Potion if !world.knows_kind(kind) => return Suits::Quietly,
        ItemClass::Armor | ItemClass::Ring | ItemClass::Amulet | ItemClass::Scroll
            if def.tool.is_none() && !allows_focus(def) && padlock_for(world, item).is_none() =>
        {
            return Suits::Not;
        }
        _ => def.tool.is_some() && world.knows_kind(kind),
    };
    if is_listed { Suits::Well } else { Suits::IfInsisted }
}

fn may_be_touchstone(world: &World, stone: ItemId) -> bool {
    let kind = world[stone].kind;
    kind == ItemKind::TOUCHSTONE
        || !world[stone].known.contains(Known::Appearance)
        || !world.knows_kind(kind) && !world.knows_kind(ItemKind::TOUCHSTONE)
}

/// Returns whether there was a charge to spend.
fn spend_charge(game: &mut Game, tool: ItemId) -> bool {
    game.charge_for_use(tool);
    drain_charge(game, tool)
}

/// The same, with no fee.
fn drain_charge(game: &mut Game, tool: ItemId) -> bool {
    let is_charged = game[tool].enchantment > 0;
    game[tool].enchantment -= i8::from(is_charged);
    is_charged
}
