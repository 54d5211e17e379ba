//! What a monster does with an action.

mod arms;
mod assault;
mod barriers;
mod belongings;
mod conflict;
mod coveting;
mod extortion;
mod foraging;
mod grazing;
mod guarding;
mod gunnery;
mod lurking;
mod pet;
mod quirks;
mod ranged;
mod roaming;
mod senses;
mod shopkeeping;
mod steps;
mod tactics;
mod tending;

pub(crate) use extortion::extort;
pub(crate) use pet::bear_rider;

use crate::prelude::*;

/// Squared distances.
const IN_RANGE: i32 = 64;
const ARMING_RANGE: i32 = 8;

const CONFUSION_CLEARS: Chance = Chance::one_in(50);
const STUN_CLEARS: Chance = Chance::one_in(10);
const COURAGE_RETURNS: Chance = Chance::one_in(25);
const COWARD_TELEPORTS: Chance = Chance::one_in(40);
const GREMLIN_BRAVES_LIGHT: Chance = Chance::one_in(5);
const LEPRECHAUN_DODGES: Chance = Chance::one_in(7);

/// What came of a monster's wish to move.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Progress {
    /// It may still attack.
    Stayed,
    /// It may still shoot.
    Moved,
    /// It did something that leaves no time for more.
    Busy,
}

/// How a monster stands to where it takes the hero to be.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Footing {
    Apart,
    Close,
    /// Close, and too frightened to strike.
    Cowed,
}

#[inline]
pub(crate) fn act(game: &mut Game, monster: Actor) {
    if game[monster].disguise.is_some() && game[monster].is_tame() {
        return pet::chew(game, monster);
    }
    let is_lurking = game.species(monster).has_habit(Habit::Lurks) && lurking::lurk(game, monster) == Time::Spent;
    if is_lurking || !senses::is_awake(game, monster) {
        return;
    }
    if game.engulfer() == Some(monster) {
        let lurches = game[monster].is_hostile() && is_distracted(game, monster) && steps::lurch_with_hero(game);
        return if !lurches {
            ranged::keep_hero_down(game, monster)
        };
    }
    let was_a_threat = game.hero.activity.is_some() && game.is_threat(monster);
    if !game.has(HERO, Property::Conflict) || conflict::brawl(game, monster) == Time::Free {
        think(game, monster);
    }
    if game.hero.activity.is_some_and(Activity::is_absorbing) && !was_a_threat && game.is_threat(monster) {
        game.interrupt();
    }
}

/// A leprechaun that the hero swings at may take a step first. Returns whether it has left its square.
pub(crate) fn dodges(game: &mut Game, monster: Actor) -> bool {
    let is_nimble = game.species(monster).class == MonsterClass::Leprechaun
        && !game[monster].is_inert()
        && !game.is_blind(monster)
        && !game.has(monster, Property::Confused);
    if !is_nimble || !game.rng.happens(LEPRECHAUN_DODGES) {
        return false;
    }
    let (from, was_heros) = (game[monster].pos, std::mem::take(&mut game.hero_acts));
    senses::locate_hero(game, monster);
    move_about(game, monster);
    game.hero_acts = was_heros;
    !game.is_alive(monster) || game[monster].pos != from
}

fn think(game: &mut Game, monster: Actor) {
    let (is_uncanny, from) = (game.species(monster).has_habit(Habit::Uncanny), game[monster].pos);
    if is_uncanny {
        ranged::glare(game, monster);
        if !game.is_alive(monster) {
            return;
        }
    }
    if collect_wits(game, monster) == Time::Spent {
        return;
    }
    senses::locate_hero(game, monster);
    let has_quirks = game.species(monster).has_habit(Habit::HasQuirks) || game.is_nemesis(monster);
    if has_quirks && quirks::indulge(game, monster) == Time::Spent {
        return;
    }
    let mut footing = find_footing(game, monster);
    if belongings::look_after_itself(game, monster) == Time::Spent {
        return;
    }
    let is_toll_due = footing != Footing::Apart
        && game[monster].attitude == Attitude::Peaceful
        && game.species(monster).voice == Voice::Bribe;
    if is_toll_due && extortion::extort(game, monster) == Time::Spent {
        return;
    }
    let is_quarrelsome = game[monster].is_hostile() || game.has(HERO, Property::Conflict);
    if is_quarrelsome
        && quarry_gap(game, monster) <= ARMING_RANGE
        && !(footing == Footing::Cowed && barriers::wields_pick(game, monster))
        && !(footing == Footing::Apart && gunnery::holds_loaded_gun(game, monster))
        && arms::ready_weapon(game, monster) == Time::Spent
    {
        return;
    }
    if footing != Footing::Close || is_distracted(game, monster) {
        if is_uncanny {
            ranged::mutter(game, monster);
        }
        let progress = move_about(game, monster);
        if !game.is_alive(monster) || game[monster].is_inert() {
            return;
        }
        footing = find_footing(game, monster);
        if progress == Progress::Busy || progress == Progress::Moved && footing != Footing::Apart {
            return;
        }
    }
    if quarry_gap(game, monster) <= IN_RANGE && conflict::is_against_hero(game, monster) {
        assault::press(game, monster, footing);
    }
    if footing != Footing::Apart {
        address_hero(game, monster, from);
    }
}

