//! One step of the hero's, and all that can get in its way.

use super::{boulders, brinks, chewing, drifting, struggling};
use crate::commands::{fighting, items, locks};
use crate::prelude::*;

const STUMBLE_TRIES: usize = 50;
/// The hit points that a hurt hero needs to take a step under stress.
const STAMINA: i32 = 10;

/// A step, or with a count that many until something happens.
pub(crate) fn walk(game: &mut Game, direction: Direction, pickup: Pickup, count: Option<u32>) -> Outcome {
    if game.settings.assistance.safeguards && pickup == Pickup::Auto {
        brinks::confirm_plunge(game, game.hero_pos() + direction)?;
    }
    if let Some(left @ 1..) = count.map(|count| count.saturating_sub(1)) {
        game.hero.activity = Some(Activity::Walking { direction, left });
    }
    step(game, direction, pickup)
}

/// Attacks a square, whatever seems to be there.
pub(crate) fn fight(game: &mut Game, direction: Direction) -> Outcome {
    if let Some(engulfer) = game.engulfer() {
        return fighting::attack(game, engulfer);
    }
    let target = game.hero_pos() + steer(game, direction)?;
    match game.monster_at(target) {
        Some(monster) if game[monster].pos != target => fighting::attack_tail(game, monster, target),
        Some(monster) => fighting::attack(game, monster),
        None => fighting::attack_nothing(game, target),
    }
}

/// Any step that does not get the hero onto the next square ends a run.
pub(super) fn step(game: &mut Game, direction: Direction, pickup: Pickup) -> Outcome {
    let from = game.hero_pos();
    let outcome = try_step(game, direction, pickup);
    game.hero.moved = game.hero_pos() != from;
    if !game.hero.moved {
        // Digging that the step has begun goes on.
        if !matches!(game.hero.activity, Some(Activity::Chore(Chore::Digging(_)))) {
            game.interrupt();
        }
    } else if !game.level.engravings.is_empty() && game.can_reach_floor() {
        for pos in [from, game.hero_pos()] {
            let letters = game.rng.die(5);
            game.scuff_engraving(pos, letters);
        }
    }
    // Wading in lava gets nowhere, but it is not keeping still.
    game.hero.moved |= game.hero.mire.is_some();
    outcome
}

fn try_step(game: &mut Game, direction: Direction, pickup: Pickup) -> Outcome {
    if buckles(game) {
        return Ok(Time::Spent);
    }
    if let Some(engulfer) = game.engulfer() {
        return fighting::attack(game, engulfer);
    }
    if let Some(steed) = game.steed().filter(|&steed| game[steed].is_inert()) {
        return game.refuse(format!("{} won't move!", game.the(steed)));
    }
    if drifting::flails(game) {
        return Ok(Time::Spent);
    }
    let direction = steer(game, direction)?;
    let Some(direction) = drifting::buffet(game, direction) else { return Ok(Time::Spent) };
    let to = game.hero_pos() + direction;
    if game.hero.is_underwater && drifting::is_weighed_down(game, to) {
        return Ok(Time::Spent);
    }
    let is_hurrying = game.hero.activity.is_some_and(Activity::is_hurried);
    if game.hero.held_by.is_some_and(|holder| game[holder].pos != to) && !struggling::break_free(game) {
        return Ok(Time::Spent);
    }
    if game.hero.holding.is_some_and(|held| game[held].pos != to) {
        struggling::let_go(game);
    }
    match game.monster_at(to) {
        Some(monster) if game[monster].pos != to => return fighting::attack_tail(game, monster, to),
        Some(monster) if pickup == Pickup::None && !is_hurrying && is_known_friend(game, monster) => {
            game.say(format!("Pardon me, {}.", game.bare_name(monster)));
            return Ok(Time::Spent);
        }
        Some(monster) if fighting::gives_way(game, monster) || game.lies_in_ambush(monster) => {}
        Some(monster) if is_hurrying && game.can_spot(monster) => return Err(Cancelled),
        Some(monster) => return fighting::run_into(game, monster, pickup),
        None if game.level.remembered(to) == Glyph::Unseen && pickup == Pickup::Auto => {
            return fighting::attack_nothing(game, to);
        }
        None => _ = game.forget_unseen(to),
    }
    if struggling::is_rooted(game) {
        return Ok(Time::Spent);
    }
    if struggling::is_stuck(game) {
        struggling::struggle(game, direction);
        return Ok(Time::Spent);
    }
    if !game.tether_allows(to) {
        return Ok(Time::Spent);
    }
    let is_phasing = game.has(HERO, Property::Phasing) && game.admits_phasing(to);
    if !is_phasing && chewing::would_chew(game, to) {
        chewing::chew(game, to)?;
    }
    if !is_phasing {
        if game.settings.autodig && !is_hurrying && pickup == Pickup::Auto && dig_ahead(game, to) {
            return Ok(Time::Spent);
        }
        if !game.terrain(to).is_shut_door() {
            require_way(game, to, direction, is_hurrying)?;
        } else if game.species(HERO).is(Trait::Amorphous) && game.can_slip_under_door(HERO) {
            game.say("You ooze under the door.");
        } else if game.species(HERO).is(Trait::SlithersUnderDoors) && game.can_slip_under_door(HERO) {
            game.say("You slither under the door.");
        } else if swings_freely(game, to, direction) {
            game.set_door(to, DoorState::Open);
        } else {
            return meet_shut_door(game, to, direction, is_hurrying);
        }
    }
    if game.has_boulder(to) && (!is_phasing || game.is_puzzling()) {
        boulders::push(game, to, direction)?;
    }
    game.require_keepers_leave(game.hero_pos(), to)?;
    if let Some(held_back) = game.strain_at_chain(to) {
        return held_back;
    }
    match game.monster_at(to) {
        Some(lurker) if game.lies_in_ambush(lurker) => game.walk_into_ambush(lurker),
        Some(pet) => fighting::displace(game, pet),
        None => game.relocate_picking_up(HERO, to, pickup),
    }
    Ok(Time::Spent)
}

