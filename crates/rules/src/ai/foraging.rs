//! What wild monsters go out of their way for, and pick up.

use super::{arms, belongings};
use crate::effects::antidotes::has_wits;
use crate::effects::artifacts::dares_to_touch;
use crate::prelude::*;

pub(super) const SEARCH_RADIUS: i8 = 5;
const HUMAN_WEIGHT: i32 = 1450;
const FULL_LOAD: i32 = 1000;
const PEACEFUL_ONE_LOOKS: Chance = Chance::one_in(10);
const SHOPLIFTS: Chance = Chance::one_in(25);

/// A reason to take something. A monster takes one thing for each of its tastes at a time.
#[derive(Clone, Copy)]
enum Taste {
    Gold,
    Gear,
    Magic,
    Boulders,
    Gems,
    /// Whatever it has the wits to use.
    Useful,
}

impl Taste {
    const ALL: [Taste; 6] = [Taste::Gold, Taste::Gear, Taste::Magic, Taste::Boulders, Taste::Gems, Taste::Useful];

    /// The percent of its capacity from which a monster no longer indulges it.
    fn sated_at(self) -> i32 {
        match self {
            Taste::Gold => 95,
            Taste::Magic | Taste::Gems => 85,
            Taste::Gear | Taste::Useful => 75,
            Taste::Boulders => 50,
        }
    }

    fn fancies(self, game: &Game, monster: Actor, item: ItemId) -> bool {
        use ItemClass::*;
        let (species, class) = (game.species(monster), game.def(item).class);
        match self {
            Taste::Gold => class == Coin && species.is(Trait::LikesGold),
            Taste::Gear => {
                matches!(class, Weapon | Armor | Gem | Food)
                    && (species.is(Trait::Collects) || arms::uses_weapons(game, monster))
                    && (game[item].kind != ItemKind::CORPSE || species.class == MonsterClass::Nymph)
            }
            Taste::Magic => {
                matches!(class, Amulet | Potion | Scroll | Wand | Ring | Spellbook) && species.is(Trait::LikesMagic)
            }
            Taste::Boulders => {
                game[item].kind == ItemKind::BOULDER
                    && species.is(Trait::ThrowsRocks)
                    && !game.is_here(LevelTrait::Puzzle)
            }
            Taste::Gems => {
                let is_choosy = species.class == MonsterClass::Unicorn;
                class == Gem
                    && species.is(Trait::LikesGems)
                    && matches!((game.material(item), is_choosy), (Material::Gemstone, _) | (Material::Glass, false))
            }
            Taste::Useful => belongings::is_useful(game, monster, item),
        }
    }

    fn would_take(self, game: &Game, monster: Actor, item: ItemId) -> bool {
        // Those at peace leave all but gold alone, which spares the hero the temptation to rob them.
        self.fancies(game, monster, item)
            && !game[item].is(ItemState::Armed)
            && (game[monster].is_hostile() || matches!(self, Taste::Gold))
            && 100 * load(game, monster) < self.sated_at() * capacity(game.species(monster))
            && (matches!(self, Taste::Gold) || can_carry(game, monster, item))
    }
}

fn capacity(species: &Species) -> i32 {
    let by_build = match i32::from(species.weight) {
        0 => FULL_LOAD * species.size as i32 / Size::Medium as i32,
        ..=HUMAN_WEIGHT if species.is(Trait::Strong) => FULL_LOAD,
        weight => FULL_LOAD * weight / HUMAN_WEIGHT,
    };
    if species.is(Trait::Strong) { by_build } else { by_build / 2 }.max(1)
}

fn is_weightless_to(world: &World, monster: Actor, item: ItemId) -> bool {
    world[item].kind == ItemKind::BOULDER && world.species(monster).is(Trait::ThrowsRocks)
}

fn load(world: &World, monster: Actor) -> i32 {
    let felt = world.pack(monster).filter(|&item| !is_weightless_to(world, monster, item));
    felt.fold(0, |load, item| (load + world.weight(item)).min(i32::MAX / 1000))
}

pub(super) fn can_carry(game: &Game, monster: Actor, item: ItemId) -> bool {
    let species = game.species(monster);
    let is_rider = game[item].kind == ItemKind::CORPSE
        && game[item].species.is_some_and(|body| game.content.species[body].voice == Voice::Rider);
    let is_deadly = is_rider || game.is_petrifying(item) && !arms::can_touch_cockatrice(game, monster);
    let is_bearable = || match species.class {
        MonsterClass::Nymph => game.def(item).class != ItemClass::Rock,
        _ if is_weightless_to(game, monster, item) => true,
        _ => load(game, monster) + game.weight_of_some(item, handful(game, monster, item)) <= capacity(species),
    };
    !species.is(Trait::CannotCarry)
        && !is_deadly
        && !game.sears(item, monster)
        && dares_to_touch(game, monster, item)
        && !game.is_fetter(item)
        && is_bearable()
}

/// A monster without hands takes one of a stack, unless it can engulf it or it is a dragon's treasure.
fn handful(world: &World, monster: Actor, item: ItemId) -> u32 {
    let (species, is_treasure) =
        (world.species(monster), matches!(world.def(item).class, ItemClass::Coin | ItemClass::Gem));
    let takes_all = species.has_hands()
        || is_treasure && species.class == MonsterClass::Dragon
        || species.attack_by(Means::Engulf).is_some();
    if takes_all { world[item].quantity } else { 1 }
}

