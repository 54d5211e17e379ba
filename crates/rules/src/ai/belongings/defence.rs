//! What a monster does about its ailments and its wounds.

use super::{can_read, escapes, has_a_post, zap_of};
use crate::create::Spawn;
use crate::effects::army::heeds_bugles;
use crate::effects::potions::Clue;
use crate::prelude::*;

/// Below this many hit points any wound is a worry.
const FRAIL: i32 = 10;
/// How near a comrade must be for a bugler to think of it.
const COMRADES_WITHIN: i8 = 3;
/// How often, having found a remedy, it stops going through its pack at each thing that follows.
const SETTLES: Chance = Chance::one_in(3);
const FUMBLES_TIN: Chance = Chance::one_in(3);
const AILMENTS: Properties = enumset::enum_set!(Property::Confused | Property::Stunned | Property::Blinded);

/// Best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Remedy {
    Digging,
    TeleportWand,
    TeleportScroll,
    FullHealing,
    ExtraHealing,
    SummoningWand,
    Healing,
    SummoningScroll,
}

impl Remedy {
    pub(super) fn of(world: &World, monster: Actor, item: ItemId) -> Option<Self> {
        let (def, species) = (world.def(item), world.species(monster));
        Some(match (zap_of(world, item), def.script, def.draught) {
            (Some(Zap::Dig), ..) if !species.is(Trait::Floats) => Self::Digging,
            (Some(Zap::Beam(Beam::Teleport)), ..) => Self::TeleportWand,
            (Some(Zap::CreateMonster), ..) => Self::SummoningWand,
            (_, Some(Script::Teleport), _) => Self::TeleportScroll,
            (_, Some(Script::CreateMonster), _) => Self::SummoningScroll,
            (.., Some(draught)) if species.does(Harm::Pestilence) => {
                return (draught == Draught::Sickness).then_some(Self::FullHealing);
            }
            (.., Some(Draught::Heal { potency: Potency::Full, .. })) => Self::FullHealing,
            (.., Some(Draught::Heal { potency: Potency::Extra, .. })) => Self::ExtraHealing,
            (.., Some(Draught::Heal { potency: Potency::Plain, .. })) => Self::Healing,
            _ => return None,
        })
    }

    fn is_healing(self) -> bool {
        matches!(self, Self::FullHealing | Self::ExtraHealing | Self::Healing)
    }

    fn is_open_to(self, world: &World, monster: Actor) -> bool {
        match self {
            Self::Digging => !has_a_post(world, monster) && escapes::can_dig_out(world, monster),
            Self::TeleportWand | Self::TeleportScroll if escapes::knows_it_cannot_teleport(world, monster) => false,
            Self::TeleportWand if world[monster].keeper.is_some() => {
                world.shop_kept_by(monster).is_none_or(|shop| world.attendant_of(shop).is_none())
            }
            Self::TeleportWand => !has_a_post(world, monster),
            Self::TeleportScroll => !has_a_post(world, monster) && can_read(world, monster),
            Self::FullHealing | Self::ExtraHealing | Self::Healing | Self::SummoningWand | Self::SummoningScroll => {
                true
            }
        }
    }
}

#[inline]
pub(super) fn defend(game: &mut Game, monster: Actor) -> Time {
    let is_ailing = !game[monster].properties.active().is_disjoint(AILMENTS);
    let has_acted =
        is_ailing && treat_ailment(game, monster) || is_in_danger(game, monster) && save_itself(game, monster);
    if has_acted { Time::Spent } else { Time::Free }
}

/// The greater the hero, the sooner a monster takes fright.
#[inline]
fn is_in_danger(world: &World, monster: Actor) -> bool {
    let Creature { hp, max_hp, .. } = world[monster];
    let fraction = || match world.hero_level() {
        ..10 => 5,
        10..14 => 4,
        _ => 3,
    };
    hp < max_hp && (hp < FRAIL || hp * fraction() < max_hp)
}

/// Returns whether it had something to try.
fn treat_ailment(game: &mut Game, monster: Actor) -> bool {
    let (has_hands, is_blind) = (game.species(monster).has_hands(), game.is_blind(monster));
    let is_horn = |item: ItemId| game.def(item).tool == Some(Tool::UnicornHorn) && !game[item].is_cursed();
    if game.is_unicorn(monster) {
        game.report(monster, |unicorn| format!("The tip of {} horn glows!", unicorn.possessive()));
    } else if has_hands && game.pack(monster).any(is_horn) {
        game.report(monster, |monster| format!("{monster} uses a unicorn horn!"));
    } else {
        return eat_lizard(game, monster) || is_blind && has_hands && heal(game, monster);
    }
    if is_blind {
        game.restore_sight(monster)
    } else {
        game.steady(monster)
    }
    true
}

fn eat_lizard(game: &mut Game, monster: Actor) -> bool {
    let is_reeling = game.has(monster, Property::Confused) || game.has(monster, Property::Stunned);
    let lizards = game.pack(monster).filter(|&item| is_reeling && game.is_steadying(monster, item));
    let Some(lizard) = lizards.min_by_key(|&item| game[item].kind == ItemKind::TIN) else { return false };
    let is_eaten = game[lizard].kind != ItemKind::TIN || !game.rng.happens(FUMBLES_TIN);
    if is_eaten {
        game.take_antidote(monster, lizard, monster);
    }
    is_eaten
}

