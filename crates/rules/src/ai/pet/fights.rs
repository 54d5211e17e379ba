//! The fights that a pet picks, at close quarters and from afar.

use crate::ai::{arms, ranged, steps};
use crate::prelude::*;

const VICTIM_STRIKES_BACK: Chance = Chance::new(3, 4);
/// Of attacking something that would paralyse it.
const RASHNESS: Chance = Chance::one_in(10);
/// How far it looks for a target, and for a friend behind that.
const AIMING_RANGE: usize = 7;
const STRAY_SHOT_RANGE: usize = 15;
/// The turns past hunger from which it mostly cannot be bothered to shoot.
const LISTLESS_AFTER: Turn = 300;
const LISTLESS_ONE_SHOOTS: Chance = Chance::one_in(5);

fn is_quest_friend(species: &Species) -> bool {
    matches!(species.voice, Voice::Leader | Voice::Guardian)
}

pub(super) fn dares_attack(game: &mut Game, monster: Actor, foe: Actor) -> bool {
    let (pet, other, species) = (&game[monster], &game[foe], game.species(foe));
    let is_spared = !other.is_hostile() && (4 * pet.hp < pet.max_hp || is_quest_friend(species));
    let is_safe = !other.is_tame()
        && other.level < pet.level + 2
        && game.worst_retaliation(monster, foe) < pet.hp
        && (!species.is(Trait::PetrifiesOnTouch) || game.has(monster, Property::StoningResistance))
        && (!is_spared || game.has(HERO, Property::Conflict));
    is_safe && (!would_freeze(game, monster, foe) || game.rng.happens(RASHNESS))
}

/// An eye's gaze needs both to see.
fn would_freeze(world: &World, monster: Actor, foe: Actor) -> bool {
    let species = world.species(foe);
    let eyes_meet = !world.is_blind(monster) && !world.is_blind(foe) && !world.species(monster).is(Trait::Eyeless);
    species.attack_by(Means::Passive).is_some_and(|attack| attack.harm == Harm::Paralyse)
        && (species.class != MonsterClass::Eye || eyes_meet && is_visible_to(world, monster, foe))
}

fn is_visible_to(world: &World, monster: Actor, other: Actor) -> bool {
    !world[other].is(Status::Hidden)
        && (!world.has(other, Property::Invisible) || world.has(monster, Property::SeeInvisible))
}

pub(super) fn fight(game: &mut Game, monster: Actor, foe: Actor) -> Time {
    if arms::ready_weapon(game, monster) == Time::Free && game.melee(monster, foe) {
        let can_answer = game.is_alive(foe)
            && game.is_alive(monster)
            && !game[foe].is_inert()
            && game[foe].mind.fought_on != game.turn as u8;
        if can_answer
            && steps::can_reach(game, foe, game[monster].pos)
            && !game.is_scary(game[monster].pos, foe)
            && game.rng.happens(VICTIM_STRIKES_BACK)
            && arms::ready_weapon(game, foe) == Time::Free
        {
            game.melee(foe, monster);
        }
    }
    Time::Spent
}

/// Takes a shot at the likeliest monster in line with it, which may shoot back.
#[inline]
pub(super) fn snipe(game: &mut Game, monster: Actor, pet: Pet) {
    if !game.species(monster).has_habit(Habit::Shoots) || game.is_blind(monster) {
        return;
    }
    let Some(foe) = best_target(game, monster) else { return };
    let is_willing = game.turn <= pet.hungry_at + LISTLESS_AFTER || game.rng.happens(LISTLESS_ONE_SHOOTS);
    if is_willing && attack_from_afar(game, monster, foe) {
        let can_answer = game.is_alive(foe) && game.is_alive(monster) && !game[foe].is_inert() && !game.is_blind(foe);
        if can_answer && game.rng.happens(VICTIM_STRIKES_BACK) {
            attack_from_afar(game, foe, monster);
        }
    }
}

fn attack_from_afar(game: &mut Game, monster: Actor, foe: Actor) -> bool {
    ranged::attack(game, monster, foe) || arms::shoot_at(game, monster, foe)
}

/// Those that it can see in a line, nearest first, with their distances.
fn seen_along(
    world: &World,
    monster: Actor,
    direction: Direction,
    range: usize,
) -> impl Iterator<Item = (Actor, usize)> {
    let squares = std::iter::successors(Some(world[monster].pos + direction), move |&pos| Some(pos + direction));
    let open = squares.take(range).take_while(|&pos| !world.terrain(pos).blocks_way() && !world.has_boulder(pos));
    let seen = open.zip(1..).filter_map(|(pos, distance)| Some((world.occupant(pos)?, distance)));
    seen.filter(move |&(other, _)| other == HERO || is_visible_to(world, monster, other))
}

fn best_target(game: &mut Game, monster: Actor) -> Option<Actor> {
    let (pos, mut best) = (game[monster].pos, None::<(i32, Actor)>);
    for direction in pos.neighbours().filter_map(|next| pos.direction_to(next)) {
        let shares_faith = |other: Actor| {
            !game[other].is_hostile()
                && game[monster].vow.zip(game[other].vow).is_some_and(|(own, its)| own.god == its.god)
        };
        let is_friend = |other: Actor| {
            other == HERO || game[other].is_tame() || is_quest_friend(game.species(other)) || shares_faith(other)
        };
        let Some((foe, 2..)) = seen_along(game, monster, direction, AIMING_RANGE).next() else { continue };
        let endangers_friend =
            seen_along(game, monster, direction, STRAY_SHOT_RANGE).any(|(other, _)| is_friend(other));
        let is_heedless = game.has(monster, Property::Confused) && foe != HERO && game.rng.one_in(2);
        let score = worth_of_target(game, monster, foe) + game.rng.die(5);
        if (is_heedless || !endangers_friend && score >= 0) && best.is_none_or(|(top, _)| score > top) {
            best = Some((score, foe));
        }
    }
    best.map(|(_, foe)| foe)
}

/// It goes for the beefiest that is neither harmless, beneath its notice nor far stronger than itself.
fn worth_of_target(world: &World, monster: Actor, foe: Actor) -> i32 {
    let (own, other, hero) = (i32::from(world[monster].level), i32::from(world[foe].level), world.hero_level());
    let is_passive = world.species(foe).attacks.first().is_none_or(|attack| attack.means == Means::Passive);
    let is_trivial = other < 2 && own > 5 || own > 12 && other < own - 9 && hero > 8 && other < hero - 7;
    let dread = if other > own + 4 { 20 * (other - own) } else { 0 };
    let scorn = 1000 * i32::from(is_passive) + 25 * i32::from(is_trivial);
    10 * i32::from(world[foe].is_hostile()) + 2 * other + world[foe].hp / 3 - dread - scorn
}