/// The quest's leader and nemesis have their say when they end an action beside the hero.
fn address_hero(game: &mut Game, monster: Actor, from: Pos) {
    if !game.is_alive(monster) || game[monster].is_inert() || !game[monster].pos.is_beside(game.hero_pos()) {
        return;
    }
    if game.is_leader(monster) {
        game.accost_as_leader(monster);
    } else if game.is_nemesis(monster) {
        game.accost_as_nemesis(from);
    }
}

/// The squared distance to where the monster takes the hero to be.
#[inline]
fn quarry_gap(world: &World, monster: Actor) -> i32 {
    world[monster].pos.distance_squared(world[monster].mind.quarry)
}

/// Confusion and fear pass; a coward that can teleport may do so; a grip that conflict began ends with it.
#[inline]
fn collect_wits(game: &mut Game, monster: Actor) -> Time {
    let (pos, lasting) = (game[monster].pos, game[monster].properties.intrinsic);
    if !game.level.engravings.is_empty() {
        game.scuff_engraving(pos, 1);
    }
    for (daze, clears) in [(Property::Confused, CONFUSION_CLEARS), (Property::Stunned, STUN_CLEARS)] {
        if lasting.contains(daze) && game.rng.happens(clears) {
            game.revoke(monster, daze);
        }
    }
    if game[monster].is(Status::Fleeing) {
        let species = game.species(monster);
        if species.is(Trait::Teleports)
            && !species.is(Trait::Relentless)
            && !game.is_here(LevelTrait::NoTeleport)
            && game.rng.happens(COWARD_TELEPORTS)
        {
            game.teleport(monster);
            return Time::Spent;
        }
        let creature = &game[monster];
        if creature.mind.fleeing == 0 && creature.hp == creature.max_hp && game.rng.happens(COURAGE_RETURNS) {
            game[monster].status -= Status::Fleeing;
        }
    }
    if game.hero.held_by == Some(monster)
        && !(game[monster].is_hostile() || game.has(monster, Property::Confused) || game.has(HERO, Property::Conflict))
    {
        game.release_hero(monster);
        return Time::Spent;
    }
    Time::Free
}

/// One that finds itself beside something dreadful takes flight.
#[inline]
fn find_footing(game: &mut Game, monster: Actor) -> Footing {
    let quarry = game[monster].mind.quarry;
    if !steps::can_reach(game, monster, quarry) {
        return Footing::Apart;
    }
    // A displaced image carries the ward under the hero with it.
    let watched = if game.has_eyes_on_hero(monster) { game.hero_pos() } else { quarry };
    let is_dazzled = game.painful_light(monster).is_some() && !game.rng.happens(GREMLIN_BRAVES_LIGHT);
    if !is_dazzled && !game.is_scary(watched, monster) && !game.is_sanctuary_from(monster, game[monster].pos) {
        return Footing::Close;
    }
    let longest = if game.rng.one_in(7) { 100 } else { 10 };
    let turns = game.rng.die(longest);
    game.frighten(monster, turns);
    Footing::Cowed
}

/// Whether a monster within reach of the hero moves instead of attacking.
fn is_distracted(game: &mut Game, monster: Actor) -> bool {
    let species = game.species(monster);
    !game[monster].is_hostile()
        || game[monster].is(Status::Fleeing)
        || !game[monster].properties.active().is_disjoint(Property::Confused | Property::Stunned)
        || game.has(monster, Property::Invisible) && game.rng.one_in(3)
        || species.class == MonsterClass::Leprechaun
            && game.gold(HERO) == 0
            && (game.gold(monster) > 0 || game.rng.one_in(2))
        || species.is(Trait::Wanders) && game.rng.one_in(4)
        || game.is_blind(monster) && game.rng.one_in(4)
        || game.has(HERO, Property::Conflict) && !species.is(Trait::Relentless)
}

fn move_about(game: &mut Game, monster: Actor) -> Progress {
    if game[monster].trapped > 0 && !game.struggle_free(monster) {
        return Progress::Stayed;
    }
    if game.has_grip(HERO, monster) {
        return strain_against_hero(game, monster);
    }
    if game[monster].mind.eating > 0 {
        game[monster].mind.eating -= 1;
        return Progress::Busy;
    }
    if game[monster].keeper.is_some() {
        return shopkeeping::mind_shop(game, monster);
    }
    if game[monster].attitude == Attitude::Peaceful {
        if game.vault_guard() == Some(monster) {
            return guarding::escort(game, monster);
        }
        guarding::keep_watch(game, monster);
    }
    if !game[monster].is_tame() {
        return roaming::roam(game, monster);
    }
    let from = game[monster].pos;
    pet::follow(game, monster);
    if game[monster].pos == from { Progress::Stayed } else { Progress::Moved }
}

/// One that the hero holds, and that would rather be elsewhere, wastes its action.
fn strain_against_hero(game: &mut Game, monster: Actor) -> Progress {
    if game[monster].is_hostile() && !game[monster].is(Status::Fleeing) && !game.has(monster, Property::Confused) {
        return Progress::Stayed;
    }
    game.say(format!("{} cannot escape from you!", game.the(monster)));
    Progress::Busy
}
