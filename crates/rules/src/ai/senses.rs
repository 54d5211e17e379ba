//! How a monster comes to notice the hero, and where it takes them to be.

use crate::prelude::*;

/// A squared distance.
const EARSHOT: i32 = 100;
const SLEEPER_STIRS: Chance = Chance::one_in(7);
const DEEP_SLEEPER_STIRS: Chance = Chance::one_in(50);
const WARY_HEARS_STEALTH: Chance = Chance::new(9, 10);
const FINDS_THE_UNSEEN: Chance = Chance::one_in(3);
const SEES_THROUGH_IMAGE: Chance = Chance::one_in(4);
const GUESSES: usize = 200;

#[inline]
pub(super) fn is_awake(game: &mut Game, monster: Actor) -> bool {
    let creature = &game[monster];
    if creature.mind.frozen > 0 || creature.disguise.is_some() {
        return false;
    }
    if creature.status.is_disjoint(Status::Asleep | Status::Waiting | Status::Meditating) {
        return true;
    }
    (game.in_line_of_sight(creature.pos) || creature.is(Status::Waiting)) && stirs(game, monster)
}

/// Whether a dormant monster takes notice.
fn stirs(game: &mut Game, monster: Actor) -> bool {
    let Creature { pos, status, hp, max_hp, .. } = game[monster];
    let is_in_view = game.in_line_of_sight(pos);
    let sees_hero = is_in_view && game.has_eyes_on_hero(monster);
    if status.contains(Status::Waiting) && !sees_hero && hp == max_hp {
        return false;
    }
    game[monster].status -= Status::Waiting;
    if status.contains(Status::Meditating) {
        if !status.contains(Status::Asleep) && pos.is_beside(game.hero_pos()) {
            game.receive_visitor(monster);
        }
        return false;
    }
    if status.contains(Status::Asleep) && !(is_in_view && is_disturbed(game, monster)) {
        return false;
    }
    game[monster].status -= Status::Asleep;
    true
}

fn is_disturbed(game: &mut Game, sleeper: Actor) -> bool {
    use MonsterClass::*;
    let species = game.species(sleeper);
    game[sleeper].pos.distance_squared(game.hero_pos()) <= EARSHOT
        && (!game.has(HERO, Property::Stealth) || species.is(Trait::Wary) && game.rng.happens(WARY_HEARS_STEALTH))
        && (!matches!(species.class, Nymph | Jabberwock | Leprechaun) || game.rng.happens(DEEP_SLEEPER_STIRS))
        && (matches!(species.class, Dog | Human)
            || game.has(HERO, Property::AggravateMonsters)
            || game.rng.happens(SLEEPER_STIRS))
}

/// One that knew where the hero was still knows, until they move.
#[inline]
pub(super) fn locate_hero(game: &mut Game, monster: Actor) {
    let truth = game.hero_pos();
    if game[monster].mind.quarry != truth {
        let is_elusive =
            !game.has_eyes_on_hero(monster) || game.has(HERO, Property::Displacement) || game.hero.is_underwater;
        game[monster].mind.quarry = if is_elusive { guess(game, monster) } else { truth };
    }
}

/// A keeper or a priest who is beside the hero knows it.
pub(super) fn see_through_image(game: &mut Game, monster: Actor) {
    if game.has(HERO, Property::Displacement) {
        game.say(format!("Your displaced image doesn't fool {}!", game.the(monster)));
    }
    game[monster].mind.quarry = game.hero_pos();
}

/// A square near a hero who is unseen, displaced or under water, or with luck their own.
fn guess(game: &mut Game, monster: Actor) -> Pos {
    let (truth, species, is_unseen) = (game.hero_pos(), game.species(monster), !game.has_eyes_on_hero(monster));
    let is_displaced = game.has(HERO, Property::Displacement);
    if game[monster].is_tame()
        || game.hero.held_by == Some(monster)
        || is_unseen && species.is(Trait::SmellsGold) && game.gold(HERO) > 0
        || (is_unseen || is_displaced)
            && game.rng.happens(if is_unseen { FINDS_THE_UNSEEN } else { SEES_THROUGH_IMAGE })
    {
        return truth;
    }
    let spread =
        if !is_unseen && !game.hero.is_underwater && game.in_line_of_sight(game[monster].mind.quarry) { 2 } else { 1 };
    for _ in 0..GUESSES {
        let [dx, dy] = [(); 2].map(|()| game.rng.between(-spread..=spread) as i8);
        let pos = truth.offset(dx, dy);
        let could_hold_hero = pos == truth
            || game.terrain(pos).is_water() && game.hero.is_underwater
            || game.terrain(pos).is_walkable()
            || species.is(Trait::PassesWalls);
        if pos.on_map() && pos != game[monster].pos && could_hold_hero && game.in_line_of_sight(pos) {
            return pos;
        }
    }
    truth
}

/// The hero's latest footprint beside a square.
pub(super) fn footprint_beside(world: &World, pos: Pos) -> Option<Pos> {
    let mut trail = world.hero.footprints.iter().rev();
    let mut print = trail.next()?;
    // The hero takes a step a turn, so a far print rules out the next few.
    while let gap @ 2.. = print.distance(pos) {
        print = trail.nth(gap as usize - 2)?;
    }
    Some(*print).filter(|&print| print != pos)
}
