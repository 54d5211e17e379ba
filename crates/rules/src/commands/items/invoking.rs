//! Calling on the power of an artifact.

use super::tools;
use crate::commands::disarming::{Touch, disarm};
use crate::prelude::*;

/// What asking too soon adds to an artifact's rest.
const PESTERING: Dice = Dice::new(3, 10);
const NOTHING_TO_DO: &str = "You feel a surge of power, but nothing seems to happen.";
const MOST_ENERGY: i32 = 120;
/// A boost smaller than this is rounded up to all that is missing.
const LEAST_ENERGY: i32 = 12;
const HEALED: [Property; 4] = [Property::Sick, Property::FoodPoisoned, Property::Sliming, Property::Blinded];

pub(super) fn invoke(game: &mut Game) -> Outcome {
    let item = ItemPrompt::new("invoke", &suits).ask(game)?.item;
    if !game.handle(item) {
        return Ok(Time::Spent);
    }
    let Some((id, power)) = game[item].artifact.zip(game.artifact(item).and_then(|artifact| artifact.invoked)) else {
        if game.def(item).tool == Some(Tool::CrystalBall) {
            return tools::put_to_use(game, item);
        }
        game.say("Nothing happens.");
        return Ok(Time::Spent);
    };
    let state = game.artifacts.powers[id];
    if state.is_on {
        game.end_invocation(item);
    } else if state.ready_at > game.turn {
        game.say(format!("You feel that {} ignoring you.", game.the_item(item).does("are")));
        game.artifacts.powers[id].ready_at += game.rng.roll(PESTERING) as Turn;
    } else {
        unleash(game, item, power)?;
        if !game.artifacts.powers[id].is_on {
            game.rest_power(id);
        }
    }
    Ok(Time::Spent)
}

/// Lamps and mirrors are listed too, so that the list gives nothing away.
pub(super) fn suits(world: &World, item: ItemId) -> Suits {
    let is_listed = match world[item].kind {
        ItemKind::CRYSTAL_BALL | ItemKind::MIRROR | ItemKind::MAGIC_LAMP => true,
        ItemKind::OIL_LAMP => !world.knows_kind(ItemKind::OIL_LAMP),
        ItemKind::CHEAP_PLASTIC_IMITATION_OF_THE_AMULET_OF_YENDOR => !world[item].known.contains(Known::Enchantment),
        _ => world[item].artifact.is_some() || world.def(item).is(ItemTrait::Unique),
    };
    if is_listed { Suits::Well } else { Suits::Quietly }
}

/// Backing out costs the artifact nothing.
fn unleash(game: &mut Game, item: ItemId, power: Invocation) -> Result<(), Cancelled> {
    match power {
        Invocation::Toggle(_) => game.switch_power(item, true),
        Invocation::Heal => heal(game),
        Invocation::Energize => energize(game),
        Invocation::Enlighten => game.enlighten(),
        Invocation::Ammunition(kind) => conjure(game, item, kind),
        Invocation::Untrap => _ = disarm(game, Touch::Sure)?,
        Invocation::Charge => charge(game, item)?,
        Invocation::LevelTeleport => game.level_teleport(HERO),
        Invocation::Portal => open_portal(game),
        Invocation::Transmute => transmute(game, item),
    }
    Ok(())
}

fn heal(game: &mut Game) {
    let amount = (game[HERO].max_hp + 1 - game[HERO].hp) / 2;
    let smeared = game.smear_left() as i32;
    let left_over = |ailment| if ailment == Property::Blinded { smeared } else { 0 };
    let ailments: Vec<_> =
        HEALED.into_iter().filter(|&it| game[HERO].properties.turns_left(it) > left_over(it)).collect();
    game.say(if amount > 0 || !ailments.is_empty() { "You feel better." } else { NOTHING_TO_DO });
    game.heal(HERO, amount);
    ailments.into_iter().for_each(|ailment| game.set_timeout(HERO, ailment, left_over(ailment)));
}