/// Whether a monster could get at what lies on a square.
pub(super) fn can_get_at(world: &World, monster: Actor, pos: Pos) -> bool {
    let species = world.species(monster);
    (!world.terrain(pos).is_water() || species.is(Trait::Swims))
        && (world.terrain(pos) != Terrain::Lava || species.is(Trait::Fiery))
        && (!world.has_boulder(pos) || species.is(Trait::ThrowsRocks))
}

fn is_shop(world: &World, pos: Pos) -> bool {
    world.shop_at(pos).is_some()
}

/// A monster that is closing on the hero in a straight line has no eyes for anything else.
fn is_charging(game: &Game, monster: Actor, from: Pos) -> bool {
    let Creature { mind: Mind { quarry, .. }, .. } = game[monster];
    from.in_line_with(quarry)
        && game[monster].is_hostile()
        && !game[monster].is(Status::Fleeing)
        && from.distance(quarry) <= (game.strength_rating() / 2 + 1).min(7)
        && game.has_clear_line(from, quarry)
}

/// The nearest square with something that the monster wants. A mercenary on duty looks no further than a step.
#[inline]
pub(super) fn coveted_square(game: &mut Game, monster: Actor) -> Option<Pos> {
    let species = game.species(monster);
    if !species.has_habit(Habit::Forages) {
        return None;
    }
    let Creature { pos, mind: Mind { quarry, .. }, .. } = game[monster];
    let radius = match game[monster].is_hostile() {
        true if species.is(Trait::Mercenary) => 1,
        true if pos.distance(quarry) < SEARCH_RADIUS.into() => SEARCH_RADIUS - 1,
        true => SEARCH_RADIUS,
        false if species.is(Trait::LikesGold) && game.rng.happens(PEACEFUL_ONE_LOOKS) => SEARCH_RADIUS,
        false => return None,
    };
    let nearby = game.littered() & &Rect::around(pos, radius).into();
    if nearby.is_empty() || game.is_here(LevelTrait::Rogue) || is_charging(game, monster, pos) {
        return None;
    }
    let mut best: Option<Pos> = None;
    for spot in nearby.iter() {
        if best.is_none_or(|best| spot.distance(pos) < best.distance(pos)) && is_worth_a_detour(game, monster, spot) {
            best = Some(spot);
        }
    }
    best
}

/// No one goes out of their way for rocks.
fn is_worth_a_detour(game: &Game, monster: Actor, spot: Pos) -> bool {
    let species = game.species(monster);
    let is_cover = species.is(Trait::HidesUnder) && !game.sees(spot);
    let is_wanted = |item: ItemId| {
        let is_fodder =
            species.is(Trait::EatsOrganics) && game.def(item).class < ItemClass::Rock && !game.is_petrifying(item);
        game[item].kind != ItemKind::ROCK
            && ((is_cover || is_fodder) && can_carry(game, monster, item)
                || Taste::ALL.iter().any(|taste| taste.would_take(game, monster, item)))
    };
    let is_sat_on = |other: Actor| {
        let creature = &game[other];
        creature.is(Status::Asleep)
            || creature.is(Status::Hidden)
            || creature.disguise.is_some()
            || game.species(other).speed == 0
    };
    game.pile(spot).any(is_wanted)
        && !game.monster_at(spot).is_some_and(is_sat_on)
        && can_get_at(game, monster, spot)
        && !game.is_scary(spot, monster)
        && !is_shop(game, spot)
}

/// A wild monster has stepped from a square onto a pile, or stayed on one. Returns whether it took anything.
pub(super) fn gather(game: &mut Game, monster: Actor, from: Pos) -> bool {
    let (pos, species) = (game[monster].pos, game.species(monster));
    if game[monster].is_inert() || !can_get_at(game, monster, pos) {
        return false;
    }
    let is_interested = (has_wits(species) || species.has_habit(Habit::Forages))
        && !is_charging(game, monster, from)
        && (!is_shop(game, pos) || game.rng.happens(SHOPLIFTS));
    let mut has_taken = false;
    for taste in Taste::ALL.into_iter().filter(|_| is_interested) {
        if let Some(item) = game.pile(pos).find(|&item| taste.would_take(game, monster, item)) {
            let count = if matches!(taste, Taste::Gold) { game[item].quantity } else { handful(game, monster, item) };
            take_up(game, monster, item, count);
            has_taken = true;
        }
    }
    has_taken
}

/// Takes as much of a stack as it can hold.
pub(super) fn pick_up(game: &mut Game, monster: Actor, item: ItemId) {
    take_up(game, monster, item, handful(game, monster, item));
}

fn take_up(game: &mut Game, monster: Actor, item: ItemId, count: u32) {
    if game.sees(game[monster].pos) && game.settings.verbose {
        let is_hoarded = game.def(item).class == ItemClass::Coin && !game[monster].is_tame();
        let name = if is_hoarded { "some gold".to_owned() } else { game.full_name_of_some(item, count) };
        game.say(format!("{} picks up {name}.", game.the(monster)));
    }
    let taken = game.take(item, count);
    game.give(monster, taken);
    game.wear_best_armor(monster);
}