fn is_known_friend(world: &World, monster: Actor) -> bool {
    !world[monster].is_hostile() && world.can_spot(monster) && !world.has(HERO, Property::Hallucinating)
}

/// Stops with no time spent, and says why if the player has asked to be told of what is in the way.
pub(super) fn balk<T>(game: &mut Game, reason: impl AsRef<str>) -> Result<T, Cancelled> {
    if game.settings.mention_walls { game.refuse(reason) } else { Err(Cancelled) }
}

/// A count of steps ends where the digging begins.
fn dig_ahead(game: &mut Game, to: Pos) -> bool {
    let walk = game.hero.activity.take();
    let digs = items::dig_unasked(game, to);
    game.hero.activity = if digs { game.hero.activity } else { walk };
    digs
}

/// Whether the load is too much for a step. The attempt takes its time all the same.
fn buckles(game: &mut Game) -> bool {
    let load = game.hero.encumbrance;
    if load <= Encumbrance::Burdened || game.is_here(LevelTrait::Airborne) {
        return false;
    }
    let needed = if game.is_polymorphed() { STAMINA / 2 } else { STAMINA };
    if load == Encumbrance::Overloaded {
        game.say("You collapse under your load.");
    } else if game[HERO].hp < needed.min(game[HERO].max_hp) {
        game.say("You don't have enough stamina to move.");
        game.abuse(Attribute::Constitution);
    } else {
        return false;
    }
    true
}

/// A reeling hero goes any way that is not into a wall.
fn steer(game: &mut Game, direction: Direction) -> Result<Direction, Cancelled> {
    if !game.is_reeling() {
        return Ok(direction);
    }
    for _ in 0..STUMBLE_TRIES {
        let direction = game.random_direction();
        let to = game.hero_pos() + direction;
        if !game.terrain(to).is_solid() || game.has(HERO, Property::Phasing) && game.admits_phasing(to) {
            return Ok(direction);
        }
    }
    Err(Cancelled)
}

/// A den's door is opened only on purpose.
fn swings_freely(game: &Game, pos: Pos, direction: Direction) -> bool {
    game.content.switches.doors.swing_freely
        && game.door_at(pos).is_some_and(|door| door.state == DoorState::Closed && !door.trapped)
        && !direction.is_diagonal()
        && game.species(HERO).can_wield()
        && game.level.den_behind(pos).is_none()
        && game.drawbridge_at(pos).is_none()
}