fn energize(game: &mut Game) {
    let missing = game.hero.max_energy - game.hero.energy;
    let half = (missing + 1) / 2;
    game.hero.energy += if half < LEAST_ENERGY { missing } else { half.min(MOST_ENERGY) };
    game.say(if missing > 0 { "You feel re-energized." } else { NOTHING_TO_DO });
}

/// The ammunition is as blessed or as cursed as the bow.
fn conjure(game: &mut Game, bow: ItemId, kind: ItemKind) {
    let (ammunition, bow) = (game.new_item(kind), game[bow]);
    let rolled = game[ammunition].enchantment;
    let (enchantment, more) = match bow.sanctity {
        Sanctity::Blessed => (rolled.max(0), game.rng.die(10)),
        Sanctity::Uncursed => (rolled, game.rng.die(5)),
        Sanctity::Cursed => (rolled.min(0), 0),
    };
    let stacks = game.def(ammunition).is(ItemTrait::Stacks);
    let made = &mut game[ammunition];
    (made.sanctity, made.enchantment, made.known) = (bow.sanctity, enchantment, bow.known & Known::Sanctity);
    made.quantity += if stacks { more as u32 } else { 0 };
    game.hold_or_drop(ammunition);
}

/// Only a hero of the artifact's own role gets the good of its blessing.
fn charge(game: &mut Game, card: ItemId) -> Result<(), Cancelled> {
    let is_own = game.artifact(card).is_some_and(|it| it.role.is_none() || game.is_for_heros_role(it));
    let sanctity = if game[card].is_blessed() && !is_own { Sanctity::Uncursed } else { game[card].sanctity };
    let item = game.ask_what_to_charge()?;
    game.recharge(item, sanctity);
    Ok(())
}

/// Nothing shudders away; gold, and a container that holds anything, are left alone.
fn transmute(game: &mut Game, chest: ItemId) {
    let mut has_changed = false;
    for item in game.contents(chest).collect::<Vec<_>>() {
        let is_exempt = game.def(item).class == ItemClass::Coin || game.contents(item).next().is_some();
        if !is_exempt && !game.resists_polymorph(item) {
            game.polymorph_item(item);
            has_changed = true;
        }
    }
    game.say(if has_changed { "Something shifts and settles inside it." } else { NOTHING_TO_DO });
}

/// Lower for a level that a portal prefers: the first of a branch that is wholly below, or else the furthest into it.
fn portal_rank(world: &World, level: LevelId) -> i32 {
    let extent = world.dungeon.extent(level.branch);
    let levels_in = i32::from(level.number.abs_diff(extent.entry.number));
    if extent.top >= world.depth() { levels_in } else { -levels_in }
}

/// To a level that the hero has seen of another branch.
fn open_portal(game: &mut Game) {
    let here = game.level.id;
    let mut seen: Vec<LevelId> = game.other_levels.keys().copied().chain([here]).collect();
    seen.sort_by_key(|&level| (level.branch, portal_rank(game, level)));
    seen.dedup_by_key(|level| level.branch);
    let mut offer = Offer::titled("Open a portal to which dungeon?");
    seen.iter().for_each(|&level| offer.entry(None, capitalized(&game.content.branches[level.branch].name), level));
    let chosen = if seen.len() > 1 { offer.pick_at_most_one(game).unwrap_or(None) } else { Some((here, None)) };
    match chosen {
        None => game.say(NOTHING_TO_DO),
        Some((level, _))
            if level.branch == here.branch
                || game.bears_the_amulet()
                || game.is_here(LevelTrait::Endgame)
                || game.is_held_by_pet() =>
        {
            game.say("You feel very disoriented for a moment.");
        }
        Some((level, _)) => {
            game.say(game.seen_or("You are surrounded by a shimmering sphere!", "You feel weightless for a moment."));
            game.go_to_level(level, Arrival::Teleport);
        }
    }
}