/// Drinks the best healing that it has, and returns whether it had any.
fn heal(game: &mut Game, monster: Actor) -> bool {
    let remedies = game.pack(monster).filter_map(|item| Some((Remedy::of(game, monster, item)?, item)));
    let best = remedies.filter(|(remedy, _)| remedy.is_healing()).min_by_key(|&(remedy, _)| remedy);
    best.inspect(|&(_, potion)| drink_healing(game, monster, potion)).is_some()
}

/// One at peace only heals. Any other rallies its comrades, or takes a way out, before it turns to magic.
fn save_itself(game: &mut Game, monster: Actor) -> bool {
    let has_hands = game.species(monster).has_hands();
    if !game[monster].is_hostile() {
        return has_hands && heal(game, monster);
    }
    if has_hands && sound_alarm(game, monster) || escapes::take_way_out(game, monster) {
        return true;
    }
    let Some((remedy, item)) = has_hands.then(|| rummage(game, monster)).flatten() else { return false };
    match remedy {
        Remedy::Digging => escapes::dig_out(game, monster, item),
        Remedy::TeleportWand => escapes::zap_away(game, monster, item),
        Remedy::TeleportScroll => escapes::read_away(game, monster, item),
        Remedy::FullHealing | Remedy::ExtraHealing | Remedy::Healing => drink_healing(game, monster, item),
        Remedy::SummoningWand => zap_up_help(game, monster, item),
        Remedy::SummoningScroll => {
            let (scroll, reading) = game.read_aloud(monster, item);
            let clue = game.call_up_monsters(monster, reading);
            if clue == Clue::Plain { game.discover(game[scroll].kind) } else { game.offer_to_call(scroll) }
        }
    }
    true
}

/// The best remedy among those that it comes to before it gives up looking.
fn rummage(game: &mut Game, monster: Actor) -> Option<(Remedy, ItemId)> {
    let remedy_in =
        |game: &Game, item| Remedy::of(game, monster, item).filter(|remedy| remedy.is_open_to(game, monster));
    let first = game.pack(monster).position(|item| remedy_in(game, item).is_some())?;
    let size = game.pack(monster).count();
    let further = (first + 1..size).take_while(|_| !game.rng.happens(SETTLES)).count();
    let seen = game.pack(monster).skip(first).take(1 + further);
    seen.filter_map(|item| Some((remedy_in(game, item)?, item))).min_by_key(|&(remedy, _)| remedy)
}

/// A soldier with a bugle plays it when a comrade nearby is asleep, held fast or running. Returns whether it did.
fn sound_alarm(game: &mut Game, monster: Actor) -> bool {
    let is_bugle = |&item: &ItemId| game.def(item).tool == Some(Tool::Instrument(Music::Bugle));
    let Some(bugle) = heeds_bugles(game.species(monster)).then(|| game.pack(monster).find(is_bugle)).flatten() else {
        return false;
    };
    let is_unready = |other: Actor| {
        other != monster
            && heeds_bugles(game.species(other))
            && (game[other].is_inert() || game[other].is(Status::Fleeing))
    };
    if !Rect::around(game[monster].pos, COMRADES_WITHIN)
        .squares()
        .filter_map(|pos| game.monster_at(pos))
        .any(is_unready)
    {
        return false;
    }
    let name = game.show_item(monster, bugle);
    if !game.report(monster, |monster| format!("{monster} plays {name}!")) {
        game.hear("a bugle playing reveille!");
    }
    game.sound_reveille(monster);
    true
}

/// A curse does not keep a monster from growing, and sickness is full healing to one that thrives on it.
fn drink_healing(game: &mut Game, monster: Actor, stack: ItemId) {
    let Some(potion) = game.swig(monster, stack) else { return };
    let is_healing = |draught: &Draught| matches!(draught, Draught::Heal { .. });
    let draught =
        game.def(potion).draught.filter(is_healing).or(game.content.items[ItemKind::POTION_OF_FULL_HEALING].draught);
    let Some(Draught::Heal { amount, growth, potency }) = draught else { return };
    let sanctity = game[potion].sanctity;
    let amount = game.roll_by_blessing(amount, sanctity);
    if game[monster].hp + amount > game[monster].max_hp {
        let growth = i32::from(growth[(sanctity as usize).max(Sanctity::Uncursed as usize)]);
        game[monster].max_hp += growth;
        game[monster].hp = game[monster].max_hp;
    }
    game.heal(monster, amount);
    if potency > Potency::Plain || sanctity != Sanctity::Cursed {
        game.restore_sight(monster);
    }
    let state = ["better", "much better", "completely healed"][potency as usize];
    game.report(monster, |monster| format!("{monster} looks {state}."));
    game.learn_by_watching(monster, potion);
}

fn zap_up_help(game: &mut Game, monster: Actor, wand: ItemId) {
    if game.wave(monster, wand)
        && let Some(help) = game.spawn(Spawn::random().at(game[monster].pos))
        && game.can_spot(help)
    {
        game.learn_by_watching(monster, wand);
    }
}