fn meet_shut_door(game: &mut Game, door: Pos, direction: Direction, is_hurrying: bool) -> Outcome {
    let properties = game[HERO].properties.active();
    game.feel(door);
    if game.hero.is_underwater {
        return game.refuse("There is an obstacle there.");
    }
    if game.species(HERO).is(Trait::Amorphous) {
        game.say("You try to ooze under the door, but can't squeeze your possessions through.");
    }
    if game.settings.autoopen
        && !is_hurrying
        && properties.is_disjoint(Property::Confused | Property::Stunned | Property::Fumbling)
    {
        return locks::open_at(game, door);
    }
    if direction.is_diagonal() {
        return Err(Cancelled);
    }
    let is_clumsy =
        !properties.is_disjoint(Property::Stunned | Property::Fumbling) || game.attribute(Attribute::Dexterity) < 10;
    if is_clumsy || game.is_blind(HERO) {
        if let Some(steed) = game.steed() {
            return game.refuse(format!("You can't lead {} through that closed door.", game.your(steed)));
        }
        game.abuse(Attribute::Dexterity);
        return game.refuse("Ouch!  You bump into a door.");
    }
    game.refuse("That door is closed.")
}

fn require_way(game: &mut Game, to: Pos, direction: Direction, is_hurrying: bool) -> Result<(), Cancelled> {
    let (from, terrain) = (game.hero_pos(), game.terrain(to));
    if game.is_blind(HERO) {
        game.feel(to);
    }
    let obstacle = match terrain {
        _ if direction.is_diagonal() && game.species(HERO).is(Trait::NoDiagonals) => "You can't move diagonally.",
        Terrain::RaisedBridge { .. } => return game.refuse("That drawbridge is up!"),
        _ if terrain.is_solid() && game.has(HERO, Property::Phasing) && game.is_here(LevelTrait::Puzzle) => {
            return game.refuse("The Sokoban walls resist your ability.");
        }
        _ if terrain.is_solid() && game.hero.is_underwater => return game.refuse("There is an obstacle there."),
        Terrain::Wall(_) | Terrain::SecretDoor(_) => "It's a wall.",
        Terrain::Stone | Terrain::SecretCorridor => "It's solid stone.",
        Terrain::Tree => "It's a tree.",
        Terrain::Bars if game.species(HERO).has_habit(Habit::PassesBars) => return Ok(()),
        Terrain::Bars => "You cannot pass through the bars.",
        _ if direction.is_diagonal() && game.is_strait(to) => "You can't move diagonally into an intact doorway.",
        _ if direction.is_diagonal() && game.is_strait(from) => "You can't move diagonally out of an intact doorway.",
        _ if direction.is_diagonal() && !game.can_squeeze(HERO, from, to) => {
            return game.refuse(match game.is_too_bulky_for_gaps(HERO) {
                _ if game.is_puzzling() => "You cannot pass that way.",
                true => "Your body is too large to fit through.",
                false => "You are carrying too much to get through.",
            });
        }
        _ if game.crosses_worm(from, to)
            && let Some(worm) = game.monster_at(Pos::new(from.x, to.y)) =>
        {
            return game.refuse(format!("{} is in your way.", game.the(worm)));
        }
        _ if !(is_hurrying && game.is_known_hazard(to)) => return Ok(()),
        _ if !terrain.is_liquid() && is_headlong(game) && !game.settings.assistance.safeguards => return Ok(()),
        _ if let Some(trap) = game.trap_at(to).filter(|trap| trap.seen) => {
            &format!("You stop in front of {}.", luckstone_world::an(trap.kind.name()))
        }
        Terrain::Lava => "You stop at the edge of the lava.",
        _ => "You stop at the edge of the water.",
    };
    balk(game, obstacle)
}

/// Only what is in the way stops such a run, and a trap is not.
pub(super) fn is_headlong(world: &World) -> bool {
    matches!(world.hero.activity, Some(Activity::Running(run)) if run.pace == Pace::Headlong)
}

impl Game<'_> {
    /// A trap, deep water or lava that the hero knows of, and would not hurry into.
    pub(super) fn is_known_hazard(&self, pos: Pos) -> bool {
        self.trap_at(pos).is_some_and(|trap| trap.seen)
            || self.terrain(pos).is_liquid()
                && self.level.explored().contains(pos)
                && !self.can_cross(self.terrain(pos))
    }

    fn can_cross(&self, liquid: Terrain) -> bool {
        let walks = self.has(HERO, Property::WaterWalking) || self.hero.is_underwater;
        self.is_airborne(HERO) && !self.is_here(LevelTrait::Submerged) || walks && liquid.is_water()
    }
}
